"""The coach: which move to make, and why. It is given a view and nothing else."""

from collections.abc import Iterable
from typing import NamedTuple

from davinci_core.analysis.evaluator import NOISE, Evaluation, Valued
from davinci_core.analysis.facts import CLEAR_GAP, Fact, Facts
from davinci_core.analysis.voice import Voice
from davinci_core.reasoning import Step, proof
from davinci_core.reasoning.refuting import length
from davinci_core.rules.moves import Draw, Guess, Keep
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address, ordinal
from davinci_core.rules.view import View
from davinci_core.words import Message


class Certainty(NamedTuple):
    address: Address
    steps: list[Step]


class Advice(NamedTuple):
    move: Valued
    says: Message
    matters: bool = True
    """False if the other colour, or the other of going on and stopping, is as good."""


def easiest_certainty(position: Position, among: Iterable[Address], voice: Voice) -> Certainty:
    """Of some certain tiles, the one with the shortest proof."""
    found = []
    for address in among:
        found.append(Certainty(address, proof(position, address, voice.letters()) or []))
        if length(found[-1].steps) == 1:
            break
    return min(found, key=lambda certainty: length(certainty.steps))


def fine_moves(evaluation: Evaluation) -> list[Valued]:
    """Those that the review would not call a fault, best first."""
    return [move for move in evaluation.moves if evaluation.best.winning - move.winning < NOISE]


def is_certain(evaluation: Evaluation, valued: Valued) -> bool:
    move = valued.move
    return isinstance(move, Guess) and evaluation.counted.chance(move.address, move.value) == 1


def advised(evaluation: Evaluation) -> Valued:
    """Of the fine moves, the easiest to follow: a certain guess first, and a bluff last."""
    fine = fine_moves(evaluation)
    return min(fine, key=lambda valued: (not is_certain(evaluation, valued), valued.bluff))


def advice(view: View, evaluation: Evaluation, voice: Voice) -> Advice:
    """For any decision. After a hit it says whether to go on, and leaves the guess to a hint."""
    facts, chosen = Facts(view, evaluation.counted, voice), advised(evaluation)
    others = [valued for valued in evaluation.moves if valued is not chosen]
    guesses = [valued for valued in evaluation.moves if isinstance(valued.move, Guess)]
    endings = [valued for valued in evaluation.moves if valued not in guesses]
    if isinstance(chosen.move, Draw):
        return _on_colour(facts, chosen, chosen.move, others)
    if guesses and endings:
        guess = chosen if chosen in guesses else guesses[0]
        return _on_stopping(facts, chosen, guess, endings)
    if isinstance(chosen.move, Guess):
        return Advice(chosen, on_a_guess(facts, chosen))
    order = Message("coach.advice.move", move=voice.move(view.table, chosen.move))
    if not others:
        return Advice(chosen, order, matters=False)
    if chosen.winning - others[-1].winning < NOISE:
        return Advice(chosen, _sentences(order, Message("coach.advice.any")), matters=False)
    return Advice(chosen, _sentences(order, Message("coach.advice.least")))


def _sentences(*parts: Message | Fact | None) -> Message:
    said = [part.says if isinstance(part, Fact) else part for part in parts if part]
    return Message("told", sentences=said)


def _on_colour(facts: Facts, chosen: Valued, draw: Draw, others: list[Valued]) -> Advice:
    if not others:
        return Advice(chosen, Message("coach.advice.last_colour"), matters=False)
    other = others[0].winning
    if chosen.winning - other < NOISE:
        return Advice(chosen, Message("coach.advice.either_colour"), matters=False)
    plain = Message("coach.advice.wins_more", chance=chosen.winning, other=other)
    order = Message("coach.advice.colour", colour=draw.colour.spoken)
    return Advice(chosen, _sentences(order, facts.colour(draw.colour) or plain))


def _on_stopping(facts: Facts, chosen: Valued, going: Valued, endings: list[Valued]) -> Advice:
    """The verdict comes first, and then its reason."""
    guess, stop, go_on = going.move, endings[0], chosen is going
    assert isinstance(guess, Guess)
    if go_on and facts.by_count(guess) == 1:
        return Advice(chosen, Message("coach.advice.certain"))
    matters = abs(going.winning - stop.winning) >= NOISE
    order = Message(f"coach.advice.{'go_on' if go_on else 'stop'}{'' if matters else '.close'}")
    saved = Message("coach.advice.save") if facts.counted.certain() else None
    chance = facts.chance(guess, going.hit)
    if go_on:
        odds = Message("coach.advice.my_odds", chance=chance)
        says = _sentences(order, saved, odds, facts.for_going_on(going, stop))
        return Advice(chosen, says, matters)
    place = None
    # Where a joker gives a choice of places, stopping in the wrong one would be a fault.
    if isinstance(stop.move, Keep) and chosen.winning - endings[-1].winning >= NOISE:
        place = Message("coach.advice.place", place=ordinal(stop.move.place))
    if saved:
        return Advice(chosen, _sentences(order, saved, place), matters)
    odds = Message("coach.advice.odds", chance=chance)
    return Advice(chosen, _sentences(order, odds, facts.for_stopping(going, stop), place), matters)


def on_a_guess(facts: Facts, chosen: Valued) -> Message:
    """The guess to make, and why."""
    guess, likeliest = chosen.move, facts.counted.best_guess()
    assert isinstance(guess, Guess)
    assert likeliest
    order = Message("coach.advice.guess", guess=facts.voice.guess(guess))
    if chosen.bluff:
        return _sentences(order, facts.bluff(guess))
    chance = Message("coach.advice.chance", chance=facts.chance(guess, chosen.hit))
    passed_over = likeliest.chance - facts.by_count(guess) >= CLEAR_GAP
    return _sentences(order, chance, Message("coach.advice.planned") if passed_over else None)
