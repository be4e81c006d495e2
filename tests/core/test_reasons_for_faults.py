"""Every reason is true of its position, and the coach, the solver and the review agree."""

from collections import Counter
from itertools import chain, permutations, product

import pytest

from davinci_core import Address, Game, View, odds
from davinci_core.analysis.coach import advice
from davinci_core.analysis.evaluator import Evaluation
from davinci_core.analysis.facts import Facts
from davinci_core.analysis.review import Topic, explain, judge
from davinci_core.analysis.voice import Voice
from davinci_core.api.steps import step_data
from davinci_core.puzzles.library.library import SHIPPED
from davinci_core.rules.moves import Guess, Keep, Show
from davinci_core.words import Message, Words, languages
from tests.core.reviewing import DEAL, FRAGILE, WON, ask, judged_games, last_decision, save_of

VOICE = Voice(["Ada", "Fox", "Owl"], 0)
EMPTY_POOL = (
    "B0 B1 B2 B3 / W0 W1 W2 W3; "
    + "; ".join(
        f"draw B{n}; guess b1 11 miss; show {n + 1} B{n}; "
        f"draw W{n}; guess a1 11 miss; show {n + 1} W{n}"
        for n in range(4, 12)
    )
    + "; guess b1 11 miss"
)
JOKER_TO_SHOW = "jokers; B0 W3 B7 W9 / W1 B5 W5 B6; draw B-; guess b1 0 miss"


def messages(param):
    if isinstance(param, Message):
        yield param
        param = list(param.params.values())
    for part in param if isinstance(param, list) else ():
        yield from messages(part)


def faults():
    """Those that were played, and at some decisions every other sensible move that is one."""
    for _, decisions in judged_games():
        for judged in decisions:
            moves = judged.ranked if judged.event % 3 == 0 else [judged.played]
            others = (judged._replace(played=valued) for valued in moves)
            yield from (other for other in others if other.is_fault)


def made_up_faults():
    """After each hit, stopping and going on in turn, whichever the evaluator prefers."""
    for _, decisions in judged_games():
        for judged in decisions:
            stops = [valued for valued in judged.ranked if isinstance(valued.move, Keep)]
            guesses = [valued for valued in judged.ranked if 0 < judged.by_count(valued) < 1]
            for pair in product(stops[:1], sorted(guesses, key=judged.by_count)[-2:]):
                for worse, better in permutations(pair):
                    ranked = [better._replace(winning=0.6), worse._replace(winning=0.4)]
                    yield judged._replace(played=ranked[1], ranked=ranked)


def fitting_after_a_miss(fault):
    """By exact count, for each secret tile in words: the values that an onlooker can't rule out."""
    missed = fault.view.table.after(fault.played.move, hit=False)
    table = missed.after(Show(missed.places()[0]))
    public = odds(View(None, table.seen_by(None)).position)
    return {
        str(VOICE.own(fault.seat, table.at(address).slot.tile)): len(public.tiles[address])
        for address in table.face_down(fault.seat)
    }


def test_what_a_reason_claims_holds_by_exact_count():
    said = Counter()
    for fault in chain(faults(), made_up_faults()):
        played, better, position = fault.played.move, fault.better.move, fault.view.position
        table, known = fault.view.table, position.known()
        for message in messages(explain(fault, VOICE).says):
            said[message.key] += 1
            params, guessed = message.params, isinstance(fault.played.move, Guess)
            if message.key == "why.loss.certain" and guessed:
                assert {fitting_after_a_miss(fault)[str(tile)] for tile in params["tiles"]} == {1}
            if message.key == "why.loss.fewer" and guessed:
                left = fitting_after_a_miss(fault)[str(params["tile"])]
                assert left == params["left"] < params["of"]
            if message.key == "why.impossible.seen":
                assert table.at(played.address).slot._replace(value=played.value).tile in known
            if message.key == "why.settles":
                assert len(odds(position).tiles[better.address]) == 2
            if message.key in ("why.hides_little", "why.miss.secret"):
                kept = table.after(better if guessed else played)
                public = odds(View(None, kept.seen_by(None)).position)
                [at] = [a for a in public.tiles if kept.at(a).serial == table.drawn.serial]
                assert len(public.tiles[at]) == params["count"]
            if message.key.startswith(("why.impossible", "why.bluffed")):
                assert played.value not in odds(position).tiles[played.address]
            if message.key == "why.certain":
                assert odds(position).certain()[better.address] == better.value
            if message.key in ("why.hit_wins", "why.all_certain"):
                after = position.with_values({better.address: better.value})
                assert odds(after).arrangements == 1
            if message.key == "why.save":
                assert fault.played.move.address in odds(position).certain()
    checked = ("loss.fewer", "odds", "settles", "hides_little", "miss.secret")
    assert [key for key in checked if not said[f"why.{key}"]] == []


