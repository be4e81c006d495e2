"""Links as they arrive, and moving through the history."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.puzzling import skip_first_mystery

STUCK = [
    ".",
    ")",
    ").",
    "?",
    "!",
    ",",
    "%22",
    ">",
    "/.",
    "”",
    "~ 👍🏽❤️",
    "?utm_source=x",
    "&fbclid=y.",
    "#top",
]


def test_a_daily_opens_whatever_is_stuck_to_its_link(new_page, site):
    page = new_page(python="off")
    for number, stuck in enumerate(STUCK):
        name = f"2026-12-{10 + number}/easy"
        page.goto(f"{site}#/daily/{name}{stuck}")
        expect(page.locator(f'[data-puzzle="{name}"]')).to_be_visible()


def test_the_end_of_a_position_is_not_taken_for_something_stuck(page, site):
    for sent, position in {
        "B0%20W?": "B0 W?",
        "B1%20W%3F).": "B1 W?",
        "B2%20W??utm_source=x&utm_medium=y": "B2 W?",
        "B3%20W?utm_source=x": "B3 W?",
        "B4%20W-.": "jokers; B4 W-",
        "B5%20W*": "jokers; B5 W-",
        "B6%20/%20W?~3?": "B6 / W?~3",
        "B7%20W%3F%3Futm_source%3Dx": "B7 W?",
    }.items():
        page.goto(f"{site}#/solver/{sent}")
        expect(page.locator(".solver")).to_have_attribute("data-position", position)


@pytest.mark.parametrize(
    "address", ["#/settings.", "#/Settings?utm_source=x", "#%2Fsettings", "#/play#/settings"]
)
def test_a_page_s_name_is_read_as_forgivingly(new_page, site, address):
    page = new_page(python="off")
    page.goto(site + address)
    expect(page.get_by_role("heading", level=1)).to_have_text("Settings")


def test_back_forward_and_reload_restore_the_scroll_position(new_page, site):
    page = new_page(python="off", viewport={"width": 320, "height": 568})
    page.goto(site + "#/puzzles")
    day = page.locator('main a[href^="#/daily/2"]').last
    day.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    assert top > 100
    day.click()
    expect(page.locator("[data-puzzle]")).to_be_visible()
    page.go_back()
    page.wait_for_function("(top) => scrollY === top", arg=top)
    page.go_forward()
    expect(page.locator("[data-puzzle]")).to_be_visible()
    assert page.evaluate("scrollY") == 0
    page.go_back()
    page.wait_for_function("(top) => history.state.top === top", arg=top)
    page.reload()
    page.wait_for_function("(top) => scrollY === top", arg=top)


def test_tapping_today_after_midnight_opens_the_new_day(new_page, site):
    page = new_page(python="off")
    page.clock.set_fixed_time(datetime.fromisoformat("2026-12-25T23:59Z"))
    page.goto(site + "#/daily")
    skip_first_mystery(page)
    expect(page.locator('[data-puzzle^="2026-12-25/"]')).to_be_visible()
    page.clock.set_fixed_time(datetime.fromisoformat("2026-12-26T00:01Z"))
    page.get_by_role("navigation", name="Pages").get_by_role("link", name="Today").click()
    expect(page.locator('[data-puzzle^="2026-12-26/"]')).to_be_visible()
