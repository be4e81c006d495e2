"""Whole games played by passing links, and what a device does with an odd one."""

import re

from playwright.sync_api import expect

from davinci_core.link_codes import Writer
from davinci_core.match.match import ByLink, Match, Seat
from davinci_core.match.turn_codes import TURN, write_turn
from davinci_core.rules.moves import parse_move
from tests.browser.gaming import deal_of
from tests.browser.linking import Friend, match_in
from tests.browser.sight import SMALL_PHONE, assert_in_sight

SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text; }"
MARKUP = "<img src=x>{name}"
ANNA_MISSES = "draw W; guess b1 0; show 4"
STORED = """async () => {
    const [{ name }] = await indexedDB.databases();
    const done = (request) => new Promise((ok) => { request.onsuccess = () => ok(request.result) });
    const database = await done(indexedDB.open(name));
    const records = await done(database.transaction("records").objectStore("records").getAll());
    database.close();
    return records;
}"""


def link_after(site, moves, hands="B2 W3 B7 W10 / W1 B5 W5 B6", jokers=False, pool="W8 B9"):
    match = Match.start(deal_of(hands, pool, jokers), [Seat("Anna"), Seat("Ben")], seed=0)
    match = match.with_moves(map(parse_move, moves.split("; ")))
    return f"{site}#/turn/{write_turn(match._replace(link=ByLink((0, 0)), ready=int(jokers)))}"


def test_two_people_in_two_profiles_play_to_the_end_and_start_a_rematch(new_page, site, axe):
    anna = Friend(new_page(viewport=SMALL_PHONE, color_scheme="dark"), "Anna")
    ben = Friend(new_page(), "Ben")
    anna.page.add_init_script(SHARE_SHEET)
    anna.start(site, ["Ben"])
    first = anna.take_turn(hits=1)
    assert_in_sight(anna.page, "[data-link] .button")
    axe(anna.page)
    anna.button("Send the link").click()
    shared = anna.page.wait_for_function("window.shared").json_value()
    assert shared == f"Da Vinci Code: Anna found 1 tile. It’s Ben’s turn.\n{first}"

    assert ben.open(first)
    expect(ben.dock).to_contain_text("This is a replay")
    link = ben.take_turn(hits=1, then_miss=True)
    assert not anna.open(link)
    last = anna.take_turn(hits=9)
    expect(anna.dock).to_contain_text(re.compile("You win!.*Score: Anna 1 Ben 0"))
    assert_in_sight(anna.page, "[data-link] .button", ".after-game .button")

    assert not ben.open(last)
    assert ben.task() == "over"
    expect(ben.dock).to_contain_text(re.compile("Anna wins.*Score: Anna 1 Ben 0"))
    assert [record["origin"] for record in ben.page.evaluate(STORED) if "record" in record] == [
        "link"
    ]
    ben.page.get_by_role("link", name="Review").click()
    expect(ben.page.locator(".board")).to_contain_text("Anna")
    ben.page.go_back()
    ben.button("Rematch").click()
    expect(ben.game).to_have_attribute("data-task", "draw")
    expect(ben.dock).to_contain_text("Score: Ben 0 Anna 1")
    again = match_in(ben.page.url)
    assert (again.seats, again.link.score) == ((Seat("Ben"), Seat("Anna")), (0, 1))


def test_a_second_tap_starts_no_second_game_or_rematch(page, site):
    anna = Friend(page, "Anna")

    def games_after_tapping_twice(name):
        """The second tap lands when the core has answered the first."""
        button = anna.button(name).element_handle()
        button.click()
        expect(anna.game).to_have_attribute("data-task", "draw")
        button.evaluate("(button) => button.click()")
        anna.press(".pile")  # the core answers in order, so it has dealt with the second tap
        return sum("save" in record and "record" not in record for record in page.evaluate(STORED))

    page.goto(f"{site}#/play/friend")
    page.get_by_label("Name for seat 1").fill("Anna")
    assert games_after_tapping_twice("Take the first turn") == 1
    anna.deal = match_in(page.url).deal
    anna.take_turn(hits=9)
    assert games_after_tapping_twice("Rematch") == 2


def test_three_seats_with_a_bot_and_jokers(new_page, site):
    friends = {0: Friend(new_page(), "Anna"), 2: Friend(new_page(), "Ben")}
    friends[0].start(site, ["novice", "Ben"], jokers=True)
    links = [friends[0].take_turn(hits=0)]
    while not (match := match_in(links[-1])).over:
        friends[match.actor].open(links[-1])
        links.append(friends[match.actor].take_turn(hits=3))
    matches = list(map(match_in, links))
    assert {event.seat for event in matches[0].game.table.events} == {0, 1}
    assert len({len(one.moves) for one in matches}) == len(links) > 2
    other = friends[2 - matches[-2].actor]
    other.open(links[-1])
    assert other.task() == "over"


