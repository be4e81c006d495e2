"""Lessons as data, worked out and checked by the core. See `docs/lessons.md`."""
