"""Installing users' wheels with micropip, from the guest's own files. None of their code runs."""

import ast
import base64
import importlib
import importlib.metadata
import importlib.util
import io
import platform
import re
import sys
import zipfile
import zlib
from email import message_from_bytes
from pathlib import Path, PurePosixPath
from types import ModuleType
from typing import TypedDict

from davinci_core.api.lab.entrants import Page
from davinci_core.errors import DavinciError
from davinci_core.words import Message

WHEEL_MEGABYTES = 10
_UNPACKED_MEGABYTES = 100
_MOST_SHOWN = 200_000
"""Characters of source, for each wheel."""
_FOLDER = Path("/lab")
"""The guest's files. micropip's own wheel is there."""
_COPY_ENDING = re.compile(r"(?<=-none-any).*\.whl$", re.IGNORECASE)
"""With what a second download or a copy adds to the name: " (1)", "-1", " 2" or " - Copy"."""
_COMPILED = (".so", ".pyd", ".dll", ".dylib")


class WheelData(TypedDict):
    file: str
    base64: str


class InstallRequest(TypedDict):
    wheels: list[WheelData]


class SourceFile(TypedDict):
    path: str
    code: str | None
    """None once enough of the wheel has been shown."""


class WheelReport(TypedDict):
    file: str
    installed: bool
    fault: str | None
    """One that is installed may still lack another wheel."""
    sources: list[SourceFile]
    bots: list[str]
    """For each bot in it, the line that imports it."""


async def install(body: InstallRequest, page: Page) -> list[WheelReport]:
    """Each wheel is tried, in a Python that has none yet."""
    reports: list[WheelReport] = []
    needs: list[list[str]] = []
    for wheel in body["wheels"]:
        report: WheelReport = {
            "file": wheel["file"],
            "installed": False,
            "fault": None,
            "sources": [],
            "bots": [],
        }
        try:
            needs.append(await _install(wheel, report))
            report["installed"] = True
        except DavinciError as error:
            report["fault"] = page.words.say(error.message)
            needs.append([])
        reports.append(report)
    for report, requirements in zip(reports, needs, strict=True):
        if missing := [text for text in requirements if not _is_met(text)]:
            report["fault"] = page.words("wheel.needs", missing=missing)
    return reports


async def _install(wheel: WheelData, report: WheelReport) -> list[str]:
    """Fills in the report, and gives what the wheel requires."""
    name, content = _COPY_ENDING.sub(".whl", wheel["file"]), base64.b64decode(wheel["base64"])
    try:
        *_, tags = _packaging("utils").parse_wheel_filename(name)
    except ValueError:
        raise DavinciError(Message("wheel.bad_name")) from None
    if not any(tag.platform == "any" and tag.abi == "none" for tag in tags):
        raise DavinciError(Message("wheel.not_pure"))
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            requirements = _check(archive)
            _describe(archive, report)
    except DavinciError:
        raise
    except (zipfile.BadZipFile, zlib.error, ValueError, RuntimeError, EOFError):
        raise DavinciError(Message("wheel.damaged")) from None
    path = _FOLDER / PurePosixPath(name).name
    path.write_bytes(content)
    try:
        await _micropip().install(f"emfs:{path}", deps=False)
    except Exception as error:  # noqa: BLE001 (micropip has no error class of its own)
        raise DavinciError(Message("wheel.failed", error=str(error))) from None
    return requirements


def _check(archive: zipfile.ZipFile) -> list[str]:
    if sum(entry.file_size for entry in archive.infolist()) > _UNPACKED_MEGABYTES * 10**6:
        raise DavinciError(Message("wheel.too_big", megabytes=_UNPACKED_MEGABYTES))
    paths = archive.namelist()
    if any(path.endswith(_COMPILED) for path in paths):
        raise DavinciError(Message("wheel.not_pure"))
    [metadata] = (path for path in paths if re.fullmatch(r"[^/]+\.dist-info/METADATA", path))
    facts = message_from_bytes(archive.read(metadata))
    wanted, version = facts.get("Requires-Python", ""), platform.python_version()
    if not _packaging("specifiers").SpecifierSet(wanted).contains(version):
        raise DavinciError(Message("wheel.python", wanted=wanted, version=version))
    for path in paths:
        found = re.fullmatch(r"(\w+)(/__init__)?\.py", path)
        if found and (found[1] in sys.modules or importlib.util.find_spec(found[1])):
            raise DavinciError(Message("wheel.taken", module=found[1]))
    requirements = map(_packaging("requirements").Requirement, facts.get_all("Requires-Dist", []))
    return [
        f"{needed.name}{needed.specifier}"
        for needed in requirements
        if needed.marker is None or needed.marker.evaluate({"extra": ""})
    ]


def _describe(archive: zipfile.ZipFile, report: WheelReport) -> None:
    room = _MOST_SHOWN
    for path in sorted(path for path in archive.namelist() if path.endswith(".py")):
        code = archive.read(path).decode(errors="replace")
        room -= len(code)
        report["sources"].append({"path": path, "code": code if room >= 0 else None})
        module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        if "def move" in code and all(part.isidentifier() for part in module.split(".")):
            report["bots"] += [
                f"from {module} import {bot}" for bot in _bots_in(archive.read(path))
            ]


def _bots_in(source: bytes) -> list[str]:
    def is_move(node: ast.stmt) -> bool:
        return isinstance(node, ast.FunctionDef) and node.name == "move"

    try:
        body = ast.parse(source).body
    except SyntaxError:
        return []
    classes = [n.name for n in body if isinstance(n, ast.ClassDef) and any(map(is_move, n.body))]
    return ["move"] if any(map(is_move, body)) else classes


def _is_met(text: str) -> bool:
    needed = _packaging("requirements").Requirement(text)
    if _packaging("utils").canonicalize_name(needed.name) == "davinci-core":
        return True
    try:
        return bool(needed.specifier.contains(importlib.metadata.version(needed.name), True))
    except importlib.metadata.PackageNotFoundError:
        return False


def _micropip() -> ModuleType:
    """It is unpacked only when there is a wheel to install."""
    if importlib.util.find_spec("micropip") is None:
        with zipfile.ZipFile(_FOLDER / "micropip.whl") as archive:
            archive.extractall(_FOLDER)
        importlib.invalidate_caches()
    return importlib.import_module("micropip")


def _packaging(module: str) -> ModuleType:
    """micropip's copy of the library that reads versions and requirements."""
    return importlib.import_module(
        f"{_micropip().__name__}._vendored.packaging.src.packaging.{module}"
    )
