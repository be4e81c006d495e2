"""Setting up the virtual environment and node_modules. Needs the standard library alone."""

import hashlib
import json
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path

from tools.paths import NODE_MODULES, PYTHON, ROOT, VENV, WEB
from tools.programs import BuildError, run

OLDEST_NODE = 20


def set_up() -> None:
    """Install whatever is missing or out of date."""
    _require_node()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    # An editable install holds the checkout's path, so a moved checkout is installed again.
    _once(VENV, json.dumps([str(ROOT), project]), _install_python_packages)
    _once(NODE_MODULES, (WEB / "package-lock.json").read_text(encoding="utf-8"), _install_npm)


def _once(folder: Path, recipe: str, install: Callable[[], None]) -> None:
    stamp = folder / ".installed"
    wanted = hashlib.sha256(recipe.encode()).hexdigest()
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        install()
        stamp.write_text(wanted, encoding="utf-8")


def _require_node() -> None:
    advice = f"Install Node {OLDEST_NODE} or newer from https://nodejs.org and run this again."
    node = shutil.which("node")
    if node is None:
        raise BuildError(f"Node was not found. {advice}")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Node {version} is too old. {advice}")


def _install_python_packages() -> None:
    print("Installing Python packages into .venv", flush=True)
    run(sys.executable, "-m", "venv", VENV)
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", ".[dev]")


def _install_npm() -> None:
    print("Installing npm packages into web/node_modules", flush=True)
    run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=WEB)
