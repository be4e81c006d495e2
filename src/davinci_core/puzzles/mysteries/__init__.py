"""Mysteries: tables that unfold as each proven tile opens a clue. See `docs/mysteries.md`."""
