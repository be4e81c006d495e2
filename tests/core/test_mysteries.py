"""Mysteries: their clues, how they unfold, what a slip is told, and the week's standards."""

import io
import json
from datetime import date, timedelta
from itertools import pairwise, product
from random import Random

import pytest

from davinci_core import Address, DavinciError, Position
from davinci_core.api import answer
from davinci_core.cli import main
from davinci_core.counting.with_clues import Arrangements
from davinci_core.puzzles.kinds.mystery import MysteryPuzzle
from davinci_core.puzzles.mysteries.mystery import Mystery
from davinci_core.puzzles.mysteries.scoring import Measures
from davinci_core.puzzles.mysteries.solving import Solver
from davinci_core.puzzles.mysteries.verifying import Verifier, every_arrangement, truth_test
from davinci_core.puzzles.mysteries.week import PRACTICE
from davinci_core.reasoning import Technique
from davinci_core.rules.clues import KNOWLEDGE_KINDS, ClueKind, read_clue
from davinci_core.rules.notation import Text
from davinci_core.words import Words, languages
from tests.shipped import LIBRARY

DAILIES = [puzzle for puzzle in LIBRARY.dailies.values() if puzzle.kind == "mystery"]
EXAMPLE = (
    "B? B? W? W? W10 / B? W1 W? W? W? / B? B3 B? W5 W9; start: unsure c b1; c1: sum b5 c3 16; "
    "c3: odd b1; b1: knows a c1; a1: has a 4; a2: evens b 0; b4: lacks a 8"
)
SMALL = "W2 W? W5 / B5 B? B9 B?; start: odd a2; a2: sum a2 b2 10; b2: lacks b 10; cast: owl fox"


def by_name(numbers):
    return {str(address): number for address, number in numbers.items()}


def judged(text, **entries):
    body = {"kind": "mystery", "text": text, "entries": entries}
    return json.loads(answer(json.dumps({"kind": "puzzle.judge", "language": "en", "body": body})))


def faults(text):
    return " ".join(map(str, MysteryPuzzle.parse(text).pack_faults(())))


def test_both_counts_unfold_a_known_mystery_into_its_waves():
    waves = [{"c1": 2}, {"b5": 11, "c3": 5}, {"b1": 1}, {"a1": 0}, {"a2": 4}]
    waves += [{"b3": 3, "b4": 7}, {"a3": 4, "a4": 6}]
    puzzle = MysteryPuzzle.parse(EXAMPLE)
    assert list(map(by_name, puzzle.unfolding.waves)) == waves
    assert list(map(by_name, Verifier(puzzle.mystery).waves())) == waves
    assert {str(step.address): step.value for step in puzzle.solution()} == by_name(
        puzzle.unfolding.answer
    )
    assert puzzle.listed()["clues"]["c1"] == ["sum b5 c3 16"]


@pytest.mark.parametrize(
    "typed",
    [
        "sum a1 b2 6",
        "gap a1 a3 3",
        "same a3 b1",
        "above b2 a3",
        "odd a1",
        "even b2",
        "evens b 2",
        "evens b 0",
        "has b 5",
        "has b 9",
        "lacks a 4",
        "knows b a1",
        "unsure a b1",
    ],
)
def test_each_kind_of_clue_counts_as_plain_enumeration_does(typed):
    position = Position.parse("B? B2 W? W7 / B? W? B9")
    clue, every = read_clue(Text.of(typed), position), every_arrangement(position)
    fitting = list(filter(truth_test(clue, every), every))
    assert Arrangements(position).where_true(clue).bit_count() == len(fitting) > 0
    assert str(clue) == typed


def test_a_mystery_is_read_forgivingly_and_written_cleanly():
    typed = "w2, w? w5 | 5b z? b9 b? ;START : Odd A2;\n a2:sum a2  b2 10;;"
    typed += " b2: lacks B 10; cast: Owl Fox;"
    assert str(Mystery.parse(typed)) == SMALL


