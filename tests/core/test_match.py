"""A match as the page is told it: secrets while setting out, names, news and the end."""

import json
from collections import Counter

import pytest

from davinci_core.api import answer
from davinci_core.match.match import Match, Seat
from davinci_core.match.saves import write_save
from davinci_core.rules.moves import parse_move
from tests.browser.gaming import deal_of

JOKER_DEAL = "B2 W3 B7 W10 / B1 W- B5 W6"


def ask(kind, match, holder=None, language="en", **more):
    body = {"save": write_save(match), "holder": holder, **more}
    return json.loads(answer(json.dumps({"kind": kind, "language": language, "body": body})))["ok"]


def played(match, moves):
    for move in moves.split("; "):
        match = match.play(parse_move(move))
    return match


@pytest.mark.parametrize("holder", [None, 0])
def test_nobody_is_told_of_a_row_before_its_holder_has_set_it_out(holder):
    def screen(hands):
        return ask("play.look", Match.start(deal_of(hands, jokers=True), [Seat()] * 2, 1), holder)

    assert screen(JOKER_DEAL) == screen("B2 W3 B7 W10 / W- B1 B5 W6")
    assert screen(JOKER_DEAL)["table"]["rows"][1]["tiles"] == []


def test_a_row_shows_once_it_is_set_out():
    match = Match.start(deal_of(JOKER_DEAL, jokers=True), [Seat()] * 2, 1).set_out()
    assert [len(row["tiles"]) for row in ask("play.look", match, 1)["table"]["rows"]] == [4, 4]


@pytest.mark.parametrize("guess", ["guess b1 1", "guess b1 0"])
def test_every_legal_place_for_a_drawn_joker_is_offered_alike(guess):
    deal = deal_of(JOKER_DEAL, "B-", jokers=True)

    def offered(seed):
        match = Match.start(deal, [Seat(), Seat(bot="novice")], seed).set_out()
        screen = ask("play.look", played(match, f"draw B; {guess}"))
        return screen["placings"][screen["offered"]]["place"]

    counts = Counter(map(offered, range(200)))
    assert sorted(counts) == [0, 1, 2, 3, 4]
    assert min(counts.values()) >= 25
    assert offered(7) == offered(7)


@pytest.mark.parametrize(
    ("seats", "language", "names"),
    [
        ([Seat(), Seat()], "en", ["Player 1", "Player 2"]),
        ([Seat("Owl"), Seat(bot="reader")], "en", ["Owl 1", "Owl 2"]),
        ([Seat("Owl"), Seat(bot="reader")], "nl", ["Owl", "Uil"]),
        ([Seat("uil "), Seat(bot="reader")], "nl", ["uil 1", "Uil 2"]),
        ([Seat("Player 1"), Seat(), Seat()], "en", ["Player 1", "Player 2", "Player 3"]),
    ],
)
def test_no_two_names_read_the_same(seats, language, names):
    deal = Match.by_lot(seats, 1, jokers=False).deal
    screen = ask("play.look", Match.start(deal, seats, 1), language=language)
    assert [seat["name"] for seat in screen["seats"]] == names


def test_the_end_tells_the_deciding_turn_and_which_tiles_were_never_found():
    match = Match.start(deal_of("B2 W3 B7 W10 / W1 B5 W5 B6", "W8 B9"), [Seat()] * 2, 1)
    hits = "guess a1 2; guess a2 3; guess a3 7; guess a5 10"
    match = played(match, f"draw W; guess b1 1; guess b2 0; show 4; draw B; {hits}")
    screen = ask("play.look", match)
    assert [line["seat"] for line in screen["log"][screen["news"] :]] == [1] * 5
    assert screen["table"]["lit"] == {"a5": "right"}
    winner = [(tile["value"], tile["state"]) for tile in screen["table"]["rows"][1]["tiles"]]
    assert winner == [(1, "open"), (5, "secret"), (5, "secret"), (6, "secret")]


def test_the_coach_names_the_tile_that_is_easiest_to_guess():
    seats = [Seat(), Seat(bot="novice")]
    match = played(Match.start(deal_of("B0 W3 B7 W9 / W1 B5 W5 B6", "W8"), seats, 1), "draw W")
    told = ask("coach.exposure", match)
    chance = next(one["chance"] for one in told["tiles"]["a1"] if one["value"] == 0)
    assert told["text"].startswith(
        f"Sparrow could guess your black 0 about 1 time in {round(1 / chance)}."
    )
