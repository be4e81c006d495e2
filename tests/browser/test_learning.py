"""Every lesson, played on a small phone."""

import json
import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from davinci_core.lessons.files import CHAPTERS
from davinci_core.reasoning import Technique
from tests.browser.proofs import read_proof_until
from tests.browser.sight import SMALL_PHONE, assert_in_sight
from tools.site.data_files import data_files


@pytest.fixture(scope="module")
def data():
    """The lessons as the build has expanded them, which takes seconds to do again."""
    return {
        name.removesuffix(".json"): json.loads(text)
        for name, text in data_files().items()
        if name.startswith("lesson")
    }


@pytest.fixture
def default_python():
    """Lessons play before Python has loaded."""
    return "off"


def attempt(page, step, tried):
    """By keyboard, because a tap has to wait for each control that has just appeared."""
    if tried["at"]:
        page.press(f'[data-tile="{tried["at"]}"]', "Enter")
    if step["control"] != "tile":
        page.press(f'[data-value="{tried["value"]}"]', "Enter")


def as_shown(text):
    return re.sub("[{}]", "", text)


def play_step(page, step):
    """A wrong try, which gets its reason, and then the right ones."""
    expect(page.locator(".lesson-say")).to_have_text(as_shown(step["say"]))
    parts = {"[data-tracker]": step["tracker"], ".laid-out": step["ways"]}
    parts[".lesson-clues li"] = step["clues"]
    needed = [".lesson-say", ".tile .face", *(part for part, there in parts.items() if there)]
    for wrong in [tried for tried in step["tries"] if not tried["right"]][:1]:
        attempt(page, step, wrong)
        if sum(len(line["beats"]) for line in wrong.get("why", [])) > 1:
            expect(page.locator(".proof")).to_be_visible()
            page.keyboard.press("Escape")
        expect(page.locator(".reply.wrong")).to_contain_text(as_shown(wrong["reply"]))
        assert_in_sight(page, *needed, ".reply")
    right = [tried for tried in step["tries"] if tried["right"]][: step["needed"]]
    for tried in right:
        attempt(page, step, tried)
    expect(page.locator(".reply.right")).to_have_text(as_shown(right[-1]["reply"]))
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.press("[data-primary]", "Enter")


@pytest.mark.parametrize("chapter", CHAPTERS)
@pytest.mark.exhaustive
def test_every_lesson_plays_to_its_end(new_page, site, chapter, data):
    page = new_page(viewport=SMALL_PHONE, reduced_motion="reduce")
    lessons = [lesson for lesson in data["lessons/en"] if lesson["chapter"] == chapter]
    page.goto(f"{site}#/learn/{lessons[0]['id']}")
    for lesson in lessons:
        for step in data[f"lesson/en/{lesson['id']}"]["steps"]:
            play_step(page, step)
        expect(page.get_by_role("heading", name="Lesson done!")).to_be_visible()
        if lesson["pack"]:
            expect(page.locator(f"a[href='#/puzzles/{lesson['pack']}']")).to_be_visible()
        page.click(".lesson-end [data-primary]")
    page.goto(site + "#/learn")
    expect(page.locator(".lessons .done")).to_have_count(len(lessons))


def test_a_lesson_resumes_after_a_reload_and_changes_language_in_place(new_page, site, data):
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto(site + "#/learn/order")
    play_step(page, data["lesson/en/order"]["steps"][0])
    page.reload()
    page.click(".picker [data-value='5']")
    page.locator("header summary").click()
    page.locator("header select").select_option("nl")
    page.keyboard.press("Escape")
    expect(page.locator(".lesson-say")).to_have_text(data["lesson/nl/order"]["steps"][1]["say"])
    expect(page.locator(".reply")).to_have_text("Ja! Zoek er nog één.")


def test_a_hard_step_can_be_shown_and_a_wrong_try_followed_to_its_end(page, site, data):
    page.goto(site + "#/learn/technique/what-if")
    page.set_viewport_size({"width": 320, "height": 568})
    for step in data["lesson/en/what-if"]["steps"][:3]:
        play_step(page, step)
    page.click(".picker [data-value='5']")
    read_proof_until(page, "What if C is 5?")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Hint").click()
    read_proof_until(page, "You are stuck!")


def test_a_typed_number_is_an_answer_and_the_1_of_a_10_is_not(page, site):
    page.goto(site + "#/learn/misses")
    expect(page.locator(".picker")).to_be_visible()
    page.keyboard.press("1")
    expect(page.locator(".reply.wrong")).to_contain_text("can’t be 1.")
    page.keyboard.press("0")
    expect(page.locator(".reply.wrong")).to_contain_text("can’t be 10.")
    expect(page.locator(".picker .missed")).to_have_text("10")
    page.keyboard.press("4")
    expect(page.locator(".reply.right")).to_be_visible()


def test_the_ways_that_count_light_up_and_tell_their_number_once_counted(page, site):
    page.goto(site + "#/learn/counting")
    expect(page.get_by_role("img", name="0 1; 0 2; 0 3; 1 2; 1 3; 2 3")).to_be_visible()
    page.keyboard.press("6")
    page.click("[data-primary]")
    page.get_by_role("button", name="2", exact=True).click()
    size = page.locator(".ways-heap.lit small")
    expect(size).to_have_text("3×")
    expect(size).to_be_hidden()
    page.get_by_role("button", name="3", exact=True).click()
    expect(size).to_be_visible()


def test_progress_past_a_lesson_s_last_step_opens_it_at_the_start(new_page, site, data):
    page = new_page(viewport=SMALL_PHONE)
    steps = data["lesson/en/misses"]["steps"]
    page.goto(site + "#/learn/misses")
    play_step(page, steps[0])
    page.get_by_role("link", name="Lessons").click()
    expect(page.locator(".lessons .begun")).to_be_visible()
    page.route("**/lesson/en/misses*", lambda route: route.fulfill(json={"steps": steps[1:2]}))
    page.reload()
    page.locator(".lessons .begun").click()
    expect(page.locator("[data-lesson]")).to_have_attribute("data-step", "0")


@pytest.mark.parametrize(
    ("route", "last_words"), [("learn", "Bluffing"), ("learn/rules", "just right of it")]
)
def test_the_course_and_the_rules_print_to_their_end(new_page, site, route, last_words):
    page = new_page(color_scheme="dark")
    page.goto(f"{site}#/{route}")
    expect(page.get_by_text(last_words)).to_be_visible()
    sheets = pypdfium2.PdfDocument(page.pdf(print_background=False))
    assert last_words in sheets[len(sheets) - 1].get_textpage().get_text_range()


def test_every_technique_leads_to_its_lesson(page, site, data):
    taught = {lesson["technique"]: lesson["id"] for lesson in data["lessons/en"]}
    for technique in Technique:
        page.goto(f"{site}#/learn/technique/{technique}")
        expect(page.locator("[data-lesson]")).to_have_attribute("data-lesson", taught[technique])
