"""Decisions: a game so far, a few moves to choose from, and how each did in play-outs."""