@pytest.mark.parametrize(
    ("old", "new", "word"),
    [
        ("odd a2", "prime a2", "prime a2"),
        ("odd a2", "odd", "looks like odd a2"),
        ("odd a2", "odd a1", "no hidden tile"),
        ("odd a2", "knows a a2", "looks like knows"),
        ("b 10", "c 10", "row"),
        ("b 10", "b 12", "0 to 11"),
        ("start:", "", "not part"),
        ("a2: sum", "a9: sum", "no hidden tile"),
        ("owl fox", "owl owl", "cast"),
        ("cast: owl fox", "title: <b>", "title"),
        ("W?", "W?~4", "misses"),
        ("lacks b 10", "even a2", "all be true"),
        ("b2: lacks", "b4: lacks", "b4 can never"),
        ("W2 W? W5 / B5 B? B9 B?", "W? W? W? B? / B? B? B? B?", "100,000"),
    ],
)
def test_what_is_no_mystery_is_refused_with_the_cause(old, new, word):
    with pytest.raises(DavinciError, match=word):
        MysteryPuzzle.parse(SMALL.replace(old, new, 1)).check()


def test_naming_a_tile_is_right_only_once_the_open_clues_prove_it():
    outcomes = {
        "unfinished": {"a2": 3},
        "unproven": {"b2": 7},
        "wrong": {"a2": 3, "b2": 6},
        "right": {"b4": 11, "b2": 7, "a2": 3},
    }
    for outcome, entries in outcomes.items():
        assert judged(SMALL, **entries)["ok"]["outcome"] == outcome


def test_a_number_that_one_clue_rules_out_is_refuted_without_giving_the_answer():
    [step] = judged(SMALL, a2=3, b2=6)["ok"]["steps"]
    assert step["text"] == "B can’t be 6. A and B add up to 10. A is 3."
    assert len(step["values"]) == 11


def test_the_reply_to_an_unproven_number_does_not_depend_on_whether_it_is_true():
    """Three mysteries look the same until A is up, and hide 6, 7 and 8 in B."""
    twins = [SMALL.replace("b2 10", f"b2 {total}") for total in (9, 10, 11)]
    answers = [MysteryPuzzle.parse(text).unfolding.answer[Address(1, 1)] for text in twins]
    assert answers == [6, 7, 8]
    for number in answers:
        first, *others = (judged(text, b2=number) for text in twins)
        assert others == [first, first]
        assert first["ok"]["outcome"] == "unproven"
        assert first["ok"]["example"]["b2"] != number


def test_every_slip_in_any_order_of_play_gets_a_sound_reason_in_both_languages():
    dice, techniques = Random(1), []
    for puzzle in DAILIES[:14]:
        verifier, up = Verifier(puzzle.mystery), {}
        while certain := puzzle.unfolding.certain(up):
            stage = frozenset(puzzle.mystery.open_indexes(up))
            fitting, solver = verifier.fitting(stage), Solver(puzzle.unfolding, up)
            needs = puzzle.unfolding.needs
            assert certain.keys() == {
                at for at in needs if at not in up and any(n <= up.keys() for n in needs[at])
            }
            at = dice.choice([at for at in puzzle.position.hidden() if at not in up])
            for number in range(12):
                verdict = puzzle.judge(by_name({**up, at: number}))
                possible = any(rows[at.row][at.place] == number for rows in fitting)
                assert (verdict.outcome != "wrong") == possible
                if verdict.example:
                    shown = puzzle.position.with_values(verdict.example).rows
                    assert tuple(tuple(slot.value for slot in row) for row in shown) in fitting
                techniques += [step.technique for step in verdict.steps]
                for step, language in product(verdict.steps, languages()):
                    assert "{" not in Words(language).say(step.message)
                    for spot, _, _, left in (
                        b.strip for b in step.beats if b.strip and not b.supposed
                    ):
                        assert all(rows[spot.row][spot.place] in left for rows in fitting)
            assert solver.next_step().technique is not Technique.COUNT
            up |= [dice.choice(sorted(certain.items()))]
    assert techniques.count(Technique.COUNT) < len(techniques) / 100


