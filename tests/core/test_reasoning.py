"""Each technique on a case that a person can check, and the sentences that it gives."""

import pytest

from davinci_core import JOKER, Address, Position, next_step
from davinci_core.cli import main
from davinci_core.reasoning import (
    Technique,
    clash,
    proof,
    refutation,
    refute_entries,
    walk_through,
)
from davinci_core.reasoning.inference import follow
from davinci_core.reasoning.notes import Notes
from davinci_core.reasoning.search import Search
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


def test_obvious_eliminations_are_told_together():
    step = first("B4 W?~6 W7 / W4")
    assert step.technique is Technique.ONE_LEFT
    assert str(step) == (
        "This white tile stands between black 4 and white 7. That leaves 4, 5 or 6. White 4 is "
        "already somewhere else. Someone guessed 6 here, and missed. So it is 5."
    )
    assert (
        Words("nl").say(step.message).startswith("Deze witte steen staat tussen zwart 4 en wit 7.")
    )


def test_a_slot_that_may_be_a_joker_bounds_nothing():
    assert first("W9 W? B?").value == 10
    assert first("jokers; W9 W?~- B?").technique is Technique.COUNT
    assert first("jokers; W9 W?~- B?~-").value == 10


def test_only_place_needs_every_tile_of_the_colour_on_the_table():
    table = "W? / W? B5 / W? B6 / W2 W3 W4 W5 W6 W7 W8 W9 W10"
    assert summary([first(table)]) == [("only-place", "a1", (11,))]
    assert first(table.replace(" / W? B6", "")).technique is Technique.COUNT
    assert first(f"jokers; {table}").technique is Technique.COUNT


def test_two_slots_that_share_two_tiles_use_them_up():
    position = Position.parse("B3 W? B5 / W2 W? W5 / B2 W? B6")
    assert proof(position, at("c2")) is None
    position = Position.parse("B3 W? B5 / W2 W? B6 / B4 W?~5~6 W8 / W5")
    assert summary(walk_through(position)) == [
        ("order", "a2", (3, 4)),
        ("seen", "b2", (3, 4)),
        ("group", "c2", (7,)),
    ]


def test_takes_both_is_told_in_one_sentence_and_shown_as_a_chain():
    steps = walk_through(Position.parse(HARD))
    [step] = [step for step in steps if step.chain]
    supposed, forced, stuck = step.chain
    assert step.technique is Technique.TAKES_BOTH
    assert "both would be gone" in str(step)
    assert (len(supposed.values), len(forced.values), stuck.values) == (1, 1, ())
    [noted] = [s for s in steps[: steps.index(step)] if s.address == stuck.address][-1:]
    assert set(noted.values) == {supposed.value, forced.value}


def test_the_easiest_step_comes_first():
    """Wherever a hint is on a higher rung, the lower rungs solve nothing."""
    notes, lower = Notes.of(Position.parse(HARD)), Search(frozenset({Technique.ORDER}))
    harder = [before for before, found in Search().hints(notes) if type(found).__name__ != "Look"]
    assert len(harder) >= 3
    assert all(lower.to_next_tile(before) is None for before in harder)


def test_a_proof_has_only_the_steps_that_its_tile_needs():
    position = Position.parse("W? B? B4 W? B9 / W0 B2 B6 W6 / W10 W?")
    assert summary(proof(position, at("a2"))) == [("seen", "a1", (1, 2)), ("seen", "a2", (3,))]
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


def test_a_tile_that_is_certain_by_count_alone_is_admitted_to_be():
    """Five slots share five tiles, which is more than a group has."""
    position = Position.parse("W? W? B5 / W? W5 / W? B6 / W? W6 / W?~8~9~10~11")
    assert summary(walk_through(position)) == [("count", "e1", (7,))]
    assert summary(proof(position, at("e1"))) == [("count", "e1", (7,))]
    assert str(next_step(position)).startswith("No simple step works here")


def test_there_is_no_step_when_nothing_is_hidden_or_nothing_fits():
    assert first("B1 W2") is None
    assert first("B3 W? B4 / W3") is None


def test_pencil_marks_are_built_on_unless_they_drop_a_possible_value():
    text = "W? B? B4 W? B9 / W0 B2 B6 W6 / W10"
    assert first(text, {at("a1"): [1, 2]}).value == 3
    assert first(text, {at("a1"): [1]}).values == (1, 2)


@pytest.mark.parametrize(
    ("value", "sentence"),
    [
        (2, "This white tile can’t be 2. It comes after black 4."),
        (4, "This white tile can’t be 4. White 4 is already somewhere else."),
        (6, "This white tile can’t be 6. Someone guessed 6 here, and missed."),
        (JOKER, "This white tile can’t be the joker. That tile is not in this game."),
    ],
)
def test_a_refutation_gives_only_the_reason_that_matters(value, sentence):
    [step] = refutation(Position.parse("B4 W?~6 W7 / W4"), at("a2"), value)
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
    assert "White 3 is already somewhere else" in str(message)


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
    assert "2. a2 Seen elsewhere." in printed
    assert "So it is 3. (Uses a1, a3 and b2.)" in printed
    assert "3. a1 Counting." in printed
