"""Installing and starting WebKitGTK and Firefox, on Debian or Ubuntu, for tests/other_browsers.

Run as a module, it installs what is missing.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.webdriver import WebDriver

from tools.development.apt import apt_install
from tools.paths import CACHE
from tools.programs import BuildError, run

_GECKODRIVER_VERSION = "0.37.1"
_CONDA_FOLDER = CACHE / "geckodriver"
_PACKAGES = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb", "firefox": "firefox-esr"}


def install() -> None:
    if missing := [package for name, package in _PACKAGES.items() if not shutil.which(name)]:
        print(f"Installing {', '.join(missing)}", flush=True)
        apt_install(*missing, "fonts-liberation")
    if not shutil.which("geckodriver", path=_search_path()):  # Debian has no package of it
        print("Installing geckodriver", flush=True)
        wanted = ("--channel", "conda-forge", f"geckodriver={_GECKODRIVER_VERSION}")
        run("micromamba", "create", "--quiet", "--yes", "--prefix", _CONDA_FOLDER, *wanted)


@contextmanager
def firefox(proxy: str) -> Iterator[WebDriver]:
    """`proxy` is the HOST:PORT that gets every request meant for another machine."""
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox")
    options.add_argument("-headless")
    options.proxy = _only_local(proxy)
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_bypass", False)
    options.set_preference("network.dns.disabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(proxy: str) -> Iterator[WebDriver]:
    """`proxy` is as for `firefox`."""
    program = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.proxy = _only_local(proxy)
    with _virtual_screen() as display:
        service = webdriver.WebKitGTKService(program, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


def _only_local(proxy: str) -> Proxy:
    return Proxy({"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]})


@contextmanager
def _virtual_screen() -> Iterator[str]:
    """WebKitGTK has no headless mode. Xvfb picks a free display and prints its number."""
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        assert screen.stdout
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def _search_path() -> str:
    return os.pathsep.join([*os.get_exec_path(), str(_CONDA_FOLDER / "bin")])


def _program(name: str) -> str:
    if found := shutil.which(name, path=_search_path()):
        return found
    raise BuildError(f"{name} was not found. `.ci/run` installs it: see docs/development.md.")


if __name__ == "__main__":
    try:
        install()
    except BuildError as error:
        sys.exit(str(error))
