"""A test never finds what an earlier one left in a profile."""

import fnmatch

import pytest

from tests.browser.profiles import Profiles
from tools.development.server import Server

TRACES = """async () => [
    localStorage.length, sessionStorage.length, (await indexedDB.databases()).length,
    new Date().getFullYear() === 2001, "mark" in window,
]"""
STORE = """() => new Promise((done) => {
    localStorage.mark = sessionStorage.mark = 1;
    addEventListener("pagehide", () => { localStorage.last = 1 });
    indexedDB.open("mark").onsuccess = done;
})"""


@pytest.mark.parametrize(
    ("leave_a_trace", "used_again"),
    [
        (lambda page: page.evaluate(STORE), True),
        (lambda page: page.add_init_script("window.mark = 1"), True),
        (lambda page: page.context.add_init_script("window.mark = 1"), False),
        (lambda page: page.clock.set_fixed_time("2001-02-03"), False),
    ],
    ids=["storage", "script-of-a-tab", "script-of-a-profile", "clock"],
)
def test_a_profile_is_empty_or_else_not_used_again(browser, site, leave_a_trace, used_again):
    profiles = Profiles(site)
    first = profiles.take("settings", browser.new_context)
    page = first.open_tab()
    page.goto(site + "icon.svg")
    leave_a_trace(page)
    profiles.give_back("settings", first)

    second = profiles.take("settings", browser.new_context)
    page = second.open_tab()
    page.goto(site + "icon.svg")
    assert page.evaluate(TRACES) == [0, 0, 0, False, False]
    assert (second is first) == used_again
    second.context.close()


def test_a_host_of_a_test_s_own_leaves_nothing_stored_or_cached(browser, site):
    profiles, files = Profiles(site), {"index.html": b"first"}
    with Server(files.get, max_age=600) as host:
        first = profiles.take("settings", browser.new_context)
        page = first.open_tab()
        page.goto(host.url)
        page.evaluate(STORE)
        first.visited.add(host.url.rstrip("/"))
        profiles.give_back("settings", first)

        files["index.html"] = b"second"
        assert profiles.take("settings", browser.new_context) is first
        page = first.open_tab()
        page.goto(host.url)
        assert page.inner_text("body") == "second"
        assert page.evaluate(TRACES) == [0, 0, 0, False, False]
    first.context.close()


def test_a_page_with_its_own_python_downloads_it_again(browser, site_files):
    [webassembly] = fnmatch.filter(site_files, "python/*.wasm")
    with Server(site_files.get, max_age=600) as host:
        profiles = Profiles(host.url)
        for _ in range(2):
            profile = profiles.take("settings", browser.new_context, webassembly)
            host.sent.clear()
            page = profile.open_tab()
            page.goto(host.url + "icon.svg")
            page.evaluate("async (file) => { await (await fetch(file)).blob() }", webassembly)
            assert webassembly in dict(host.sent)
            profiles.give_back("settings", profile)
    profile.context.close()
