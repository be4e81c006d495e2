"""Each technique on a case that a person can check, and the sentences that it gives."""

from typing import NamedTuple

import pytest

from davinci_core import JOKER, Address, Position, next_step
from davinci_core.cli import main
from davinci_core.reasoning import (
    Letters,
    Technique,
    clash,
    proof,
    refutation,
    refute_entries,
    walk_through,
)
from davinci_core.reasoning.explain import explain
from davinci_core.reasoning.inference import follow
from davinci_core.reasoning.notes import Notes, mask_of
from davinci_core.reasoning.search import Search
from davinci_core.reasoning.strip import Strip
from davinci_core.reasoning.techniques import ladder_of
from davinci_core.reasoning.techniques.one_left import look_at
from davinci_core.words import Words, languages

HARD = "B0 W2 B?~6 B7 W? W8 W11 / W1 B3 W4 W? W9 W? / W0 B? B? B?~5 B? B?~9 / W? W5 B8 B? B11"


def at(name):
    return Address("abcde".index(name[0]), int(name[1:]) - 1)


def names(addresses):
    return " ".join(map(str, addresses))


def summary(steps):
    return [(step.technique.value, str(step.address), step.values) for step in steps]


def first(text, marks=None):
    return next_step(Position.parse(text), marks)


@pytest.mark.parametrize(
    ("text", "technique", "address", "value", "rests_on"),
    [
        ("W5 B? W6", "order", "a2", 6, "a1 a3"),
        ("B5 W? B6", "order", "a2", 5, "a1 a3"),
        ("W8 W? W? W?", "order", "a2", 9, "a1 a3 a4"),
        ("B3 W? W5 / W3", "seen", "a2", 4, "a1 a3 b1"),
        ("B0 / B3 W?~3 W5", "misses", "b2", 4, "b1 b3"),
        ("jokers; B4 W? W4", "order", "a2", JOKER, "a1 a3"),
        ("W5 W- B? W6 / B-", "seen", "a3", 6, "a1 a4 b1"),
    ],
)
def test_rung_one(text, technique, address, value, rests_on):
    step = first(text)
    assert summary([step]) == [(technique, address, (value,))]
    assert names(step.rests_on) == rests_on


def told(step, language="en"):
    return [Words(language).say(beat.message) for beat in step.beats]


def test_candidates_are_struck_out_one_cause_at_a_time():
    step = first("B4 W?~6 W7 / W4 B9")
    assert (step.technique, step.letters) == (Technique.ONE_LEFT, {at("a2"): "A"})
    assert [(beat.cause, names(beat.sources), beat.strip.after) for beat in step.beats] == [
        ("left", "a1", tuple(range(4, 12))),
        ("right", "a3", (4, 5, 6)),
        ("seen", "b1", (5, 6)),
        ("missed", "", (5,)),
    ]
    assert told(step) == [
        "A stands after black 4, so it is white 4 or more.",
        "A stands before white 7, so it is 6 or less.",
        "White 4 is already in row 2.",
        "Someone guessed 6 for A, and missed. That means A is 5.",
    ]
    assert told(step, "nl")[2] == "Wit 4 staat al in rij 2."


def test_a_drawn_tile_is_not_said_to_be_in_a_row():
    assert "White 3 is already there: the tile on its own." in str(first("B3 W? W5 / W3"))


def test_room_is_counted_out_tile_by_tile():
    fixed = Letters({at("a2"): "A", at("a3"): "B", at("a4"): "C"})
    [step] = refutation(Position.parse("W4 B? W? W?"), at("a4"), 5, letters=fixed)
    assert str(step) == (
        "C can’t be 5. A stands after white 4, so it is 5 or more. "
        "So B is at least white 5 and C at least 6."
    )
    assert step.beats[0].limits == ((at("a2"), 5), (at("a3"), 5))


def test_only_place_says_why_each_other_place_fails():
    step = first("W? / W? B5 / W?~11 / W2 W3 W4 W5 W6 W7 W8 W9 W10")
    assert told(step) == [
        "All 12 white tiles are on the table. You can’t see white 11, so it must be A, B or C.",
        "B? No, white 11 would stand before black 5.",
        "C? No, someone guessed 11 there, and missed.",
        "Only A is left. So A is white 11.",
    ]
    assert [names(beat.places.after) for beat in step.beats] == ["a1 b1 c1", "a1 c1", "a1", "a1"]


def test_a_tile_that_may_be_a_joker_bounds_nothing():
    assert first("W9 W? B?").value == 10
    assert first("jokers; W9 W?~- B?").technique is Technique.COUNT
    assert first("jokers; W9 W?~- B?~-").value == 10


