"""Accessibility: axe-core on every page and dialog, the keyboard alone, and forced colours."""

import re
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.gaming import Sitting, deal_of
from tests.browser.puzzling import answers, enter, expect_solved, open_puzzle, solve

SAMPLE = Path(__file__).parents[1] / "released" / "version-1" / "export-version-1.json"
DUEL = deal_of("B2 W3 B7 W10 / W1 B5 W5 B6", "W8 B9")
PAGES = {
    "puzzles": ".calendar",
    "puzzles/groups": ".pack-puzzles",
    "worksheet/daily/2026-12-02": ".sheet-answers",
    "learn": ".lessons",
    "learn/rules": ".rules",
    "learn/turn": ".answers",
    "learn/sorting": ".gap",
    "learn/counting": ".laid-out",
    "solver": ".solver-new",
    "solver/B3%20B2": ".solver-fault",
    "solver/" + quote("W? B? B4 W? B9 / W0 B2 B6 W6 / W10", safe=""): ".tile.right",
    "play": ".seat-cards",
    "nowhere": "[role=alert]",
}
# Layout follows the width and contrast the colours, so each needs to occur only once.
SCREENS = pytest.mark.parametrize(
    "screen",
    [
        {"viewport": {"width": width, "height": height}, "color_scheme": scheme}
        for width, height, scheme in ((320, 568, "dark"), (1280, 800, "light"))
    ],
    ids=lambda screen: f"{screen['viewport']['width']}-{screen['color_scheme']}",
)


def click(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def audit_dialog(page, axe, opener):
    already_open = page.get_by_role("dialog").count()
    click(page, opener)
    expect(page.get_by_role("dialog")).to_have_count(already_open + 1)
    axe(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name=opener, exact=True).first).to_be_focused()


@SCREENS
def test_pages_and_puzzles_pass_axe(new_page, site, axe, screen):
    page = new_page(**screen)
    page.add_init_script("delete Navigator.prototype.share; delete Navigator.prototype.clipboard")
    puzzle = open_puzzle(page, site, "2026-12-01/easy")
    axe(page)
    if screen["viewport"]["width"] == 320:  # on a phone the shortcuts are in the menu
        click(page, "Menu")
        axe(page)
        audit_dialog(page, axe, "Keyboard shortcuts")
        page.keyboard.press("Escape")
    else:
        audit_dialog(page, axe, "Keyboard shortcuts")
    for button in ("Hint", "More help", "More help"):
        click(page, button)
    expect(page.locator(".proof")).to_be_visible()
    axe(page)
    page.keyboard.press("Escape")
    solve(page, puzzle)
    axe(page)
    audit_dialog(page, axe, "Share")
    page.goto(f"{site}#/puzzle/odds/{quote('W3 B6 W6 W8 / B? W? B? B? / B1')}")
    enter(page, {"b1": 2})
    expect(page.locator(".chance-bars")).to_be_visible()
    axe(page)

    for address, part in PAGES.items():
        page.goto(f"{site}#/{address}")
        expect(page.locator(part).first).to_be_visible()
        axe(page)
    page.locator("header summary").click()
    axe(page)
    page.goto(site + "#/settings")
    page.locator("input[type=file]").set_input_files(SAMPLE)
    expect(page.get_by_text("Imported:").first).to_be_visible()
    axe(page)
    audit_dialog(page, axe, "Start afresh")
    page.goto(site + "#/stats")
    expect(page.locator("a[href^='#/review/']").first).to_be_visible()
    axe(page)


@SCREENS
def test_a_game_and_its_review_pass_axe(new_page, site, axe, screen):
    page = new_page(**screen)
    sitting = Sitting(page, site, deal_of("B2 W3 B7 W- / W1 B5 W5 B6", "W8 B9", True), [None, None])
    audited = set()

    def audit(task):
        if task not in audited:
            page.evaluate("scrollTo(0, 0)")
            axe(page)
        audited.add(task)

    def guess(task):
        if task == "guess" and "dialogs" not in audited:
            audited.add("dialogs")
            on_a_phone = page.get_by_role("button", name="Moves").count()
            audit_dialog(page, axe, "Moves" if on_a_phone else "Keyboard shortcuts")
            audit_dialog(page, axe, "Menu")
            for opener in ("The rules", "Give up"):
                click(page, "Menu")
                click(page, opener)
                axe(page)
                page.keyboard.press("Escape")
                page.keyboard.press("Escape")
            click(page, "Chances")
            sitting.name("b1", 3)
            expect(page.get_by_role("dialog")).to_be_visible()
            axe(page)
            click(page, "Think again")
            audit("overlay")
            sitting.miss()
        else:
            sitting.hit()

    sitting.play(guess, audit)
    audit("over")
    assert audited >= {"handover", "opening", "draw", "guess", "show", "choose"}
    page.get_by_role("link", name="Review").click()
    page.get_by_role("button", name="Next slip").click()
    expect(page.get_by_role("button", name="See why")).to_be_visible()
    audit("review")


