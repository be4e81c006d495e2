"""A proof is drawn: letters, a strip, arrows, crosses, what is supposed, and the ways."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.proofs import read_proof_until
from tests.browser.sight import SMALL_PHONE, assert_in_sight

TAKES_BOTH = (
    "B0 W2 B?~6 B7 W7 W8 W11 / W1 B3 W4 W6 W9 W10 / W0 B1 B2 B?~5 B? B?~9 / W3 W5 B8 B? B11"
)
ONLY_PLACE = "W? / W? B5 / W?~11 / W2 W3 W4 W5 W6 W7 W8 W9 W10"


@pytest.fixture
def page(new_page):
    return new_page(viewport=SMALL_PHONE)


def open_hint(page, site, kind, position, pencil=None):
    page.goto(f"{site}#/puzzle/{kind}/{quote(position, safe='')}")
    if pencil:
        page.click(f"[data-tile={pencil[0]}]")
        page.get_by_role("button", name="Pencil").click()
        page.click(f".picker [data-value='{pencil[1]}']")
    page.get_by_role("button", name="Hint", exact=True).click()
    for _ in range(2):
        page.get_by_role("button", name="More help").click()


def lit(page):
    tiles = page.locator(".tile:is(.focus, .support, .wrong)")
    return tiles.evaluate_all("(all) => all.map((tile) => tile.dataset.at).join(' ')")


def assert_arrow_joins(page, start, end):
    expect(page.locator(".mark-arrow")).to_have_count(1)
    page.wait_for_function(
        """(ends) => {
            const path = document.querySelector(".mark-arrow path");
            const numbers = path.getAttribute("d").match(/-?[\\d.]+/g).map(Number);
            const origin = path.ownerSVGElement.getBoundingClientRect();
            return ends.every((at, end) => {
                const box = document.querySelector(`[data-at=${at}] .face`).getBoundingClientRect();
                const x = numbers[4 * end] + origin.x - box.x;
                const y = numbers[4 * end + 1] + origin.y - box.y;
                return x > -2 && x < box.width + 2 && y > -2 && y < box.height + 2;
            });
        }""",
        arg=[start, end],
    )


def test_each_cause_strikes_its_numbers_and_points_from_its_tile(page, site):
    open_hint(page, site, "crack", "B4 W?~6 W7 / W4 B9", pencil=("a2", 5))
    struck = page.locator(".strip .falls")
    expect(struck).to_have_text(["0", "1", "2", "3"])
    expect(page.locator("[data-tile=a2]")).to_have_accessible_name(re.compile("letter A"))
    assert lit(page) == "a1 a2"
    assert_arrow_joins(page, "a1", "a2")
    read_proof_until(page, "White 4 is already in row 2.")
    expect(struck).to_have_text(["4"])
    assert lit(page) == "a2 b1"
    page.set_viewport_size({"width": 1280, "height": 800})
    assert_arrow_joins(page, "b1", "a2")
    page.keyboard.press("n")
    expect(page.get_by_role("img", name="Still possible for A: 5")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".proof-marks")).to_have_count(0)


def test_a_what_if_is_supposed_gets_stuck_and_is_rubbed_out(page, site, axe):
    open_hint(page, site, "crack", TAKES_BOTH)
    read_proof_until(page, "You are stuck!")
    expect(page.locator(".face.supposed")).to_have_text(["4", "5"])
    expect(page.locator(".mark-burst")).to_be_visible()
    assert_in_sight(page, ".strip", ".proof .say", ".proof .primary")
    axe(page)
    read_proof_until(page, "That went wrong")
    expect(page.locator(".face.supposed")).to_have_count(0)
    page.get_by_role("button", name="Skip", exact=True).click()
    expect(page.locator(".proof")).to_contain_text("That means A is 10.")


def test_only_place_crosses_out_each_other_place(page, site):
    open_hint(page, site, "sure", ONLY_PLACE)
    read_proof_until(page, "B? No, white 11 would stand before black 5.")
    assert lit(page) == "b1 b2"
    read_proof_until(page, "Only A is left.")
    expect(page.locator(".mark-cross")).to_have_count(2)


def test_the_ways_are_laid_out_and_those_that_count_light_up(page, site):
    open_hint(page, site, "odds", "B1 B? W? W4 / W8 W9")
    expect(page.locator(".ways")).to_be_visible()
    expect(page.locator(".ways .lit")).to_have_count(0)
    read_proof_until(page, "In 2 of the 3 ways, A is 2.")
    expect(page.locator(".ways .lit .chip-tile")).to_have_text(["2", "2", "2", "3"])
