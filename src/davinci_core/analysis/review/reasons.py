"""Why a move was a fault, in facts that a person can check. Where none explains it, it says so."""

from collections.abc import Callable
from typing import NamedTuple

from davinci_core.analysis.evaluator import NOISE
from davinci_core.analysis.facts import Fact, Facts, Picture
from davinci_core.analysis.review.grades import Judged, Topic
from davinci_core.analysis.voice import Voice
from davinci_core.rules.moves import Draw, Guess
from davinci_core.words import Message

_LESSONS = {
    Topic.COLOUR: "which-colour",
    Topic.ODDS: "counting",
    Topic.READING: "their-miss",
    Topic.PLANNING: "your-guess",
    Topic.BLUFFING: "bluffing",
    Topic.STOPPING: "when-to-stop",
    Topic.GOING_ON: "when-to-stop",
    Topic.PLACING: "jokers",
    Topic.REVEALING: "your-guess",
}
"""The other topics have a proof, and its technique has a lesson."""
_NO_COUNT = ("why.plain", "why.ahead.hit", "why.ahead.miss")


class Reason(NamedTuple):
    topic: Topic
    says: Message
    draw: Callable[[], Picture]
    explained: bool
    """False if it must admit that no count explains the fault."""

    def lesson(self) -> str:
        """The lesson's address after `#/learn/`."""
        return _LESSONS.get(self.topic) or f"technique/{self.draw().steps[-1].technique.value}"


def explain(fault: Judged, voice: Voice) -> Reason:
    facts = Facts(fault.view, fault.counted, voice)
    found = [fact for fact in _facts(fault, facts) if fact]
    says = Message("told", sentences=[fact.says for fact in found])
    table = fault.view.table
    about_own_row = fault.topic in (Topic.PLACING, Topic.REVEALING)
    lit = facts.lighting(says, table.face_down(table.turn) if about_own_row else table.targets())
    draw = next(fact.draw for fact in (*found, lit) if fact.draw)
    return Reason(fault.topic, says, draw, not any(fact.says.key in _NO_COUNT for fact in found))


def _facts(fault: Judged, facts: Facts) -> list[Fact | None]:
    """What was wrong, the better move, and what speaks for that. The first that has a picture
    gives it to the reason."""
    played, best = fault.played, fault.better
    instead = Fact(Message("why.better", move=facts.voice.move(fault.view.table, best.move)))
    plain = Fact(Message("why.plain"))
    match played.move, best.move:
        case _, Draw(colour):
            return [instead, facts.colour(colour) or plain]
        case Guess() as guess, better if not fault.by_count(played):
            wrong = facts.bluffed(guess) if played.bluff else facts.impossible(guess)
            if not isinstance(better, Guess):
                return [wrong, facts.cost_of_a_miss(guess), instead]
            gain = facts.bluff(better) if best.bluff else facts.odds_of(better, best.hit)
            return [wrong, instead, gain]
        case Guess() as guess, better if fault.by_count(played) == 1 > fault.by_count(best):
            return [facts.lighting(Message("why.save"), [guess.address]), instead]
        case Guess() as guess, Guess() as better:
            against, in_favour = _of_two_guesses(fault, facts, guess, better)
            return [*against, instead, *in_favour]
        case Guess() as guess, _:
            cost = facts.for_stopping(played, best)
            risk = Fact(Message("why.risk", chance=facts.chance(guess, played.hit)))
            return [risk, cost._replace(draw=cost.draw or (lambda: facts.ways([guess]))), instead]
        case _, Guess() as better if fault.by_count(best) == 1:
            urgent = facts.wins_with_a_hit(better) or facts.hurry(played)
            return [instead, facts.odds_of(better, best.hit), urgent]
        case _, Guess() as better:
            return [instead, facts.odds_of(better, best.hit), facts.for_going_on(best, played)]
    return [facts.worse_ending(played.move, best.move) or plain, instead]


def _of_two_guesses(
    fault: Judged, facts: Facts, guess: Guess, better: Guess
) -> tuple[list[Fact | None], list[Fact | None]]:
    """What speaks against the guess, and what for the better one."""
    played, best = fault.played, fault.better
    risk = Message("why.risk", chance=facts.chance(guess, played.hit))

    def compared(says: Message) -> Fact:
        return Fact(says, lambda: facts.ways([guess, better]))

    if best.bluff:
        return [Fact(risk, lambda: facts.ways([guess]))], [facts.bluff(better)]
    odds = facts.odds_of(better, best.hit)
    match fault.topic:
        case Topic.CERTAINTY:
            return [Fact(risk)], [odds, facts.wins_with_a_hit(better)]
        case Topic.ODDS:
            return [compared(risk)], [odds]
        case Topic.READING:
            named = facts.named_by_holder(guess) if played.hit < fault.by_count(played) else None
            if not named and best.hit > fault.by_count(best):
                named = facts.alternative_named(better)
            return [named or Fact(Message("why.read")), compared(risk)], [odds]
    # Where does the better guess gain: when it hits, or when it misses?
    on_a_hit = played.hit * (best.if_hit - played.if_hit)
    on_a_miss = (1 - played.hit) * (best.if_ended - played.if_ended)
    if on_a_hit > 0 and (learns := facts.learns_more(better, guess)):
        return [], [learns]
    if on_a_miss > 0 and (tells := facts.naming_tells(guess, better)):
        return [tells], []
    settles = None if facts.settled_by_a_miss(guess) else facts.settled_by_a_miss(better)
    if on_a_miss > 0 and settles:
        return [], [compared(settles.says)]
    if max(on_a_hit, on_a_miss) < NOISE / 2:
        return [compared(risk)], [odds, Fact(Message("why.plain"))]
    outcome, chance, other = (
        ("hit", best.if_hit, played.if_hit)
        if on_a_hit > on_a_miss
        else ("miss", best.if_ended, played.if_ended)
    )
    return [], [compared(Message(f"why.ahead.{outcome}", chance=chance, other=other))]
