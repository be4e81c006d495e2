"""The commands of build.py, and what tests and benchmarks share."""
