"""JSON that the core expands at build time, for what must show before Python is up.

Each module here has `files() -> dict[str, object]`, from a name such as "pack/seen" to a JSON
value. The page reads it with `loadData(name)`.
"""
