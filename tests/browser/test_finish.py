"""The moment of solving, the shared result, the day's card, and sound."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from davinci_core.words import Words
from tests.browser.gaming import Sitting, deal_of
from tests.browser.puzzling import (
    answers,
    enter,
    expect_solved,
    hand_in,
    open_puzzle,
    shared_text,
    solve,
)
from tests.browser.sight import SMALL_PHONE, assert_in_sight

MYSTERY, EASY, SURE = (f"2026-12-21/{level}" for level in ("mystery", "easy", "table"))
RELEASED_EXPORT = Path(__file__).parents[1] / "released" / "version-1" / "export.json"
LISTEN = """
    window.heard = [];
    window.felt = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        heard.push(Math.round(this.frequency.value));
        start.call(this, at);
    };
    AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
    navigator.vibrate = (pattern) => felt.push(pattern);
    // A busy machine must not make a sound too late to be played.
    performance.now = () => 0;
"""
WATCH_TURNS = """
    window.turns = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        const at = this.closest("[data-at]")?.dataset.at;
        if (at && "delay" in timing) turns.push([timing.delay, at]);
        return animate.call(this, frames, timing);
    };
"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.fixture
def default_python():
    return "off"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def grid(text):
    return [line for line in text.splitlines() if re.fullmatch("[🟩🔶💡⬜]+", line)]


def turns(page):
    expect(button(page, "Share")).to_be_visible()
    page.evaluate(TWO_FRAMES)
    return sorted(page.evaluate("turns"))


def sound_of(page, act):
    page.evaluate("heard.length = felt.length = 0")
    act()
    page.wait_for_function("() => heard.length > 0")
    return page.evaluate("({ heard, felt })")


def test_a_mystery_ripples_once_in_the_order_of_its_proof(new_page, site):
    page = new_page(reduced_motion="no-preference", viewport=SMALL_PHONE)
    page.add_init_script(WATCH_TURNS)
    puzzle = open_puzzle(page, site, MYSTERY)
    *steps, last = answers(puzzle).items()
    enter(page, dict(steps))
    page.reload()
    enter(page, dict([last]))
    assert [at for _, at in turns(page)] == list(answers(puzzle)) != sorted(answers(puzzle))
    expect(page.locator(".reactions li")).to_have_count(len(puzzle.details(Words())["cast"]))
    page.reload()
    assert turns(page) == []
    assert_in_sight(page, "[data-tile] .face", "[data-primary]", ".result-grid", ".day-button")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_tiles_turn_one_by_one_unless_motion_is_reduced(new_page, site, motion):
    page = new_page(reduced_motion=motion)
    page.add_init_script(WATCH_TURNS)
    puzzle = open_puzzle(page, site, EASY)
    solve(page, puzzle)
    delays = {delay for delay, _ in turns(page)}
    assert len(delays) == (0 if motion == "reduce" else len(answers(puzzle)))
    expect(page.locator(".reactions")).to_contain_text("Sparrow Tweet! Not one wrong peck!")


def test_the_shared_grid_has_the_tables_shape_and_marks_slips_and_hints(new_page, site, axe):
    page = new_page(python="shared")
    puzzle = open_puzzle(page, site, EASY)
    right = answers(puzzle)
    button(page, "Hint").click()
    hinted = page.locator(".tile.focus").get_attribute("data-tile")
    slipped = next(at for at in right if at != hinted)
    enter(page, right | {slipped: (right[slipped] + 1) % 12})
    hand_in(page)
    button(page, "Try again").click()
    enter(page, {slipped: right[slipped]})
    hand_in(page)
    expect_solved(page)

    marks = dict.fromkeys(right, "🟩") | {hinted: "💡", slipped: "🔶"}
    text = shared_text(page)
    assert text.startswith("Da Vinci Code · No. 21 · Easy\n✓ Time ")
    assert grid(text) == [
        "".join(marks.get(f"{letter}{place + 1}", "⬜") for place in range(len(row)))
        for letter, row in zip("abcd", puzzle.position.rows, strict=False)
    ]
    spoken = f"{len(right) - 2} tiles right first time, 1 tile after a mistake and 1 tile with a"
    expect(page.get_by_role("img", name=spoken)).to_be_visible()
    axe(page)


def test_the_grid_does_not_show_which_tile_was_the_answer(page, site):
    puzzle = open_puzzle(page, site, SURE)
    at, value, _ = next(entry for entry in puzzle.outcomes() if entry[2] != "right")
    enter(page, {at: value})
    button(page, "Try again").click()
    hidden = page.locator(".board .face.hidden").count()
    solve(page, puzzle)
    assert "".join(grid(shared_text(page))).replace("⬜", "") == "🔶" * hidden
    assert hidden > 1


