"""What a visitor can do with a shipped puzzle before Python is up."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.puzzling import answers, enter, hand_in, open_puzzle, shared_text, solve
from tools.development.server import Server

EASY, SURE, ODDS = "2027-03-14/easy", "2026-12-01/table", "2026-12-02/table"
NOTE_FIRST_PUZZLE = """new MutationObserver(() => {
    if (document.querySelector("[data-tile]")) window.shownAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
ASKED_LATER = """performance.getEntriesByType("resource")
    .filter((file) => file.startTime >= shownAt).map((file) => file.name)"""


def withhold_webassembly(page):
    page.context.route("**/*.wasm", lambda _route: None)


def test_a_daily_is_solved_saved_and_shared_with_the_webassembly_withheld(new_page, site):
    page = new_page(python="own")
    withhold_webassembly(page)
    solve(page, open_puzzle(page, site, EASY))
    page.reload()
    assert re.search(r"Easy\n✓ Time [\d:]+ · no mistakes · no hints", shared_text(page))
    page.get_by_role("button", name="See the steps").click()
    expect(page.get_by_text("The steps are on their way.")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-core", "loading")


def test_every_kind_tells_right_from_wrong_without_python(new_page, site):
    page = new_page(python="off")
    for name, told in ((SURE, "isn’t certain"), (ODDS, "there is a better guess")):
        puzzle = open_puzzle(page, site, name)
        at, value, _ = next(entry for entry in puzzle.outcomes() if entry[2] != "right")
        enter(page, {at: value})
        expect(page.locator(".stage-dock")).to_contain_text(told)
        expect(page.get_by_text("The explanation is on its way.")).to_be_visible()
        page.get_by_role("button", name="Try again").click()
        solve(page, puzzle)
        expect(page.locator(".puzzle-solved")).to_contain_text("1 mistake")
    solve(page, open_puzzle(page, site, "jokers/4"))


def test_a_wrong_table_is_told_at_once_and_explained_when_python_comes(new_page, site):
    page = new_page(python="own")
    withhold_webassembly(page)
    right = answers(open_puzzle(page, site, EASY))
    first, *_, last = sorted(right)
    enter(page, right | {at: (right[at] + 1) % 12 for at in (first, last)})
    hand_in(page)
    expect(page.locator(".stage-dock")).to_contain_text("That can’t be right.")
    expect(page.locator(".tile.wrong")).to_have_attribute("data-tile", first)
    page.get_by_role("button", name="Why not?").click()
    expect(page.get_by_text("The explanation is on its way.")).to_be_visible()
    page.context.unroute("**/*.wasm")
    expect(page.locator(".proof")).to_be_visible()
    while not page.get_by_role("button", name="Try again").count():
        page.get_by_role("button", name="Next step").click()
    expect(page.locator(".tile.wrong")).to_have_attribute("data-tile", first)


@pytest.mark.parametrize("newcomer", [True, False])
def test_the_days_puzzle_shows_after_at_most_100_kb(new_page, site_files, newcomer):
    page = new_page(python="own", locale="nl-NL")
    page.context.route("**/python/**", lambda _route: None)
    page.add_init_script(NOTE_FIRST_PUZZLE)
    with Server(site_files.get) as host:
        page.goto(host.url if newcomer else f"{host.url}#/daily/2026-12-13")
        page.locator('[data-tile][aria-disabled="false"]').first.click()
        expect(page.locator(".picker")).to_be_visible()
        later = tuple(page.evaluate(ASKED_LATER))
        sizes = [size for path, size in host.sent if not any(n.endswith(path) for n in later)]
    assert 20_000 < sum(sizes) <= 100_000
