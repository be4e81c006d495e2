"""A test never finds what an earlier one left in a profile."""

import pytest

from tests.browser.profiles import Profiles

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
    profiles.give_back("settings", first, {first.origin})

    second = profiles.take("settings", browser.new_context)
    page = second.open_tab()
    page.goto(site + "icon.svg")
    assert page.evaluate(TRACES) == [0, 0, 0, False, False]
    assert (second is first) == used_again
    second.context.close()
