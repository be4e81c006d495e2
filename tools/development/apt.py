"""Installing a browser from the system's packages, on Debian and Ubuntu."""

import os

from tools.programs import run


def apt_install(*packages: str) -> None:
    as_root = ("env",) if os.geteuid() == 0 else ("sudo", "env")
    apt = (*as_root, "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq")
    run(*apt, "update")
    run(*apt, "install", "--yes", "--no-install-recommends", *packages)
