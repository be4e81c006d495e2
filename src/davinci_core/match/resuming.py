"""A match that takes up a recorded game at some move."""

from collections.abc import Sequence
from random import Random

from davinci_core.match.match import Match, Seat
from davinci_core.rules.deal import Deal
from davinci_core.rules.moves import Draw
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import tile_set


def match_from(recorded: Table, events: int, seats: Sequence[Seat], seed: int) -> Match:
    """The match after so many events of a full record. What was still in the pool is shuffled
    anew, since its player has seen how the game went on."""
    kept = recorded.events[:events]
    hands = tuple(tuple(tile for one in row if (tile := one.slot.tile)) for row in recorded.dealt)
    faces = [event.shown for event in kept if isinstance(event.move, Draw)]
    drawn = [face.tile for face in faces if face and face.tile]
    in_play = {*drawn, *(tile for hand in hands for tile in hand)}
    rest = [tile for tile in tile_set(recorded.jokers) if tile not in in_play]
    Random(seed).shuffle(rest)
    match = Match.start(Deal(hands, (*drawn, *rest), recorded.jokers), seats, seed)
    ready = len(match.people) if recorded.jokers else 0
    return match.with_moves(event.move for event in kept)._replace(ready=ready)