def test_only_place_needs_every_tile_of_the_colour_on_the_table():
    table = "W? / W? B5 / W? B6 / W2 W3 W4 W5 W6 W7 W8 W9 W10"
    assert summary([first(table)]) == [("only-place", "a1", (11,))]
    assert first(table.replace(" / W? B6", "")).technique is Technique.COUNT
    assert first(f"jokers; {table}").technique is Technique.COUNT


def test_two_tiles_that_share_two_numbers_use_them_up():
    position = Position.parse("B3 W? B5 / W2 W? W5 / B2 W? B6")
    assert proof(position, at("c2")) is None
    position = Position.parse("B3 W? B5 / W2 W? B6 / B4 W?~5~6 W8 / W5")
    [step] = walk_through(position)
    assert summary([step]) == [("group", "c2", (7,))]
    assert (step.beats[-1].cause, names(step.beats[-1].sources)) == ("taken", "a2 b2")


def test_takes_both_is_played_out_and_then_rubbed_out():
    [step] = [step for step in walk_through(Position.parse(HARD)) if step.chain]
    supposed, forced, stuck = step.chain
    assert step.technique is Technique.TAKES_BOTH
    assert (len(supposed.values), len(forced.values), stuck.values) == (1, 1, ())
    assert set(stuck.beats[0].strip.before) == {supposed.value, forced.value}
    assert "have taken both" in str(stuck)
    assert [beat.cause for beat in step.beats if beat.supposed] == ["suppose", "right", "taken"]


def test_the_easiest_step_comes_first():
    """Wherever a hint is on a higher rung, the lower rungs solve nothing."""
    notes, lower = Notes.of(Position.parse(HARD)), Search(frozenset({Technique.ORDER}))
    harder = [before for before, found in Search().hints(notes) if type(found).__name__ != "Look"]
    assert len(harder) >= 3
    assert all(lower.to_next_tile(before) is None for before in harder)


def test_a_proof_has_only_the_steps_that_its_tile_needs():
    position = Position.parse("W? B? B4 W? B9 / W0 B2 B6 W6 / W10 W?")
    assert summary(proof(position, at("a2"))) == [("seen", "a2", (3,))]
    assert {beat.address for beat in proof(position, at("a2"))[0].beats} == {at("a1"), at("a2")}
    assert proof(position, at("a4")) is None
    assert proof(position, at("a3")) is None


def test_no_step_of_a_proof_can_be_left_out():
    position = Position.parse(HARD)
    for slot in range(len(position.hidden())):
        notes = Notes.of(position)
        plan = Search(frozenset(t for t in Technique if t.rung < 4)).prove(
            notes, lambda ahead, slot=slot: slot not in ahead.unsolved
        )
        for index in range(len(plan or [])):
            trial = notes.copy()
            follow(trial, plan[:index] + plan[index + 1 :])
            assert slot in trial.unsolved


def test_where_no_technique_applies_the_counts_are_given():
    step = first("W3 B6 W6 W8 / B? W? B? B? / B1")
    assert (step.technique, step.address) == (Technique.COUNT, at("b1"))
    assert "282 ways" in str(step)
    assert "47%" in str(step)
    assert not any(heap.listed for heap in step.beats[-1].ways.heaps)


def test_a_few_ways_are_listed_and_those_that_count_light_up():
    laid_out, lit = (beat.ways for beat in first("B1 B? B? B5").beats)
    assert [heap.listed for heap in lit.heaps] == [((2, 3), (2, 4)), ((3, 4),)]
    assert (laid_out.counted, lit.counted) == (None, 2)


def test_a_tile_that_is_certain_by_count_alone_is_admitted_to_be():
    """Five slots share five tiles, which is more than a group has."""
    position = Position.parse("W? W? B5 / W? W5 / W? B6 / W? W6 / W?~8~9~10~11")
    assert summary(walk_through(position)) == [("count", "e1", (7,))]
    assert summary(proof(position, at("e1"))) == [("count", "e1", (7,))]
    assert str(next_step(position)).startswith("No simple step works here")


def test_there_is_no_step_when_nothing_is_hidden_or_nothing_fits():
    assert first("B1 W2") is None
    assert first("B3 W? B4 / W3") is None


def test_a_hint_never_rests_on_the_players_guess():
    text = "W? B? B4 W? B9 / W0 B2 B6 W6 / W10"
    for guess in ({at("a2"): [3]}, {at("a2"): [3, 7]}, {at("a1"): [1]}, {at("a1"): [1, 2, 3]}):
        assert str(first(text, guess)) == str(first(text))


def test_a_hint_leaves_out_a_look_that_the_player_has_already_pencilled():
    step = first("W? B? B4 W? B9 / W0 B2 B6 W6 / W10", {at("a1"): [1, 2]})
    assert ({beat.address for beat in step.beats}, step.value) == ({at("a2")}, 3)


