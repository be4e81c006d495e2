"""Reading a seat: Bayes' rule over its row's filling and its style of play together."""

from collections.abc import Iterator, Sequence
from math import fsum
from operator import mul
from typing import Literal, NamedTuple

from davinci_core.analysis.colours import leading_colour
from davinci_core.analysis.evaluator.guessing import situation
from davinci_core.analysis.evaluator.model import Model
from davinci_core.analysis.weighed_fillings import Weighed, thinned
from davinci_core.rules.moves import Draw, Guess
from davinci_core.rules.table import Event, Phase, Table

_GUESSES_READ = 8
"""Of each seat, the latest. Older ones were about tiles that are mostly face up by now."""
_UNREADABLE = 0.6
"""An opponent who plays as the evaluator does chooses the moves that mislead this very reading. So
this share of such a player's weight goes by the count alone."""

Habit = Literal["goes_on", "leading_colour"]


def habits(before: Table, event: Event) -> Iterator[tuple[Habit, bool]]:
    """The choices in an event that say more about a player's style than about their tiles."""
    if before.phase is Phase.CHOOSE:
        yield "goes_on", isinstance(event.move, Guess)
    if isinstance(event.move, Draw) and all(before.pool):
        colour = leading_colour(before)
        if colour is not None:
            yield "leading_colour", colour == event.move.colour


class RowReading(NamedTuple):
    fillings: Weighed
    """The weights add up to 1."""
    styles: list[float]
    """The chance of each of the model's styles."""
    evidence: float
    """What `SeatReader.likelihoods` gives on average."""


class SeatReader:
    """Reads a seat from what it did in public. The seat may be the reader's own."""

    def __init__(
        self, history: Sequence[Table], seat: int, model: Model, *, as_champion: bool = False
    ) -> None:
        """`as_champion` allows only the model's first style, which is the evaluator's own."""
        self._table, self._seat, self._model = history[-1], seat, model
        misleads = not as_champion and "champion" in model.weights["styles"]
        self._unreadable = _UNREADABLE if misleads else 0.0
        styles = list(model.weights["styles"].values())[: 1 if as_champion else None]
        self._styles = [style["prior"] for style in styles]
        guesses = []
        for before, event in zip(history, self._table.events, strict=False):
            if event.seat == seat:
                for habit, kept in habits(before, event):
                    chances = [style[habit] if kept else 1 - style[habit] for style in styles]
                    self._styles = list(map(mul, self._styles, chances))
                if isinstance(event.move, Guess):
                    guesses.append((before, event.move))
        self._guesses = guesses[-_GUESSES_READ:]

    def read(self, prior: Weighed, weighings: int) -> RowReading:
        """Of more than `weighings` pairs of a filling and a guess, a sample is weighed."""
        prior = thinned(prior, weighings // max(len(self._guesses), 1))
        joint = [
            list(map(mul, chances, prior.values())) for chances in self.likelihoods(list(prior))
        ]
        styles = [fsum(weights) for weights in joint]
        total, prior_total = fsum(styles), fsum(prior.values())
        by_count = self._unreadable * styles[0] / prior_total
        joint[0] = [
            (1 - self._unreadable) * read + by_count * counted
            for read, counted in zip(joint[0], prior.values(), strict=True)
        ]
        weights = [fsum(by_style) / total for by_style in zip(*joint, strict=True)]
        return RowReading(
            dict(zip(prior, weights, strict=True)),
            [style / total for style in styles],
            total / prior_total,
        )

    def likelihoods(self, fillings: list[bytes]) -> list[list[float]]:
        """For each style and filling: the chance of that style, and of all that the seat did."""
        found = [[chance] * len(fillings) for chance in self._styles]
        held_then: set[int] = set()
        hands: list[bytes] = []
        for before, guess in self._guesses:
            tiles = (*before.rows[self._seat], before.drawn)
            held = {tile.serial for tile in tiles if tile and not tile.face_up}
            if held != held_then:
                held_then, hands = held, self._hands(held, fillings)
            by_hand = situation(before, self._model).likelihoods(guess, hands)
            found = [
                list(map(mul, so_far, chances))
                for so_far, chances in zip(found, zip(*by_hand, strict=True), strict=False)
            ]
        return found

    def _hands(self, held: set[int], fillings: list[bytes]) -> list[bytes]:
        """For each filling, the ranks that the tiles with these serials would have, ascending."""
        table = self._table
        row = table.rows[self._seat]
        # A drawn tile that is still beside its row is taken as known, as it is after a miss.
        known = [*(tile for tile in row if tile.face_up), table.drawn]
        shown = [
            2 * tile.value + tile.colour
            for tile in known
            if tile and tile.serial in held and tile.value is not None
        ]
        hidden = [tile.serial for tile in row if not tile.face_up]
        columns = [column for column, serial in enumerate(hidden) if serial in held]
        if len(columns) == len(hidden):
            return [bytes(sorted([*shown, *filling])) for filling in fillings]
        return [bytes(sorted(shown + [filling[c] for c in columns])) for filling in fillings]
