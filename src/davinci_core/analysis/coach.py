"""The coach: what is certain, what the table knows of my row, and whether to go on.

It is given a view and nothing else.
"""

from collections.abc import Callable, Sequence
from math import prod
from typing import NamedTuple

from davinci_core.counting import Odds, odds
from davinci_core.reasoning import Letters, Step, proof
from davinci_core.reasoning.letters import Holder
from davinci_core.reasoning.refuting import length
from davinci_core.rules.moves import Guess, Move
from davinci_core.rules.position import Position
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import JOKER, Address, Colour, Tile
from davinci_core.rules.view import View
from davinci_core.words import Message

_MOST_STATES = 500
_WORTH_SAVING = 0.5
"""Advice to stop with a chance this good needs its reason: the guess will still be there."""


class Certainty(NamedTuple):
    address: Address
    steps: list[Step]


class Advice(NamedTuple):
    go_on: bool
    best_chance: float
    cost: Message
    """What a miss would give away."""

    @property
    def message(self) -> Message:
        if self.best_chance == 1:
            return Message("coach.advice.certain")
        stop = "save" if self.best_chance >= _WORTH_SAVING else "stop"
        key = f"coach.advice.{'go_on' if self.go_on else stop}"
        return Message(key, chance=self.best_chance, cost=self.cost)


def easiest_certainty(position: Position, holders: Sequence[Holder] = ()) -> Certainty | None:
    """The certain tile with the shortest proof."""
    easiest = None
    for address in odds(position).certain():
        steps = proof(position, address, Letters(holders=holders)) or []
        if easiest is None or length(steps) < length(easiest.steps):
            easiest = Certainty(address, steps)
        if length(steps) == 1:
            break
    return easiest


def public_odds(table: Table) -> Odds:
    """What anyone can work out about the row of the seat to move, from open tiles and misses.

    A drawn tile could be any that is left, so it is left out. While very much is hidden, so are
    the hidden tiles of the most hidden other rows: they tell least, and cost most to count.
    """
    position = View(None, table._replace(drawn=None).seen_by(None)).position
    rows = list(position.rows)
    others = [seat for seat in range(len(rows)) if seat != table.turn]
    for seat in sorted(others, key=lambda seat: -len(table.face_down(seat))):
        if _states(position) > _MOST_STATES:
            rows[seat] = tuple(slot for slot in rows[seat] if slot.value is not None)
            position = position._replace(rows=tuple(rows))
    return odds(position)


def _states(position: Position) -> float:
    """Roughly how many states counting must follow at once."""
    hidden, known = position.hidden(), position.known()
    states = float(prod(1 + sum(a.row == r for a in hidden) for r in range(len(position.rows))))
    for colour in Colour:
        if position.jokers and Tile(JOKER, colour) not in known:
            states *= 1 + sum(position.at(address).colour == colour for address in hidden) / 2
    return states


def exposed(table: Table, seat: int, public: Odds) -> int:
    """How many of a seat's secret tiles the whole table can be sure of."""
    return len(public.certain().keys() & table.face_down(seat))


def advice(view: View, adviser: Callable[[View], Move]) -> Advice:
    """After a hit. `adviser` gives a strong bot's move, which weighs winning, not just hitting."""
    best = odds(view.position).best_guess()
    assert best is not None
    go_on = best.certain or isinstance(adviser(view), Guess)
    return Advice(go_on, best.chance, _cost_of_a_miss(view.table))


def _cost_of_a_miss(table: Table) -> Message:
    seat = table.turn
    if table.drawn is None or (tile := table.drawn.slot.tile) is None:
        return Message("coach.cost.reveal", count=len(table.face_down(seat)))
    row, place = table.rows[seat], table.places()[0]
    shown = table.with_row(seat, (*row[:place], table.drawn._replace(face_up=True), *row[place:]))
    more = exposed(shown, seat, public_odds(shown)) - exposed(table, seat, public_odds(table))
    return Message(
        "coach.cost.exposes" if more else "coach.cost.show", tile=tile.spoken, count=more
    )