def test_every_hint_solves_a_tile():
    position = Position.parse(HARD)
    while step := next_step(position):
        assert step.value is not None
        assert step.letters[step.address] == "A"
        position = position.with_values({step.address: step.value})


def test_a_refutation_keeps_to_the_techniques_that_are_asked_for():
    position = Position.parse("W? / W? B5 / W? B6 / W2 W3 W4 W5 W6 W7 W8 W9 W10")
    taught = frozenset(technique for technique in Technique if technique.rung <= 2)
    assert [step.technique for step in refutation(position, at("a1"), 0, taught)] == ["only-place"]
    position = Position.parse("B4 W? W7 / W2")
    for technique in (Technique.ORDER, Technique.SEEN):
        [step] = refutation(position, at("a2"), 2, frozenset({technique}))
        assert step.technique is technique


def test_a_refutation_goes_beyond_techniques_that_are_not_enough():
    position = Position.parse("W? / W? B5 / W? B6 / W2 W3 W4 W5 W6 W7 W8 W9 W10")
    assert refutation(position, at("a1"), 0, frozenset({Technique.ORDER}))[-1].technique.rung > 1


class IsOdd(NamedTuple):
    """An inference from outside the package, as a clue would be."""

    cell: int
    technique: Technique = Technique.ONE_LEFT

    def odd(self, notes):
        return mask_of(notes.layout.colours[self.cell], range(1, 12, 2))

    def apply(self, notes):
        if self.cell in notes.unsolved:
            notes.write(self.cell, notes.fitting(self.cell) & self.odd(notes))

    def explain(self, notes, letters):
        strip = Strip(notes, self.cell, letters)
        look_at(strip)
        strip.strike(~self.odd(notes), "clue", [], clue="odd a2")
        return strip.step(self.technique)


def test_a_new_inference_is_searched_trimmed_folded_and_explained():
    def find(notes):
        return [IsOdd(0)] if notes.marks[0] & ~IsOdd(0).odd(notes) else []

    notes = Notes.of(Position.parse("B3 B? B6 / W2 W? W9"))
    plan = Search(ladder=[*ladder_of(()), find]).to_next_tile(notes)
    [step] = explain(notes, plan, Letters({at("a2"): "Q"}))
    assert (plan, step.value, step.beats[-1].clue) == ([IsOdd(0)], 5, "odd a2")
    assert str(step).endswith("That means Q is 5.")


@pytest.mark.parametrize(
    ("value", "sentence"),
    [
        (2, "A can’t be 2. A stands after black 4, so it is white 4 or more."),
        (4, "A can’t be 4. White 4 is already in row 2."),
        (6, "A can’t be 6. Someone guessed 6 for A, and missed."),
        (JOKER, "A can’t be the joker. This game has no jokers."),
    ],
)
def test_a_refutation_gives_only_the_reason_that_matters(value, sentence):
    [step] = refutation(Position.parse("B4 W?~6 W7 / W4 B9"), at("a2"), value)
    assert str(step) == sentence


def test_entries_that_clash_with_each_other_are_refuted_by_that():
    position = Position.parse(HARD)
    right = {step.address: step.value for step in walk_through(position) if step.value is not None}
    assert refute_entries(position, right) is None
    [step] = refute_entries(position, right | {at("c2"): right[at("c3")]})
    assert (step.address, step.rests_on, step.chain) == (at("c2"), (at("c3"),), ())


def test_a_clash_names_the_fewest_tiles():
    position = Position.parse("B0 B1 B3 W? W4 B9 / W0 W3 W7 / W? W? B?")
    tiles, message, _ = clash(position)
    assert names(tiles) == "a3 a4 a5 b2"
    assert "White 3 is already in row 2" in str(message)


def test_the_widest_table_is_answered_within_the_limits_on_work():
    rows = " / ".join(["B? W? B? W? B? W?"] * 4 + ["B? W?"])
    position = Position.parse(f"jokers; {rows}")
    assert Search().to_next_tile(Notes.of(position)) is None


def test_every_technique_has_a_name_and_an_idea_in_every_language():
    for words in map(Words, languages()):
        assert len({words.say(technique.spoken) for technique in Technique}) == len(Technique)
        assert all(words.say(technique.idea).endswith(".") for technique in Technique)


def test_solve_explain_prints_the_proof_and_then_the_counts(capsys):
    assert main(["--language", "en", "solve", "--explain", "W? B? B4 W? B9 / W0 B2 B6 W6"]) == 0
    printed = " ".join(capsys.readouterr().out.split())
    assert "1. a2 Seen elsewhere (A = a1, B = a2)" in printed
    assert "That means B is 3." in printed
    assert "2. a1 Counting (" in printed


def test_a_limit_from_order_never_forgets_that_the_tile_may_be_a_joker():
    beats = told(first("jokers; W6 W? B7"))
    assert ["Or A is a joker" in beat for beat in beats] == [True, True]
