"""The licence texts of everything that the site bundles, as one text file."""

import json
import re
import zipfile

from tools.packing.python_runtime import micropip_wheel
from tools.paths import NODE_MODULES, ROOT, WEB
from tools.programs import BuildError

_PACKAGE = re.compile(r"node_modules/((?:@[^/]+/)?[^/]+)/")


def licences(sources: set[str]) -> bytes:
    """`sources` are the bundled files. web/licences holds the texts that npm packages lack."""
    packages = sorted({found[1] for source in sources if (found := _PACKAGE.search(source))})
    texts = {"Da Vinci Code for the browser": (ROOT / "LICENSE").read_text(encoding="utf-8")}
    for package in packages:
        folder = NODE_MODULES / package
        version = json.loads((folder / "package.json").read_text(encoding="utf-8"))["version"]
        paths = sorted([*folder.glob("LICEN[CS]E*"), *(WEB / "licences" / package).glob("*.txt")])
        if not paths:
            raise BuildError(f"{package} has no licence file. Put one in web/licences/{package}/.")
        texts[f"{package} {version}"] = "\n\n".join(p.read_text(encoding="utf-8") for p in paths)
    with zipfile.ZipFile(micropip_wheel()) as wheel:
        names = [name for name in wheel.namelist() if "/LICENSE" in name]
        texts["micropip"] = "\n\n".join(wheel.read(name).decode() for name in names)
    rule = "=" * 80
    sections = (f"{rule}\n{name}\n{rule}\n\n{text.strip()}\n" for name, text in texts.items())
    # The byte order mark tells a browser the encoding where the host does not.
    return "\n".join(sections).encode("utf-8-sig")
