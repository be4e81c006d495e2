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
    Topic.STOPPING: "go-on-or-keep",
    Topic.GOING_ON: "go-on-or-keep",
    Topic.PLACING: "jokers",
    Topic.REVEALING: "your-guess",
}
"""The other topics have a proof, and its technique has a lesson."""


class Reason(NamedTuple):
    topic: Topic
    says: Message
    draw: Callable[[], Picture]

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
    return Reason(fault.topic, says, draw)


def _facts(fault: Judged, facts: Facts) -> list[Fact | None]:
    """The first that has a picture gives it to the reason."""
    played, best = fault.played, fault.better
    plain = Fact(Message("why.plain"))
    match played.move, best.move:
        case _, Draw(colour):
            return [facts.colour(colour) or plain]
        case Guess() as guess, _ if fault.topic is Topic.IMPOSSIBLE:
            return [facts.impossible(guess), facts.cost_of_a_miss(guess)]
        case Guess() as guess, better if played.bluff:
            if best.bluff:
                return [plain]
            gain = facts.odds_of(better, best.hit) if isinstance(better, Guess) else None
            return [Fact(Message("why.bluffed")), facts.cost_of_a_miss(guess), gain]
        case Guess() as guess, Guess() as better:
            return _of_two_guesses(fault, facts, guess, better)
        case Guess() as guess, _:
            if fault.by_count(played) == 1:
                return [facts.lighting(Message("why.save"), [guess.address])]
            cost = facts.cost_of_a_miss(guess)
            risk = Fact(Message("why.risk", chance=facts.chance(guess, played.hit)))
            return [risk, cost._replace(draw=cost.draw or (lambda: facts.ways([guess])))]
        case _, Guess() as better:
            gain = facts.odds_of(better, best.hit)
            return [gain, facts.wins_with_a_hit(better) or facts.hurry(played)]
    return [facts.worse_ending(played.move, best.move) or plain]


def _of_two_guesses(fault: Judged, facts: Facts, guess: Guess, better: Guess) -> list[Fact | None]:
    played, best, spoken = fault.played, fault.better, facts.voice.guess(better)
    own = Message("why.risk", chance=facts.chance(guess, played.hit))

    def compared(says: Message) -> Fact:
        return Fact(says, lambda: facts.ways([guess, better]))

    match fault.topic:
        case Topic.BLUFFING:
            held, row = facts.named(better), facts.voice.row(fault.seat)
            bluff = Message("why.bluff", tile=held.spoken, row=row)
            return [Fact(own, lambda: facts.ways([guess])), Fact(bluff)]
        case Topic.CERTAINTY:
            return [Fact(own), facts.odds_of(better, best.hit), facts.wins_with_a_hit(better)]
        case Topic.ODDS:
            return [compared(own), facts.odds_of(better, best.hit)]
        case Topic.READING:
            says = Message("why.read", guess=spoken, chance=played.hit, better=best.hit)
            doubted = played.hit < fault.by_count(played)
            return [facts.named_by_holder(guess) if doubted else None, compared(says)]
    if fault.by_count(played) == 1 > fault.by_count(best):
        return [facts.lighting(Message("why.save"), [guess.address])]
    # Where does the better guess gain: when it hits, or when it misses?
    on_a_hit = played.hit * (best.if_hit - played.if_hit)
    on_a_miss = (1 - played.hit) * (best.if_ended - played.if_ended)
    if on_a_hit > 0 and (learns := facts.learns_more(better, guess)):
        return [learns]
    if on_a_miss > 0 and (tells := facts.naming_tells(guess)):
        return [tells]
    if max(on_a_hit, on_a_miss) < NOISE / 2:
        return [compared(own), facts.odds_of(better, best.hit), Fact(Message("why.plain"))]
    outcome, chance, other = (
        ("hit", best.if_hit, played.if_hit)
        if on_a_hit > on_a_miss
        else ("miss", best.if_ended, played.if_ended)
    )
    return [compared(Message(f"why.ahead.{outcome}", guess=spoken, chance=chance, other=other))]
