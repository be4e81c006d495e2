"""Solving puzzles on the built site."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.puzzling import (
    answers,
    enter,
    expect_solved,
    hand_in,
    open_puzzle,
    shared_text,
    solve,
)
from tests.core.reviewing import WON

EASY, HARD = "2026-12-01/easy", "2026-12-01/hard"
SURE = "W? B? B4 W? B9 / W0 B2 B6 W6 / W10"
ODDS = "W3 B6 W6 W8 / B? W? B? B? / B1"
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def open_link(page, site, kind, position):
    page.goto(f"{site}#/puzzle/{kind}/{quote(position, safe='')}")
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", f"{kind}/{position}")


def follow_hints(page):
    dock = page.locator(".stage-dock")
    solved, full = page.locator("[data-solved]"), dock.locator(".puzzle-tools .primary")
    hint = dock.get_by_role("button", name="Hint", exact=True)
    write = dock.get_by_role("button", name="Write it in")
    skip = dock.get_by_role("button", name="Skip")
    for _ in range(40):
        expect(solved.or_(hint).first).to_be_visible()
        if solved.count() or full.count():
            break
        hint.click()
        for _ in range(2):
            dock.get_by_role("button", name="More help").click()
        expect(dock.locator(".proof")).to_be_visible()
        while not write.count():
            (skip if skip.count() else dock.get_by_role("button", name="Next step")).press("Enter")
        write.click()
    if full.count():
        full.click()
    expect_solved(page)
    expect(dock).to_contain_text(re.compile(r"no mistakes · \d+ hints?"))


@pytest.mark.parametrize(
    "names",
    [(EASY, "2026-12-01/medium", "jokers/4"), (HARD, "2026-12-01/table", "2026-12-02/table")],
    ids=lambda names: names[0],
)
@pytest.mark.exhaustive
def test_hints_alone_solve_each_kind_and_level(page, site, names):
    for name in names:
        open_puzzle(page, site, name)
        follow_hints(page)


def test_a_wrong_table_gets_its_refutation_and_progress_survives_a_reload(page, site):
    right = answers(open_puzzle(page, site, EASY))
    at, value = next(iter(right.items()))
    enter(page, right | {at: (value + 1) % 12})
    expect(page.locator(".tile.wrong, [data-solved]")).to_have_count(0)
    page.reload()
    hand_in(page)
    page.get_by_role("button", name="Why not?").click()
    expect(page.locator(".proof")).to_contain_text(f"can’t be {(value + 1) % 12}.")
    expect(page.locator(".tile.wrong")).to_have_attribute("data-tile", at)
    page.keyboard.press("Escape")
    enter(page, {at: value})
    hand_in(page)
    expect(page.locator(".puzzle-solved")).to_contain_text("1 mistake · no hints")
    page.get_by_role("button", name="See the steps").click()
    expect(page.locator(".proof")).to_contain_text(re.compile(r"1 of \d+"))
    page.locator(".proof a").click()
    expect(page.locator("[data-lesson]")).to_be_visible()


def test_checking_early_counts_as_a_hint(page, site):
    puzzle = open_puzzle(page, site, EASY)
    enter(page, dict([answers(puzzle).popitem()]))
    hand_in(page)
    page.get_by_role("button", name="Check now").click()
    expect(page.locator(".stage-dock")).to_contain_text("Right so far.")
    page.get_by_role("button", name="Start again").click()
    solve(page, puzzle)
    expect(page.locator(".puzzle-solved")).to_contain_text("1 hint")


def test_an_unproven_answer_gets_a_counter_example_and_a_lesser_guess_its_bars(page, site):
    open_link(page, site, "sure", SURE)
    enter(page, {"a4": 5})
    expect(page.locator(".stage-dock")).to_contain_text("isn’t certain")
    expect(page.locator(".face.hidden .numeral")).to_have_count(3)
    page.get_by_role("button", name="Try again").click()
    enter(page, {"a2": 3})
    expect_solved(page)

    open_link(page, site, "odds", ODDS)
    enter(page, {"b1": 2})
    expect(page.locator(".chance-bars")).to_have_accessible_name(re.compile("0: 47%"))


def test_either_of_two_equal_guesses_is_right(page, site):
    for value in (3, 4):
        open_link(page, site, "odds", f"B{value + 5} / B3 W? W5")
        enter(page, {"b2": value})
        expect_solved(page)


def test_a_fully_pencilled_hard_puzzle_is_usable_on_a_small_phone(new_page, site):
    page = new_page(viewport={"width": 320, "height": 568})
    tiles = list(answers(open_puzzle(page, site, HARD)))
    page.get_by_role("button", name="Pencil").click()
    for at in tiles:
        page.click(f"[data-tile={at}]")
        page.keyboard.type("2345678te")
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Pencil").click()
    for at in tiles:
        page.click(f"[data-tile={at}]")
        face = page.locator(f"[data-tile={at}] .face")
        expect(face).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".picker")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".key.marked")).to_have_count(8 if at == tiles[-1] else 9)
        box = face.bounding_box()
        assert box["y"] + box["height"] <= page.locator(".stage-dock").bounding_box()["y"]


def test_a_result_is_shared_by_sheet_else_clipboard_else_text_and_spoils_nothing(page, site):
    solve(page, open_puzzle(page, site, EASY))
    page.evaluate("""() => {
        window.shared = {};
        navigator.share = async ({ text }) => { shared.sheet = text };
        navigator.clipboard.writeText = async (text) => { shared.clipboard = text };
    }""")
    share = page.get_by_role("button", name=re.compile("^(Share|Copied)$"))
    share.click()
    assert page.evaluate("Object.keys(shared)") == ["sheet"]
    page.evaluate("navigator.share = undefined")
    share.click()
    expect(share).to_have_text("Copied")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()) }")
    share.click()
    text = page.get_by_role("dialog").get_by_role("textbox").input_value()
    assert page.evaluate("shared") == {"sheet": text, "clipboard": text}
    result = r"Da Vinci Code · No. 1 · Easy\n✓ Time [\d:]+ · no mistakes · no hints\n"
    assert re.fullmatch(result + "([🟩⬜]+\n)+" + re.escape(f"{site}#/daily/{EASY}"), text)


def test_a_pack_keeps_its_progress_and_practice_gives_fresh_puzzles_with_links(page, site):
    solve(page, open_puzzle(page, site, "ties/1"))
    page.get_by_role("link", name="Next puzzle").click()
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", "ties/2")
    page.goto(site + "#/puzzles")
    expect(page.get_by_role("link", name="Ties")).to_contain_text("1 of 12 solved")

    page.get_by_text("Crack the code").click()
    page.get_by_role("button", name="Practise").click()
    expect(page).to_have_url(re.compile("#/puzzle/crack/"))
    first = page.locator("[data-puzzle]").get_attribute("data-puzzle")
    page.get_by_role("button", name="Another").click()
    expect(page.locator("[data-puzzle]")).not_to_have_attribute("data-puzzle", first)
    page.go_back()
    page.reload()
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", first)


def test_sharing_after_playing_again_gives_the_first_result(page, site):
    puzzle = open_puzzle(page, site, EASY)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".tile.focus")).to_be_visible()
    solve(page, puzzle)
    first = shared_text(page)
    assert "1 hint" in first
    page.get_by_role("button", name="Play it again").click()
    solve(page, puzzle)
    assert shared_text(page) == first


@pytest.mark.parametrize("closed_meanwhile", [False, True])
def test_time_spent_thinking_counts_after_switching_apps(page, site, closed_meanwhile):
    page.clock.install()
    puzzle = open_puzzle(page, site, "ties/1")
    page.clock.fast_forward("04:00")
    page.evaluate(SET_HIDDEN, True)
    page.clock.fast_forward("03:00")
    if closed_meanwhile:
        page.reload()
    else:
        page.evaluate(SET_HIDDEN, False)
    solve(page, puzzle)
    expect(page.locator(".puzzle-solved")).to_contain_text("Time 4:")


def test_a_hint_counts_once_though_its_lesson_is_visited(page, site):
    puzzle = open_puzzle(page, site, EASY)
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="More help").click()
    page.locator(".say a").click()
    expect(page.locator("[data-lesson]")).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".tile.focus")).to_be_visible()
    solve(page, puzzle)
    expect(page.locator(".puzzle-solved")).to_contain_text("· 1 hint")


def test_a_position_from_a_review_is_a_table_with_a_way_back(page, site):
    record = f"{WON}; keep 6"
    page.goto(f"{site}#/review/{quote(record, safe='')}")
    retry = page.get_by_role("link", name="Try as a puzzle")
    expect(page.locator(".review")).to_have_attribute("data-step", "0")
    page.keyboard.press("End")
    page.get_by_role("button", name="Back", exact=True).click()
    expect(retry).to_be_visible()
    retry.click()
    rows = page.locator("[data-puzzle] .board").get_by_role("group")
    expect(rows).to_have_count(2)
    expect(rows.last).to_have_accessible_name("You")
    expect(rows.last.get_by_role("img", name=re.compile("just drawn: white 2"))).to_be_visible()
    page.get_by_role("link", name="Back to the review").click()
    expect(retry).to_be_visible()
