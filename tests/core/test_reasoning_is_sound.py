"""The reasoning engine against the counting solver, on generated positions."""

import random
import re
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from davinci_core import JOKER, Position, Tile, odds
from davinci_core.counting import count
from davinci_core.puzzles.grading import GRADING_V1
from davinci_core.reasoning import clash, next_step, proof, refutation, walk_through
from davinci_core.rules.position import Slot
from davinci_core.rules.tiles import tile_set, values
from davinci_core.words import Words, languages

POSITIONS = 1000
EVERY_BEAT = 25
"""Each beat takes a count of its own, so later positions have only their hardest steps checked."""


def dealt(rng, jokers):
    tiles = rng.sample(tile_set(jokers), rng.choice([12, 18, 22, 23, 24, 24 + 2 * jokers]))
    rows = rng.randint(2, 4)
    for hand in (tiles[row::rows] for row in range(rows)):
        row = sorted(tile for tile in hand if not tile.is_joker)
        for joker in filter(Tile.is_joker.fget, hand):
            row.insert(rng.randint(0, len(row)), joker)
        yield tuple(Slot(tile.colour, tile.value) for tile in row)


def generated(rng, jokers):
    """Tiles are hidden while few arrangements remain, since that is where the high rungs are."""
    position = Position(tuple(dealt(rng, jokers)), jokers)
    most = rng.choice([1, 1, 1, 2, 4, 40])
    for address, slot in rng.sample(list(position.slots()), sum(map(len, position.rows))):
        near = {slot.value - 1, slot.value + 1, 12} & set(values(jokers)) - {slot.value}
        misses = tuple(value for value in sorted(near) if rng.random() < 0.2)
        harder = position.with_slots({address: Slot(slot.colour, None, misses)})
        if count(harder) <= most:
            position = harder
    return position if position.hidden() else generated(rng, jokers)


@cache
def positions(jokers, how_many):
    rng = random.Random(jokers)
    return [generated(rng, jokers) for _ in range(how_many)]


def part(position, addresses, noted=None):
    """Only these tiles, with what is noted about them written as misses."""
    slots = {}
    for address in sorted(addresses):
        slot = position.at(address)
        if noted and address in noted:
            out = {*slot.misses, *(v for v in values(position.jokers) if v not in noted[address])}
            slot = slot._replace(misses=tuple(sorted(out)))
        slots[address] = slot
    rows = [tuple(s for a, s in slots.items() if a.row == r) for r in range(len(position.rows))]
    return Position(tuple(rows), position.jokers)


def check_beat(position, step, beat, noted, supposed_value):
    """What a beat crosses out must follow from the tiles that it points to and the beats before."""
    strip, places = beat.strip, beat.places
    if beat.ways:
        assert sum(heap.size for heap in beat.ways.heaps) == count(position)
    elif places and not strip:
        for address in set(places.before) - set(places.after):
            there = noted | {
                address: set(noted.get(address, [places.tile.value])) & {places.tile.value}
            }
            assert count(part(position, {address, *beat.sources}, there)) == 0
    elif places:
        assert (places.after, strip.after) == ((strip.address,), (places.tile.value,))
    elif beat.cause == "what-if":
        assert set(strip.before) - set(strip.after) == {supposed_value}
    elif beat.cause != "suppose":
        struck = set(strip.before) - set(strip.after)
        assert struck or "no jokers" in str(beat.message)
        tiles = {strip.address, *beat.sources}
        assert count(part(position, tiles, noted | {strip.address: struck})) == 0
    for address, limit in beat.limits:
        beyond = range(limit) if beat.cause == "left" else range(limit + 1, JOKER)
        beyond = set(beyond) & set(noted.get(address, beyond))
        assert count(part(position, {address, *beat.sources}, noted | {address: beyond})) == 0
    if strip:
        assert set(strip.before) >= set(noted.get(strip.address, values(position.jokers)))
    for words in map(Words, languages()):
        text = words.say(beat.message)
        spoken = set(re.findall(r"\b[A-Z]\b", text))
        assert "{" not in text
        assert spoken <= {step.letters.get(address) for address in beat.tiles()}


