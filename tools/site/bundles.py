"""Bundling the page's TypeScript and CSS, and finding one's way in the result."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from tools.cache import Files, cached, read_folder
from tools.paths import WEB
from tools.programs import run

_SCRIPT = WEB / "scripts" / "bundle.mjs"


@dataclass(frozen=True)
class Bundle:
    files: Files
    outputs: dict[str, Any]
    """What esbuild says about each output, by its base name."""

    def script_for(self, source: str) -> str:
        """The path of the script that an entry point or a lazily imported module became."""
        [name] = (name for name, out in self.outputs.items() if out.get("entryPoint") == source)
        return self._path(name)

    def style_for(self, script: str) -> str | None:
        style = self.outputs[PurePosixPath(script).name].get("cssBundle")
        return self._path(style) if style else None

    def needed_by(self, path: str) -> list[str]:
        """A file and all that it loads at once."""
        return self._reached(path, lambda link: link["kind"] != "dynamic-import")

    def code_of(self, script: str, without: Collection[str]) -> str:
        """The text of a script and of all that it may ever load, short of those `without`."""
        paths = self.reachable(script, without)
        return "".join(self.files[path].decode() for path in paths if path.endswith(".js"))

    def reachable(self, script: str, without: Collection[str]) -> list[str]:
        return self._reached(script, lambda link: self._path(link["path"]) not in without)

    def _reached(self, path: str, follow: Callable[[dict[str, str]], bool]) -> list[str]:
        found = [path]
        for needed in found:
            for link in self.outputs[PurePosixPath(needed).name]["imports"]:
                if not link["path"].startswith("data:") and follow(link):
                    found += {self._path(link["path"])} - set(found)
        return found

    def sources(self) -> set[str]:
        return {source for output in self.outputs.values() for source in output["inputs"]}

    def _path(self, output: str) -> str:
        return self._paths_by_name[PurePosixPath(output).name]

    @cached_property
    def _paths_by_name(self) -> dict[str, str]:
        return {PurePosixPath(path).name: path for path in self.files}


def bundle(target: str) -> Bundle:
    """One of the targets of web/scripts/bundle.mjs."""
    sources = WEB / "src" / ("python/worker" if target == "runtime" else "")
    inputs: list[Path] = [sources, _SCRIPT.parent, WEB / "package-lock.json", WEB / "tsconfig.json"]
    files = read_folder(cached(target, inputs, lambda to: run("node", _SCRIPT, target, to)))
    outputs = json.loads(files.pop("meta.json"))
    return Bundle(files, {PurePosixPath(path).name: output for path, output in outputs.items()})
