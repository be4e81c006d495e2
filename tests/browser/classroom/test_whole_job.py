"""From an empty page to the class's table, as a teacher and three pupils do it."""

import csv
import io

from playwright.sync_api import expect

from davinci_core.puzzles.kinds import read_puzzle
from tests.browser.classroom.teaching import (
    MARKUP,
    choose,
    code_of,
    downloaded,
    follow,
    items,
    press,
    waiting_link,
)
from tests.browser.puzzling import answers, enter, hand_in, solve
from tests.browser.sight import SMALL_PHONE

BUILT = "crack B3 W?~3 W5 / B0"


def build_by_hand(page):
    follow(page, "Build a puzzle")
    for choice, values in (("black", [3]), ("white", [5, 4])):
        choose(page, choice)
        for value in values:
            page.click(f'.picker [data-value="{value}"]')
    choose(page, "2")
    choose(page, "black")
    page.click('.picker [data-value="0"]')
    expect(page.locator("[data-tile]")).to_have_count(4)
    page.click('[data-tile="a2"]')
    said = page.locator(".builder .say")
    expect(said).to_have_text(
        "2 solutions are left. 1 ringed tile is open. "
        "Smallest change: write a missed 3 under white 4."
    )
    expect(page.locator('[data-tile="a2"]')).to_contain_text("1 of 2")
    page.reload()
    press(page, "Make it unique")
    expect(said).to_have_text("One solution. Level: Easy. It needs: Earlier misses.")
    press(page, "Add to the set")


def make_set(page, site):
    page.goto(site + "#/puzzles")
    follow(page, "For teachers")
    follow(page, "Make a set")
    page.get_by_label("Title").fill(MARKUP)
    page.get_by_label("Notes for your pupils").fill("Take your time. <i>No guessing.</i>")
    press(page, "Add puzzles")
    choose(page, "3")
    press(page, "Add 3 puzzles")
    press(page, "Add puzzles")
    choose(page, "Packs")
    for pack, first in (("Sure things", "1. Sure thing"), ("Best odds", "1. Best odds")):
        page.get_by_role("combobox", name="Pack").select_option(label=pack)
        page.get_by_role("checkbox", name=first, exact=True).check()
    press(page, "Done")
    build_by_hand(page)
    made = items(page, 6)
    assert made[5] == BUILT
    press(page, "Move puzzle 6 earlier")
    press(page, "Remove puzzle 1")
    items(page, 5)
    press(page, "Undo")
    lines = items(page, 6)
    assert lines == [*made[:4], BUILT, made[4]]
    press(page, "Hand out")
    return [read_puzzle(*line.split(" ", 1)) for line in lines], waiting_link(page)


def slip(page, puzzle):
    right = answers(puzzle)
    at = next(iter(right))
    enter(page, right | {at: 1 if right[at] == 0 else 0})
    if not puzzle.rules.at_once:
        hand_in(page)
    press(page, "Try again")


def take_set(page, address, puzzles, name, slips=(), hints=(), stop=None):
    """Gives the pupil's code and link. `stop` is the number at which they give up, after a slip."""
    page.goto(address)
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.get_by_text("Take your time. <i>No guessing.</i>")).to_be_visible()
    follow(page, "Start")
    for number, puzzle in enumerate(puzzles, 1):
        expect(page.locator(f'[data-puzzle$="/{number}"]')).to_be_visible()
        if number in hints:
            press(page, "Hint")
            expect(page.get_by_role("button", name="More help")).to_be_visible()
        if number in slips or number == stop:
            slip(page, puzzle)
        if number == stop:
            follow(page, MARKUP)
            follow(page, "My result")
            break
        solve(page, puzzle)
        page.click(".puzzle-solved [data-primary]")
    page.get_by_label("Your name").fill(name)
    return page.locator("[data-result-code]").text_content(), waiting_link(page)


def test_a_set_is_made_handed_out_solved_and_tabled(new_page, site, axe):
    teacher = new_page()
    puzzles, address = make_set(teacher, site)
    assert [puzzle.kind for puzzle in puzzles] == [*["crack"] * 3, "sure", "crack", "odds"]

    _, zoe = take_set(new_page(), address, puzzles, "Zoë J.", slips=[5])
    formula, _ = take_set(new_page(), address, puzzles, "=1+1", slips=[1, 5], hints=[6])
    bo, _ = take_set(new_page(viewport=SMALL_PHONE), address, puzzles, "Bo", slips=[2], stop=5)
    stranger = new_page()
    stranger.goto(f"{site}#/set/{code_of([BUILT])}/result")
    other_set = stranger.locator("[data-result-code]").text_content()
    mistyped = bo[:-1] + ("3" if bo[-1] == "2" else "2")

    follow(teacher, "Results")
    expect(teacher.get_by_text("Results are on trust")).to_be_visible()
    box = teacher.get_by_label("Paste messages")
    box.fill(
        f"Morning all, hand in by 2026-12-25.\nHere is mine ({zoe}). Bye!\n"
        f"[10:42, 25/12/2026] =1+1: {formula}\nBo: {mistyped}\nKim: {other_set}\nLee: {formula}"
    )
    press(teacher, "Add the results")
    expect(teacher.get_by_role("alert").locator("li")).to_have_text(
        [
            f"Bo: {mistyped} · This code is mistyped or cut short.",
            f"Kim: {other_set} · This is a result of another set.",
            f"Lee: {formula} · This result is already counted, for =1+1.",
        ]
    )
    expect(box).to_have_value(f"Bo: {mistyped}")
    box.fill(f"<b>Bo</b> {bo.lower().replace('-', ' ')}")
    press(teacher, "Add the results")
    expect(teacher.locator("tbody th")).to_have_text(["<b>Bo</b>", "=1+1", "Zoë J."])
    axe(teacher)

    teacher.reload()
    clean, slipped = "solved", "solved, mistakes: 1"
    expect(teacher.locator("tbody td .spoken")).to_have_text(
        [
            *(clean, slipped, clean, clean, "started, mistakes: 1", "not started"),
            *(slipped, clean, clean, clean, slipped, "solved, hints: 1"),
            *(clean, clean, clean, clean, slipped, clean),
        ]
    )
    expect(teacher.locator(".hard-ideas h3")).to_have_text(["Earlier misses", "Counting", "Order"])
    expect(teacher.locator(".hard-ideas p").first).to_have_text(
        "Trouble in 3 of 3 tries at puzzle 5."
    )

    name, content = downloaded(teacher, "Download CSV")
    assert name.endswith("-results.csv")
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    columns = ("Name", "Solved", "1 mistakes", "2 mistakes", "5 solved", "5 mistakes", "6 hints")
    assert [[row[column] for column in columns] for row in rows] == [
        ["<b>Bo</b>", "4", "0", "1", "0", "1", ""],
        ["'=1+1", "6", "1", "0", "1", "1", "1"],
        ["Zoë J.", "6", "0", "0", "1", "1", "0"],
    ]

    teacher.goto(zoe)
    expect(teacher.get_by_role("alert")).to_contain_text("already counted, for Zoë J.")
