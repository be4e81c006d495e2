"""Puzzles on small screens: what a sentence speaks of is in sight, and a table looks like one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.puzzling import LIBRARY, answers, open_puzzle, solve
from tests.browser.sight import PHONE, SMALL_PHONE, assert_in_sight, set_text_size


def largest(level):
    """The daily with the most rows, and among those the longest row and the most tiles."""

    def size(puzzle):
        lengths = [len(row) for row in puzzle.position.rows]
        return len(lengths), max(lengths), sum(lengths)

    return max((p for p in LIBRARY.dailies.values() if p.id.endswith(level)), key=size).id


def take_a_hint(page, *always):
    dock = page.locator(".stage-dock")
    dock.get_by_role("button", name="Hint", exact=True).click()
    for _ in range(2):
        more = dock.get_by_role("button", name="More help")
        expect(more).to_be_visible()
        assert_in_sight(page, ".tile.focus .face", *always)
        more.click()
    expect(dock.locator(".proof")).to_be_visible()
    write = dock.get_by_role("button", name="Write it in")
    assert_in_sight(page, *always)
    while not write.count():
        dock.get_by_role("button", name="Next step").click()
        assert_in_sight(page, *always)
    write.click()


@pytest.mark.parametrize(
    ("screen", "text_size", "always"),
    [
        (SMALL_PHONE, 100, ["[data-tracker]", ".stage-dock .actions"]),
        (PHONE, 100, ["[data-tracker]", ".stage-dock .actions"]),
        ({"width": 360, "height": 640}, 200, []),
    ],
    ids=["320x568", "375x667", "200% text"],
)
def test_what_the_prompt_speaks_of_is_in_sight_in_the_largest_dailies(
    new_page, site, screen, text_size, always
):
    page = new_page(viewport=screen)
    for name in (largest("hard"), largest("table")):
        puzzle = open_puzzle(page, site, name)
        set_text_size(page, text_size)
        hidden = [str(address) for address in puzzle.position.hidden()]
        for at in (hidden[0], hidden[-1]):
            page.click(f"[data-tile={at}]")
            assert_in_sight(page, f"[data-tile={at}] .face", ".picker", *always)
        for _ in range(min(2, len(answers(puzzle)))):
            take_a_hint(page, *always)
        assert_in_sight(page, ".puzzle-levels a")
        if text_size == 100:
            assert page.evaluate("document.documentElement.scrollHeight - innerHeight") <= 1


def test_at_the_table_has_named_opponents_your_own_row_and_a_drawn_tile(new_page, site):
    page = new_page(python="off")
    puzzle = open_puzzle(page, site, "2026-12-01/table")
    assert puzzle.text == "B0 W7 W9 B10 B11 W11 / W?~0 B?~4 W4 B6 B? W? / W2"
    rows = page.locator(".board").get_by_role("group")
    expect(rows).to_have_count(2)
    expect(rows.first).to_have_accessible_name("Sparrow")
    expect(rows.last).to_have_accessible_name("You")
    drawn = rows.last.locator("[data-tile=c1]")
    expect(drawn).to_have_accessible_name(re.compile("just drawn: white 2"))
    solve(page, puzzle)
