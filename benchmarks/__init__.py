"""Benchmarks, each run as `python3 build.py bench NAME`."""
