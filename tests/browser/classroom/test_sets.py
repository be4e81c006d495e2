"""A set's link, file and options, a shared tablet, and teaching from the front."""

import json
import re

import pytest
from playwright.sync_api import expect

from davinci_core.puzzles.packs import read_pack
from davinci_core.puzzles.sets.links import read_set
from tests.browser.classroom.teaching import (
    choose,
    code_of,
    downloaded,
    follow,
    items,
    press,
    scanned,
    waiting_link,
)
from tests.browser.puzzling import PUZZLES, enter, hand_in, open_puzzle, solve
from tests.browser.sight import SMALL_PHONE
from tests.shipped import LIBRARY

TWO = [PUZZLES["ties/1"], PUZZLES["ties/2"]]


def test_a_ready_made_set_has_its_link_after_one_tap_and_before_python(new_page, site, axe):
    page = new_page(python="off", viewport=SMALL_PHONE)
    page.goto(site + "#/learn")
    follow(page, "For teachers")
    hand_out = page.get_by_role("link", name="Hand out")
    expect(hand_out).to_have_count(3)
    axe(page)
    hand_out.first.click()
    found = read_set(waiting_link(page).removeprefix(site + "#/set/"))
    assert (found.title, len(found.puzzles)) == ("Order and elimination", 6)
    axe(page)


def test_the_qr_code_of_twelve_mysteries_is_read_from_a_screenshot(page, site):
    days = [PUZZLES[f"2026-12-{day}/mystery"] for day in range(13, 25)]
    code = code_of(days, "Group 7, the last weeks of the year")
    assert len(code) <= 600
    page.goto(f"{site}#/class/share/{code}")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert scanned(page.screenshot()) == [f"{site}#/set/{code}"]
    follow(page, "Show the QR code on the board")
    expect(page.locator(".presenter").get_by_role("img", name="QR code")).to_be_visible()
    assert scanned(page.screenshot()) == [f"{site}#/set/{code}"]


def test_a_file_from_word_keeps_its_sound_puzzles_and_is_saved_and_exported(new_page, site, axe):
    page = new_page()
    page.goto(site + "#/class")
    text = (
        "Title: Zoë’s “best”\r\n1.\tcrack B4 W? B5\r\n2.\tcrack B4 W? B6\r\n3.\todds B8 B? B?\r\n"
    )
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": text.encode("cp1252")}
    page.get_by_label("Open a file").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text(re.compile("Puzzle 2: .* 2 ways"))
    assert items(page, 2) == ["crack B4 W? B5", "odds B8 B? B?"]

    press(page, "Add puzzles")
    choose(page, "6")
    press(page, "Add 6 puzzles")
    items(page, 8)
    press(page, "Add puzzles")
    choose(page, "New ones")
    choose(page, "1")
    axe(page)
    press(page, "Add 1 puzzle")
    lines = items(page, 9)
    assert len(set(lines)) == 9
    assert lines[-1].startswith("mystery")
    expect(page.locator("[data-waiting]")).to_have_count(0)
    axe(page)

    name, content = downloaded(page, "Save as a file")
    pack, faults = read_pack("mine", content.decode())
    assert (name, faults, pack.texts) == ("zoe-s-best.txt", [], {"title": "Zoë’s “best”"})
    assert [f"{puzzle.kind} {puzzle.text}" for puzzle in pack.puzzles] == lines

    page.goto(site + "#/settings")
    _, exported = downloaded(page, "Export progress")
    other = new_page()
    other.goto(site + "#/settings")
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": exported}
    other.locator("input[type=file]").set_input_files(file)
    expect(other.get_by_text("Imported: 1 set of puzzles")).to_be_visible()
    other.goto(site + "#/class")
    follow(other, "Zoë’s “best”")
    assert items(other, 9) == lines


@pytest.mark.exhaustive
def test_every_idea_gives_more_puzzles_than_its_first_level_has(page, site):
    for place, pack in enumerate(LIBRARY.packs):
        page.goto(f"{site}#/class/edit/idea{place}")
        items(page, 0)
        press(page, "Add puzzles")
        page.get_by_role("combobox", name="Idea").select_option(pack.id)
        choose(page, "6")
        press(page, "Add 6 puzzles")
        lines = items(page, 6)
        assert (len(set(lines)), lines[0].split(" ", 1)[1]) == (6, pack.puzzles[0].text)


def test_a_double_click_removes_one_puzzle_and_selects_no_text(new_page, site):
    page = new_page(tap_guard=True, viewport=SMALL_PHONE)
    page.goto(site + "#/class/edit/mine")
    press(page, "Add puzzles")
    press(page, "Add 4 puzzles")
    before = items(page, 4)
    expect(page.locator("[data-waiting]")).to_have_count(0)
    expect(page.locator("[data-item]").first).to_be_in_viewport(ratio=0.9)
    page.get_by_role("button", name="Remove puzzle 1").dblclick()
    assert items(page, 3) == before[1:]
    assert page.evaluate("getSelection().toString()") == ""


