"""Verdicts on small known games, and luck that averages out."""

from random import Random
from statistics import mean, stdev

import pytest

from davinci_core import Game, make_bot
from davinci_core.analysis.review import Rating, performance, rate_move
from davinci_core.api import review as api
from davinci_core.puzzles.kinds import read_puzzle
from davinci_core.rules.moves import Draw, Guess
from davinci_core.words import Words

OPENING = "B2 W5 B7 W9 / B0 W4 B5 W11; draw W3"
SQUEEZED = "B2 W3 B7 W10 / W1 B5 W5 B6; draw W8; guess b2 5 hit; guess b4 6 hit"
NAMED = "B1 W4 B8 W9 / B3 W5 B7 W10; draw W2; guess b1 0 miss; show 2 W2; draw B9"


def last(record):
    *_, before, after = Game.parse(record).table.history()
    return rate_move(before, after.events[-1])


def comment(record):
    step = len(Game.parse(record).table.events)
    body = {"record": record, "save": None, "players": {"seats": [], "resigned": None}}
    return api.frame({**body, "step": step, "viewer": None}, Words())["comment"]


@pytest.mark.parametrize(
    ("record", "verdict", "remark"),
    [
        (f"{OPENING}; guess b4 11 hit", Rating.BEST, "39%"),
        (f"{OPENING}; guess b1 0 hit", Rating.GOOD, "37%"),
        (f"{OPENING}; guess b2 4 hit", Rating.INACCURATE, "19%"),
        (f"{OPENING}; guess b1 11 miss", Rating.IMPOSSIBLE, "slip"),
        (f"{OPENING}; guess b1 2 miss", Rating.IMPOSSIBLE, "bluff"),
        (f"{SQUEEZED}; guess b3 5 hit", Rating.BEST, "certain"),
        (f"{SQUEEZED}; guess b1 1 hit", Rating.MISSED, "certain"),
        (f"{SQUEEZED}; keep 4", Rating.MISSED, "certain"),
    ],
)
def test_a_guess_is_judged_on_what_was_known_and_not_on_its_outcome(record, verdict, remark):
    assert last(record).rating is verdict
    assert remark in comment(record)["text"].lower()


def test_ending_a_turn_with_nothing_certain_is_not_judged():
    assert last(f"{OPENING}; guess b4 11 hit; keep 2") is None


def test_a_guess_that_the_opponent_s_miss_made_good_is_no_mistake():
    read = last(f"{NAMED}; guess a1 1 hit")
    assert (read.rating, read.read > read.chance) == (Rating.GOOD, True)
    unread = last(f"{NAMED.replace('guess b1 0', 'guess b4 11')}; guess a1 1 hit")
    assert unread.rating is Rating.INACCURATE


@pytest.mark.parametrize(
    ("record", "kind"),
    [
        (f"{OPENING}; guess b2 4 hit", "odds"),
        (f"{SQUEEZED}; keep 4", "sure"),
        (
            SQUEEZED.replace("W8;", "W8; guess b1 1 hit;") + "; keep 4",
            "crack",
        ),
    ],
)
def test_a_mistake_can_be_retried_as_a_puzzle_and_a_certainty_has_its_proof(record, kind):
    found = comment(record)
    assert found["retry"]["kind"] == kind
    read_puzzle(kind, found["retry"]["position"]).check()
    proved = [(step["at"], step["values"]) for step in found["proof"]]
    assert proved == ([] if kind == "odds" else [("b3", [5])])


def test_a_score_counts_hits_against_the_chances_taken():
    history = Game.parse(f"{OPENING}; guess b4 11 hit; guess b1 2 miss").table.history()
    judged = [rate_move(history[step - 1], history[step].events[-1]) for step in (2, 3)]
    assert performance(judged, 0) == (2, 0.5, 1, judged[0].chance)
    assert performance(judged, 1) == (0, None, 0, 0)


def blind_move(view, dice):
    """Draws and guesses without a look at its own tiles, so it gives nothing away."""
    moves = view.legal_moves()
    return dice.choice([move for move in moves if isinstance(move, Draw | Guess)] or moves)


def test_hits_minus_expected_hits_averages_zero():
    luck = []
    for seed in range(1500):
        game, dice, counter = Game.deal(2, seed), Random(seed), make_bot("counter", seed)
        judged = []
        while game.winner is None:
            view, before = game.view(game.turn), game.table
            game = game.play(blind_move(view, dice) if game.turn else counter.move(view))
            if view.seat == 0 and (found := rate_move(before, game.table.events[-1])):
                judged.append(found)
        _, _, hits, expected = performance(judged, 0)
        luck.append(hits - expected)
    error = stdev(luck) / len(luck) ** 0.5
    assert error < 0.04
    assert abs(mean(luck)) < 3 * error
