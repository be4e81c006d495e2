"""Where things are in the checkout."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CORE = ROOT / "src" / "davinci_core"
WEB = ROOT / "web"
NODE_MODULES = WEB / "node_modules"
GENERATED = WEB / "src" / "generated"
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
