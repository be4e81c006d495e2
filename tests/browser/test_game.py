"""Whole games on the built site, by clicking."""

import re

from playwright.sync_api import expect

from tests.browser.gaming import Sitting, deal_of
from tests.browser.proofs import read_proof_until
from tests.browser.puzzling import enter, skip_first_mystery

DUEL = deal_of("B2 W3 B7 W10 / W1 B5 W5 B6", "W8 B9")
MARKUP = "<img src=x>"


def test_a_game_is_won_reviewed_and_counted(page, site):
    sitting = Sitting(page, site, DUEL, [None, "master"])
    sitting.play(lambda task: sitting.hit())
    expect(sitting.dock).to_contain_text("You win!")
    assert not [tile for tile in sitting.tiles() if "hidden" in tile["looks"]]

    page.get_by_role("link", name="Review").click()
    expect(page.locator(".review-decisions li")).to_have_count(5)
    page.goto(site + "#/stats")
    expect(page.locator("a[href^='#/review/']")).to_have_count(1)
    page.goto(site + "#/play")
    page.get_by_role("button", name="Rematch").click()
    expect(page.get_by_role("button", name="Coach")).to_have_attribute("aria-pressed", "false")


def test_a_game_is_lost_and_the_review_gives_the_bot_s_reasons(page, site):
    sitting = Sitting(page, site, DUEL, [None, "counter"])
    sitting.play(lambda task: sitting.miss(), lambda task: sitting.assert_no_secret_shows(0))
    expect(sitting.dock).to_contain_text("Squirrel wins")

    page.get_by_role("link", name="Review").click()
    page.locator(".review-decisions button", has_text="Squirrel guessed").first.click()
    expect(page.locator(".commentary q")).to_contain_text("%")


def test_a_reload_resumes_with_the_same_pool_and_a_double_click_draws_once(new_page, site):
    page = new_page(tap_guard=True)
    sitting = Sitting(page, site, DUEL, [None, "novice"])
    page.reload()
    page.get_by_role("button", name="Draw white").dblclick(delay=60)
    expect(sitting.game).to_have_attribute("data-step", "1")
    page.reload()
    expect(page.locator(".drawn")).to_have_accessible_name(re.compile("white 8"))
    expect(sitting.game).to_have_attribute("data-step", "1")


def test_a_bot_s_turn_is_followed_step_by_step_and_a_miss_stays_with_its_tile(page, site):
    deal = deal_of("B2 W3 B7 W10 / W4 B5 W5 B6", "W8 B0 W0")
    sitting = Sitting(page, site, deal, [None, "counter"], speed="Slow")
    page.get_by_role("button", name="Draw white").click()
    sitting.name("b1", 1)
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("[data-tile=b1]")).to_have_accessible_name(re.compile("missed with 1"))
    told = []
    while sitting.game.get_attribute("data-task") == "wait":
        sitting.stepped(page.get_by_role("button", name="Next").click)
        told.append(sitting.dock.inner_text())
    assert [line for line in told if "Squirrel drew" in line]
    assert [line for line in told if "Squirrel guessed" in line]
    expect(page.locator("[data-tile=b2]")).to_have_accessible_name(re.compile("missed with 1"))
    expect(page.locator("[data-announcer]")).to_contain_text("Squirrel")


def test_four_seats_with_jokers_play_to_the_end(page, site):
    deal = deal_of("B- W3 B7 / W- B1 W8 / B2 W5 B11 / W0 B4 B9", "B0 W6", jokers=True)
    sitting = Sitting(page, site, deal, [None, "novice", "reader", "master"])
    page.get_by_role("button", name="Black joker to the right").click()
    expect(page.locator("[data-tile=a2]")).to_have_accessible_name(re.compile("black joker"))
    sitting.deal = deal.with_hand(0, tuple(deal.hands[0][i] for i in (1, 0, 2)))
    guesses = []

    def guess(task):
        guesses.append(task)
        sitting.keep() if len(guesses) == 2 else sitting.hit()

    sitting.play(guess, lambda task: sitting.assert_no_secret_shows(0))
    expect(sitting.dock).to_contain_text(re.compile("wins?"))
    expect(page.locator(".log")).to_contain_text("You guessed the joker")


def test_someone_who_is_out_can_skip_to_the_end(page, site):
    deal = deal_of("B0 W0 B1 / W3 B6 W9 / B4 W6 B10 / W2 B7 W10", "W1")
    sitting = Sitting(page, site, deal, [None, *["counter"] * 3], speed="Slow")
    sitting.stepped(page.get_by_role("button", name="Draw white").click)
    sitting.miss()
    page.get_by_role("button", name="Pause").click()
    skip = page.get_by_role("button", name="Skip to the end")
    while not skip.count():
        sitting.stepped(page.get_by_role("button", name="Next").click)
    expect(page.locator(".log")).to_contain_text("You are out")
    skip.click()
    expect(sitting.dock).to_contain_text(re.compile(r"Squirrel \d wins"))


def test_two_people_on_one_device_empty_the_pool(page, site):
    sitting = Sitting(page, site, DUEL, [None, None])
    tasks = []

    def watch(task):
        tasks.append(task)
        if task == "handover":
            assert not page.locator("[data-key], .face").count()
            if len(tasks) > 1:
                expect(page.locator(".handover .turns")).to_contain_text("guessed")
        else:
            sitting.assert_no_secret_shows((tasks.count("handover") - 1) % 2)

    sitting.play(lambda task: sitting.miss(), watch)
    assert (tasks.count("draw"), tasks.count("reveal")) == (16, 7)
    expect(sitting.dock).to_contain_text("Player 2 wins")