def test_every_fault_has_words_a_picture_on_its_table_and_a_lesson():
    lessons = {path.stem for path in (SHIPPED / "lessons").iterdir()}
    topics = set()
    for fault in faults():
        reason = explain(fault, VOICE)
        table, steps = reason.draw()
        topics.add(reason.topic)
        assert steps
        assert reason.explained == ("No simple count" not in str(reason.says))
        for tile in (tile for step in steps for beat in step.beats for tile in beat.tiles()):
            assert tile.row == len(table.rows) or table.at(tile)
        for words in map(Words, languages()):
            assert words.say(reason.says).endswith(".")
            better = words.say(VOICE.move(fault.view.table, fault.better.move))
            assert words.say(reason.says).count(f": {better}.") == 1
            assert all(beat["text"] for step in steps for beat in step_data(step, words)["beats"])
        assert reason.lesson().removeprefix("technique/") in lessons | {"count", "knowledge"}
    assert len(topics) >= 5


@pytest.mark.parametrize(("value", "cause"), [(0, "seen"), (1, "missed"), (2, "left")])
def test_the_picture_of_an_impossible_guess_shows_the_cause_that_its_sentence_gives(value, cause):
    """Order rules out all three. The black joker is in sight, so it is offered as no way out."""
    view = View.parse(
        "jokers; B0 W1 W6 B9 / W? B? W? W?; draw B10; guess b2 1 miss; show 5 B10; "
        "draw W?; guess a1 5 miss; show 5 W11; draw B-; guess b1 3 hit"
    )
    fact = Facts(view, odds(view.position), VOICE).impossible(Guess(Address(1, 1), value))
    [step] = fact.draw().steps
    [beat] = step.beats
    assert beat.cause == cause
    assert "joker" not in str(beat.message)


def test_a_miss_that_gives_a_row_away_is_told_and_drawn():
    reason = explain(last_decision(f"{FRAGILE}; guess b4 6 hit"), VOICE)
    assert (
        "A miss here shows your black 2, and then Fox can work out your black 0, your white 0, "
        "your black 1 and your white 1."
    ) in str(reason.says)
    table, [step] = reason.draw()
    assert str(View(None, table).position) == "B? W? B? W? B2 / W4 B? W? B?~6"
    assert (str(step.address), step.values, str(step.beats[-1].sources[0])) == ("a1", (0,), "a5")


@pytest.mark.parametrize(
    ("record", "topic"), [(EMPTY_POOL, Topic.REVEALING), (JOKER_TO_SHOW, Topic.PLACING)]
)
def test_any_tile_to_turn_up_and_any_place_can_be_explained(record, topic):
    view = Game.parse(record).view(0)
    evaluation = Evaluation(view)
    for valued in evaluation.moves[1:]:
        reason = explain(judge(view, evaluation, valued.move), VOICE)
        assert (reason.topic, bool(reason.draw().steps)) == (topic, True)
        assert str(reason.says)
    assert str(advice(view, evaluation, VOICE).says).startswith(("Turn up", "Show"))


