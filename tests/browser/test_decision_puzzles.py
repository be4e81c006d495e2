"""A decision on the screen, from a link and on paper."""

from urllib.parse import quote

from playwright.sync_api import expect

from davinci_core.words import Words
from tests.browser.puzzling import PUZZLES, answers, expect_solved, open_puzzle


def option(page, number):
    return page.locator(f'[data-option="{number}"]')


def test_a_decision_is_read_missed_and_solved_before_python_is_up(new_page, site, axe):
    page = new_page(python="off")
    puzzle = open_puzzle(page, site, "go-on-or-stop/1")
    right, details = answers(puzzle)["option"], puzzle.details(Words())

    page.locator(".past-turns button").last.click()
    expect(page.get_by_text("This is the table in turn 1.").first).to_be_visible()
    expect(page.locator("[data-tile]")).to_have_count(8)
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Hint").click()
    reasons = page.get_by_role("region", name="Why")
    expect(reasons).to_contain_text(details["hint"])
    option(page, 1 - right).click()
    expect(reasons).to_contain_text(details["results"][1 - right]["facts"])
    expect(page.locator("[data-solved]")).to_have_count(0)
    option(page, 1 - right).click()

    page.keyboard.press(str(right + 1))
    page.keyboard.press("Enter")
    expect_solved(page)
    expect(reasons).to_contain_text(details["idea"])
    expect(page.locator(".decision-solved")).to_contain_text("1 mistake · 1 hint")
    axe(page)

    page.get_by_role("link", name="Next puzzle").last.click()
    expect(page.locator('[data-puzzle="go-on-or-stop/2"]')).to_be_visible()
    page.go_back()
    expect_solved(page)


def test_a_decision_opens_from_a_link_and_prints_with_its_answer(page, site):
    puzzle = PUZZLES["which-colour/1"]
    page.goto(f"{site}#/puzzle/decision/{quote(puzzle.text, safe='')}")
    option(page, answers(puzzle)["option"]).click()
    expect_solved(page)
    expect(page.locator("[data-primary]")).to_have_attribute("href", "#/puzzles")

    page.goto(f"{site}#/worksheet/pack/which-colour")
    expect(page.locator(".sheet-puzzle").first).to_contain_text("Which colour do you draw?")
    expect(page.locator(".sheet-answer").first).to_contain_text(str(puzzle.solution()[-1]))