def test_a_result_without_history_has_a_grid_only_if_it_was_clean(page, site):
    export = json.loads(RELEASED_EXPORT.read_bytes())
    [flawed] = [one for one in export["records"] if one["key"] == "puzzle/2026-12-20/easy"]
    flawed["value"]["mistakes"] = 2
    page.goto(site + "#/settings")
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(export).encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("Imported:")).to_be_visible()
    open_puzzle(page, site, EASY)
    assert "".join(grid(shared_text(page))).replace("⬜", "") == "🟩" * 5
    open_puzzle(page, site, "2026-12-20/easy")
    assert "No. 20 · Easy\n✓ Time 0:01 · 2 mistakes · no hints\nhttp" in shared_text(page)


@pytest.mark.parametrize(
    ("utc", "day", "wait"),
    [
        (datetime(2027, 3, 27, 23, 30, tzinfo=UTC), "2027-03-28", "22 h 30 min"),
        (datetime(2027, 10, 30, 22, 30, tzinfo=UTC), "2027-10-31", "24 h 30 min"),
    ],
)
def test_the_days_card_counts_to_midnight_across_a_clock_change(new_page, site, utc, day, wait):
    page = new_page(timezone_id="Europe/Amsterdam", viewport=SMALL_PHONE)
    page.clock.set_fixed_time(utc)
    solve(page, open_puzzle(page, site, f"{day}/easy"))
    page.get_by_role("button", name="Your day 1 of 5 solved").click()
    card = page.get_by_role("dialog")
    expect(card).to_contain_text(f"1-day streak New puzzles in {wait}")
    expect(card.get_by_role("link", name=re.compile(r"Easy solved first time \d"))).to_be_visible()
    page.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text } }")
    button(page, "Share your day").click()
    lines = r"1 of 5 solved\n⬜ Mystery\n🟩 Easy [\d:]+\n⬜ Medium\n⬜ Hard\n⬜ At the table\n1-day"
    assert re.search(lines, page.evaluate("shared"))
    card.get_by_role("link", name="Medium Try next").click()
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", f"{day}/medium")


def test_the_calendar_and_the_statistics_count_a_mystery(page, site):
    page.clock.set_fixed_time(datetime(2026, 12, 21, 12, tzinfo=UTC))
    solve(page, open_puzzle(page, site, MYSTERY))
    page.goto(site + "#/puzzles")
    expect(page.get_by_role("link", name="21 December 2026, 1 of 5 solved")).to_be_visible()
    page.goto(site + "#/stats")
    expect(page.get_by_role("radio", name="1 Mystery")).to_be_checked()


def test_a_true_guess_sounds_like_a_false_one_and_the_switch_silences_both(page, site):
    page.add_init_script(LISTEN)
    puzzle = open_puzzle(page, site, MYSTERY)
    first, second, *_, (at, true) = answers(puzzle).items()
    assert page.evaluate("window.audio") is None
    slips = []
    for number in (true, (true + 1) % 12):
        slips.append(sound_of(page, lambda number=number: enter(page, {at: number})))
        button(page, "Try again").click()
    assert slips[0] == slips[1] != sound_of(page, lambda: enter(page, dict([first])))

    button(page, "Menu").click()
    button(page, "Sound").click()
    page.reload()
    enter(page, dict([second]))
    solve_rest = {at: n for at, n in answers(puzzle).items() if at not in (first[0], second[0])}
    enter(page, solve_rest)
    expect(button(page, "Share")).to_be_visible()
    assert page.evaluate("[window.audio, heard, felt]") == [None, [], []]
    page.goto(site + "#/settings")
    expect(page.get_by_label("Sound and vibration")).not_to_be_checked()


def test_a_game_has_a_sound_for_each_event_and_none_on_reopening(new_page, site):
    page = new_page(python="shared")
    page.add_init_script(LISTEN)
    deal = deal_of("B0 B1 B2 B3 / W4 W6 W8 W10", "B7 B9 B11")
    sitting = Sitting(page, site, deal, [None, "novice"])
    sounds = [sound_of(page, lambda: sitting.press(".pile")), sound_of(page, sitting.hit)]
    sounds.append(sound_of(page, sitting.miss))
    while len(sitting.targets()) != 1:
        if sitting.task() in ("guess", "choose"):
            sitting.hit()
        else:
            sitting.press(".pile, .stage-dock .primary")
        sitting.task()
    sounds.append(sound_of(page, sitting.hit))
    assert sitting.task() == "over"
    assert len({str(sound["heard"]) for sound in sounds}) == 4
    page.reload()
    expect(button(page, "Rematch")).to_be_visible()
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("heard") == []
