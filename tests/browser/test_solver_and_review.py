"""The solver and the review, and links that lead nowhere."""

import json
import re
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from davinci_core import Game, Position
from davinci_core.errors import DavinciError
from tests.browser.gaming import Sitting, deal_of
from tests.browser.proofs import read_proof_until
from tests.browser.puzzling import enter, expect_solved
from tests.browser.sight import SMALL_PHONE, assert_in_sight
from tests.core.reviewing import WON

CASES = Path(__file__).parents[1] / "core" / "cases"
RECORD = "B2 W3 B7 W10 / W1 B5 W5 B6; draw W8; guess b2 5 hit; guess b4 6 hit; keep 4; draw B9"
NOTE_SHARES = "navigator.share = async ({ text }) => { window.shared = text }"


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text(encoding="utf-8").splitlines()]


def address(site, page, text):
    return f"{site}#/{page}/{quote(text, safe='~*')}"


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def expect_position(page, text):
    expect(page.locator(".solver")).to_have_attribute("data-position", text)


def shared_link(page):
    return page.wait_for_function("() => window.shared").json_value().split()[-1]


def test_typed_positions_read_as_on_the_command_line(page, site):
    page.goto(site + "#/solver")
    for case in cases("typed.jsonl"):
        page.get_by_role("textbox").fill(case["typed"])
        expect(page).to_have_url(address(site, "solver", case["clean"]))
        expect(page.locator(".solver")).to_have_attribute("data-position", case["clean"])
        press(page, "Menu", "Clear the table")
        expect(page.locator("[data-tile]")).to_have_count(0)


def test_refused_positions_get_the_command_line_s_words_and_stay_for_correction(page, site):
    page.goto(address(site, "solver", "B0 / W?"))
    expect(page.locator("[data-tile]")).to_have_count(2)
    for case in filter(lambda case: "position" in case, cases("refused.jsonl")):
        with pytest.raises(DavinciError) as refusal:
            Position.parse(case["position"])
        page.get_by_role("textbox").fill(case["position"])
        expect(page.get_by_role("alert")).to_have_text(str(refusal.value))
        expect(page.get_by_role("textbox")).to_have_value(case["position"])
    assert not page.locator("img").count()


def test_refused_records_get_the_command_line_s_words(page, site):
    for case in filter(lambda case: "record" in case, cases("refused.jsonl")):
        with pytest.raises(DavinciError) as refusal:
            Game.parse(case["record"])
        page.goto(address(site, "review", case["record"]))
        expect(page.get_by_role("alert")).to_have_text(str(refusal.value))


def test_a_position_is_built_by_tapping_and_shared_as_a_puzzle(page, site):
    page.add_init_script(NOTE_SHARES)
    page.goto(site + "#/solver")
    press(page, "New row: add a black tile")
    page.click(".picker [data-value='3']")
    press(page, "Add a white tile to the right", "Add a white tile to the right")
    page.click(".picker [data-value='5']")
    expect(page).to_have_url(address(site, "solver", "B3 W? W5"))
    expect(page.locator("[data-tile=a2]")).to_have_accessible_name(re.compile("3 and 4, 50%"))

    page.click("[data-tile=a2]")
    page.get_by_role("button", name="Misses", exact=True).click()
    page.click(".picker [data-value='3']")
    page.get_by_role("button", name="Done").click()
    page.locator(".stage-dock").get_by_role("button", name="Why?").click()
    read_proof_until(page, "and missed. That means A is 4.")
    page.keyboard.press("Escape")
    press(page, "Menu", "Share as a puzzle")
    page.goto(shared_link(page))
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", "crack/B3 W?~3 W5")


def test_misses_and_the_table_are_kept_and_every_change_can_be_undone(page, site):
    page.goto(address(site, "solver", "B0 / W?~2~3"))
    page.click("[data-tile=b1]")
    for result in ("B0 / W5", "B0 / W?~2~3", "B0 / W5"):
        page.click(".picker [data-value='5']")
        expect_position(page, result)
    page.get_by_role("link", name="Learn", exact=True).click()
    expect(page.locator(".solver")).to_have_count(0)
    page.get_by_text("More", exact=True).click()
    page.get_by_role("link", name="Solver", exact=True).click()
    expect(page).to_have_url(address(site, "solver", "B0 / W5"))
    press(page, "Menu", "Clear the table")
    expect(page.locator("[data-tile]")).to_have_count(0)
    for result in ("B0 / W5", "B0 / W?~2~3"):
        press(page, "Undo")
        expect_position(page, result)


def test_a_real_turn_takes_a_few_taps_with_everything_in_sight_on_a_small_phone(new_page, site):
    page = new_page(viewport=SMALL_PHONE)
    page.goto(address(site, "solver", "W0 B2 W8 W10 / B3 W? W5"))
    expect_position(page, "W0 B2 W8 W10 / B3 W? W5")
    press(page, "New row: add a black tile")
    page.click(".picker [data-value='9']")
    expect_position(page, "W0 B2 W8 W10 / B3 W? W5 / B9")
    assert_in_sight(page, "[data-tracker]", ".tile .face", ".picker", ".stage-dock button")
    press(page, "Done", "That missed", "Put in my row")
    expect_position(page, "W0 B2 W8 B9 W10 / B3 W?~3 W5")
    assert_in_sight(page, "[data-tracker]", ".tile .face", ".stage-dock button", ".bar-button")

    page.click("[data-tile=b1]")
    press(page, "Add a white tile to the right", "To left", "Done")
    expect_position(page, "W0 B2 W8 B9 W10 / W? B3 W?~3 W5")
    page.go_back()
    expect_position(page, "W0 B2 W8 B9 W10 / B3 W? W?~3 W5")


