"""Running other programs, with one kind of error when the build cannot go on."""

import shutil
import subprocess
from pathlib import Path

from tools.paths import ROOT


class BuildError(Exception):
    """The build cannot go on; the message says why and what to do."""


def run(program: str | Path, *arguments: str | Path, cwd: Path = ROOT) -> None:
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"{program} was not found. Install it and run this again.")
    words = [str(argument) for argument in arguments]
    status = subprocess.run([found, *words], cwd=cwd, check=False).returncode
    if status != 0:
        raise BuildError(f"`{' '.join([Path(program).name, *words])}` ended with status {status}.")
