"""Finding, or else installing, the browser for tests and benchmarks."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

from tools.development.apt import apt_install
from tools.paths import CACHE, PYTHON
from tools.programs import BuildError, run

SETTING = "DAVINCI_BROWSER"
FLAGS = ["--disable-gpu", "--disable-quic"]
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_HEADLESS_SHELL = "chromium-headless-shell"
_MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
_DOWNLOADS = CACHE / "browsers"
_DOWNLOADED_NAMES = ("chrome", "chrome.exe", "Google Chrome for Testing")


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*FLAGS, *flags])


def launch_light(playwright: Playwright, *flags: str) -> Browser:
    """Debian's headless shell, if it is there: the same engine without a browser around it, which
    opens a fresh profile sooner."""
    shell = None if os.environ.get(SETTING) else shutil.which(_HEADLESS_SHELL)
    program = shell or find_chromium()
    return playwright.chromium.launch(executable_path=program, args=[*FLAGS, *flags])


def find_chromium() -> str:
    if setting := os.environ.get(SETTING):
        if found := shutil.which(setting):
            return found
        raise BuildError(f"{SETTING} is {setting!r}, which is not a program.")
    advice = f"Install Chromium or Chrome and put it on the PATH, or set {SETTING} to its path."
    if _installed() is None:
        try:
            _install()
        except BuildError as error:
            raise BuildError(f"No browser could be installed: {error}\n{advice}") from error
    if found := _installed():
        return found
    raise BuildError(f"No browser was found. {advice}")


def _installed() -> str | None:
    downloaded = [path for name in _DOWNLOADED_NAMES for path in _DOWNLOADS.rglob(name)]
    return next(
        filter(None, map(shutil.which, [*_NAMES, _MAC_CHROME, *map(str, downloaded)])), None
    )


def _install() -> None:
    print("Installing Chromium", flush=True)
    release = Path("/etc/os-release")
    on_debian = release.exists() and "ID=debian" in release.read_text(encoding="utf-8").split()
    if sys.platform == "linux" and on_debian and os.geteuid() == 0:
        apt_install("chromium", _HEADLESS_SHELL, "fonts-liberation")
    else:
        os.environ["PLAYWRIGHT_BROWSERS_PATH"] = str(_DOWNLOADS)
        run(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium")
