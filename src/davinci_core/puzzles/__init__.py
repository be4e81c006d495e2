"""Puzzles: their kinds, hints and verdicts, packs, and the library. See `docs/puzzles.md`."""
