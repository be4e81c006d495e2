"""A copy of part of the library that a test may change, and `davinci puzzles` run on it."""

import shutil

import pytest

from davinci_core.cli import main
from davinci_core.puzzles.library.library import SHIPPED


@pytest.fixture
def folder(tmp_path):
    """The first two days, the pack `ties` and the Dutch catalogue; nothing is sealed."""
    for name in ("daily", "packs", "lessons", "locales"):
        (tmp_path / name).mkdir()
    for name in ("packs/ties.txt", "locales/nl.toml"):
        shutil.copy(SHIPPED / name, tmp_path / name)
    month = (SHIPPED / "daily/2026-12.txt").read_text(encoding="utf-8").splitlines()
    days = [line for line in month if line.startswith(("2026-12-01", "2026-12-02"))]
    (tmp_path / "daily/2026-12.txt").write_text("\n".join(days) + "\n", encoding="utf-8")
    return tmp_path


@pytest.fixture
def puzzles(folder, capsys):
    """`puzzles("check")` gives the exit status and all that was printed."""

    def run(command, *arguments):
        options = ["--folder", str(folder), *(() if command == "list" else ("--jobs", "1"))]
        status = main(["--language", "en", "puzzles", command, *options, *arguments])
        return status, "".join(capsys.readouterr())

    return run