def test_the_coach_never_advises_what_the_review_calls_a_fault():
    for _, decisions in judged_games()[1:3]:
        for judged in decisions:
            evaluation = Evaluation(judged.view)
            given = advice(judged.view, evaluation, VOICE)
            assert not judge(judged.view, evaluation, given.move.move).is_fault
            assert all(words.say(given.says) for words in map(Words, languages()))
            # Nor does a move that the coach never considered make its advice look like one.
            for move in judged.view.legal_moves()[:: 1 if judged.event % 4 == 0 else 99]:
                assert judge(judged.view, evaluation, move).best.winning == evaluation.best.winning


def test_going_on_is_given_a_reason_for_it_and_not_only_its_price():
    in_favour = {"hit_wins", "hurry", "hurry.known", "hides_little", "settles", "worth"}
    going_on = [fault for fault in faults() if fault.topic is Topic.GOING_ON]
    assert going_on
    for fault in going_on:
        given = advice(fault.view, Evaluation(fault.view), VOICE)
        for says in (explain(fault, VOICE).says, given.says):
            keys = {message.key.removeprefix("why.") for message in messages(says)}
            assert "miss" not in keys
            assert keys & {*in_favour, "bluff", "coach.advice.certain"}


def test_the_coach_advises_on_colour_and_on_stopping_with_its_reason():
    def coach(kind, record):
        return ask(f"coach.{kind}", save=save_of(record), holder=None)

    assert coach("advice", WON)["text"].startswith("Go on: another tile is certain")
    hint = coach("hint", WON)
    assert (hint["at"], hint["proof"][-1]["values"]) == ("b3", [5])

    stop = coach("advice", FRAGILE)
    assert "A miss here shows your black 2, and then Fox can work out" in stop["text"]
    assert (stop["text"].startswith("I would end the turn."), stop["matters"]) == (True, True)
    hint = coach("hint", FRAGILE)
    assert (hint["at"], hint["answer"]) == (None, stop["text"])

    colour = coach("advice", "W0 W3 W7 W9 / B1 B5 B6 B10")
    assert colour["text"].startswith("I would draw black. All 4 tiles to find are black")


def test_the_solver_takes_a_record_as_its_seat_saw_it_and_advises_like_the_coach():
    seen = Game.parse(FRAGILE).view(0)
    pasted = [seen.record.replace("; ", gap) for gap in ("\r\n", ", ", "\t", " ")]
    for typed in (seen.record.upper(), f"“{seen.record}.”", *pasted, FRAGILE):
        solution = ask("solver.solve", text=typed)["solution"]
        assert solution["position"]["text"] in (seen.record, FRAGILE)
        assert (
            solution["chances"]
            == ask("solver.solve", text=str(seen.position))["solution"]["chances"]
        )
        advised = ask("solver.advise", text=typed)
        assert advised["text"].startswith("I would end the turn.")
        assert advised["moves"][0]["text"].startswith("Stop")
        assert advised["full"] == (typed == FRAGILE)
    assert ask("solver.advise", text=WON)["at"] == "b3"
    assert ask("solver.prove", text=WON, at="b3")["steps"][-1]["values"] == [5]


@pytest.mark.parametrize(
    ("text", "game", "said"),
    [
        ("W0 W3 W7 W9 / B? B? B? B?", "start", "I would draw black"),
        (
            "B0 W0 B1 W1 / W? B? W? B?; draw B2; guess b1 4 hit; keep 5",
            "record",
            "Row 2 is to move",
        ),
        (f"{WON}; guess b3 5 hit", "record", "row 1 has won"),
        ("B0 / B3 W? W5", None, None),
        (DEAL, None, None),
    ],
)
def test_the_solver_says_what_it_can_of_any_record(text, game, said):
    assert ask("solver.solve", text=text)["solution"]["game"] == game
    assert said is None or said in ask("solver.advise", text=text)["text"]


@pytest.mark.parametrize(
    ("text", "cause", "part"),
    [
        (f"{FRAGILE}; stop", "stop", "stop"),
        ("B? B? W? W? / B? B? W? W?; draw B?", "nobody’s tiles", ""),
    ],
)
def test_the_solver_points_at_what_is_wrong_in_a_record(text, cause, part):
    fault = ask("solver.solve", text=text)["fault"]
    assert (cause in fault["text"], fault["part"]) == (True, part)
