"""From a lost game to its review, its lesson, playing on, and the mistake that comes back."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.gaming import Sitting, deal_of
from tests.browser.sight import SMALL_PHONE, assert_in_sight
from tests.core.reviewing import DEAL, FRAGILE

ON_DAY = """{
    const Real = Date, ahead = Number(sessionStorage.getItem("days ahead")) * 864e5;
    window.Date = class extends Real {
        constructor(...given) { given.length ? super(...given) : super(Real.now() + ahead); }
        static now() { return Real.now() + ahead; }
    };
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_fault_is_explained_drawn_ranked_and_played_again_on_a_small_phone(new_page, site, axe):
    page = new_page(viewport=SMALL_PHONE)
    record = quote(f"{FRAGILE}; guess b4 6 hit; keep 5", safe="")
    page.goto(f"{site}#/review/{record}/seats/%3AAda/master%3A/move/3")
    dock = page.locator(".stage-dock")
    expect(dock).to_contain_text("A miss here shows Ada’s black 2, and then Fox can work out")
    assert_in_sight(page, ".tile .face", ".review-steps button", ".bar-button")
    button(page, "See why").click()
    expect(page.locator("[data-tile^=a] .hidden")).to_have_count(4)
    button(page, "Next step").click()
    expect(dock).to_contain_text("with black 2 face up, A must be 0.")
    expect(page.locator(".proof-marks .mark-arrow")).to_have_count(1)
    button(page, "Done").click()

    button(page, "End").click()
    expect(dock).to_contain_text("For Ada to work on:")
    expect(dock.get_by_role("link", name="Lesson")).to_have_attribute(
        "href", re.compile("#/learn/")
    )
    assert_in_sight(page, ".tile .face", ".stage-dock .button")
    button(page, "Start").click()
    expect(dock).to_contain_text(re.compile(r"Accuracy: \d+% \(Ada\)"))
    expect(dock.locator(".review-chart .faults")).to_have_attribute("d", re.compile("^M"))
    page.goto(f"{site}#/review/{record}/seats/%3AAda/master%3A/move/3")
    expect(page.locator(".review")).to_have_attribute("data-step", "3")
    button(page, "Options").click()
    expect(page.locator(".ranked-moves li").first).to_contain_text("Stop, and keep")
    expect(page.locator(".ranked-moves [aria-current]")).to_contain_text("6 for Fox’s fourth tile")
    axe(page)
    button(page, "Play on from here").click()
    expect(page.locator(".game")).to_have_attribute("data-task", "choose")
    expect(dock).to_contain_text("I would end the turn.")

    # Its player has seen the hidden tiles, so it gives no rating, no accuracy and no mistakes.
    for at, value in (("b4", 6), ("b2", 5), ("b3", 5)):
        page.click(f"[data-tile={at}]")
        page.click(f".picker [data-value='{value}']")
        expect(page.locator(f"[data-tile={at}] .hidden")).to_have_count(0)
    expect(dock).to_contain_text("Not rated: played on from a review.")
    page.get_by_role("link", name="Review").dblclick()
    expect(dock).to_contain_text("You won. Accuracy")
    assert page.evaluate("getSelection().toString()") == ""
    page.goto(f"{site}#/stats")
    expect(page.locator(".player-rating")).to_contain_text("and you get a rating")
    expect(page.locator(".stats-past li")).not_to_contain_text("%")
    page.goto(f"{site}#/mistakes")
    expect(page.get_by_text("There is nothing here yet.")).to_be_visible()


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learnt(page, site, axe):
    page.add_init_script(ON_DAY)
    sitting = Sitting(page, site, deal_of("B0 W0 B1 W1 / W4 B5 W5 B6", "B2"), [None, "master"])
    expect(sitting.dock).to_contain_text(re.compile("Coach (I would draw|Either colour)"))
    sitting.stepped(page.get_by_role("button", name="Draw black").click)
    for at, value in (("b1", 4), ("b4", 6), ("b2", 5), ("b3", 5)):
        sitting.stepped(lambda at=at, value=value: sitting.name(at, value))
    page.get_by_role("link", name="Review").click()
    page.get_by_role("link", name="Practise").click()

    def answer_all(stopping):
        """Stopping is the one right answer after the first hit. Gives what that answer was told."""
        told = None
        while True:
            page.locator("[data-option]:not([aria-disabled=true]), .page .card").first.wait_for()
            if not page.locator("[data-option]").count():
                return told
            first_hit = page.locator("[data-tile^=b] .hidden").count() == 3
            stops = page.locator("[data-option]", has_text=re.compile("^Stop"))
            (stops if stopping and first_hit else page.locator("[data-option]").first).click()
            if first_hit:
                expect(page.locator(".stage-panel")).to_contain_text("shows your black 2")
                told = page.locator(".stage-dock .say").inner_text()
            button(page, "Next").click()
            expect(page.locator("[data-option][aria-disabled=true]")).to_have_count(0)

    def on_day(days):
        page.evaluate("(days) => sessionStorage.setItem('days ahead', days)", days)
        page.reload()

    expect(page.locator("[data-option]").first).to_be_visible()
    axe(page)
    assert answer_all(stopping=False) == "Not that one. It comes back tomorrow."
    expect(page.get_by_text("That is all for today.")).to_be_visible()
    for day, said in ((1, "in 3 days"), (3, None), (4, "in 7 days"), (11, "learnt this one")):
        on_day(day)
        told = answer_all(stopping=True)
        assert said in told if said else told is None
    page.goto(f"{site}#/puzzles")
    expect(page.locator(".mistakes-due")).to_contain_text("You have learnt from")


def test_the_solver_advises_on_a_record_and_a_tap_can_be_undone(page, site):
    record = f"{DEAL.split('/')[0]}/ W? B? W? B?; draw B2; guess b1 4 hit"
    page.goto(f"{site}#/solver")
    page.get_by_role("textbox").fill(record.replace("; ", "\n"))
    expect(page.locator(".stage-dock")).to_contain_text("I would end the turn.")
    expect(page.locator(".ranked-moves li").first).to_contain_text("Stop")
    button(page, "Add a move").click()
    expect(page.get_by_role("textbox")).to_be_focused()
    page.keyboard.type("keep 5")
    expect(page.locator(".stage-dock")).to_contain_text("Row 2 is to move.")
    record += "; keep 5"
    page.click("[data-tile=b2]")
    page.click(".picker [data-value='5']")
    solver = page.locator(".solver")
    expect(solver).to_have_attribute("data-position", "B0 W0 B1 W1 B2 / W4 B5 W? B?")
    button(page, "Undo").click()
    expect(solver).to_have_attribute("data-position", record)

    paste = """(field, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }"""
    page.get_by_role("textbox").evaluate(paste, f"Look: {site}#/review/{quote(FRAGILE)}/move/2.")
    expect(page.locator(".review")).to_have_attribute("data-step", "2")
    page.get_by_role("main").get_by_role("link", name="Solver").click()
    expect(solver).to_have_attribute("data-position", f"{DEAL}; draw B2")
    expect(page.get_by_role("link", name="Review", exact=True)).to_be_visible()
