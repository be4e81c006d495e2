"""Games whose verdicts hold for any sound evaluator, and asking the API about them."""

import json
from functools import cache

from davinci_core import Game, make_bot
from davinci_core.analysis.review import judge_event, judge_game
from davinci_core.api import answer
from davinci_core.match.match import Seat
from davinci_core.match.resuming import match_from
from davinci_core.match.saves import write_save

DEAL = "B0 W0 B1 W1 / W4 B5 W5 B6"
FRAGILE = f"{DEAL}; draw B2; guess b1 4 hit"
"""Seat a has hit, with no good guess left. Showing black 2 would give its whole row away."""
WON = (
    f"{DEAL}; draw B2; guess b1 3 miss; show 5 B2; draw B11; guess a1 5 miss; show 5 B11; "
    "draw W2; guess b1 4 hit; guess b2 5 hit; guess b4 6 hit"
)
"""Anyone can work out the row of seat a, and the last tile of seat b is certain: b3 is 5."""
NOBODY = {"seats": [], "resigned": None}


def ask(kind, /, language="en", **body):
    reply = json.loads(answer(json.dumps({"kind": kind, "language": language, "body": body})))
    return reply.get("ok", reply)


def save_of(record, seats=None):
    table = Game.parse(record).table
    seats = seats or [Seat(), *[Seat(bot="master")] * (len(table.rows) - 1)]
    return write_save(match_from(table, len(table.events), seats, 1))


def last_decision(record):
    *_, before, after = Game.parse(record).table.history()
    return judge_event(before, after.events[-1])


@cache
def judged_games():
    """Games of weak players in three variants, each with its judged decisions."""
    found = []
    for seed, players, jokers in ((1, 2, False), (2, 2, False), (3, 2, True), (4, 3, False)):
        game = Game.deal(players, seed, jokers=jokers)
        bots = [make_bot(name, seed) for name in ("novice", "sifter", "counter")]
        while game.winner is None:
            game = game.play(bots[game.turn].move(game.view(game.turn)))
        found.append((game.table, list(judge_game(game.table))))
    return found
