"""The fast solver, against a slow and obvious one."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest

from davinci_core import JOKER, Address, Position, Tile, odds
from davinci_core.counting import arrangements, count, weighted_chances
from davinci_core.rules.position import Slot
from davinci_core.rules.tiles import tile_set, value_text, values


def candidates(text, at):
    position = Position.parse(text)
    (address,) = [address for address in position.hidden() if str(address) == at]
    colour = position.at(address).colour
    return {str(Tile(value, colour)) for value in odds(position).tiles[address]}


def slow_arrangements(position):
    """Try every value on every hidden tile. Yields each arrangement with its weight."""
    hidden, known = position.hidden(), position.known()
    choices = [
        [
            tile
            for value in values(position.jokers)
            if value not in slot.misses and (tile := Tile(value, slot.colour)) not in known
        ]
        for slot in map(position.at, hidden)
    ]
    rows = [[slot.tile for slot in row] for row in position.rows]
    for chosen in product(*choices):
        if len(set(chosen)) < len(chosen):
            continue
        for address, tile in zip(hidden, chosen, strict=True):
            rows[address.row][address.place] = tile
        numbers = [[tile for tile in row if not tile.is_joker] for row in rows]
        if all(row == sorted(row) for row in numbers):
            weight = Fraction(1)
            for row, numbered in zip(rows, numbers, strict=True):
                for joker in range(len(row) - len(numbered)):
                    weight /= len(row) - joker
            yield {at: tile.value for at, tile in zip(hidden, chosen, strict=True)}, weight


def generated(seed):
    """A position with up to four hidden tiles. Its misses may make it impossible."""
    dice = Random(seed)
    jokers = seed % 2 == 0
    rows = [[] for _ in range(dice.randint(1, 5))]
    for tile in sorted(dice.sample(tile_set(jokers), dice.randint(6, 22))):
        row = dice.choice(rows)
        row.insert(dice.randint(0, len(row)) if tile.is_joker else len(row), tile)
    slots = tuple(tuple(Slot(tile.colour, tile.value) for tile in row) for row in rows if row)
    position = Position(slots, jokers)
    hide = dice.sample(list(position.slots()), dice.randint(1, 4))
    misses = [tuple(sorted(dice.sample(values(jokers), dice.randint(0, 3)))) for _ in hide]
    return position.with_slots(
        {at: Slot(slot.colour, None, m) for (at, slot), m in zip(hide, misses, strict=True)}
    )


def test_the_fast_solver_agrees_with_the_slow_one():
    impossible = 0
    for position in map(generated, range(400)):
        slow = list(slow_arrangements(position))
        counts, weights = Counter(), Counter()
        for arrangement, weight in slow:
            for guess in arrangement.items():
                counts[guess] += 1
                weights[guess] += weight
        whole = sum(weight for _, weight in slow)
        fast = odds(position)
        assert fast.arrangements == count(position) == len(slow), position
        assert {(c.address, c.value): (c.arrangements, c.chance) for c in fast.candidates()} == {
            guess: (counts[guess], float(weights[guess] / whole)) for guess in counts
        }, position
        listed = sorted(sorted(found.items()) for found in arrangements(position))
        assert listed == sorted(sorted(found.items()) for found, _ in slow), position
        impossible += not slow
    assert 10 < impossible < 200


def test_black_stands_left_of_white_on_a_tie():
    assert candidates("W5 B? W6", "a2") == {"B6"}
    assert candidates("B5 W? B6", "a2") == {"W5"}


def test_a_joker_bounds_nothing():
    assert candidates("B2 B- W? W4", "a3") == {"W2", "W3", "W-"}


def test_the_whole_set_hidden_is_counted_without_listing():
    row = " ".join(["B?"] * 4)
    assert count(Position.parse(f"{row} / {row} / {row}")) == 34_650  # 12! / (4! 4! 4!)


@pytest.mark.parametrize(
    ("text", "best"),
    [("B0 / B3 W?~3 W5", ["b2 4"]), ("B0 / B3 W? W5", ["b2 3", "b2 4"]), ("B5 B? B6", [])],
)
def test_every_tie_is_a_best_guess(text, best):
    found = odds(Position.parse(text))
    assert [f"{c.address} {value_text(c.value)}" for c in found.best_guesses()] == best


def test_a_joker_is_less_likely_than_plain_counting_says():
    found = odds(Position.parse("jokers; W1 B6 / B3 W? W5 / B9"))
    assert found.chance(Address(1, 1), JOKER) == pytest.approx(1 / 7)


def test_weights_multiply_into_each_arrangement():
    def weight(address, value):
        return 1 + (address.row + 2 * address.place + value) % 5

    for position in map(generated, range(60)):
        weights, whole = Counter(), 0
        for arrangement, of_jokers in slow_arrangements(position):
            weighed = of_jokers * prod(weight(*guess) for guess in arrangement.items())
            weights.update(dict.fromkeys(arrangement.items(), weighed))
            whole += weighed
        fast = weighted_chances(position, weight)
        assert {(at, value): fast[at][value] for at in fast for value in fast[at]} == {
            guess: float(weighed / whole) for guess, weighed in weights.items()
        }
