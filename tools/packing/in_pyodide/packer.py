"""Choosing and compiling the modules that the browser gets. Run by web/scripts/pack.mjs."""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipimport
from pathlib import Path

OUTPUT = Path("/output")
INSTALLED = next(Path(entry) for entry in sys.path if entry.endswith("site-packages"))
SOURCES = next(entry for entry in sys.path if entry.endswith(".zip"))
NOT_FOR_THE_BROWSER = {"cli", "__main__.py", "library", "lessons", "site_data", "__pycache__"}
FOR_THE_GUEST_ALONE = {"lab", "lab.json"}

# Shipped with the standard library whatever the core imports, so that the core's own file is small.
USUAL_MODULES = ("bisect", "dataclasses", "datetime", "heapq", "json", "pathlib", "random")
# Imported on first use, where no list of imports shows them.
LATE_MODULES = (
    "annotationlib",
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
# What the core imports of other packages, on first use. What these import is packed with them.
# ftfy needs cp437 too, but doesn't import it here: Python remembers it from micropip's unzipping.
LATE_LIBRARY_MODULES = ("ftfy", "ftfy.bad_codecs.utf8_variants", "encodings.cp437")
# The rest of a .pyc file's header, which says not to compare it with its source (PEP 552).
UNCHECKED_HEADER = b"\1" + bytes(11)


def pack_stdlib() -> None:
    """In a Pyodide started as in the browser, stand-ins included."""
    for name in (*USUAL_MODULES, *LATE_MODULES):
        importlib.import_module(name)
    _pack_imported_stdlib(optimize=2)
    stand_ins = Path(__file__).with_name("sitecustomize.py").read_bytes()
    _write("sitecustomize.pyc", _bytecode(stand_ins, "sitecustomize.py", optimize=2))


def compile_installer() -> None:
    """In a stock Pyodide: the standard modules that it and micropip import, as bytecode."""
    importlib.import_module("micropip")
    _pack_imported_stdlib(optimize=0)


async def pack_core(*wheels: str) -> None:
    """In a stock Pyodide, which micropip needs."""
    await importlib.import_module("micropip").install([f"emfs:{wheel}" for wheel in wheels])
    modules = []
    for path in sorted((INSTALLED / "davinci_core").rglob("*")):
        if path.is_dir() or set(path.parts) & (NOT_FOR_THE_BROWSER | FOR_THE_GUEST_ALONE):
            continue
        name, content = path.relative_to(INSTALLED).as_posix(), path.read_bytes()
        if name.endswith(".py"):
            _write(f"{name}c", _bytecode(_trimmed(content, name), name, optimize=0))
            modules.append(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
        else:
            _write(name, content)
    # Forget what micropip brought in, so that what remains is what the core needs.
    for name in _imported_from(SOURCES):
        del sys.modules[name]
    for name in modules:
        importlib.import_module(name)
    without_libraries = _imported_from(str(INSTALLED))
    for name in LATE_LIBRARY_MODULES:
        importlib.import_module(name)
    for module, origin in _imported_from(str(INSTALLED)).items():
        if module not in without_libraries:
            name = Path(origin).relative_to(INSTALLED).as_posix()
            _write(f"{name}c", _bytecode(Path(origin).read_bytes(), name, optimize=2))
    _pack_imported_stdlib(optimize=2)


def _trimmed(source: bytes, name: str) -> ast.Module:
    """A module of the core without what only its readers need: docstrings, and the annotations of
    functions. Those in api/ stay, since requests are checked against them."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        # A class with a decorator keeps its docstring: a dataclass would spend time on making one.
        if isinstance(node, ast.ClassDef) and node.decorator_list:
            continue
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
        if name.startswith("davinci_core/api/"):
            continue
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def _imported_from(folder: str) -> dict[str, str]:
    """The path of each module that came from this folder or zip."""
    origins = {
        name: getattr(getattr(module, "__spec__", None), "origin", None) or ""
        for name, module in sorted(sys.modules.items())
    }
    return {name: origin for name, origin in origins.items() if origin.startswith(folder)}


def _pack_imported_stdlib(optimize: int) -> None:
    # Not zipfile, which would count as imported itself.
    archive = zipimport.zipimporter(SOURCES)
    for origin in _imported_from(SOURCES).values():
        name = origin.removeprefix(f"{SOURCES}/").replace(".pyc", ".py")
        _write(f"{name}c", _bytecode(archive.get_data(name), name, optimize))


def _bytecode(source: bytes | ast.Module, name: str, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HEADER + marshal.dumps(code)


def _write(name: str, content: bytes) -> None:
    path = OUTPUT / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
