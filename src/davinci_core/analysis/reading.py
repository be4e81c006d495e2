"""Reading the opponents: weighing each code by how well it explains their guesses."""

from collections.abc import Sequence
from math import fsum
from operator import mul
from random import Random
from typing import NamedTuple

from davinci_core.analysis.row_fillings import joker_weights, list_codes, shares
from davinci_core.analysis.styles import PRIOR, Styles, habits, moment
from davinci_core.counting import Odds, arrangements, odds
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import JOKER, Address
from davinci_core.rules.view import View

_GUESSES_READ = 10
"""Of each seat, the latest. Older ones were about tiles that are mostly face up by now."""
_WEIGHINGS = 3000
"""The most pairs of a code and a guess that are weighed for one view. More codes are thinned."""
_PAIRS = 12_000
"""The most pairs of codes that are tried in joining two rows."""
_SAMPLE = 1024
_HEDGE = 0.02

Weighed = dict[bytes, float]


class Reading(NamedTuple):
    """What a seat believes. Each code covers all of `addresses`, and weights are relative."""

    addresses: list[Address]
    codes: Weighed
    styles: dict[int, Styles]
    """For each seat with a hidden tile, the chance that it plays in each style."""


def read_chances(view: View) -> dict[Address, dict[int, float]]:
    """Each hidden tile's chances, given the other seats' guesses. It has the same tiles and values
    as the view's `odds`: reading makes nothing certain, and rules nothing out."""
    counted = odds(view.position)
    return chances(read(view, counted), counted) if counted.tiles else {}


def chances(reading: Reading, counted: Odds) -> dict[Address, dict[int, float]]:
    total = fsum(reading.codes.values())
    found = {}
    for slot, address in enumerate(reading.addresses):
        weights = [0.0] * (JOKER + 1)
        for code, weight in reading.codes.items():
            weights[code[slot] >> 1] += weight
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
        codes = list_codes(allowed)
        weights = joker_weights(sum(slot.value != JOKER for slot in row), codes)
        weighed: Weighed = dict(zip(codes, weights, strict=True))
        if r < len(view.table.rows):
            weighed, styles[r] = _read_seat(history, r, weighed, _WEIGHINGS // len(rows))
        joined = weighed if r == rows[0] else _join(joined, weighed)
    if not joined:
        # Thinning left no codes that go together, so make do with a few that do.
        for _, values in zip(range(_SAMPLE), arrangements(position), strict=False):
            joined[bytes(2 * values[a] + position.at(a).colour for a in addresses)] = 1.0
    return Reading(addresses, joined, styles)


def _read_seat(
    history: Sequence[Table], seat: int, prior: Weighed, weighings: int
) -> tuple[Weighed, Styles]:
    """Bayes' rule over a seat's code and its style together."""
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
        slots = [slot for slot, serial in enumerate(hidden) if serial in held]
        parts = prior if len(slots) == len(hidden) else [bytes(c[s] for s in slots) for c in prior]
        likelihoods = moment(before, guess).likelihoods
        joint = [
            list(map(mul, weights, likelihoods(shown + part)))
            for weights, part in zip(joint, parts, strict=True)
        ]
    style = [fsum(column) for column in zip(*joint, strict=True)]
    total = fsum(style)
    weighed = {code: fsum(weights) / total for code, weights in zip(prior, joint, strict=True)}
    return weighed, Styles(*(chance / total for chance in style))


def _thinned(codes: Weighed, size: int) -> Weighed:
    if len(codes) <= size:
        return codes
    copies = shares(list(codes.values()), size)
    return {code: count for code, count in zip(codes, copies, strict=True) if count}


def _join(left: Weighed, right: Weighed) -> Weighed:
    """The pairs of codes with no tile in common: all of them if they are few, or else a sample."""
    tiles = {code: sum([1 << rank for rank in code]) for code in (*left, *right)}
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


def sample(codes: Weighed, size: int) -> list[bytes]:
    """So many codes, each about as often as its weight asks."""
    copies = shares(list(codes.values()), size)
    return [code for code, count in zip(codes, copies, strict=True) for _ in range(count)]
