"""Reading the opponents: weighing each filling by how well it explains their guesses."""

from collections.abc import Sequence
from math import fsum
from operator import mul
from random import Random
from typing import NamedTuple

from davinci_core.analysis.row_fillings import joker_weights, list_fillings, shares
from davinci_core.analysis.styles import PRIOR, Styles, habits, past_guess
from davinci_core.counting import Odds, arrangements, odds
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import JOKER, Address
from davinci_core.rules.view import View

_GUESSES_READ = 10
"""Of each seat, the latest. Older ones were about tiles that are mostly face up by now."""
_WEIGHINGS = 3000
"""The most pairs of a filling and a guess that are weighed for one view. More are thinned."""
_PAIRS = 12_000
"""The most pairs of fillings that are tried in joining two rows."""
_SAMPLE = 1024
_HEDGE = 0.02

Weighed = dict[bytes, float]


class Reading(NamedTuple):
    """What a seat believes. Each filling covers all of `addresses`, and weights are relative."""

    addresses: list[Address]
    fillings: Weighed
    styles: dict[int, Styles]
    """For each seat with a hidden tile, the chance that it plays in each style."""


def read_chances(view: View) -> dict[Address, dict[int, float]]:
    """Each hidden tile's chances, given the other seats' guesses. It has the same tiles and values
    as the view's `odds`: reading makes nothing certain, and rules nothing out."""
    counted = odds(view.position)
    return chances(read(view, counted), counted) if counted.tiles else {}


def chances(reading: Reading, counted: Odds) -> dict[Address, dict[int, float]]:
    total = fsum(reading.fillings.values())
    found = {}
    for column, address in enumerate(reading.addresses):
        weights = [0.0] * (JOKER + 1)
        for filling, weight in reading.fillings.items():
            weights[filling[column] >> 1] += weight
        found[address] = {
            value: 1.0
            if plain.certain
            else (1 - _HEDGE) * weights[value] / total + _HEDGE * plain.chance
            for value, plain in counted.tiles[address].items()
        }
    return found


def read(view: View, counted: Odds) -> Reading:
    """`counted` is the odds of the view's position, which must have a hidden tile."""
    position, history = view.position, view.table.history()
    addresses = position.hidden()
    rows = list(dict.fromkeys(address.row for address in addresses))
    joined: Weighed = {b"": 1.0}
    styles = {}
    for r in rows:
        row = position.rows[r]
        allowed = [
            [2 * value + row[address.place].colour for value in counted.tiles[address]]
            for address in addresses
            if address.row == r
        ]
        fillings = list_fillings(allowed)
        weights = joker_weights(sum(column.value != JOKER for column in row), fillings)
        weighed: Weighed = dict(zip(fillings, weights, strict=True))
        if r < len(view.table.rows):
            weighed, styles[r] = _read_seat(history, r, weighed, _WEIGHINGS // len(rows))
        joined = weighed if r == rows[0] else _join(joined, weighed)
    if not joined:
        # Thinning left no fillings that go together, so make do with a few that do.
        for _, values in zip(range(_SAMPLE), arrangements(position), strict=False):
            joined[bytes(2 * values[a] + position.at(a).colour for a in addresses)] = 1.0
    return Reading(addresses, joined, styles)


def _read_seat(
    history: Sequence[Table], seat: int, prior: Weighed, weighings: int
) -> tuple[Weighed, Styles]:
    """Bayes' rule over a seat's filling and its style together."""
    table = history[-1]
    style = list(PRIOR)
    guesses = []
    for before, event in zip(history, table.events, strict=False):
        if event.seat == seat:
            for chance in habits(before, event):
                style = list(map(mul, style, chance))
            total = fsum(style)
            style = [chance / total for chance in style]
            if isinstance(event.move, Guess):
                guesses.append((before, event.move))
    guesses = guesses[-_GUESSES_READ:]
    prior = _thinned(prior, weighings // max(len(guesses), 1))

    row = table.rows[seat]
    hidden = [tile.serial for tile in row if tile.value is None]
    joint = [[weight * chance for chance in style] for weight in prior.values()]
    for before, guess in guesses:
        held = {
            tile.serial for tile in (*before.rows[seat], before.drawn) if tile and not tile.face_up
        }
        shown = bytes(
            2 * t.value + t.colour for t in row if t.serial in held and t.value is not None
        )
        columns = [column for column, serial in enumerate(hidden) if serial in held]
        parts = (
            prior if len(columns) == len(hidden) else [bytes(c[s] for s in columns) for c in prior]
        )
        likelihoods = past_guess(before, guess).likelihoods
        joint = [
            list(map(mul, weights, likelihoods(shown + part)))
            for weights, part in zip(joint, parts, strict=True)
        ]
    style = [fsum(weights) for weights in zip(*joint, strict=True)]
    total = fsum(style)
    weighed = {
        filling: fsum(weights) / total for filling, weights in zip(prior, joint, strict=True)
    }
    return weighed, Styles(*(chance / total for chance in style))


def _thinned(fillings: Weighed, size: int) -> Weighed:
    if len(fillings) <= size:
        return fillings
    copies = shares(list(fillings.values()), size)
    return {filling: count for filling, count in zip(fillings, copies, strict=True) if count}


def _join(left: Weighed, right: Weighed) -> Weighed:
    """The pairs of fillings with no tile in common: all if they are few, or else a sample."""
    tiles = {filling: sum([1 << rank for rank in filling]) for filling in (*left, *right)}
    if len(left) * len(right) <= _PAIRS:
        return {
            first + second: weight * other
            for first, weight in left.items()
            for second, other in right.items()
            if not tiles[first] & tiles[second]
        }
    firsts, seconds = sample(left, _SAMPLE), sample(right, _SAMPLE)
    Random(0).shuffle(seconds)
    joined: Weighed = {}
    found = 0
    for turn in range(_PAIRS // _SAMPLE):
        for first, second in zip(firsts, seconds[turn:] + seconds[:turn], strict=True):
            if not tiles[first] & tiles[second]:
                joined[first + second] = joined.get(first + second, 0) + 1
                found += 1
        if found >= _SAMPLE:
            break
    return joined


def sample(fillings: Weighed, size: int) -> list[bytes]:
    """So many fillings, each about as often as its weight asks."""
    copies = shares(list(fillings.values()), size)
    return [filling for filling, count in zip(fillings, copies, strict=True) for _ in range(count)]
