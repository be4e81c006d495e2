#!/usr/bin/env python3
"""Set up, build, serve and test the project. See `python3 build.py --help`."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - the one file that an older Python may run
    sys.exit("This needs Python 3.11 or newer: https://www.python.org/downloads/")

from tools.environment import set_up

if __name__ == "__main__":
    set_up()