def test_the_document_is_the_same_whatever_the_other_person_holds(new_page, site):
    def documents(hand, pool):
        page, found = new_page(), []
        sitting = Sitting(page, site, deal_of(f"B2 W3 B7 W10 / {hand}", pool), [None, None])

        def keep_document():
            page.mouse.move(0, 0)
            page.wait_for_timeout(300)
            found.append(page.locator("body").inner_html())

        sitting.press(".handover .primary")
        sitting.stepped(page.get_by_role("button", name="Draw white").click)
        sitting.stepped(lambda: sitting.name("b1", 0))
        expect(sitting.game).to_have_attribute("data-task", "handover")
        sitting.press(".handover .primary")
        sitting.stepped(page.get_by_role("button", name="Draw black").click)
        sitting.stepped(lambda: sitting.name("a1", 2))
        sitting.keep()
        keep_document()
        sitting.press(".handover .primary")
        expect(page.locator(".say .coach")).to_be_visible()
        keep_document()
        sitting.stepped(page.get_by_role("button", name="Draw white").click)
        page.get_by_role("button", name="Chances").click()
        expect(page.locator("[data-tile=b1] .under b")).to_be_visible()
        keep_document()
        return found

    assert documents("W1 B5 W5 B6", "W8 B9 W11") == documents("W2 B4 W6 B8", "W8 B11 W11")


def test_a_name_stays_text_and_giving_up_counts_as_a_loss(page, site):
    page.goto(site + "#/play")
    page.get_by_label("Name for seat 1").fill(MARKUP)
    page.get_by_role("button", name="Start the game").click()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Give up").click()
    page.get_by_role("dialog", name="Give up?").get_by_role("button", name="Give up").click()
    expect(page.locator(".stage-dock")).to_contain_text("You gave up")
    expect(page.locator(".seat", has_text=MARKUP)).to_be_visible()
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".seat", has_text=MARKUP)).to_be_visible()
    assert not page.locator("img").count()
    page.goto(site + "#/stats")
    expect(page.locator("a[href^='#/review/']")).to_contain_text("Gave up")
    assert not page.locator("img").count()


def test_the_coach_hints_in_three_depths_and_the_game_is_marked_as_helped(page, site):
    sitting = Sitting(page, site, DUEL, [None, "counter"])
    page.get_by_role("button", name="Draw white").click()
    for at, value in (("b2", 5), ("b4", 6), ("b1", 1)):
        expect(page.locator(f"[data-tile={at}]")).to_be_enabled()
        sitting.stepped(lambda at=at, value=value: sitting.name(at, value))
    expect(sitting.dock).to_contain_text("certain")

    page.get_by_role("button", name="Hint").click()
    expect(sitting.dock).to_contain_text("Ask again")
    expect(page.locator(".tile[aria-pressed=true]")).to_have_count(0)
    page.get_by_role("button", name="More help").click()
    expect(page.locator("[data-tile=b3]")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="More help").click()
    read_proof_until(page, "That means A is 5.")
    page.get_by_role("button", name="Done").click()

    page.get_by_role("button", name="Chances").click()
    expect(page.locator("[data-tile=b3]")).to_have_accessible_name(re.compile("5, 100%"))
    page.get_by_role("button", name="What they know").click()
    expect(page.locator("[data-tile=a1] .under b")).to_contain_text("%")
    sitting.play(lambda task: sitting.hit())
    expect(sitting.dock).to_contain_text("You win!")
    page.goto(site + "#/stats")
    expect(page.locator("a[href^='#/review/']")).to_contain_text("help")


def test_pencil_marks_are_private_and_follow_their_tile(page, site):
    sitting = Sitting(page, site, DUEL, [None, None])
    sitting.press(".handover .primary")
    sitting.press(".pile")
    page.get_by_role("button", name="Pencil").click()
    sitting.name("b4", 11)
    expect(page.locator(".marks")).to_have_text("11")
    page.get_by_role("button", name="Pencil").click()
    for marks in (0, 1):
        sitting.miss()
        expect(sitting.game).to_have_attribute("data-task", "handover")
        sitting.press(".handover .primary")
        expect(page.locator(".marks")).to_have_count(marks)
        sitting.press(".pile")
    expect(page.locator("[data-tile=b5] .marks")).to_have_text("11")


def test_a_first_visitor_is_offered_a_guided_game_or_skips_the_welcome(new_page, site):
    page = new_page()
    page.goto(site)
    enter(page, {"a2": 3, "b2": 7, "b4": 11})
    page.get_by_role("link", name="Guided game").click()
    expect(page.locator(".stage-dock")).to_contain_text("The bottom row is your secret code")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="The rules").click()
    expect(page.get_by_role("dialog", name="The rules")).to_contain_text(
        "What if the pool is empty?"
    )

    page = new_page()
    page.goto(site)
    skip_first_mystery(page)
    page.reload()
    expect(page.get_by_role("heading", name="Today’s puzzles")).to_be_visible()


def test_a_game_in_dutch_can_change_its_language_midway(new_page, site):
    page = new_page(locale="nl-NL")
    sitting = Sitting(page, site, DUEL, [None, "novice"], speed="Direct")
    sitting.stepped(page.get_by_role("button", name="Pak wit").click)
    sitting.hit()
    expect(page.locator(".log")).to_contain_text("Je raadde 1 bij de eerste steen van Mus. Raak!")
    for language, said in (("en", "You drew white 8."), ("nl", "Je pakte wit 8.")):
        page.locator("header summary").click()
        page.locator("header select").select_option(language)
        page.keyboard.press("Escape")
        expect(page.locator(".log")).to_contain_text(said)
        expect(page.locator("html")).to_have_attribute("lang", language)
    sitting.play(lambda task: sitting.hit())
    expect(sitting.dock).to_contain_text("Jij wint!")