def test_the_next_pupil_starts_afresh_and_the_owner_s_progress_stays(page, site, axe):
    def own_records():
        page.goto(site + "#/settings")
        records = json.loads(downloaded(page, "Export progress")[1])["records"]
        return [record for record in records if record["key"].startswith("puzzle/")]

    solve(page, open_puzzle(page, site, "ties/1"))
    before = own_records()
    address = f"{site}#/set/{code_of(TWO, hints=False)}"
    page.goto(address)
    follow(page, "Start")
    enter(page, {"a5": 9})
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    page.keyboard.press("h")
    hand_in(page)
    expect(page.locator(".stage-dock .say")).to_contain_text("First fill in the tiles")
    page.reload()
    enter(page, {"b1": 0})
    hand_in(page)
    expect(page.get_by_text("no mistakes · no hints").first).to_be_visible()
    follow(page, "My result")
    page.get_by_label("Your name").fill("Ada")
    expect(page.locator("[data-result-code]")).to_be_visible()
    axe(page)
    press(page, "Next pupil")
    press(page, "Start afresh")
    expect(page.get_by_role("link", name="Puzzle 1, not started")).to_be_visible()
    press(page, "Earlier pupils")
    press(page, "Go on as Ada")
    expect(page.get_by_role("link", name="Puzzle 1, solved")).to_be_visible()

    assert own_records() == before
    page.goto(site + "#/class")
    follow(page, "1 result")
    expect(page.locator("tbody th")).to_have_text(["Ada"])


def test_a_result_s_link_asks_for_a_set_that_this_browser_has_not_seen(new_page, site):
    pupil, teacher = new_page(), new_page()
    address = f"{site}#/set/{code_of(TWO)}"
    pupil.goto(address + "/result")
    pupil.get_by_label("Your name").fill("A/B?")
    teacher.goto(waiting_link(pupil))
    for given in (code_of(TWO, "Another"), f"Here it is: {address}."):
        teacher.get_by_label("Have a set’s link?").fill(given)
        press(teacher, "Open")
        if " " not in given:
            expect(teacher.get_by_role("alert")).to_have_text("This is a result of another set.")
    expect(teacher.locator("tbody th")).to_have_text(["A/B?"])
    pupil.goto(address[:-1])
    expect(pupil.get_by_role("alert")).to_contain_text("link")


def assert_readable_from_afar(page):
    """Letters of at least a thirtieth of the screen's height, and nothing to scroll to."""
    size = page.locator(".say").evaluate("(say) => parseFloat(getComputedStyle(say).fontSize)")
    assert size >= page.viewport_size["height"] / 30
    for part in ("[data-tile] >> nth=-1", ".say"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_clicker_steps_through_a_set_and_a_lesson(page, site, axe):
    mystery = PUZZLES["who-knows-what/1"]
    page.goto(f"{site}#/class/share/{code_of([TWO[0], mystery])}")
    follow(page, "Show to the class")
    beats = [beat for step in TWO[0].solution() for beat in step.beats]
    expect(page.locator(".presenter-count")).to_have_text(f"1 of {len(beats) + 2}")
    expect(page.locator(".masthead")).to_be_hidden()
    page.keyboard.press("PageDown")
    expect(page.locator(".say")).to_contain_text("A stands after black 9")
    expect(page.locator(".proof-marks")).to_be_attached()
    assert_readable_from_afar(page)
    axe(page)
    page.keyboard.press(".")
    expect(page.locator(".presenter-blank")).to_be_visible()
    for key in (".", "PageUp"):
        page.keyboard.press(key)
    expect(page.locator(".say")).to_have_text("Work out every hidden tile.")
    page.keyboard.press("End")
    expect(page.locator('[data-tile="a5"] .numeral')).to_have_text("9")

    page.keyboard.press("ArrowRight")
    expect(page.locator(".front-clues li")).to_have_count(2)
    expect(page.locator("[data-waiting]")).to_have_count(0)
    assert_readable_from_afar(page)
    page.keyboard.press("End")
    expect(page.locator(".face.hidden")).to_have_count(0)

    page.goto(site + "#/class")
    expect(page.locator(".masthead")).to_be_visible()
    page.get_by_role("combobox", name="Lesson").select_option(label="Counting")
    follow(page, "Show to the class: the lesson")
    expect(page.locator(".say")).to_contain_text("How many ways are there?")
    assert_readable_from_afar(page)
    page.keyboard.press("End")
    expect(page.locator(".say")).to_contain_text("More room means more ways.")


def test_a_click_while_the_proof_is_on_its_way_skips_no_puzzle(new_page, site):
    page = new_page(python="off")
    page.goto(site + "#/class/present/pack/ties")
    expect(page.locator(".say")).to_have_text("Work out every hidden tile.")
    page.keyboard.press("PageDown")
    press(page, "Next puzzle")
    assert page.evaluate("location.hash").endswith("/ties/2")


def test_today_s_puzzle_downloads_nothing_of_the_class(new_page, site, site_files):
    def has_class(paths):
        marks = (b"class.hand_out", b"sets.result", b".presenter", b'"set.', b"Order and elim")
        return {mark for mark in marks for path in paths if mark in site_files[path]}

    page, fetched = new_page(python="off"), []
    page.on("request", lambda sent: fetched.append(sent.url.removeprefix(site).split("#")[0]))
    open_puzzle(page, site, "2026-12-25/mystery")
    own = [path for path in fetched if path.startswith(("assets/", "data/"))]
    assert any(path.endswith(".js") for path in own)
    assert (has_class(own), len(has_class(site_files))) == (set(), 5)