def expect_focus_to_show(page):
    focused = page.locator(":focus-visible:not(main)")
    expect(focused).to_have_css("outline-style", "solid")
    expect(focused).to_be_in_viewport()


def walk_to(page, at):
    """Tabs to the board, and takes the arrows to a tile."""
    where = "document.activeElement.dataset.tile"
    for _ in range(60):
        if (now := page.evaluate(where)) == at:
            return
        if now is None:
            page.keyboard.press("Tab")
        elif now[0] != at[0]:
            rows = page.locator(".tiles > :first-child").evaluate_all(
                "(tiles) => tiles.map((tile) => tile.dataset.tile[0])"
            )
            page.keyboard.press(
                "ArrowDown" if rows.index(now[0]) < rows.index(at[0]) else "ArrowUp"
            )
        else:
            page.keyboard.press("ArrowRight" if int(now[1:]) < int(at[1:]) else "ArrowLeft")
    pytest.fail(f"the keyboard can't reach {at}")


def test_a_game_is_played_with_the_keyboard_alone(page, site):
    sitting = Sitting(page, site, DUEL, [None, "novice"], speed="Slow")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Draw black or white")
    page.keyboard.press("Escape")
    walk_to(page, "b1")
    guesses = []
    while (task := sitting.game.get_attribute("data-task")) != "over":
        if task in ("draw", "wait"):
            sitting.stepped(lambda key="wn"[task == "wait"]: page.keyboard.press(key))
        elif len(guesses) == 1:
            guesses.append("keep")
            sitting.stepped(lambda: page.keyboard.press("k"))
        else:
            tile = sitting.targets()[0]
            guesses.append(tile["at"])
            walk_to(page, tile["at"])
            page.keyboard.press("Enter")
            page.keyboard.type(str(tile["truth"].value))
            sitting.stepped(lambda: page.keyboard.press("Enter"))
        expect_focus_to_show(page)
    expect(page.get_by_role("button", name="Rematch")).to_be_focused()
    expect(page.locator("[data-announcer]")).to_contain_text(re.compile("wins?"))


def test_every_kind_of_puzzle_is_solved_with_the_keyboard_alone(page, site):
    for name in ("2026-12-01/easy", "2026-12-01/table", "2026-12-02/table"):
        puzzle = open_puzzle(page, site, name)
        for at, value in answers(puzzle).items():
            walk_to(page, at)
            page.keyboard.press("Enter")
            page.keyboard.type(str(value))
            expect_focus_to_show(page)
        page.keyboard.press("c" if puzzle.kind == "crack" else "Enter")
        expect_solved(page)
        expect_focus_to_show(page)


def test_a_tile_is_spoken_with_its_owner_place_colour_state_and_misses(page, site):
    sitting = Sitting(page, site, DUEL, [None, None])
    sitting.press(".handover .primary")
    sitting.stepped(page.get_by_role("button", name="Draw white").click)
    sitting.name("b2", 4)
    sitting.page.get_by_role("button", name="I am Player 2").click()
    for at, name in {
        "a1": "Player 1, tile 1: black, hidden",
        "a4": "Player 1, tile 4: white 8, face up, just moved",
        "b2": "Player 2, tile 2: black 5, secret, missed with 4, wrong",
    }.items():
        expect(page.locator(f"[data-tile={at}]")).to_have_accessible_name(name)


def test_with_forced_colours_black_and_white_differ_by_a_mark(new_page, site):
    page = new_page(forced_colors="active", color_scheme="dark")
    open_puzzle(page, site, "2026-12-01/easy")
    mark = """(face) => {
        const { borderRadius, rotate, width } = getComputedStyle(face, "::after");
        return [borderRadius, rotate, parseFloat(width) >= 4];
    }"""
    assert page.locator(".board .face.B").first.evaluate(mark) == ["0px", "45deg", True]
    assert page.locator(".board .face.W").first.evaluate(mark) == ["50%", "none", True]


@pytest.mark.parametrize(("width", "height"), [(568, 320), (640, 400)], ids=["sideways", "zoomed"])
def test_a_puzzle_and_a_review_fit_a_low_screen(new_page, site, axe, width, height):
    page = new_page(viewport={"width": width, "height": height})
    puzzle = open_puzzle(page, site, "2026-12-01/hard")
    for at in answers(puzzle):
        page.click(f"[data-tile={at}]")
        expect(page.locator(f"[data-tile={at}] .face")).to_be_in_viewport(ratio=0.9)
        expect(page.locator(".picker")).to_be_in_viewport(ratio=0.9)
    axe(page)
    page.goto(f"{site}#/review/{quote('B2 W3 B7 W10 / W1 B5 W5 B6; draw W8; guess b2 5 hit')}")
    click(page, "Summary")
    expect(page.locator(".review-decisions li").first).to_be_visible()
    page.keyboard.press("Escape")
    axe(page)