def test_a_hint_names_the_tile_and_then_the_clue_without_the_number():
    hint = MysteryPuzzle.parse(SMALL).hint({"a2": 3}, {})
    assert "B" in str(hint.where)
    assert str(hint.how) == "Use this clue: Owl: “A and B add up to 10.”"
    assert (hint.steps[0].value, hint.steps[0].beats[-1].clue) == (7, "1")


def test_the_check_finds_each_kind_of_flaw():
    assert "four waves" in faults(SMALL)
    assert "“odd b4” isn’t needed" in faults(f"{SMALL}; b4: odd b4")
    assert "alone settles a2" in faults(SMALL.replace("W5", "W4"))
    assert "three kinds" in faults(SMALL.replace("lacks b 10", "odd b4"))
    assert "gets stuck" in faults(SMALL.replace("b2: lacks", "b4: lacks"))
    assert "“knows a c1” can’t be read plainly" in faults(EXAMPLE)


def test_a_clue_that_just_picks_a_number_is_a_giveaway():
    assert Measures(MysteryPuzzle.parse(SMALL).unfolding).giveaways == 3
    together = "W2 W? W5 / B3 B? B7 B?; start: same a2 b2; b2: odd b4; a2: lacks b 9"
    assert Measures(MysteryPuzzle.parse(together).unfolding).giveaways == 0


def test_neighbouring_days_differ_and_three_a_week_turn_on_what_someone_knew():
    kinds = [{clue.kind for _, clue in puzzle.mystery.clues} for puzzle in DAILIES]
    assert all(today != tomorrow for today, tomorrow in pairwise(kinds))
    assert all(len(a.position.hidden()) != len(b.position.hidden()) for a, b in pairwise(DAILIES))
    knowing = [not own.isdisjoint(KNOWLEDGE_KINDS) for own in kinds]
    assert min(sum(knowing[day : day + 7]) for day in range(len(knowing) - 6)) >= 3
    assert set().union(*kinds) == set(ClueKind)


def test_a_daily_has_its_number_and_a_short_title_in_both_languages():
    for number, puzzle in enumerate(DAILIES, 1):
        assert puzzle.id == f"{date(2026, 11, 30) + timedelta(number)}/mystery"
        assert puzzle.number == number
        title = puzzle.mystery.title.spoken(puzzle.mystery.names)
        assert all(len(Words(language).say(title)) <= 44 for language in languages())


@pytest.mark.parametrize("level", PRACTICE)
def test_practice_makes_sound_mysteries_from_a_seed(level):
    puzzle = MysteryPuzzle.generate(level, Random(2))
    assert (puzzle.level, list(puzzle.pack_faults(()))) == (level, [])
    assert MysteryPuzzle.parse(puzzle.text) == puzzle == MysteryPuzzle.generate(level, Random(2))


def test_the_terminal_takes_tiles_by_letter_and_opens_their_clues(monkeypatch, capsys):
    puzzle = DAILIES[0]
    named = [f"{puzzle.letters[at]} {number}\n" for at, number in puzzle.unfolding.answer.items()]
    monkeypatch.setattr("sys.stdin", io.StringIO("".join([named[-1], *named])))
    assert main(["--language", "en", "daily", "mystery", "--date", "2026-12-01"]) == 0
    before, after = " ".join(capsys.readouterr().out.split()).split("You can’t know that yet.")
    last_clue = puzzle.details(Words())["clues"][-1]["text"]
    assert last_clue not in before
    assert last_clue in after
    assert after.endswith("Solved! Every tile is up.")


def test_a_clue_is_explained_where_an_earlier_step_has_already_used_the_order():
    puzzle = MysteryPuzzle.parse(
        "W4 B? B? B? / B2 B8 W? B? / B1 W? W? B10 W?; start: knows a b4; start: above c5 a4; "
        "b4: unsure b c5; a4: sum a2 b3 15; a3: has c 2; b3: gap c3 c5 3; c2: even c3"
    )
    solved = {step.address: step.values[0] for step in puzzle.solution()}
    assert solved == puzzle.unfolding.answer
