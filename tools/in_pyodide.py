"""Choosing and compiling the modules that the browser gets. Runs inside Pyodide, under Node."""

import sys

STARTED_WITH = set(sys.modules)

import importlib  # noqa: E402
import importlib.util  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from pathlib import Path  # noqa: E402

OUTPUT = Path("/output")
INSTALLED = Path(next(entry for entry in sys.path if entry.endswith("site-packages")))
SOURCES = next(entry for entry in sys.path if entry.endswith(".zip"))
NOT_FOR_THE_BROWSER = ("cli", "__main__.py", "stock", "__pycache__")

# Shipped whatever the core imports. The second line is what other modules import only on use.
USUAL_MODULES = """
    base64 bisect dataclasses datetime enum functools heapq json pathlib random re typing
    encodings.ascii encodings.latin_1 encodings.utf_8_sig linecache traceback warnings
""".split()  # noqa: SIM905


def pack_stdlib() -> None:
    _pack_imports_of(USUAL_MODULES)


async def pack_core(wheel: str) -> None:
    await importlib.import_module("micropip").install(f"emfs:{wheel}")
    package = INSTALLED / "davinci_core"
    modules = []
    for path in sorted(package.rglob("*")):
        if path.is_dir() or set(path.relative_to(package).parts) & set(NOT_FOR_THE_BROWSER):
            continue
        name = path.relative_to(INSTALLED).as_posix()
        if path.suffix == ".py":
            # Docstrings stay: a dataclass without one spends time on making one up.
            _write(f"{name}c", _bytecode(path.read_bytes(), name, optimize=0))
            parts = path.relative_to(INSTALLED).with_suffix("").parts
            modules.append(".".join(parts).removesuffix(".__init__"))
        else:
            _write(name, path.read_bytes())
    _pack_imports_of(modules)


def _pack_imports_of(modules: list[str]) -> None:
    """Pack the standard modules that Pyodide starts with, and those that `modules` bring in."""
    for name in set(sys.modules) - STARTED_WITH:
        del sys.modules[name]
    for name in modules:
        importlib.import_module(name)
    with zipfile.ZipFile(SOURCES) as sources:
        for _, module in sorted(sys.modules.items()):
            origin = getattr(getattr(module, "__spec__", None), "origin", None) or ""
            if origin.startswith(SOURCES):
                name = origin.removeprefix(f"{SOURCES}/")
                _write(f"{name}c", _bytecode(sources.read(name), name, optimize=2))


def _bytecode(source: bytes, name: str, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    # The header's date and size stay zero: there is no source to compare them with.
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _write(name: str, content: bytes) -> None:
    path = OUTPUT / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
