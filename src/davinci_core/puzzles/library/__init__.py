"""The shipped puzzles: reading, checking, sealing and extending the files in `puzzles/`."""
