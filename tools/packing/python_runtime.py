"""Packing the standard library and the core as bytecode, by running Pyodide under Node."""

import gzip
import io
import json
import shutil
import zipfile
from importlib.metadata import version
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tools.cache import Files, cached, read_folder
from tools.paths import CORE, NODE_MODULES, PYTHON, ROOT, WEB
from tools.programs import run

PYODIDE = NODE_MODULES / "pyodide"
_SCRIPT = WEB / "scripts" / "pack.mjs"
_PACKER = ROOT / "tools" / "packing" / "in_pyodide"
_RECIPE = [PYODIDE / "package.json", _SCRIPT, _PACKER, Path(__file__)]
_LIBRARIES = [f"{name}=={version(name)}" for name in ("ftfy", "wcwidth")]
"""What the core uses in the browser besides the standard library, as pyproject.toml pins it."""


def runtime_files() -> Files:
    """What a worker needs to start Python, by the name that the page asks for."""
    stdlib = cached("stdlib", _RECIPE, _pack_stdlib)
    sources = [path for path in sorted(CORE.iterdir()) if path.name not in ("cli", "__pycache__")]
    inputs: list[Path | str] = [*_RECIPE, *_LIBRARIES, *sources]
    core = cached("core", inputs, lambda folder: _pack_core(folder, stdlib))
    return {
        "pyodide.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "stdlib.bin": (stdlib / "stdlib.bin").read_bytes(),
        "core.bin": (core / "core.bin").read_bytes(),
    }


def guest_files() -> Files:
    """What the guest Python needs besides: the whole standard library, micropip, and the part of
    the core that only the lab uses, which is small enough to go as source."""
    parts = ("lab/*.py", "api/lab/*.py", "bots/arena.py", "locales/*/lab.json")
    sources = {
        path.relative_to(CORE.parent).as_posix(): path.read_bytes()
        for part in parts
        for path in sorted(CORE.glob(part))
    }
    return {
        "stdlib.bin": (cached("guest", _RECIPE, _pack_guest_stdlib) / "stdlib.bin").read_bytes(),
        "core.bin": _archive(sources | {"micropip.whl": micropip_wheel().read_bytes()}),
    }


def _pack_guest_stdlib(folder: Path) -> None:
    """The installer's zip, which starts quickly for its bytecode, compressed as one stream."""
    installer = cached("installer", _RECIPE, _compile_installer) / "stdlib.zip"
    stored = io.BytesIO()
    with zipfile.ZipFile(installer) as source, zipfile.ZipFile(stored, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name))  # with no date of today
    (folder / "stdlib.bin").write_bytes(gzip.compress(stored.getvalue(), 6, mtime=0))


def core_wheel(folder: Path) -> Path:
    builder = WheelBuilder(str(ROOT))
    return Path(next(iter(builder.build(directory=str(folder), versions=["standard"]))))


def downloaded_wheels() -> list[Path]:
    """The core's libraries, and the micropip that this Pyodide names: its npm package has none."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
    options = [
        *("--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"),
        f"--python-version={lock['info']['python']}",
        f"micropip=={lock['packages']['micropip']['version']}",
        *_LIBRARIES,
    ]
    folder = cached(
        "wheels", options, lambda to: run(PYTHON, "-m", "pip", "download", *options, "-d", to)
    )
    return sorted(folder.glob("*.whl"))


def micropip_wheel() -> Path:
    return next(wheel for wheel in downloaded_wheels() if wheel.name.startswith("micropip-"))


def _pack_stdlib(folder: Path) -> None:
    print("Packing the standard library", flush=True)
    _run_packer("stdlib", folder / "files")
    (folder / "stdlib.bin").write_bytes(_archive(read_folder(folder / "files")))


def _compile_installer(folder: Path) -> None:
    """Pyodide's standard library plus bytecode, so that it is not compiled for each new core."""
    _run_packer("installer", folder / "files", micropip_wheel())
    shutil.copy(PYODIDE / "python_stdlib.zip", folder / "stdlib.zip")
    with zipfile.ZipFile(folder / "stdlib.zip", "a") as archive:
        for name, content in read_folder(folder / "files").items():
            archive.writestr(name, content)


def _pack_core(folder: Path, stdlib: Path) -> None:
    print("Packing the core", flush=True)
    installer = cached("installer", _RECIPE, _compile_installer) / "stdlib.zip"
    micropip = micropip_wheel()
    libraries = [wheel for wheel in downloaded_wheels() if wheel != micropip]
    _run_packer("core", folder / "files", micropip, installer, core_wheel(folder), *libraries)
    shipped = read_folder(stdlib / "files")
    # A standard module that only the core needs travels with it, so the other file stays the same.
    files = {
        name: data for name, data in read_folder(folder / "files").items() if name not in shipped
    }
    (folder / "core.bin").write_bytes(_archive(files))


def _run_packer(step: str, *paths: Path) -> None:
    # A run is too short to repay optimising all the WebAssembly that it touches.
    run("node", "--wasm-lazy-compilation", "--wasm-tiering-budget=30000000", _SCRIPT, step, *paths)


def _archive(files: Files) -> bytes:
    """Gzip of: one line of JSON with each file's path and size, then the files end to end.

    One stream compresses better than a zip, and the browser inflates it while it downloads.
    """
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)
