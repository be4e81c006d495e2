"""Puzzles: their kinds and levels, hints and verdicts, and the stock. See `docs/puzzles.md`."""
