#!/usr/bin/env python3
"""Set up, build, serve and test the project. See `python3 build.py --help`."""

import os
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036 - the one file that an older Python may run
    sys.exit("This needs Python 3.11 or newer: https://www.python.org/downloads/")

from tools.development.arguments import parse
from tools.development.environment import set_up
from tools.paths import PYTHON, ROOT
from tools.programs import BuildError

if __name__ == "__main__":
    parse(sys.argv[1:])  # --help and mistakes are answered before anything is installed
    try:
        set_up()
    except BuildError as error:
        sys.exit(str(error))
    os.chdir(ROOT)
    command = [str(PYTHON), "-m", "tools.development.commands", *sys.argv[1:]]
    if sys.platform == "win32":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
