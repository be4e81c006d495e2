"""Sets of puzzles that someone makes and hands out, and the results that come back."""
