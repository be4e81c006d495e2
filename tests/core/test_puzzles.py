"""Opening, hinting at and judging puzzles, through the API as the page does it."""

import json
import random
from base64 import b64decode, b64encode
from functools import cache

import pytest

from davinci_core import Position, odds
from davinci_core.api import answer
from davinci_core.puzzles.grading import Level, grade, late_openers, shortfalls
from davinci_core.puzzles.kinds import read_puzzle
from davinci_core.puzzles.kinds.crack import Crack
from davinci_core.puzzles.library.checking import puzzle_faults
from tests.shipped import LIBRARY

CRACK = "W2 B? B4 / W?~1 B2 W3 B? W7 B10 / B1 B? W5 B6 B? B? W9 W11"
ANSWER = {"a2": 3, "b1": 0, "c2": 5, "b4": 7, "c5": 8, "c6": 9}
SURE = "W? B? B4 W? B9 / W0 B2 B6 W6 / W10"
ODDS = "W3 B6 W6 W8 / B? W? B? B? / B1"


def ask(request, kind, position=None, language="en", **body):
    body = {"kind": kind, "text": position, **body}
    reply = json.loads(
        answer(json.dumps({"kind": f"puzzle.{request}", "language": language, "body": body}))
    )
    return reply.get("ok", reply)


def hint(kind, position, entries=None, marks=None):
    return ask("hint", kind, position, entries=entries or {}, marks=marks or {})["hint"]


def verdict(kind, position, **entries):
    return ask("judge", kind, position, entries=entries)


@cache
def sample():
    dailies = random.Random(1).sample(list(LIBRARY.dailies.values()), 24)
    last = (pack.puzzles[-1] for pack in LIBRARY.packs)
    return dailies + [puzzle for puzzle in last if puzzle.kind != "decision"]


def test_an_open_puzzle_holds_what_the_board_needs_and_its_answer_out_of_sight():
    assert ask("open", "crack", "b0 | b3 w?~3 w5") == {
        "id": "crack/B0 / B3 W?~3 W5",
        "kind": "crack",
        "level": "easy",
        "text": "B0 / B3 W?~3 W5",
        "rows": [
            {"colours": ["B"], "values": [0]},
            {"colours": ["B", "W", "W"], "values": [3, None, 5]},
        ],
        "misses": {"b2": [3]},
        "seen": {"B": [0, 3], "W": [5]},
        "values": list(range(12)),
        "outcomes": {"right": b64encode(b"b2=4").decode()},
    }


@pytest.mark.parametrize(
    ("kind", "position", "reason"),
    [
        ("crack", SURE, "8 ways"),
        ("crack", ODDS, "no tile is certain"),
        ("sure", CRACK, "every hidden tile is certain"),
        ("sure", ODDS, "no certain tile"),
        ("odds", SURE, "a hidden tile is certain"),
        ("odds", CRACK, "every hidden tile is certain"),
        ("crack", "B1 W2", "no tile is hidden"),
        ("sure", "B3 W? B4 / W3", "no way to fill in"),
        ("crack", "B12", "“B12”"),
    ],
)
def test_a_position_that_is_no_such_puzzle_is_refused_with_the_reason(kind, position, reason):
    assert reason in ask("open", kind, position)["error"]
    assert reason in ask("hint", kind, position, entries={}, marks={})["error"]


@pytest.mark.parametrize("entries", [{"a1": 2}, {"z9": 2}, {"a2": 12}, {"a2": -1}, {"a2": "3"}])
def test_an_entry_that_the_page_could_not_make_is_refused(entries):
    assert "error" in ask("judge", "crack", CRACK, entries=entries)


def test_hints_solve_one_tile_at_a_time_and_agree_with_the_walk_through():
    for puzzle in sample():
        kind, position, entries, given = puzzle.kind, puzzle.text, {}, []
        while puzzle.rules.every_tile or not entries:
            if (found := hint(kind, position, entries, {})) is None:
                break
            [step] = found["steps"]
            given.append((step["at"], step["values"]))
            [entries[step["at"]]] = step["values"]
        assert verdict(kind, position, **entries)["outcome"] == "right", puzzle.id
        shown = [(step["at"], step["values"]) for step in ask("solution", kind, position)["steps"]]
        assert sorted(shown[-1:] if kind == "odds" else shown) == sorted(given), puzzle.id


def test_the_first_two_depths_give_no_value_away():
    found = hint("crack", CRACK)
    assert (found["at"], found["technique"], found["wrong"]) == ("a2", "order", False)
    assert not any(character.isdigit() for character in found["where"] + found["how"])
    assert found["steps"][0]["restsOn"] == ["a1", "a3"]


