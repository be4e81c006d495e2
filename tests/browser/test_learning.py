"""Every lesson, played on a small phone."""

import pytest
from playwright.sync_api import expect

from davinci_core.api.site_data.lessons import files
from davinci_core.reasoning import Technique
from tests.browser.proofs import read_proof_until

DATA = files()
CHAPTERS = sorted({lesson["chapter"] for lesson in DATA["lessons/en"]})


def attempt(page, step, tried):
    if tried["at"]:
        page.click(f'[data-tile="{tried["at"]}"]')
    if step["control"] != "tile":
        page.click(f'[data-value="{tried["value"]}"]')


def play_step(page, step):
    """A wrong try, which gets its reason, and then the right ones."""
    expect(page.locator(".lesson-say")).to_have_text(step["say"])
    for wrong in [tried for tried in step["tries"] if not tried["right"]][:1]:
        attempt(page, step, wrong)
        expect(page.locator(".reply.wrong")).to_contain_text(wrong["reply"])
    right = [tried for tried in step["tries"] if tried["right"]][: step["needed"]]
    for tried in right:
        attempt(page, step, tried)
    expect(page.locator(".reply.right")).to_have_text(right[-1]["reply"])
    assert page.locator("html").evaluate("(html) => html.scrollWidth") <= 320
    page.click(".stage-dock .primary")


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_every_lesson_plays_to_its_end(new_page, site, chapter):
    page = new_page(viewport={"width": 320, "height": 568})
    lessons = [lesson for lesson in DATA["lessons/en"] if lesson["chapter"] == chapter]
    page.goto(f"{site}#/learn/{lessons[0]['id']}")
    for lesson in lessons:
        for step in DATA[f"lesson/en/{lesson['id']}"]["steps"]:
            play_step(page, step)
        expect(page.get_by_role("heading", name="Lesson done!")).to_be_visible()
        if lesson["pack"]:
            expect(page.locator(f"a[href='#/puzzles/{lesson['pack']}']")).to_be_visible()
        page.click(".lesson-end .primary")
    page.goto(site + "#/learn")
    expect(page.locator(".lessons .done")).to_have_count(len(lessons))


def test_a_lesson_resumes_after_a_reload_and_changes_language_in_place(new_page, site):
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto(site + "#/learn/order")
    play_step(page, DATA["lesson/en/order"]["steps"][0])
    page.reload()
    page.click(".picker [data-value='5']")
    page.locator("header summary").click()
    page.locator("header select").select_option("nl")
    page.keyboard.press("Escape")
    expect(page.locator(".lesson-say")).to_have_text(DATA["lesson/nl/order"]["steps"][1]["say"])
    expect(page.locator(".reply")).to_have_text("Ja! Zoek er nog één.")


def test_a_hard_step_can_be_shown_and_a_wrong_try_followed_to_its_end(page, site):
    page.goto(site + "#/learn/technique/what-if")
    page.set_viewport_size({"width": 320, "height": 568})
    for step in DATA["lesson/en/what-if"]["steps"][:3]:
        play_step(page, step)
    page.click(".picker [data-value='5']")
    page.get_by_role("button", name="Why not?").click()
    read_proof_until(page, "What if A is 5?")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Show me").click()
    read_proof_until(page, "You are stuck!")


def test_every_technique_leads_to_its_lesson(page, site):
    taught = {lesson["technique"]: lesson["id"] for lesson in DATA["lessons/en"]}
    for technique in Technique:
        page.goto(f"{site}#/learn/technique/{technique}")
        expect(page.locator("[data-lesson]")).to_have_attribute("data-lesson", taught[technique])