def test_a_game_in_which_every_link_is_opened_in_a_fresh_profile(new_page, site):
    friend = Friend(new_page(), "Anna")
    friend.start(site, [MARKUP])
    link = friend.take_turn(hits=0)
    while not (match := match_in(link)).over:
        friend.page.close()
        friend = Friend(new_page(), match.seats[match.actor].name)
        assert friend.open(link)
        link = friend.take_turn(hits=3)
    onlooker = Friend(new_page(), "Anna")
    assert not onlooker.open(link)
    expect(onlooker.dock).to_contain_text(f"{MARKUP} wins")
    expect(onlooker.page.locator("main img")).to_have_count(0)
    onlooker.button("Rematch").click()
    onlooker.button("I am Anna").click()
    expect(onlooker.game).to_have_attribute("data-task", "draw")


def test_an_opening_joker_is_placed_at_its_holder_s_first_turn(page, site):
    ben = Friend(page, "Ben")
    ben.open(link_after(site, ANNA_MISSES, "B2 W3 B7 W10 / B1 W- W5 B6", jokers=True))
    assert ben.task() == "opening"
    expect(ben.button("White joker to the left")).to_be_disabled()
    ben.button("White joker to the right").click()
    expect(ben.button("White joker to the left")).to_be_enabled()
    answered = match_in(ben.take_turn(hits=1))
    assert answered.game.record.startswith("jokers; B2 W3 B7 W10 / B1 W5 W- B6; draw W8")


def test_no_link_takes_a_move_back_by_accident(page, site, axe):
    ben, first = Friend(page, "Ben"), link_after(site, ANNA_MISSES)
    ben.open(first)
    ben.stepped(ben.button("Skip").click)
    ben.press(".pile")
    expect(page).not_to_have_url(first)
    assert match_in(page.url).game.table.drawn
    assert not ben.open(first)
    expect(ben.game).to_have_attribute("data-task", "guess")
    expect(ben.dock).to_contain_text("That link was older")
    sent = ben.take_turn(hits=0)
    page.goto(f"{site}#/settings")
    assert not ben.open(sent)
    expect(ben.game).to_have_attribute("data-task", "send")
    ben.assert_no_secret_shows(1)

    stored = page.evaluate(STORED)
    other_course = link_after(site, "draw W; guess b1 2; show 4")
    for link, advice in (
        (other_course, "other moves than this device remembers"),
        (sent[:-9], "cut short or changed"),
        (f"{site}#/turn/{TURN._replace(version=2).write(Writer())}", "Update the game"),
        (sent + "x" * 600, "too long"),
    ):
        page.goto(link)
        expect(page.get_by_role("alert")).to_contain_text(advice)
    assert page.evaluate(STORED) == stored

    page.goto(other_course + ").")
    expect(ben.button("Replace it with this link’s")).to_be_visible()
    axe(page)
    ben.button("Replace it with this link’s").click()
    assert ben.task() == "draw"
    page.reload()
    expect(ben.dock).to_contain_text("Anna guessed 2")


def test_the_play_page_lists_the_games_to_resend_give_up_or_remove(page, site, axe):
    ben = Friend(page, "Ben")
    ben.open(link_after(site, ANNA_MISSES))
    sent = ben.take_turn(hits=0)
    unplayed = link_after(site, ANNA_MISSES, pool="W8 B11")
    page.goto(unplayed)
    expect(page.get_by_role("heading", name="It’s Ben’s turn")).to_be_visible()
    axe(page)
    page.get_by_role("button", name="I am Ben").click()
    expect(ben.game).to_have_attribute("data-task", "wait")
    page.goto(f"{site}#/play")
    entries = page.locator(".games-under-way > li")
    expect(entries).to_contain_text(["It’s your turn", "It’s Anna’s turn"])
    axe(page)

    ben.button("Start the game").click()
    ben.button("Games").click()
    expect(entries).to_contain_text(["It’s your turn", "It’s Anna’s turn"])
    entries.first.get_by_role("button", name="Options").click()
    ben.button("Remove").click()
    ben.button("Remove").last.click()
    page.reload()
    ben.button("Games").click()
    expect(entries).to_have_count(1)
    entries.get_by_role("button", name="Options").click()
    expect(page.locator("[data-link]")).to_have_attribute("data-link", sent)
    ben.button("Give up").click()
    ben.button("Give up").last.click()
    expect(ben.dock).to_contain_text(re.compile("You gave up.*Anna 1 Ben 0"))
    assert match_in(page.locator("[data-link]").get_attribute("data-link")).resigned == 1
    assert not ben.open(unplayed)
