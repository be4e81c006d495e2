"""pip install gives a `davinci` that works away from the checkout."""

import json
import subprocess
import sys
import venv

import pytest

from tools.paths import PYTHON, ROOT, VENV

from_git = pytest.param(
    f"git+{ROOT.as_uri()}",
    id="git",
    marks=[
        pytest.mark.exhaustive,
        pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a git checkout"),
    ],
)


@pytest.mark.parametrize("source", [pytest.param(str(ROOT), id="checkout"), from_git])
def test_an_installed_davinci_solves_and_has_its_puzzles(tmp_path, source):
    venv.create(tmp_path / "venv")
    python = tmp_path / "venv" / PYTHON.relative_to(VENV)
    pip = [sys.executable, "-m", "pip", "--python", python]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", source], check=True)

    def davinci(*arguments):
        return subprocess.check_output([python.with_name("davinci"), *arguments], cwd=tmp_path)

    assert json.loads(davinci("solve", "--json", "B0 / B3 W? W5"))["arrangements"] == 2
    assert b"50" in davinci("solve", "B0 / B3 W? W5")
    assert b'"2027-03-14/hard"' in davinci("puzzles", "list", "--json")
