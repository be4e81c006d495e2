"""A person at a puzzle page."""

from playwright.sync_api import expect

from davinci_core.puzzles.library.library import Stock
from davinci_core.puzzles.puzzle import Kind

STOCK = Stock.load()
PUZZLES = {puzzle.id: puzzle for puzzle in STOCK.puzzles}


def open_puzzle(page, site, name):
    page.goto(f"{site}#/{'daily' if name[0].isdigit() else 'puzzles'}/{name}")
    expect(page.locator(f'[data-puzzle="{name}"]')).to_be_visible()
    return PUZZLES[name]


def answers(puzzle):
    found = puzzle.checked_odds()
    best = found.best_guess()
    right = {best.address: best.value} if puzzle.kind is Kind.ODDS else found.certain()
    return {str(address): value for address, value in right.items()}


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
    if puzzle.kind is Kind.CRACK:
        hand_in(page)
    expect_solved(page)
