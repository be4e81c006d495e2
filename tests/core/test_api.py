"""The API as a whole: its types, its refusals, and the game and the coach behind it."""

import copy
import json
from pathlib import Path
from random import Random

import pytest

from davinci_core import Game, View, make_bot, odds
from davinci_core.analysis.onlooker import public_odds
from davinci_core.api import HANDLERS, REQUEST_LIMIT, answer
from davinci_core.json_shapes import check, signature
from davinci_core.match.match import Match, Seat
from davinci_core.match.saves import read_save, write_save
from tests.core.reviewing import ask, save_of

SAMPLES = [
    request
    for path in sorted((Path(__file__).parent / "api_samples").glob("*.json"))
    for request in json.loads(path.read_text(encoding="utf-8"))
]
ODD_VALUES = [None, True, -1, 0, 3, 13, 10**9, 2.5, "", "a1", "z9", "\ud800", [], [[]], {}, {"": 1}]
SQUEEZED = "B2 W3 B7 W10 / W1 B5 W5 B6; draw W8; guess b2 5 hit; guess b4 6 hit"


def test_every_kind_of_request_has_a_sample_whose_reply_has_the_declared_shape():
    assert {sample["kind"] for sample in SAMPLES} == HANDLERS.keys()
    for sample in SAMPLES:
        reply = json.loads(answer(json.dumps(sample)))
        check(reply["ok"], signature(HANDLERS[sample["kind"]])[1], "reply")


def mangled(value, dice):
    if isinstance(value, dict | list) and value and dice.random() < 0.9:
        key = dice.choice(sorted(value) if isinstance(value, dict) else range(len(value)))
        if dice.random() < 0.1:
            del value[key]
        else:
            value[key] = mangled(value[key], dice)
        return value
    if isinstance(value, str) and value.startswith("{") and dice.random() < 0.7:
        return json.dumps(mangled(json.loads(value), dice))
    if isinstance(value, str) and value and dice.random() < 0.7:
        at = dice.randrange(len(value))
        return value[:at] + dice.choice(["", *"0179abBW?-/;~ "]) + value[at + dice.randrange(3) :]
    return dice.choice(ODD_VALUES)


def test_a_mangled_request_is_answered_or_clearly_refused():
    dice, outcomes = Random(7), []
    quick = [sample for sample in SAMPLES if sample["body"].get("level") != "hard"]
    for _ in range(1500):
        request = copy.deepcopy(dice.choice(quick))
        if dice.random() < 0.05:
            request = mangled(request, dice)
        else:
            request["body"] = mangled(request["body"], dice)
        [(outcome, reply)] = json.loads(answer(json.dumps(request))).items()
        assert outcome == "ok" or 10 < len(reply) < 400, request
        outcomes.append(outcome)
    assert 100 < outcomes.count("ok") < 1400


@pytest.mark.parametrize(
    "text", ["", "{", "[" * 100_000, "NaN", " " * (REQUEST_LIMIT + 1)], ids=len
)
def test_text_that_is_no_request_is_refused(text):
    assert json.loads(answer(text)).keys() == {"error"}


def test_a_repeated_or_stale_action_changes_nothing():
    started = ask("play.start", seed=1)
    drawn = ask("play.act", **started, holder=None, action="draw B")
    assert drawn["step"] == started["step"] + 1
    assert ask("play.act", save=drawn["save"], step=0, holder=None, action="draw B") == drawn
    assert "error" in ask("play.act", **drawn, holder=None, action="draw B")


def test_a_shared_link_finds_its_game_among_the_saves():
    other, own = (ask("play.start", seed=seed)["save"] for seed in (1, 2))
    link = ask("play.share", save=own)
    assert ask("play.find", **link, saves=["damaged", other, own]) == {"index": 2}
    assert ask("play.find", **link, saves=[other]) == {"index": None}
    assert "error" in ask("play.find", deal="mistyped", saves=[])


@pytest.mark.parametrize("seed", range(6))
def test_with_jokers_people_go_through_the_same_steps_whatever_they_hold(seed):
    match, dice = Match.by_lot([Seat(), Seat(), Seat()], seed, jokers=True), Random(seed)
    for seat in range(3):
        assert ask("play.look", save=write_save(match), holder=seat)["task"] == "opening"
        match = match.set_out()
    while not match.over:
        assert not match.automatic
        match = match.play(dice.choice(match.game.legal_moves()))
    assert read_save(write_save(match)) == match


@pytest.mark.parametrize("kind", ["play.look", *(k for k in HANDLERS if k.startswith("coach."))])
def test_what_the_page_is_told_does_not_depend_on_secrets(kind):
    def told(hand):
        save = save_of(f"B2 W3 B7 W10 / {hand}; draw W8; guess b2 5 hit")
        reply = ask(kind, save=save, holder=None, guess={"guess": "b3", "value": 5})
        assert "error" not in reply
        return reply

    assert told("W1 B5 W5 B6") == told("W4 B5 W9 B11")


def test_the_coach_s_overlays_count_and_a_sound_guess_raises_no_doubt():
    at = {"save": save_of(SQUEEZED), "holder": None}
    assert [c["value"] for c in ask("coach.chances", **at)["tiles"]["b1"]] == [0, 1, 2, 4]
    assert ask("coach.exposure", **at)["tiles"].keys() == {"a1", "a2", "a3", "a4"}
    assert ask("coach.doubt", **at, guess={"guess": "b1", "value": 0}) == {"doubt": None}


@pytest.mark.parametrize(
    ("at", "value", "reason"),
    [
        ("b1", 3, "You have white 3 yourself."),
        ("b4", 8, "White 8 is the tile that was just drawn."),
    ],
)
def test_the_coach_calls_rows_what_the_board_does(at, value, reason):
    save = save_of("B2 W3 B7 W10 / W1 W5 W6 W11; draw W8; guess b2 5 hit")
    guess = {"guess": at, "value": value}
    assert reason in ask("coach.doubt", save=save, holder=None, guess=guess)["doubt"]


def test_what_the_table_knows_is_exact_for_two_and_never_too_sure_for_four():
    for players, jokers in ((2, False), (2, True), (4, True)):
        game, bot, shortened = Game.deal(players, 1, jokers=jokers), make_bot("novice", 1), 0
        while game.winner is None:
            table = game.view(game.turn).table
            exact = odds(View(None, table._replace(drawn=None).seen_by(None)).position)
            told = public_odds(table, table.turn)
            shortened += told != exact
            for address in table.face_down(table.turn):
                assert told.tiles[address].keys() >= exact.tiles[address].keys()
            game = game.play(bot.move(game.view(game.turn)))
        assert bool(shortened) == (players == 4)


def test_the_coach_says_nothing_on_another_s_turn():
    save = save_of(f"{SQUEEZED}; keep 4; draw B0", [Seat(), Seat()])
    assert "error" in ask("coach.chances", save=save, holder=0)
    assert "tiles" in ask("coach.chances", save=save, holder=1)
