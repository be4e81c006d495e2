"""Turning inferences into steps, with their sentences and the tiles that they rest on."""

from collections.abc import Sequence

from davinci_core.counting import Odds
from davinci_core.reasoning.explain_basic import account
from davinci_core.reasoning.notes import Notes, bits, values_of
from davinci_core.reasoning.step import (
    Step,
    cited,
    conclusion,
    sentences,
    spoken_tile,
    spoken_tiles,
    spoken_values,
    this_tile,
)
from davinci_core.reasoning.techniques import (
    Group,
    Inference,
    Look,
    OnlyPlace,
    Technique,
    WhatIf,
    takes_both,
)
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import TILES, Address, spoken_value, values
from davinci_core.words import Message


def tell(notes: Notes, inference: Inference) -> Step:
    """The step that an inference makes from these notes."""
    match inference:
        case Look(slot):
            technique, left, parts, rests_on = account(notes, slot)
            return _step(notes, technique, slot, left, parts, rests_on)
        case OnlyPlace():
            return _only_place(notes, inference)
        case Group():
            return _group(notes, inference)
        case WhatIf():
            return _what_if(notes, inference)


def tell_all(notes: Notes, inferences: Sequence[Inference]) -> list[Step]:
    """The steps of a proof. The notes that are passed in keep up."""
    steps = []
    for inference in inferences:
        before = notes.copy()
        inference.apply(notes)
        if notes.broken or (notes.marks, notes.seen) != (before.marks, before.seen):
            steps.append(tell(before, inference))
        if notes.broken:
            break
    return steps


def _step(
    notes: Notes,
    technique: Technique,
    slot: int,
    left: int,
    parts: Sequence[Message],
    rests_on: Sequence[Address],
) -> Step:
    address = notes.layout.addresses[slot]
    message = sentences([*parts, conclusion(left)])
    return Step(technique, address, values_of(left), cited(rests_on, but=address), message)


def _only_place(notes: Notes, found: OnlyPlace) -> Step:
    layout, tile = notes.layout, TILES[found.tile.bit_length() - 1]
    letter, places = tile.colour.letter, found.places(notes)
    # Every tile of the colour is cited, since the step begins by counting them.
    rests_on = [a for a, slot in layout.position.slots() if slot.colour == tile.colour]
    reasons = set()
    for slot in notes.unsolved:
        if layout.colours[slot] == tile.colour and slot not in places:
            if layout.missed[slot] & found.tile:
                reasons.add("missed")
            elif not notes.marks[slot] & found.tile:
                reasons.add("noted")
            else:
                reasons.add("order")
                rests_on += account(notes, slot, found.tile).rests_on
    why = [Message(f"step.place.{r}") for r in ("order", "missed", "noted") if r in reasons]
    count = len(values(layout.position.jokers))
    parts = [Message(f"step.all.{letter}", count=count, tile=tile.spoken)]
    if not places:
        parts.append(Message("step.place.none", why=why) if why else Message("step.place.full"))
        return Step(Technique.ONLY_PLACE, None, (), cited(rests_on), sentences(parts))
    this = this_tile(tile.colour)
    parts.append(Message("step.place.one" if why else "step.place.last", this=this, why=why))
    return _step(notes, Technique.ONLY_PLACE, places[0], found.tile, parts, rests_on)


def _group(notes: Notes, group: Group) -> Step:
    layout, shared = notes.layout, group.shared(notes)
    members = [member for member in group.members if member in notes.unsolved]
    _, left, parts, rests_on = account(notes, group.slot)
    if parts[-1].key not in ("step.noted", "step.leaves") and left & ~shared != left:
        parts.append(Message("step.still", values=spoken_values(left)))
    for member in members:
        rests_on.append(layout.addresses[member])
        rests_on += map(notes.where, bits(notes.marks[member] & notes.seen))
    parts.append(
        Message(
            f"step.group.{len(members)}",
            where=[layout.addresses[member].spoken for member in members],
            values=spoken_values(shared),
            tiles=spoken_tiles(shared),
        )
    )
    return _step(notes, Technique.GROUP, group.slot, left & ~shared, parts, rests_on)


def chain_of(notes: Notes, what_if: WhatIf) -> tuple[Step, ...]:
    slot, tile, inferences = what_if
    this, [value] = this_tile(notes.layout.colours[slot]), values_of(tile)
    message = Message("step.suppose", this=this, value=spoken_value(value))
    supposed = Step(Technique.WHAT_IF, notes.layout.addresses[slot], (value,), (), message)
    trial = notes.copy()
    trial.write(slot, tile)
    *lines, last = tell_all(trial, inferences)
    last = last._replace(message=sentences([last.message, Message("step.stuck")]))
    return supposed, *lines, last


def _what_if(notes: Notes, what_if: WhatIf) -> Step:
    slot, tile, _ = what_if
    chain = chain_of(notes, what_if)
    _, left, parts, rests_on = account(notes, slot)
    rests_on += [a for line in chain for a in cited((line.address, *line.rests_on))]
    value = spoken_value(chain[0].values[0])
    technique = Technique.WHAT_IF
    if len(chain) == 3 and (third := takes_both(notes, what_if)) is not None:
        technique, second, both = Technique.TAKES_BOTH, chain[1].address, notes.fitting(third)
        assert second is not None
        reason = Message(
            "step.takes_both",
            value=value,
            second=second.spoken,
            forced=spoken_tile(both & ~tile),
            third=notes.layout.addresses[third].spoken,
            values=spoken_values(both),
        )
    else:
        reason = Message("step.what_if", value=value)
    step = _step(notes, technique, slot, left & ~tile, [*parts, reason], rests_on)
    return step._replace(chain=chain)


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
