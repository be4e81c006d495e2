"""A deal's link that carries a result, and the two games compared."""

import json

import pytest

from davinci_core.api import answer
from davinci_core.match.match import Match, Seat
from davinci_core.match.saves import write_save
from davinci_core.rules.moves import parse_move
from tests.browser.gaming import deal_of

QUICK_WIN = "draw W; guess b1 1; guess b2 5; guess b3 5; guess b4 6"
ONE_FOUND = "draw W; guess b1 1; keep 4; draw B; guess a1 0; show 5"
SLOW_WIN = f"{ONE_FOUND}; draw W; guess b2 5; guess b3 5; guess b4 6"
BOT_WINS = "draw B; guess a1 2; guess a2 3; guess a3 7; guess a5 10"
LOSS = f"draw W; guess b1 0; show 4; {BOT_WINS}"
CLOSE_LOSS = f"draw W; guess b1 1; guess b2 0; show 4; {BOT_WINS}"


def ask(kind, **body):
    reply = json.loads(answer(json.dumps({"kind": kind, "language": "en", "body": body})))
    return reply.get("ok", reply)


def save_of(moves, seed=1, pool="W8 B9"):
    deal = deal_of("B2 W3 B7 W10 / W1 B5 W5 B6", pool)
    match = Match.start(deal, [Seat(), Seat(bot="novice")], seed)
    return write_save(match.with_moves(map(parse_move, moves.split("; "))))


def challenge(save, name="Anna"):
    return "{deal}/{result}".format(**ask("challenge.link", save=save, helped=True, name=name))


@pytest.mark.parametrize(
    ("mine", "theirs", "result", "verdict"),
    [
        (QUICK_WIN, SLOW_WIN, "won", "You both won, but you were quicker."),
        (SLOW_WIN, QUICK_WIN, "lost", "Anna won in fewer turns than you."),
        (SLOW_WIN, CLOSE_LOSS, "won", "You did better: only you won."),
        (LOSS, CLOSE_LOSS, "lost", "Neither of you won. Anna found more tiles."),
        (LOSS, LOSS, "tied", "It’s a tie."),
    ],
)
def test_two_games_are_compared_by_winning_then_turns_or_hits(mine, theirs, result, verdict):
    sent = challenge(save_of(theirs))
    compared = ask("challenge.compare", save=save_of(mine), helped=False, challenge=sent)
    assert (compared["result"], compared["verdict"]) == (result, verdict)
    sides = [(game["name"], game["helped"], len(game["log"])) for game in compared["games"]]
    assert sides == [("You", False, mine.count(";") + 1), ("Anna", True, theirs.count(";") + 1)]


def test_a_result_keeps_its_meaning_and_holds_no_seed():
    sent = "2-860cqx6x6dzxbvd55m8ahp-p-novice/1iIfG7phbG4O8a2RdSM"
    assert challenge(save_of(SLOW_WIN)) == challenge(save_of(SLOW_WIN, seed=2)) == sent
    assert ask("challenge.read", challenge=sent) == {"text": "Anna won this deal in 2 turns."}


def test_a_sender_without_a_name_is_not_called_you():
    told = ask("challenge.read", challenge=challenge(save_of(LOSS), name=" "))
    assert told == {"text": "Your friend lost this deal."}


def test_the_friend_s_game_stays_closed_until_one_s_own_is_over():
    sent = challenge(save_of(QUICK_WIN))
    refusal = ask("challenge.compare", save=save_of(ONE_FOUND), helped=False, challenge=sent)
    assert "Only a finished game" in refusal["error"]


def test_a_result_fits_its_own_deal_alone():
    sent, other = challenge(save_of(QUICK_WIN)), save_of(QUICK_WIN, pool="W8 B11")
    mixed = f"{challenge(other).split('/')[0]}/{sent.split('/')[1]}"
    for broken in (mixed, sent[:-1], f"{sent}/x"):
        assert "cut short or changed" in ask("challenge.read", challenge=broken)["error"]
    refusal = ask("challenge.compare", save=other, helped=False, challenge=sent)
    assert refusal == {"error": "That result is of another deal."}
