"""Reading the opponents: weighing each filling by how well it explains their guesses."""

from collections.abc import Sequence
from math import fsum
from operator import mul
from typing import NamedTuple

from davinci_core.analysis.weighed_fillings import (
    Weighed,
    counted_fillings,
    joined,
    thinned,
)
from davinci_core.bots.master_search.styles import PRIOR, Styles, habits, past_guess
from davinci_core.counting import Odds
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import Address
from davinci_core.rules.view import View

_GUESSES_READ = 10
"""Of each seat, the latest. Older ones were about tiles that are mostly face up by now."""
_WEIGHINGS = 3000
"""The most pairs of a filling and a guess that are weighed for one view. More are thinned."""


class Reading(NamedTuple):
    """What a seat believes. Each filling covers all of `addresses`, and weights are relative."""

    addresses: list[Address]
    fillings: Weighed
    styles: dict[int, Styles]
    """For each seat with a hidden tile, the chance that it plays in each style."""


def read(view: View, counted: Odds) -> Reading:
    """`counted` is the odds of the view's position, which must have a hidden tile."""
    position, history = view.position, view.table.history()
    addresses = position.hidden()
    rows = list(dict.fromkeys(address.row for address in addresses))
    weighed = {r: counted_fillings(position, counted, r) for r in rows}
    styles = {}
    for r in rows:
        if r < len(view.table.rows):
            weighed[r], styles[r] = _read_seat(history, r, weighed[r], _WEIGHINGS // len(rows))
    return Reading(addresses, joined(list(weighed.values()), position), styles)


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
    prior = thinned(prior, weighings // max(len(guesses), 1))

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
