"""Starting, leaving and following a game: its secrets, its news, and the games under way."""

import re

from playwright.sync_api import expect

from davinci_core.match import links
from tests.browser.gaming import Sitting, deal_of

DUEL = deal_of("B2 W3 B7 W10 / W1 B5 W5 B6", "W8 B9")
JOKERS = deal_of("B2 W3 B7 W10 / B1 W- B5 W6", "B-", jokers=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_nobody_sees_a_row_before_its_holder_has_set_it_out(page, site):
    page.goto(site + "#/play/nwe7rmkmpx35exthczxyf0y6")
    page.get_by_role("button", name="show my tiles").click()
    expect(page.locator("[data-tile]")).to_have_count(4)
    expect(page.locator(".board .face.hidden")).to_have_count(0)
    button(page, "Ready").click()
    page.get_by_role("button", name="show my tiles").click()
    expect(page.locator("[data-tile]")).to_have_count(8)


def test_the_place_offered_for_a_kept_joker_varies_from_game_to_game(page, site):
    sitting = Sitting(page, site, JOKERS, [None, "novice"])
    offered = set()
    for last in ("W7", "W8", "W9", "W11"):
        deal = deal_of(f"B2 W3 B7 W10 / B1 W- B5 {last}", "B-", jokers=True)
        page.goto(f"{site}#/play/{links.write_code(deal, [None, 'novice'])}")
        button(page, "Ready").click()
        page.get_by_role("button", name="Draw black").click()
        expect(sitting.game).to_have_attribute("data-task", "guess")
        sitting.name("b1", 1)
        button(page, "Keep").click()
        offered.add(page.locator(".tile.moved").get_attribute("data-tile"))
    assert len(offered) > 1


def test_a_deal_s_link_opened_again_goes_on_with_its_game(page, site):
    sitting = Sitting(page, site, DUEL, [None, "novice"])
    sitting.press(".pile")
    page.goto(f"{site}#/play/{links.write_code(DUEL, [None, 'novice'])}")
    expect(page).to_have_url(site + "#/play")
    expect(sitting.game).to_have_attribute("data-step", "1")


def test_a_game_under_way_is_listed_when_another_starts(page, site):
    sitting = Sitting(page, site, DUEL, [None, "novice"])
    sitting.press(".pile")
    page.goto(f"{site}#/play/{links.write_code(DUEL, [None, 'master'])}")
    page.get_by_role("link", name="Your other game is kept").click()
    page.get_by_role("link", name=re.compile("You and Sparrow.*1 move")).click()
    expect(sitting.game).to_have_attribute("data-step", "1")


def test_the_last_start_wins_while_python_loads(new_page, site):
    page, held = new_page(python="own"), []

    def hold(route):
        held.append(route)

    page.route("**/python/**", hold)
    page.goto(site + "#/play")
    page.locator(".start .primary").click()
    page.get_by_role("button", name="Add a player").click()
    page.locator(".start .primary").click()
    page.route("**/python/**", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(page.locator(".board .row")).to_have_count(3)


def test_a_tap_meant_for_pause_draws_no_tile(new_page, site):
    page = new_page(tap_guard=True)
    sitting = Sitting(page, site, DUEL, [None, "novice"], speed="Fast")
    sitting.press(".pile")
    sitting.miss()
    page.evaluate("""() => new MutationObserver((_, observer) => {
        const pile = document.querySelector(".pile");
        if (!pile) return;
        observer.disconnect();
        requestAnimationFrame(() => {
            const { x, y, width, height } = pile.getBoundingClientRect();
            window.hit = pile.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        });
    }).observe(document.body, { childList: true, subtree: true })""")
    page.wait_for_function("() => 'hit' in window")
    assert page.evaluate("hit") is False
    sitting.press(".pile")


def test_the_device_can_be_taken_as_soon_as_the_handover_shows(page, site):
    sitting = Sitting(page, site, DUEL, [None, None])
    sitting.press(".handover .primary")
    sitting.press(".pile")
    page.evaluate("""() => new MutationObserver((_, observer) => {
        const take = document.querySelector(".handover .primary");
        if (!take) return;
        observer.disconnect();
        setTimeout(() => take.click());
    }).observe(document.body, { childList: true, subtree: true })""")
    sitting.miss()
    expect(sitting.game).to_have_attribute("data-task", "draw")


def test_a_pause_outlasts_a_reload(page, site):
    sitting = Sitting(page, site, DUEL, ["novice", "novice"], speed="Slow")
    button(page, "Pause").click()
    sitting.stepped(button(page, "Next").click)
    page.reload()
    expect(button(page, "Pause")).to_have_attribute("aria-pressed", "true")


def test_the_coach_s_hint_can_be_asked_again_from_another_tile(page, site):
    sitting = Sitting(page, site, DUEL, [None, "novice"])
    sitting.press(".pile")
    hint = page.get_by_role("button", name=re.compile("^(Hint|More help)$"))
    for said in ("No tile is certain", "I would guess at this tile", "I would guess"):
        hint.click()
        expect(sitting.dock).to_contain_text(said)
    page.locator(".tile[aria-pressed=false]").first.click()
    expect(sitting.dock).not_to_contain_text("I would guess")
    hint.click()
    expect(sitting.dock).to_contain_text("I would guess")


def test_a_turn_begins_with_all_that_happened_since_the_last(page, site):
    sitting = Sitting(page, site, DUEL, [None, "novice"])
    sitting.press(".pile")
    sitting.miss()
    expect(sitting.game).to_have_attribute("data-task", "draw")
    expect(sitting.dock).to_contain_text(re.compile("Sparrow drew.*Sparrow guessed.*Draw a tile"))


def test_losing_shows_the_deciding_move_and_the_winner_s_hidden_tiles(page, site):
    sitting = Sitting(page, site, DUEL, [None, "counter"])
    sitting.play(lambda task: sitting.miss())
    expect(sitting.dock).to_contain_text(re.compile(r"(Hit!|turned up \w+ \d+\.) Squirrel wins\."))
    expect(sitting.dock).to_contain_text(re.compile("still had .*white 1.*black 6.* hidden"))
    expect(page.locator(".tile:is(.right, .moved)")).to_have_count(1)


def test_a_later_guided_game_has_its_coach_and_gives_the_tie_rule_and_the_tracker(page, site):
    sitting = Sitting(page, site, DUEL, [None, "novice"])
    sitting.play(lambda task: sitting.hit())
    page.goto(site + "#/play/first")
    page.get_by_role("button", name="Draw black").click()
    expect(button(page, "Hint")).to_be_visible()
    expect(sitting.dock).to_contain_text(
        "If two numbers are equal, like your 6s, black stands left"
    )
    expect(page.locator(".tile.support")).to_have_count(2)
    page.click("[data-tile=b1]")
    expect(sitting.dock).to_contain_text("The strip above shows every tile")
    button(page, "Coach").click()
    expect(button(page, "Hint")).to_have_count(0)


def test_the_table_to_set_names_everyone_differently(page, site):
    page.goto(site + "#/play")
    page.get_by_role("group", name="Seat 2").get_by_label("Person").check()
    expect(page.locator(".start")).to_contain_text("Player 1 and Player 2")
    page.get_by_label("Name for seat 1").fill("Owl")
    page.get_by_role("group", name="Seat 2").get_by_label("Owl").check()
    expect(page.locator(".start")).to_contain_text("Owl 1 and Owl 2")


def test_alone_with_bots_nobody_is_told_to_hide_having_no_joker(page, site):
    sitting = Sitting(page, site, JOKERS, [None, "novice"])
    expect(sitting.dock).to_contain_text("You have no joker, so your row is ready.")


def test_a_number_typed_on_a_focused_tile_is_taken_and_a_key_reads_the_row(page, site):
    sitting = Sitting(page, site, DUEL, [None, "novice"])
    sitting.press(".pile")
    page.locator("[data-tile=b2]").focus()
    page.keyboard.press("5")
    expect(page.locator(".picker [data-value='5']")).to_be_focused()
    sitting.stepped(lambda: page.keyboard.press("Enter"))
    page.locator("[data-tile=b1]").focus()
    page.keyboard.press("r")
    expect(page.locator("[data-announcer]")).to_contain_text(
        re.compile("Sparrow: white, hidden; black 5, face up.*; white, hidden; black, hidden.")
    )


def test_the_browser_keeps_its_own_arrow_keys_on_tiles_and_numbers(page, site):
    sitting = Sitting(page, site, DUEL, [None, "novice"])
    sitting.press(".pile")
    page.click("[data-tile=b2]")
    left_to_browser = """(control, modifier) => control.dispatchEvent(new KeyboardEvent("keydown",
        { key: "ArrowLeft", [modifier]: true, bubbles: true, cancelable: true }))"""
    for control in ("[data-tile=b2]", ".picker [data-value='5']"):
        for modifier in ("altKey", "metaKey"):
            assert page.locator(control).evaluate(left_to_browser, modifier)
