"""The licence texts of everything that the site bundles, as one text file."""

import json
import re
import zipfile
from pathlib import Path

from tools.packing.python_runtime import downloaded_wheels
from tools.paths import NODE_MODULES, ROOT, WEB
from tools.programs import BuildError

_PACKAGE = re.compile(r"node_modules/((?:@[^/]+/)?[^/]+)/")


def licences(sources: set[str]) -> bytes:
    """`sources` are the bundled files."""
    packages = sorted({found[1] for source in sources if (found := _PACKAGE.search(source))})
    texts = {"Da Vinci Code for the browser": (ROOT / "LICENSE").read_text(encoding="utf-8")}
    for package in packages:
        folder = NODE_MODULES / package
        version = json.loads((folder / "package.json").read_text(encoding="utf-8"))["version"]
        paths = sorted([*folder.glob("LICEN[CS]E*"), *_kept_here(package)])
        if not paths:
            raise BuildError(f"{package} has no licence file. Put one in web/licences/{package}/.")
        texts[f"{package} {version}"] = "\n\n".join(p.read_text(encoding="utf-8") for p in paths)
    for path in downloaded_wheels():
        package, version, *_ = path.name.split("-")
        with zipfile.ZipFile(path) as wheel:
            parts = [wheel.read(name).decode() for name in wheel.namelist() if "/LICENSE" in name]
        parts += [p.read_text(encoding="utf-8") for p in _kept_here(package)]
        texts[f"{package} {version}"] = "\n\n".join(parts)
    rule = "=" * 80
    sections = (f"{rule}\n{name}\n{rule}\n\n{text.strip()}\n" for name, text in texts.items())
    # The byte order mark tells a browser the encoding where the host does not.
    return "\n".join(sections).encode("utf-8-sig")


def _kept_here(package: str) -> list[Path]:
    """The texts that a package itself lacks."""
    return sorted((WEB / "licences" / package).glob("*.txt"))
