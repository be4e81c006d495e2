"""On a phone, whatever a game's prompt speaks of is uncovered and in view."""

import json

import pytest
from playwright.sync_api import expect

from davinci_core.match.match import Match, Seat
from davinci_core.match.saves import write_save
from davinci_core.rules.deal import Deal
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Phase
from tests.browser.gaming import Sitting, deal_of
from tests.browser.sight import (
    PHONE,
    PHONE_ON_ITS_SIDE,
    SMALL_PHONE,
    assert_in_sight,
    set_text_size,
)

TWO_JOKERS = deal_of("B- W3 W- / B0 B1 W8 / B2 W5 B11 / W0 B4 B9", "B6 W6", jokers=True)
CHOSEN = ".tile[aria-pressed=true] .face"
UNLESS_MORE_BELOW = ".stage-dock-frame:not([data-more-below]) .actions > *"
"""A dock too tall for the screen scrolls, and then its arrow must say so."""
EVERYTHING = (".board .face", ".row", ".say", ".actions > *", ".bar-button")


def long_game(players):
    """Each moment of a game in which nearly every guess misses, so that the rows grow long."""
    seats = [Seat(), *[Seat(bot="counter")] * (players - 1)]
    match = Match.start(Deal.shuffle(players, players, jokers=True), seats, 1)
    yield "opening", match
    match = match.set_out()
    while not match.over:
        table = match.game.table
        if match.actor == 0:
            yield table.phase.value, match
        moves = table.legal_moves()
        move = moves[match.step * 17 % len(moves)]
        if table.phase is Phase.CHOOSE:
            move = table.endings()[0]
        elif isinstance(move, Guess):
            truth = table.rows[move.address.row][move.address.place].value
            hit = match.actor == 0 and table.drawn and sum(table.pool) < players
            move = Guess(move.address, truth if hit else (truth + 1 + match.step % 11) % 13)
        match = match.play(move)
    yield "over", match


def import_games(page, site, matches):
    """Each match becomes a game under way, and its key the name of its person."""
    records = [
        {
            "key": f"game/{number}",
            "value": {
                "save": write_save(match._replace(seats=(Seat(name), *match.seats[1:]))),
                "step": match.step,
                "started": 1,
                "touched": 1,
                "marks": {},
                "helped": False,
                "guided": False,
            },
        }
        for number, (name, match) in enumerate(matches.items())
    ]
    text = json.dumps({"format": "davinci-code-progress", "version": 1, "records": records})
    page.goto(site + "#/settings")
    file = {"name": "games.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator("main")).to_contain_text(f"{len(records)} lopende spellen")
    page.reload()


def on_every_screen(page, spoken_of):
    """`spoken_of` is what must still show where the whole table can't."""
    over = page.locator("[data-task=over]").count()
    for screen in (SMALL_PHONE, PHONE):
        page.set_viewport_size(screen)
        assert_in_sight(page, *EVERYTHING, *([] if over else ["[data-tracker]"]), *spoken_of)
    page.set_viewport_size(PHONE_ON_ITS_SIDE)
    assert_in_sight(page, ".actions > *", *spoken_of, lit=CHOSEN)
    set_text_size(page, 200)
    for screen in (PHONE, SMALL_PHONE):
        page.set_viewport_size(screen)
        assert_in_sight(page, ".bar-button", *spoken_of, lit=f"{CHOSEN}, {UNLESS_MORE_BELOW}")
    set_text_size(page, 100)


@pytest.mark.exhaustive
def test_what_the_prompt_speaks_of_is_in_sight_in_games_of_two_to_four(new_page, site):
    page = new_page(locale="nl-NL", viewport=SMALL_PHONE)
    last_of_each = {f"{n} {task}": match for n in (2, 3, 4) for task, match in long_game(n)}
    assert len(last_of_each) == 21
    import_games(page, site, last_of_each)
    for name in last_of_each:
        task = name.split()[1]
        page.goto(site + "#/play/new")
        page.get_by_role("link", name=name).click()
        expect(page.locator(".game")).to_have_attribute("data-task", task)
        expect(page.locator("[data-primary]")).to_have_count(0 if task == "guess" else 1)
        if name == "2 over":
            expect(page.locator(".rating-line .button")).to_be_visible()
        own_row = ".row:last-of-type .face"
        spoken_of = {"opening": [own_row], "show": [own_row], "reveal": [own_row]}.get(task, [])
        on_every_screen(page, spoken_of)
        if task in ("guess", "choose"):
            page.locator(".tile[aria-disabled=false]").last.click()
            on_every_screen(page, [CHOSEN, ".picker .key"])


def test_the_dock_leaves_a_row_with_two_opening_jokers_in_sight(new_page, site):
    page = new_page(viewport=SMALL_PHONE)
    Sitting(page, site, TWO_JOKERS, [None] + ["novice"] * 3)
    assert_in_sight(page, "[data-tile] .face", ".stage-dock .button")


def test_the_tile_of_a_hint_is_in_sight_with_large_text(new_page, site):
    page = new_page(viewport={"width": 360, "height": 640})
    sitting = Sitting(page, site, TWO_JOKERS, [None] + ["novice"] * 3)
    set_text_size(page, 200)
    sitting.press(".stage-dock .primary")
    sitting.press(".pile")
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="More help").click()
    assert_in_sight(page, CHOSEN)


@pytest.mark.parametrize("screen", [SMALL_PHONE, PHONE])
def test_tiles_stand_still_from_tap_to_tap(new_page, site, screen):
    page = new_page(viewport=screen)
    sitting = Sitting(page, site, Deal.shuffle(3, 1, False), [None, "novice", "novice"])
    sitting.press(".pile")
    tile = page.locator("[data-tile=a1]")
    assert_in_sight(page, ".picker")
    before = tile.bounding_box()
    for control in ("[data-tile=b1]", "text=Pencil", "[data-tile=c2]", "text=Pencil"):
        page.click(control)
        assert_in_sight(page, ".picker")
        assert tile.bounding_box() == before


def test_short_rows_use_the_spare_width(new_page, site):
    page = new_page(viewport=SMALL_PHONE)
    sitting = Sitting(page, site, TWO_JOKERS, [None] + ["novice"] * 3)
    sitting.press(".stage-dock .primary")
    sitting.press(".pile")
    assert_in_sight(page, ".picker", ".tile .face")
    assert page.locator("[data-tile=b1]").bounding_box()["width"] > 32
