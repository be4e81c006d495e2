"""The built site and a browser. Both come into being only when a test asks for them."""

import gc
import os
import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tools.cache import read_folder
from tools.development.api_in_browser import BrowserApi
from tools.development.chromium import launch_light
from tools.development.server import Server
from tools.site.assemble import build_site

# Less work for a browser that lives for minutes: its own toolbar gets no renderers, a reload keeps
# its frame, and the lab's frame shares the page's process. The list replaces Playwright's, so its
# last two lines repeat what keeps the browser off the network and its tabs in step with the tests.
UNUSED_FEATURES = """
WebUIOmniboxPopup WebUIOmniboxAimPopup InitialWebUI SpareRendererForSitePerProcess
RenderDocument IsolateSandboxedIframes
OptimizationHints NetworkTimeServiceQuerying PreconnectToSearch AimEnabled MediaRouter Translate
HttpsUpgrades PaintHolding AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose"""
CHEAP_PROFILE_FLAGS = (
    # Pages don't live long enough for optimised code to pay, except in Python's hottest loops.
    "--js-flags=--wasm-tiering-budget=50000000 --no-maglev --no-opt",
    "--audio-buffer-size=8192",
    f"--disable-features={','.join(UNUSED_FEATURES.split())}",
)


def pytest_configure():
    # Containers often turn bytecode off, which makes each `davinci` command compile the core.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    # The library's many objects make each collection of garbage slow.
    gc.set_threshold(50_000)


@pytest.hookimpl(tryfirst=True)  # ahead of the deselecting by -k and -m
def pytest_collection_modifyitems(session, config, items):
    """Fails on a file with tests that pytest passed over, for its name or that of its folder."""
    if session.testsfailed or config.getoption("lf", False) or config.getoption("ignore"):
        return
    collected = {item.path for item in items}
    for folder in config.args:
        for path in sorted(set(Path(folder).resolve().rglob("*.py")) - collected):
            if re.search(rb"^\s*def test_", path.read_bytes(), re.MULTILINE):
                complaint = f"{path} has tests, but none of them was collected."
                report = pytest.CollectReport(path.name, "failed", complaint, [])
                config.hook.pytest_collectreport(report=report)


@pytest.fixture(scope="session")
def site_files():
    """The files of dist/, built from the sources as they are now, without the single file.
    DAVINCI_DIST names another build to test, such as a release that a new test must fail on."""
    if folder := os.environ.get("DAVINCI_DIST"):
        return read_folder(Path(folder))
    return build_site(single_file=False)


@pytest.fixture(scope="session")
def site(site_files):
    """The site's address, under a sub-path and ending in a slash."""
    with Server(site_files.get, base="/games/davinci/", max_age=600) as server:
        yield server.url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = launch_light(playwright, *CHEAP_PROFILE_FLAGS)
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def blank_browser(playwright):
    """It lays out, hit-tests and prints as any other, but has no memory to fill in pixels. So its
    screenshots are blank, and a test takes a tenth less work."""
    browser = launch_light(playwright, *CHEAP_PROFILE_FLAGS, "--force-gpu-mem-available-mb=0")
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def browser_api(blank_browser, site):
    """The core in the built site's own worker, started once for all the tests of this process."""
    page = blank_browser.new_page(service_workers="block")
    yield BrowserApi(page, site)
    page.close()


@pytest.fixture(scope="session")
def packed_api(browser_api):
    """Answers a list of {"kind", "language", "body"} with the packed core, in Chromium."""
    return lambda requests: [timed.reply for timed in browser_api.timed(requests)]
