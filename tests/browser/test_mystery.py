"""A mystery as a person plays it."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from davinci_core.words import Words
from tests.browser.puzzling import PUZZLES, answers, enter, expect_solved, open_puzzle
from tests.browser.sight import SMALL_PHONE, assert_in_sight

MONDAY, SUNDAY, OTHER_SUNDAY = (f"2026-12-{day}/mystery" for day in (21, 13, 27))
OWN = "B? W? B7 W9 / W1 W? B6 B? / B2 B? B? W8"
OWN += "; start: sum b4 c2 11; b4: gap a2 b2 2; c2: even c3; c3: above a1 b2; a1: lacks b 4"
PLACES = "(clues) => clues.map((clue) => clue.dataset.clue)"
FIRST = {"a2": 3, "b2": 7, "b4": 11}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tile(page, at):
    return page.locator(f'[data-tile="{at}"]')


def expect_up(page, at, number):
    expect(tile(page, at).locator(".face.open")).to_have_text(str(number))


def clues_of(name, language="en"):
    return PUZZLES[name].details(Words(language))["clues"]


def clue_under(name, at):
    """The selector of the clue that lies under a tile, if there is one."""
    places = [place for place, clue in enumerate(clues_of(name)) if clue["under"] == at]
    return f'[data-clue="{places[0]}"]' if places else None


def test_sunday_is_solved_by_touch_on_a_small_phone_without_python(new_page, site):
    page = new_page(python="off", viewport=SMALL_PHONE, has_touch=True, is_mobile=True)
    steps = list(answers(open_puzzle(page, site, OTHER_SUNDAY)).items())
    for done, (at, number) in enumerate(steps, 1):
        tile(page, at).tap()
        assert_in_sight(page, "[data-tile] .face", ".picker")
        page.tap(f'.picker [data-value="{number}"]')
        expect_up(page, at, number)
        if clue := clue_under(OTHER_SUNDAY, at):
            assert_in_sight(page, "[data-tile] .face", f"{clue} .clue-said")
        if done == len(steps) // 2:
            shown = page.locator(".clue:not(.dim)").evaluate_all(PLACES)
            page.reload()
            expect_up(page, at, number)
            assert page.locator(".clue:not(.dim)").evaluate_all(PLACES) == shown
    expect_solved(page)
    expect(page.get_by_text("no mistakes").first).to_be_visible()


def test_a_mystery_is_solved_by_keyboard_and_typing_10_is_no_slip(new_page, site):
    page = new_page(python="off")
    early_in_the_week = (f"2026-12-{day:02}/mystery" for day in (7, 14, 21, 28, 1, 8, 15, 22, 29))
    name = next(name for name in early_in_the_week if 10 in answers(PUZZLES[name]).values())
    steps = list(answers(open_puzzle(page, site, name)).items())
    for done, (at, number) in enumerate(steps, 1):
        while not page.evaluate("document.activeElement.dataset.tile"):
            page.keyboard.press("Tab")
        row = page.evaluate("document.activeElement.dataset.tile")[0]
        rows = ord(at[0]) - ord(row)
        for key in [*["ArrowDown"] * rows, *["ArrowUp"] * -rows, "Home"]:
            page.keyboard.press(key)
        for _ in range(int(at[1:]) - 1):
            page.keyboard.press("ArrowRight")
        expect(tile(page, at)).to_have_attribute("aria-pressed", "true")
        page.keyboard.type(str(number))
        expect(page.locator(f'[data-value="{number}"]')).to_be_focused()
        page.keyboard.press("Enter")
        expect_up(page, at, number)
        for clue in clues_of(name):
            if clue["under"] == at:
                expect(page.locator("[data-announcer]")).to_contain_text(clue["text"])
        if done == len(steps) // 2:
            page.reload()
            expect_up(page, at, number)
    expect_solved(page)
    expect(page.get_by_text("no mistakes").first).to_be_visible()


def test_a_slip_looks_the_same_for_a_true_a_possible_and_an_impossible_number(page, site, axe):
    puzzle = open_puzzle(page, site, MONDAY)
    at, true = list(answers(puzzle).items())[-1]
    outcomes = {number: puzzle.judge({at: number}).outcome for number in range(12)}
    possible = next(n for n in outcomes if outcomes[n] == "unproven" and n != true)
    impossible = next(n for n in outcomes if outcomes[n] == "wrong")

    def slip(number):
        enter(page, {at: number})
        expect(button(page, "Why not?")).to_be_focused()
        return [
            page.locator(".stage-dock").inner_html().replace(f" is {number}.", " is N."),
            page.locator(".board").inner_html(),
            page.locator(".clues").inner_html(),
        ]

    looks = []
    for number in (true, possible):
        looks.append(slip(number))
        button(page, "Why not?").click()
        expect(page.locator(".stage-dock")).to_contain_text("You can’t know that yet")
        expect(page.locator(".face.supposed")).to_have_count(len(answers(puzzle)))
        expect(tile(page, at).locator(".numeral")).not_to_have_text(str(number))
        button(page, "Try again").click()
    looks.append(slip(impossible))
    assert looks[0] == looks[1] == looks[2]
    axe(page)
    button(page, "Why not?").click()
    expect(page.locator(".proof")).to_be_visible()
    page.keyboard.press("Escape")
    enter(page, answers(puzzle))
    expect(page.get_by_text("3 mistakes").first).to_be_visible()


def test_the_document_holds_no_closed_clue_and_no_hidden_number(new_page, site):
    page = new_page(python="off")
    puzzle = open_puzzle(page, site, SUNDAY)
    document = page.content() + page.locator("body").text_content()
    for clue in clues_of(SUNDAY):
        assert (clue["text"] in document) == (clue["under"] is None)
    assert not any(str(placed.clue) in document for placed in puzzle.mystery.clues)
    for at in answers(puzzle):
        after_its_place = tile(page, at).text_content().partition(":")[2]
        assert "hidden" in after_its_place
        assert not re.search(r"\d", after_its_place)


def test_clues_light_their_tiles_and_dims_and_pencil_marks_outlast_a_reload(new_page, site):
    page = new_page(python="off")
    open_puzzle(page, site, MONDAY)
    opening = next(clue for clue in clues_of(MONDAY) if clue["under"] is None)
    clue, at = page.locator(clue_under(MONDAY, None)), opening["tiles"][0]
    clue.get_by_role("button").first.click()
    expect(page.locator(".tile.support")).to_have_count(len(opening["tiles"]))
    tile(page, at).click()
    expect(clue).to_contain_text("This is about")
    clue.get_by_role("button", name="Done with").click()
    button(page, "Pencil").click()
    page.keyboard.type("10")
    page.reload()
    expect(clue.get_by_role("button", name="Done with")).to_have_attribute("aria-pressed", "true")
    expect(tile(page, at).locator(".marks")).to_have_text("10")
    enter(page, answers(PUZZLES[MONDAY]))
    expect(page.get_by_text("no mistakes").first).to_be_visible()


@pytest.mark.parametrize(
    "screen", [{"viewport": SMALL_PHONE, "color_scheme": "dark"}, {}], ids=["phone", "desktop"]
)
def test_a_hint_lights_its_clue_and_turns_its_tile_up(new_page, site, axe, screen):
    page = new_page(**screen)
    (at, number), *rest = answers(open_puzzle(page, site, SUNDAY)).items()
    button(page, "Hint").click()
    expect(tile(page, at)).to_have_attribute("aria-pressed", "true")
    button(page, "More help").click()
    assert_in_sight(page, ".clue.lit .portrait", ".picker")
    button(page, "More help").click()
    expect(page.locator(".proof")).to_be_visible()
    while button(page, "Next step").count():
        button(page, "Next step").click()
    button(page, "Turn it up").click()
    expect_up(page, at, number)
    enter(page, dict(rest[:4]))
    tile(page, rest[4][0]).click()
    assert_in_sight(page, "[data-tile] .face", ".picker")
    axe(page)
    button(page, "Pencil").click()
    axe(page)


@pytest.mark.parametrize("name", [MONDAY, "number-clues/1"])
def test_clues_follow_a_change_of_language_without_python(new_page, site, name):
    page = new_page(python="off")
    puzzle = open_puzzle(page, site, name)
    page.locator("header summary").click()
    page.get_by_label("Language").select_option("nl")
    opening = next(clue for clue in clues_of(name, "nl") if clue["under"] is None)
    expect(page.locator(".clues")).to_contain_text(opening["text"])
    number = f"Nr. {puzzle.number} " if puzzle.number else ""
    expect(page.locator(".mystery-title")).to_have_text(
        number + puzzle.details(Words("nl"))["title"]
    )


def test_a_past_mystery_fills_in_as_practice_and_counts_as_a_mystery(new_page, site):
    page = new_page(python="off")
    page.clock.set_fixed_time("2026-12-09T12:00Z")
    page.goto(site + "#/puzzles")
    button(page, "Practise").click()
    expect(page.get_by_role("heading", name="Mystery · Easy")).to_be_visible()
    expect(page.locator(".mystery-title")).not_to_contain_text("No.")
    past = {f"mystery/{p.text}": p for p in PUZZLES.values() if p.id < "2026-12-09"}
    enter(page, answers(past[page.locator("[data-puzzle]").get_attribute("data-puzzle")]))
    expect_solved(page)
    page.goto(site + "#/stats")
    expect(page.get_by_role("radio", name="1 Mystery")).to_be_checked()


def test_a_streak_adds_no_line_to_the_heading_and_ends_the_offer_to_learn(new_page, site):
    page = new_page(python="off", locale="nl-NL", viewport={"width": 1280, "height": 800})
    page.clock.set_fixed_time("2026-12-21T12:00Z")
    puzzle = open_puzzle(page, site, MONDAY)
    head = page.locator(".stage-head")
    height = head.bounding_box()["height"]
    enter(page, answers(puzzle))
    expect(head).to_contain_text("1 dag op rij")
    assert head.bounding_box()["height"] == height

    open_puzzle(page, site, SUNDAY)
    expect(page.get_by_text("Kies een steen")).not_to_contain_text("Nieuw?")


def test_a_newcomer_learns_by_doing_once_and_can_do_so_again(new_page, site, axe):
    page = new_page(python="off", viewport=SMALL_PHONE)
    page.clock.set_fixed_time("2026-12-21T12:00Z")
    page.goto(site)
    expect(page.get_by_role("heading", name="Your first mystery")).to_be_visible()
    axe(page)
    enter(page, FIRST)
    page.get_by_role("link", name="Today’s mystery").click()
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", MONDAY)
    page.goto(site)
    page.reload()
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", MONDAY)

    button(page, "Menu").click()
    page.get_by_role("link", name="Learn it in a minute").click()
    expect(page.locator("[data-tile] .face.hidden")).to_have_count(len(FIRST))


def test_the_first_mystery_takes_no_link_and_greets_no_one_who_has_played(new_page, site):
    page = new_page(python="off")
    page.clock.set_fixed_time("2026-12-21T12:00Z")
    page.goto(site + "#/daily/2026-12-13")
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", SUNDAY)
    enter(page, dict([next(iter(answers(PUZZLES[SUNDAY]).items()))]))
    page.get_by_role("link", name="Today", exact=True).click()
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", MONDAY)


def test_mysteries_come_in_packs_in_links_and_as_practice(page, site):
    enter(page, answers(open_puzzle(page, site, "number-clues/1")))
    expect_solved(page)
    page.goto(f"{site}#/puzzle/mystery/{quote(OWN, safe='')}")
    expect(page.locator(".clues")).to_contain_text("add up to 11")
    page.goto(site + "#/puzzles")
    button(page, "Practise").click()
    expect(page).to_have_url(re.compile("#/puzzle/mystery/"))
    expect(page.get_by_role("heading", name="Mystery · Easy")).to_be_visible()
    expect(page.locator("[data-clue]").first).to_be_visible()


def test_a_worksheet_has_every_clue_and_letter(page, site):
    page.goto(site + "#/worksheet/daily/2026-12-13")
    question = page.locator(".sheet-puzzle").first
    for clue in clues_of(SUNDAY):
        expect(question).to_contain_text(clue["text"])
    numbers = [str(number) for _, number in sorted(answers(PUZZLES[SUNDAY]).items())]
    expect(question.locator(".letter")).to_have_count(len(numbers))
    expect(page.locator(".sheet-answer").first.locator(".hidden .numeral")).to_have_text(numbers)
