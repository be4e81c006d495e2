"""What a seat believes about its opponents' rows, and how that changes with each hit and miss."""

from collections.abc import Sequence
from math import fsum, log2
from operator import itemgetter

from davinci_core.analysis.evaluator.features import Crowd, Progress
from davinci_core.analysis.evaluator.guessing import SURE
from davinci_core.analysis.evaluator.model import Model
from davinci_core.analysis.evaluator.reading import SeatReader
from davinci_core.analysis.row_fillings import Fillings, Option, shares
from davinci_core.analysis.weighed_fillings import chances, counted_fillings, joined
from davinci_core.counting import Odds
from davinci_core.rules.table import Table
from davinci_core.rules.view import View

_ENTRIES = 1536
_WEIGHINGS = 3000


class TheirRows:
    """The hidden tiles of all opponents together, as fillings with the likeliest first."""

    def __init__(self, view: View, history: Sequence[Table], counted: Odds, model: Model) -> None:
        table, position = view.table, view.position
        self.model = model
        self.addresses = table.targets()
        seats = list(dict.fromkeys(address.row for address in self.addresses))
        readings = [
            SeatReader(history, seat, model).read(
                counted_fillings(position, counted, seat), _WEIGHINGS // len(seats)
            )
            for seat in seats
        ]
        self.styles = {
            seat: dict(zip(model.weights["styles"], reading.styles, strict=True))
            for seat, reading in zip(seats, readings, strict=True)
        }
        weighed = joined([reading.fillings for reading in readings], position)
        self.hit_chances = chances(self.addresses, weighed, counted)

        entered = zip(shares(list(weighed.values()), _ENTRIES), weighed, strict=True)
        ranked = sorted([pair for pair in entered if pair[0]], key=itemgetter(0), reverse=True)
        self.fillings = Fillings([filling for _, filling in ranked], [n for n, _ in ranked])
        self.entries = [filling for n, filling in ranked for _ in range(n)]
        self.copies = [n for n, _ in ranked for _ in range(n)]
        """For each entry, how many its filling has."""
        self.firsts = int("".join(["0" * (n - 1) + "1" for n, _ in reversed(ranked)]), 2)
        """The first entry of each filling."""
        self.unlisted = 0 if len(ranked) >= counted.arrangements else 1
        """An entry that stands for the fillings that were left out, or a sample would seem sure."""
        self.turn_order = [(a.row - table.turn) % len(table.rows) for a in self.addresses]
        """For each column, in how many turns its holder moves."""
        self._beliefs: dict[tuple[int, int], Belief] = {}

    def belief(self, possible: int, options: Sequence[Option], hit: int = 0) -> "Belief":
        """`hit` has a bit for each column that is face up by now, and `options` are the others'."""
        if (possible, hit) not in self._beliefs:
            self._beliefs[possible, hit] = Belief(self, possible, options, hit)
        return self._beliefs[possible, hit]


class Belief:
    """The fillings that are left at some point of the turn."""

    def __init__(self, rows: TheirRows, possible: int, options: Sequence[Option], hit: int) -> None:
        self._rows, self.possible, self._hit = rows, possible, hit
        self.size = size = possible.bit_count() + rows.unlisted
        counts = [(n, option) for option in options if (n := (possible & option[2]).bit_count())]
        counts.sort(key=itemgetter(0), reverse=True)
        self.counts = counts
        """Each guess that can hit, with its entries, likeliest first."""
        self._best = {option[0]: n / size for n, option in reversed(counts)}
        best = sorted(self._best.values(), reverse=True)
        unsure = [chance for chance in best if chance <= SURE]
        firsts = possible & rows.firsts
        others = firsts & firsts - 1
        likeliest = rows.copies[(firsts ^ others).bit_length() - 1] / size
        self.progress = Progress(
            len(best),
            1 / len(best),
            log2(firsts.bit_count()),
            likeliest,
            -log2(likeliest),
            rows.copies[(others & -others).bit_length() - 1] / size if others else 0.0,
            len(best) - fsum(best),
            best[0],
            best[min(1, len(best) - 1)],
            best[-1],
            unsure[0] if unsure else 1.0,
            len(best) > len(unsure),
            len(best) > len(unsure) + 1,
            len(unsure),
        )
        self.crowd = self._crowd() if len(rows.styles) > 1 else None
        self.network = rows.model.crowd if self.crowd else rows.model.duel
        self.signal = self.network.signal(self.progress)
        if self.crowd:
            self.signal += self.network.signal(self.crowd)

    def _crowd(self) -> Crowd | None:
        by_seat: dict[int, list[float]] = {}
        for column, chance in self._best.items():
            by_seat.setdefault(self._rows.turn_order[column], []).append(1 - chance)
        if len(by_seat) == 1:
            return None
        hidden = [len(by_seat[seat]) for seat in sorted(by_seat)]
        doubt = [fsum(by_seat[seat]) for seat in sorted(by_seat)]
        return Crowd(
            len(hidden), hidden[0], doubt[0], min(hidden), max(hidden), min(doubt), max(doubt)
        )

    def after_hit(self, option: Option) -> "Belief | None":
        """None if that was the last hidden tile."""
        column, _, having = option
        rest = [other for _, other in self.counts if other[0] != column]
        if not rest:
            return None
        return self._rows.belief(self.possible & having, rest, self._hit | 1 << column)

    def after_miss(self, option: Option) -> "Belief":
        if not (left := self.possible & ~option[2]):
            return self
        return self._rows.belief(left, [other for _, other in self.counts], self._hit)

    def unsure_guesses(self) -> list[Option]:
        """Those at tiles that aren't known yet, likeliest first."""
        return [option for _, option in self.counts if self._best[option[0]] <= SURE]

    def sure_guesses(self) -> list[Option]:
        return [option for n, option in self.counts if n / self.size > SURE]

    def finishing_guess(self) -> list[Option]:
        """A sure guess in a row that is wholly known, if there is one. Other sure tiles are worth
        more later: each is a hit with which a turn can keep its drawn tile."""
        order = self._rows.turn_order
        open_rows = {order[column] for column, chance in self._best.items() if chance <= SURE}
        return [o for o in self.sure_guesses() if order[o[0]] not in open_rows][-1:]