def test_a_hint_starts_from_the_entries_and_points_out_a_wrong_one_first():
    assert hint("crack", CRACK, {"a2": 3})["at"] == "b1"
    found = hint("crack", CRACK, {"a2": 3, "c5": 7})
    assert (found["at"], found["wrong"]) == ("c5", True)
    assert 7 not in found["steps"][-1]["values"]
    assert hint("crack", CRACK, ANSWER) is None


def test_in_odds_the_depths_are_the_tile_its_candidates_and_the_counts():
    found = hint("odds", ODDS)
    assert found["at"] == "b1"
    assert "0, 2, 3, 4, 5, 7, 8 or 9" in found["how"]
    heap = found["steps"][-1]["beats"][-1]["ways"]["heaps"][0]
    assert (heap["value"], heap["size"]) == (0, 132)
    assert found["steps"][0]["values"] == [0]


def test_a_crack_is_right_only_when_it_is_whole():
    assert verdict("crack", CRACK, **ANSWER)["outcome"] == "right"
    assert verdict("crack", CRACK, a2=3)["outcome"] == "unfinished"


def test_every_right_answer_is_accepted():
    """A position from a game may have two certain tiles, or a tie for the best guess."""
    two_certain = "B5 W? B6 / W7 B? W8 / B?"
    assert verdict("sure", two_certain, a2=5)["outcome"] == "right"
    assert verdict("sure", two_certain, b2=8)["outcome"] == "right"
    assert [verdict("odds", "B3 W? W5", a2=value)["outcome"] for value in (3, 4)] == ["right"] * 2


@pytest.mark.parametrize(
    ("kind", "position"),
    [
        ("crack", CRACK),
        ("crack", "jokers; W1 B? W2 / B2"),
        ("sure", SURE),
        ("sure", "B5 W? B6 / W7 B? W8 / B?"),
        ("odds", ODDS),
        ("odds", "B3 W? W5"),
    ],
)
def test_the_outcomes_that_the_page_is_given_are_the_verdicts_on_every_entry(kind, position):
    data = ask("open", kind, position)
    given = {
        entry: outcome
        for outcome, entries in data["outcomes"].items()
        for entry in b64decode(entries).decode().split()
    }
    for address in Position.parse(position).hidden():
        for value in data["values"]:
            outcome = verdict(kind, position, **{str(address): value})["outcome"]
            assert given.get(f"{address}={value}", "wrong") == outcome.replace(
                "unfinished", "right"
            )


def test_every_wrong_answer_gets_a_refutation_by_reasoning():
    dice = random.Random(2)
    for puzzle in sample():
        found = odds(puzzle.position)
        for address, candidates in found.tiles.items():
            value = dice.choice([v for v in range(12) if v not in candidates] or [None])
            if value is not None:
                judged = verdict(puzzle.kind, puzzle.text, **{str(address): value})
                assert (judged["outcome"], judged["at"]) == ("wrong", str(address))
                assert value not in judged["steps"][-1]["values"]
                assert puzzle.kind != "crack" or judged["steps"][-1]["technique"] != "count"


def test_an_unproven_answer_gets_an_arrangement_in_which_it_fails():
    judged = verdict("sure", SURE, a1=1)
    position = Position.parse(SURE)
    filled = position.with_values({a: judged["example"][str(a)] for a in position.hidden()})
    assert (judged["outcome"], judged["example"]["a1"]) == ("unproven", 2)
    assert Position.parse(str(filled)) == filled
    assert verdict("sure", SURE, a2=3)["outcome"] == "right"
    assert "error" in verdict("sure", SURE, a1=1, a2=3)


def test_a_lesser_guess_gets_the_chances():
    judged = verdict("odds", ODDS, b1=2)
    assert judged["outcome"] == "unlikelier"
    assert "21%" in judged["text"]
    assert set(judged["chances"]) == {"b1", "b2", "b3", "b4"}


@pytest.mark.parametrize(
    ("kind", "level"),
    [
        ("crack", "easy"),
        ("crack", "medium"),
        ("crack", "hard"),
        ("sure", "table"),
        ("odds", "table"),
    ],
)
def test_practice_gives_a_puzzle_of_the_kind_and_level(kind, level):
    replies = (ask("practice", kind, level=level, seed=seed)["puzzle"] for seed in range(20))
    data = next(filter(None, replies))
    position = Position.parse(data["text"])
    assert ask("open", kind, data["text"]) == data
    assert data["level"] == level
    assert not puzzle_faults(read_puzzle(kind, data["text"]), ())
    assert kind != "crack" or not shortfalls(Level(level), position, grade(position))


def test_practice_gives_up_when_its_work_is_done():
    assert Crack.generate("hard", random.Random(1), work=1) is None
    assert "error" in ask("practice", "crack", level="table", seed=1)


def test_a_tile_opens_late_only_if_another_must_be_solved_first():
    assert late_openers(Position.parse("W5 B? W6 / B7 W? B8")) == 0
    assert late_openers(Position.parse("B5 W? B6 / W4 W? B7")) == 1