def check_steps(position, steps, beats_from_rung=1):
    """Each step must follow from the tiles that it cites, and so must its beats."""
    noted, letters = {}, {}
    for step in steps:
        otherwise = {}
        if step.address is not None:
            before = noted.get(step.address, values(position.jokers))
            otherwise = {step.address: set(before) - set(step.values)}
        cited = {*step.rests_on, step.address} - {None}
        assert count(part(position, cited, noted | otherwise)) == 0, (str(position), str(step))
        supposed, value, stuck = {}, None, False
        for beat in step.beats:
            if beat.cause == "suppose":
                supposed, [value] = dict(noted), beat.strip.after
            assert stuck or beat.cause != "what-if"
            known = supposed if beat.supposed else noted
            if step.technique.rung >= beats_from_rung:
                try:
                    check_beat(position, step, beat, known, value)
                except AssertionError as failure:
                    failure.add_note(f"{position}: {beat.message}")
                    raise
            if beat.strip:
                known[beat.address] = beat.strip.after
            shown = beat.strip or beat.places
            stuck = shown is not None and not shown.after
        assert all(letters.setdefault(a, letter) == letter for a, letter in step.letters.items())
    assert len(set(letters.values())) == len(letters)


@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.exhaustive
def test_no_step_removes_a_possible_value_and_each_follows_from_what_it_cites(jokers):
    used = Counter()
    for number, position in enumerate(positions(jokers, POSITIONS)):
        found, steps = odds(position), walk_through(position)
        for step in steps:
            assert found.tiles[step.address].keys() <= set(step.values), (str(position), str(step))
        check_steps(position, steps, 1 if number < EVERY_BEAT else 3)
        solved = {step.address: step.value for step in steps if step.value is not None}
        assert solved == found.certain()
        assert len(steps) == len(solved)
        used.update(step.technique for step in steps)
    assert set(used) >= GRADING_V1


@pytest.mark.parametrize("jokers", [False, True])
def test_each_hint_solves_a_tile_and_needs_no_earlier_hint(jokers):
    for position in positions(jokers, EVERY_BEAT):
        now, certain = position, odds(position).certain()
        for _ in certain:
            step = next_step(now)
            assert step.value == certain[step.address]
            check_steps(now, [step])
            now = now.with_values({step.address: step.value})


@pytest.mark.parametrize("jokers", [False, True])
def test_proofs_and_refutations_hold_and_exist_only_where_the_count_agrees(jokers):
    rng = random.Random(3)
    for number, position in enumerate(positions(jokers, 150)):
        rung = 1 if number < EVERY_BEAT else 5
        found = odds(position)
        address = rng.choice(position.hidden())
        steps = proof(position, address)
        assert (steps and steps[-1].value) == found.certain().get(address)
        check_steps(position, steps or [], rung)
        for value in values(jokers):
            steps = refutation(position, address, value)
            assert (steps is None) == (value in found.tiles[address])
            if steps:
                assert steps[-1].address == address
                assert value not in steps[-1].values
                check_steps(position, steps, rung)


@pytest.mark.parametrize("jokers", [False, True])
def test_a_clash_is_impossible_and_no_fewer_tiles_are(jokers):
    rng = random.Random(4)
    for possible in positions(jokers, 30):
        assert clash(possible) is None
        address = rng.choice(possible.hidden())
        slot = possible.at(address)
        misses = tuple(sorted({*slot.misses, *odds(possible).tiles[address]}))
        position = possible.with_slots({address: slot._replace(misses=misses)})
        tiles, _, steps = clash(position)
        assert count(part(position, tiles)) == 0
        check_steps(position, steps)
        # Every clash holds the spoiled tile, which keeps trying all smaller sets within reach.
        others = [a for a, _ in position.slots() if a != address] if len(tiles) <= 4 else tiles
        for fewer in combinations(others, max(len(tiles) - 2, 0)):
            assert len(tiles) == 1 or count(part(position, {address, *fewer}))
