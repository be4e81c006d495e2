"""Making new puzzles from a seed."""
