"""Pages of the built site that fail a test on a console error or a request to another origin."""

import fnmatch
import os
import re
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.profiles import Profiles
from tools.paths import NODE_MODULES

PATIENCE_MS = 60_000
DEFAULTS = {
    "locale": "en-GB",
    "timezone_id": "UTC",
    "viewport": {"width": 1280, "height": 800},
    "reduced_motion": "reduce",
    "service_workers": "block",
}
HERE = Path(__file__).parent
EMPTY_FILES = (HERE / "empty-python-files.js").read_text(encoding="utf-8")
PYTHON_SCRIPTS = {
    "shared": EMPTY_FILES + (HERE / "shared-python.js").read_text(encoding="utf-8"),
    "own": None,
    "off": EMPTY_FILES + "Worker = class { postMessage() {} terminate() {} }",
}
NO_TAP_GUARD = """{
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        if (animation.id === "tap-guard") animation.finish();
        return animation;
    };
}"""

expect.set_options(timeout=PATIENCE_MS)


def pytest_itemcollected(item):
    """On CI's busy cores a browser test gets a second try, which the summary counts as a rerun."""
    if os.environ.get("CI"):
        item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture
def default_python():
    """Which Python a page gets if the test does not say. A file or a folder may override this."""
    return "shared"


@pytest.fixture(scope="session")
def profiles(site):
    return Profiles(site)


@pytest.fixture(scope="session")
def shared_python(browser_api):
    """Many tests play the same deal, and the core gives a request the same reply each time."""
    return cache(browser_api.answer)


def watching(faults, origins, expected_errors):
    """Listeners for a context, by event, that note a page's faults and the origins that it asks."""

    def report(text):
        if not (expected_errors and re.search(expected_errors, text)):
            faults.append(text)

    def on_console(message):
        if message.type == "error":
            report(f"console: {message.text} ({message.location['url']})")

    def on_error(failure):
        report(f"uncaught: {failure.error.stack or failure.error}")

    def on_request(sent):
        address = urlsplit(sent.url)
        if address.scheme not in ("data", "blob"):
            origins.add(f"{address.scheme}://{address.netloc}")
            if len(origins) > 1:
                faults.append(f"a request left the origin: {sent.url}")

    return {"console": on_console, "weberror": on_error, "request": on_request}


@pytest.fixture
def new_page(request, default_python):
    """Opens a blank page in an empty profile; `page.context.new_page()` gives a second tab.

    Takes Playwright's context options (locale, viewport, color_scheme, timezone_id,
    service_workers="allow", ...), and `expected_errors`: a pattern of console errors to let pass.

    `python` says who answers the page's requests to the core:
    - "shared": the built site's Pyodide in a worker that is already up and serves every test;
    - "own": a worker that the page downloads and starts, for tests of loading and of workers;
    - "off": nobody, and the page stays at "loading".

    A control that has just come under the pointer ignores taps for a moment, which a click would
    sit out. So that moment is skipped, unless `tap_guard=True`: use that to test quick taps.

    Pixels are only filled in for the tests of a file that has the word "screenshot" in it.
    """
    takes_pictures = "screenshot" in request.path.read_text(encoding="utf-8")
    browser = request.getfixturevalue("browser" if takes_pictures else "blank_browser")
    faults = []
    cleanup = ExitStack()

    def open_page(expected_errors=None, python=default_python, tap_guard=False, **options):
        options = DEFAULTS | options

        def new_context():
            context = browser.new_context(**options)
            context.set_default_timeout(PATIENCE_MS)
            if python == "shared":
                context.expose_function("askSharedPython", request.getfixturevalue("shared_python"))
            if script := PYTHON_SCRIPTS[python]:
                context.add_init_script(script)
            if not tap_guard:
                context.add_init_script(NO_TAP_GUARD)
            return context

        if options["service_workers"] == "allow":
            context = cleanup.enter_context(new_context())
            open_tab, origins = context.new_page, set()
        else:
            profiles = request.getfixturevalue("profiles")
            settings = repr([takes_pictures, python, tap_guard, sorted(options.items())])
            [webassembly] = fnmatch.filter(request.getfixturevalue("site_files"), "python/*.wasm")
            profile = profiles.take(settings, new_context, webassembly if python == "own" else None)
            cleanup.callback(profiles.give_back, settings, profile)
            context, open_tab, origins = profile.context, profile.open_tab, profile.visited

        for event, listener in watching(faults, origins, expected_errors).items():
            context.on(event, listener)
            cleanup.callback(context.remove_listener, event, listener)
        return open_tab()

    with cleanup:
        yield open_page
        found = list(faults)  # closing cuts off downloads, which is no fault
    assert not found, "\n".join(found)


@pytest.fixture
def page(new_page):
    """A blank page: start with `page.goto(site + "#/play")`."""
    return new_page()


@pytest.fixture(scope="session")
def python_ready():
    """`python_ready(page)` waits until Python is up."""
    return lambda page: expect(page.locator("html")).to_have_attribute("data-core", "ready")


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` asserts that axe-core finds no violation and that nothing scrolls sideways."""
    source = (NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
    audit = """async () => {
        // The board is fitted to its box in the frames after a change.
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        const ending = document.getAnimations()
            .filter((animation) => animation.effect.getComputedTiming().endTime !== Infinity);
        await Promise.allSettled(ending.map((animation) => animation.finished));
        const { violations } = await axe.run({
            resultTypes: ["violations"],
            preload: false,
            rules: { "target-size": { enabled: true } },
        });
        return violations.flatMap(({ id, nodes }) =>
            nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
    }"""

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {source}\n }}")
        violations = page.evaluate(audit)
        assert not violations, "\n".join(violations)
        excess = page.evaluate(
            "document.documentElement.scrollWidth - document.documentElement.clientWidth"
        )
        assert excess <= 0, f"the page scrolls {excess} pixels sideways"

    return check