def test_the_list_of_keys_opens_while_its_button_is_in_a_closed_sheet(new_page, site):
    page = new_page(viewport=SMALL_PHONE)
    for link, shown in (
        (address(site, "solver", "B3 W? W5"), ".solver"),
        (address(site, "review", RECORD), ".review"),
        (f"{site}#/daily/2026-12-01/easy", '[data-puzzle$="easy"]'),
        (f"{site}#/daily/2026-12-01/mystery", '[data-puzzle$="mystery"]'),
    ):
        page.goto(link)
        expect(page.locator(shown)).to_be_visible()
        page.keyboard.press("?")
        expect(page.get_by_role("dialog").locator("kbd").first).to_be_visible()
        page.keyboard.press("Escape")


def test_an_impossible_position_lights_the_fewest_tiles_that_clash(page, site):
    page.goto(address(site, "solver", "B1 B4 W? B5 W9 / W2 W4 B?"))
    expect(page.locator(".stage-dock")).to_contain_text("impossible")
    lit = page.locator(".tile.wrong").evaluate_all("(all) => all.map((tile) => tile.dataset.tile)")
    assert lit == ["a2", "a3", "a4", "b2"]


def test_a_review_steps_through_any_view_and_a_missed_certainty_is_retried(page, site):
    page.goto(address(site, "review", f"{WON}; keep 6"))
    expect(page.locator(".review-decisions li")).to_have_count(9)
    expect(page.locator(".board .face.hidden")).to_have_count(0)
    press(page, "View", "As Player 2 saw it")
    expect(page.locator("[data-tile^=a] .hidden")).to_have_count(4)

    page.locator(".review-decisions button").last.click()
    page.get_by_role("button", name="See why").click()
    read_proof_until(page, "That means A is 5.")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Try as a puzzle").click()
    enter(page, {"b3": 5})
    page.click(".stage-dock [data-primary]")
    expect_solved(page)
    page.get_by_role("link", name="Back to the review").first.click()
    expect(page.locator(".review")).to_have_attribute("data-step", "11")


def test_a_shared_review_has_the_names_the_move_and_who_gave_up(new_page, site):
    page, name = new_page(), "<b>Zoë</b>?a=1."
    page.add_init_script(NOTE_SHARES)
    record = address(site, "review", RECORD)
    page.goto(f"{record}/seats/{quote(':' + name, safe='')}/master%3A/gave-up/0/move/0")
    press(page, "Next", "Next", "Share", "Share this move")

    friend = new_page(viewport=SMALL_PHONE)
    friend.goto(shared_link(page) + ").")
    expect(friend.locator(".review")).to_have_attribute("data-step", "2")
    expect(friend.locator(".seat b")).to_have_text([name, "Fox"])
    assert_in_sight(friend, "[data-tracker]", ".tile .face", ".stage-dock button", ".bar-button")
    press(friend, "Summary")
    friend.locator(".review-decisions button").first.click()
    expect(friend.get_by_role("dialog")).to_have_count(0)
    press(friend, "End")
    expect(friend.locator(".stage-dock")).to_contain_text(f"{name} gave up this game.")


def test_a_game_that_was_given_up_says_so_here_and_to_a_friend(new_page, site):
    page = new_page()
    page.add_init_script(NOTE_SHARES)
    Sitting(page, site, deal_of("B2 W3 B7 W10 / W1 B5 W5 B6", "W8 B9"), [None, "master"])
    press(page, "Menu", "Give up")
    page.get_by_role("dialog", name="Give up?").get_by_role("button", name="Give up").click()
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".stage-dock")).to_contain_text("You gave up this game.")
    press(page, "Share", "Share this game")
    friend = new_page()
    friend.goto(shared_link(page))
    expect(friend.locator(".stage-dock")).to_contain_text("Player gave up this game.")
    expect(friend.locator(".seat b")).to_have_text(["Player", "Fox"])


def test_a_broken_or_oversized_link_gets_a_message_and_a_way_home(page, site):
    links = {
        "nowhere": "no page",
        "solver/%E0%A4%A": "address can’t be read",
        "solver/" + "B1," * 2000: "4,096",
        "review/" + "B1," * 30_000: "65,536",
        "review/" + quote(RECORD + "; keep 1"): "keep 1",
        "review/%3Cimg%20src=x%3E": "<img",
        "review": "record",
        "puzzle/crack/" + quote("B3 W? W5"): "can’t be cracked",
        "puzzle/riddle/B3": "no puzzle",
        "play/" + "z" * 24: "not the code",
        "daily/2027-02-30": "no page",
        "daily/2027-02-03/fiendish": "no page",
        "puzzles/ties/13": "no page",
        "learn/technique/magic": "no page",
        "worksheet/pack/none": "no page",
    }
    for link, complaint in links.items():
        page.goto(f"{site}#/{link}")
        expect(page.get_by_role("alert")).to_contain_text(complaint)
        assert not page.locator("img").count()
        page.get_by_role("link", name="To today’s puzzles").click()
        expect(page.locator("[data-puzzle]")).to_be_visible()
