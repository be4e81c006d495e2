"""Only place: a tile that must be on the table fits only one cell."""

from typing import NamedTuple

from davinci_core.reasoning.notes import Notes, bits
from davinci_core.reasoning.step import Step, cited, sentences, step_about, this_tile
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.one_left import account
from davinci_core.rules.tiles import TILES, values
from davinci_core.words import Message

RUNG = 2


class OnlyPlace(NamedTuple):
    tile: int

    def places(self, notes: Notes) -> list[int]:
        tile, marks = self.tile, notes.marks
        return [s for s in notes.unsolved if marks[s] & tile and notes.fitting(s) & tile]

    @property
    def technique(self) -> Technique:
        return Technique.ONLY_PLACE

    def apply(self, notes: Notes) -> None:
        if not self.tile & notes.seen:
            match self.places(notes):
                case []:
                    notes.broken = True
                case [cell]:
                    notes.write(cell, self.tile)

    def explain(self, notes: Notes) -> Step:
        return _only_place(notes, self)


def find(notes: Notes) -> list[OnlyPlace]:
    """A tile that must be on the table, and fits only one cell, is there. One that fits nowhere is
    a contradiction, and comes first."""
    once = twice = 0
    for cell in notes.unsolved:
        twice |= once & notes.marks[cell]
        once |= notes.marks[cell]
    missing = notes.layout.on_table & ~notes.seen
    return [OnlyPlace(tile) for tile in bits(missing & ~once or missing & ~twice)][:1]


def _only_place(notes: Notes, found: OnlyPlace) -> Step:
    layout, tile = notes.layout, TILES[found.tile.bit_length() - 1]
    letter, places = tile.colour.letter, found.places(notes)
    # Every tile of the colour is cited, since the step begins by counting them.
    rests_on = [a for a, slot in layout.position.slots() if slot.colour == tile.colour]
    reasons = set()
    for cell in notes.unsolved:
        if layout.colours[cell] == tile.colour and cell not in places:
            if layout.missed[cell] & found.tile:
                reasons.add("missed")
            elif not notes.marks[cell] & found.tile:
                reasons.add("noted")
            else:
                reasons.add("order")
                rests_on += account(notes, cell, found.tile).rests_on
    why = [Message(f"step.place.{r}") for r in ("order", "missed", "noted") if r in reasons]
    count = len(values(layout.position.jokers))
    parts = [Message(f"step.all.{letter}", count=count, tile=tile.spoken)]
    if not places:
        parts.append(Message("step.place.none", why=why) if why else Message("step.place.full"))
        return Step(Technique.ONLY_PLACE, None, (), cited(rests_on), sentences(parts))
    this = this_tile(tile.colour)
    parts.append(Message("step.place.one" if why else "step.place.last", this=this, why=why))
    return step_about(notes, Technique.ONLY_PLACE, places[0], found.tile, parts, rests_on)
