"""A person at a puzzle page."""

from playwright.sync_api import expect

from tests.shipped import LIBRARY

PUZZLES = {puzzle.id: puzzle for puzzle in LIBRARY.puzzles}


def open_puzzle(page, site, name):
    page.goto(f"{site}#/{'daily' if name[0].isdigit() else 'puzzles'}/{name}")
    expect(page.locator(f'[data-puzzle="{name}"]')).to_be_visible()
    return PUZZLES[name]


def skip_first_mystery(page):
    page.get_by_role("link", name="Skip", exact=True).click()


def answers(puzzle):
    """For a mystery, in an order in which they can be proved."""
    if puzzle.kind == "mystery":
        return {str(step.address): step.values[0] for step in puzzle.solution()}
    right = [(at, value) for at, value, outcome in puzzle.outcomes() if outcome == "right"]
    return dict(right if puzzle.rules.every_tile else right[:1])


def enter(page, entries):
    for at, value in entries.items():
        page.click(f'[data-tile="{at}"]')
        page.click(f'.picker [data-value="{value}"]')


def hand_in(page):
    page.get_by_role("button", name="Hand in").click()


def expect_solved(page):
    expect(page.locator("[data-puzzle][data-solved]")).to_be_visible()


def solve(page, puzzle):
    enter(page, answers(puzzle))
    if not puzzle.rules.at_once:
        hand_in(page)
    expect_solved(page)


def shared_text(page):
    page.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text } }")
    page.get_by_role("button", name="Share", exact=True).click()
    return page.evaluate("shared")
