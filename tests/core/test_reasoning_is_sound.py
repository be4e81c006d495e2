"""The reasoning engine against the counting solver, on generated positions."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from davinci_core import Position, Tile, odds
from davinci_core.counting import count
from davinci_core.reasoning import Technique, clash, next_step, proof, refutation, walk_through
from davinci_core.rules.position import Slot
from davinci_core.rules.tiles import tile_set, values
from davinci_core.words import Words, languages

POSITIONS = 1000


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
def positions(jokers):
    rng = random.Random(jokers)
    return [generated(rng, jokers) for _ in range(POSITIONS)]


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


def check_steps(position, steps, noted):
    """Each step must follow from the tiles it cites and what earlier steps said of those."""
    for step in steps:
        if step.chain:
            supposed, *lines = step.chain
            check_steps(position, lines, noted | {supposed.address: supposed.values})
            assert lines[-1].values == ()
        cited = {*step.rests_on, step.address} - {None}
        otherwise = {}
        if step.address is not None:
            before = noted.get(step.address, values(position.jokers))
            otherwise = {step.address: set(before) - set(step.values)}
        assert count(part(position, cited, noted | otherwise)) == 0, (str(position), str(step))
        noted = noted | {step.address: step.values}
        for language in languages():
            assert "{" not in Words(language).say(step.message)


@pytest.mark.parametrize("jokers", [False, True])
def test_no_step_removes_a_possible_value_and_each_follows_from_what_it_cites(jokers):
    used = Counter()
    for position in positions(jokers):
        found, steps = odds(position), walk_through(position)
        for step in steps:
            assert found.tiles[step.address].keys() <= set(step.values), (str(position), str(step))
        check_steps(position, steps, {})
        solved = {step.address: step.value for step in steps if step.value is not None}
        assert solved == found.certain()
        used.update(step.technique for step in steps)
    assert set(used) >= set(Technique) - {Technique.COUNT}


@pytest.mark.parametrize("jokers", [False, True])
def test_hints_one_after_another_are_the_walk_through(jokers):
    for position in positions(jokers)[:100]:
        now, marks = position, {}
        for step in walk_through(position):
            assert next_step(now, marks)[:3] == step[:3], str(position)
            marks[step.address] = step.values
            if step.value is not None:
                now = now.with_values({step.address: step.value})


@pytest.mark.parametrize("jokers", [False, True])
def test_proofs_and_refutations_hold_and_exist_only_where_the_count_agrees(jokers):
    rng = random.Random(3)
    for position in positions(jokers)[:150]:
        found = odds(position)
        address = rng.choice(position.hidden())
        steps = proof(position, address)
        assert (steps and steps[-1].value) == found.certain().get(address)
        check_steps(position, steps or [], {})
        for value in values(jokers):
            steps = refutation(position, address, value)
            assert (steps is None) == (value in found.tiles[address])
            if steps:
                assert steps[-1].address == address
                assert value not in steps[-1].values
                check_steps(position, steps, {})


@pytest.mark.parametrize("jokers", [False, True])
def test_a_clash_is_impossible_and_no_fewer_tiles_are(jokers):
    rng = random.Random(4)
    for possible in positions(jokers)[:30]:
        assert clash(possible) is None
        address = rng.choice(possible.hidden())
        slot = possible.at(address)
        misses = tuple(sorted({*slot.misses, *odds(possible).tiles[address]}))
        position = possible.with_slots({address: slot._replace(misses=misses)})
        tiles, _, steps = clash(position)
        assert count(part(position, tiles)) == 0
        check_steps(position, steps, {})
        # Every clash holds the spoiled tile, which keeps trying all smaller sets within reach.
        others = [a for a, _ in position.slots() if a != address] if len(tiles) <= 4 else tiles
        for fewer in combinations(others, max(len(tiles) - 2, 0)):
            assert len(tiles) == 1 or count(part(position, {address, *fewer}))
