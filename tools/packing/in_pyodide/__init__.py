"""Python that runs inside Pyodide, and not in the build's own process."""
