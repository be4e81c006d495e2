"""Collecting the JSON that the modules of davinci_core/api/site_data give."""

import importlib
import json
import pkgutil
from pathlib import Path

from davinci_core.api import site_data
from tools.cache import Files, cached, read_folder, write_if_changed
from tools.paths import CORE, ROOT
from tools.programs import BuildError


def data_files() -> Files:
    """JSON text by name, such as "pack/seen.json"."""
    inputs = [CORE, ROOT / "puzzles", Path(__file__)]
    return read_folder(cached("data", inputs, _expand))


def _expand(folder: Path) -> None:
    for module in pkgutil.iter_modules(site_data.__path__, f"{site_data.__name__}."):
        for name, value in importlib.import_module(module.name).files().items():
            path = folder / f"{name}.json"
            if path.exists():
                raise BuildError(f"{module.name} gives {name}, which another module gives too.")
            text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
            write_if_changed(path, text.encode())
