"""A checkout is the same on every system, and all of its tests run."""

import shutil
import subprocess
import sys

import pytest

from tools.paths import ROOT


@pytest.mark.parametrize("skipped", ["build/test_site.py", "site_checks.py"])
def test_a_file_with_tests_that_is_not_collected_fails_the_run(tmp_path, skipped):
    shutil.copy(ROOT / "tests" / "conftest.py", tmp_path)
    (tmp_path / "build").mkdir()
    for name in ("test_found.py", skipped):
        (tmp_path / name).write_text("def test_passes(): pass")
    plain = ("-p", "no:hypothesispytest", "-p", "no:xdist", "--rootdir", tmp_path)
    command = [sys.executable, "-m", "pytest", *plain, tmp_path]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode != 0
    assert f"{tmp_path / skipped} has tests, but none" in result.stdout


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a git checkout")
def test_a_clone_on_windows_gets_the_same_bytes(tmp_path):
    def check_out(autocrlf):
        folder = tmp_path / autocrlf
        git = ["git", "-c", f"core.autocrlf={autocrlf}", "checkout-index", "--all"]
        subprocess.run([*git, f"--prefix={folder.as_posix()}/"], cwd=ROOT, check=True)
        return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}

    windows, others = check_out("true"), check_out("false")
    assert others
    assert [name for name in others if windows[name] != others[name]] == []
