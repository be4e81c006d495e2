"""Packing Pyodide, the standard library and the core for the browser."""
