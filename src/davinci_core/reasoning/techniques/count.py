"""Counting: what is left to say when no technique applies."""

from davinci_core.counting import Odds
from davinci_core.reasoning.step import Step, cited, this_tile
from davinci_core.reasoning.techniques import Technique
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address, spoken_value
from davinci_core.words import Message

RUNG = 5


def by_count(position: Position, found: Odds, address: Address) -> Step:
    """What is left when no technique applies: the counts for one tile."""
    candidates = found.tiles[address]
    best = max(candidates.values(), key=lambda candidate: candidate.weight)
    key = "certain" if best.certain else "weighted" if position.jokers else "open"
    message = Message(
        f"step.count.{key}",
        this=this_tile(position.at(address).colour),
        value=spoken_value(best.value),
        count=found.arrangements,
        share=best.arrangements,
        chance=best.chance,
    )
    rests_on = cited((other for other, _ in position.slots()), but=address)
    return Step(Technique.COUNT, address, tuple(candidates), rests_on, message)
