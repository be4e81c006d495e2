"""The solver and the review, and links that lead nowhere."""

import json
import re
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from davinci_core import Game, Position
from davinci_core.errors import DavinciError
from tests.browser.proofs import read_proof_until
from tests.browser.puzzling import enter, expect_solved

CASES = Path(__file__).parents[1] / "core" / "cases"
RECORD = "B2 W3 B7 W10 / W1 B5 W5 B6; draw W8; guess b2 5 hit; guess b4 6 hit; keep 4; draw B9"


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text(encoding="utf-8").splitlines()]


def address(site, page, text):
    return f"{site}#/{page}/{quote(text, safe='~*')}"


def test_typed_positions_read_as_on_the_command_line(page, site):
    page.goto(site + "#/solver")
    for case in cases("typed.jsonl"):
        page.get_by_role("textbox").fill(case["typed"])
        expect(page).to_have_url(address(site, "solver", case["clean"]))
        expect(page.locator(".solver")).to_have_attribute("data-position", case["clean"])
        page.get_by_role("link", name="Clear").click()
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
    page.add_init_script("navigator.share = async ({ text }) => { window.shared = text }")
    page.goto(site + "#/solver")
    for row, colour, value in (
        ("New row", "black", 3),
        ("Row 1", "white", None),
        ("Row 1", "white", 5),
    ):
        tiles = page.locator("[data-tile]").count()
        page.get_by_role("button", name=f"{row}: add a {colour} tile").click()
        expect(page.locator(f"[data-tile=a{tiles + 1}]")).to_have_attribute("aria-pressed", "true")
        if value is not None:
            page.click(f".picker [data-value='{value}']")
    expect(page).to_have_url(address(site, "solver", "B3 W? W5"))
    expect(page.locator("[data-tile=a2]")).to_have_accessible_name(re.compile("3 and 4, 50%"))

    page.click("[data-tile=a2]")
    page.get_by_role("button", name="Misses").click()
    page.click(".picker [data-value='3']")
    page.get_by_role("button", name="Done").click()
    page.locator(".stage-dock").get_by_role("button", name="Why?").click()
    read_proof_until(page, "and missed. That means A is 4.")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Share as a puzzle").click()
    page.goto(page.wait_for_function("() => window.shared").json_value().split()[-1])
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", "crack/B3 W?~3 W5")


def test_an_impossible_position_lights_the_fewest_tiles_that_clash(page, site):
    page.goto(address(site, "solver", "B1 B4 W? B5 W9 / W2 W4 B?"))
    expect(page.locator(".stage-dock")).to_contain_text("impossible")
    lit = page.locator(".tile.wrong").evaluate_all("(all) => all.map((tile) => tile.dataset.tile)")
    assert lit == ["a2", "a3", "a4", "b2"]


def test_a_review_steps_through_any_view_and_a_missed_certainty_is_retried(page, site):
    page.goto(address(site, "review", RECORD))
    expect(page.locator(".review-guesses li")).to_have_count(3)
    expect(page.locator(".board .face.hidden")).to_have_count(0)
    page.get_by_label("Whose view").select_option(label="As Player 2 saw it")
    expect(page.locator("[data-tile^=a] .hidden")).to_have_count(4)

    page.locator(".review-guesses button", has_text="Missed certainty").click()
    page.get_by_role("button", name="See why").click()
    read_proof_until(page, "That means A is 5.")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Try as a puzzle").click()
    enter(page, {"b3": 5})
    expect_solved(page)
    page.go_back()
    expect(page.locator(".review")).to_have_attribute("data-step", "4")


def test_a_broken_or_oversized_link_gets_a_message_and_a_way_home(page, site):
    links = {
        "nowhere": "no page",
        "solver/%E0%A4%A": "garbled",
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
