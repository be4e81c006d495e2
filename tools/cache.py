"""Remembering a build step's files for as long as its inputs stay the same."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from tools.paths import CACHE, ROOT

Files = dict[str, bytes]
"""File contents by relative path."""


def cached(step: str, inputs: Iterable[Path | str], make: Callable[[Path], None]) -> Path:
    """The folder that `make` filled for these inputs: files, folders and plain text."""
    folder = CACHE / step / _fingerprint(inputs)
    if folder.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        made = Path(scratch) / "made"
        made.mkdir()
        make(made)
        for outdated in set(folder.parent.iterdir()) - {folder}:
            shutil.rmtree(outdated, ignore_errors=True)
        try:
            made.rename(folder)
        except OSError:
            if not folder.exists():  # else another process made the same files first
                raise
    return folder


def read_folder(folder: Path) -> Files:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in _files(folder)}


def write_if_changed(path: Path, content: bytes) -> None:
    if not path.is_file() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def _fingerprint(inputs: Iterable[Path | str]) -> str:
    parts = []
    for source in inputs:
        if isinstance(source, str):
            parts.append(source)
        else:
            parts += [
                f"{path.relative_to(ROOT)} {short_hash(path.read_bytes())}"
                for path in _files(source)
            ]
    return short_hash("\n".join(parts).encode())


def _files(source: Path) -> Iterator[Path]:
    for path in sorted(source.rglob("*")) if source.is_dir() else [source]:
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith("."):
            yield path
