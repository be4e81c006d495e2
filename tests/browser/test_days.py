"""Which day it is, and what a visitor gets before Python is up."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.puzzling import LIBRARY, PUZZLES, answers, open_puzzle, skip_first_mystery, solve

WATCH_SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shifted += value;
}).observe({ type: "layout-shift" });"""


def expect_open(page, name):
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", name)


@pytest.mark.parametrize(
    ("zone", "moment"),
    [
        ("Europe/Amsterdam", "2027-03-29T00:30+02:00"),
        ("Europe/Amsterdam", "2027-10-31T23:30+01:00"),
        ("Pacific/Kiritimati", "2027-01-01T00:05+14:00"),
        ("Pacific/Pago_Pago", "2028-02-29T23:55-11:00"),
    ],
)
def test_the_day_is_the_local_calendar_date(new_page, site, zone, moment):
    page = new_page(timezone_id=zone)
    page.clock.set_fixed_time(moment)
    open_puzzle(page, site, f"{moment[:10]}/easy")
    expect(page.get_by_role("heading", name="Today’s puzzles")).to_be_visible()


def test_the_mystery_leads_the_day_and_the_others_are_one_tap_away(new_page, site):
    page = new_page(python="off", timezone_id="Pacific/Kiritimati")
    page.clock.set_fixed_time("2026-12-21T00:05+14:00")
    page.goto(site)
    skip_first_mystery(page)
    expect_open(page, "2026-12-21/mystery")
    hidden = page.locator("[data-tile]:has(.hidden)")
    tiles = hidden.evaluate_all("(tiles) => tiles.map((tile) => tile.dataset.tile)")
    assert tiles == sorted(answers(PUZZLES["2026-12-21/mystery"]))
    solve(page, PUZZLES["2026-12-21/mystery"])
    page.get_by_role("navigation").get_by_role("link", name="Hard").click()
    expect_open(page, "2026-12-21/hard")
    expect(page.get_by_role("link", name=re.compile("Mystery ?, solved"))).to_be_visible()


def test_a_tab_left_open_overnight_keeps_its_puzzle_and_offers_the_new_day(page, site):
    page.clock.install(time="2026-12-14T23:58Z")
    page.goto(site)
    skip_first_mystery(page)
    expect_open(page, "2026-12-14/mystery")
    page.clock.fast_forward("05:00")
    expect(page.get_by_text("A new day has begun")).to_be_visible()
    solve(page, PUZZLES["2026-12-14/mystery"])
    expect_open(page, "2026-12-14/mystery")
    page.get_by_role("status").get_by_role("link", name="To today’s puzzles").click()
    expect_open(page, "2026-12-15/mystery")

    page.goto(site + "#/puzzles")
    expect(page.get_by_role("link", name="14 December 2026, 1 of 5 solved")).to_be_visible()
    expect(page.get_by_role("link", name="15 December 2026, 0 of 5 solved")).to_be_visible()
    expect(page.get_by_role("link", name="16 December 2026")).to_have_count(0)


def test_a_date_beyond_the_library_gets_a_repeat_that_says_so_and_keeps_a_streak(page, site):
    page.clock.set_fixed_time("2101-03-01T12:00Z")
    page.goto(site + "#/daily/2101-03-01/easy")
    expect_open(page, "2101-03-01/easy")
    source = LIBRARY.daily(date(2101, 3, 1), "easy")
    repeated = LIBRARY.source(date(2101, 3, 1))
    expect(page.get_by_text("A repeat of")).to_contain_text(f"{repeated.day} {repeated:%B %Y}")
    solve(page, source)
    expect(page.get_by_role("link", name="1-day streak")).to_be_visible()


def test_a_level_solved_in_another_tab_gets_its_tick(page, site):
    open_puzzle(page, site, "2027-03-14/hard")
    other = page.context.new_page()
    solve(other, open_puzzle(other, site, "2027-03-14/easy"))
    expect(page.get_by_role("link", name=re.compile("Easy ?, solved"))).to_be_visible()


def test_going_back_from_a_day_of_the_archive_finds_the_calendar_where_it_was(new_page, site):
    page = new_page(viewport={"width": 375, "height": 667}, python="off")
    page.clock.set_fixed_time("2027-01-14T12:00Z")
    page.goto(site + "#/puzzles")
    page.get_by_role("button", name="Previous month").click()
    day = page.get_by_role("link", name="20 December 2026")
    day.click()
    expect_open(page, "2026-12-20/mystery")
    page.go_back()
    expect(day).to_be_in_viewport()


def test_nothing_shifts_when_python_arrives(new_page, site, python_ready):
    page = new_page(python="own", viewport={"width": 320, "height": 568})
    page.add_init_script(WATCH_SHIFTS)
    page.goto(site)
    python_ready(page)
    expect(page.locator(".runtime-progress")).to_have_count(0)
    assert page.evaluate("shifted") < 0.01
