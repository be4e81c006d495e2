"""A search of the rest of one's turn: each guess hits or misses, and each ending gets a chance."""

from collections.abc import Sequence
from math import fsum, log2
from random import Random
from typing import NamedTuple

from davinci_core.analysis.row_fillings import (
    Fillings,
    Option,
    face_up_ranks,
    public_fillings,
    shares,
)
from davinci_core.bots.master_search.exposure import Defence, Exposure, attackers, trust
from davinci_core.bots.master_search.reading import Reading
from davinci_core.bots.master_search.win_model import (
    Progress,
    Setting,
    Weights,
    features,
    winning_chance,
)
from davinci_core.rules.moves import Guess, Keep, Move, Reveal, Show
from davinci_core.rules.table import Phase, Table
from davinci_core.rules.view import View

_ENTRIES = 1024
_PLACES_TRIED = 4
_SURE = 0.93


class Effort(NamedTuple):
    widths: tuple[int, ...]
    """The uncertain guesses that are tried at each depth. Deeper down, only the likeliest is."""
    trials: int
    """The attacks on one's own row that are played out."""


THOROUGH = Effort((7, 3, 2), 24)
QUICK = Effort((2, 1), 6)


class Plan(NamedTuple):
    winning: float
    """The chance of winning the game after this move."""
    move: Move
    ending: tuple[Progress, Exposure] | None
    """How things stand if the move ends the turn, as a guess does by missing."""
    bluff: bool = False


class Beliefs(Fillings):
    """The opponents' fillings, likeliest first, and how near a set of them is to being solved."""

    def __init__(self, reading: Reading) -> None:
        copies = shares(list(reading.fillings.values()), _ENTRIES)
        ranked = sorted(
            (-n, filling) for filling, n in zip(reading.fillings, copies, strict=True) if n
        )
        super().__init__([filling for _, filling in ranked], [-n for n, _ in ranked])
        self.seats = [address.row for address in reading.addresses]
        self._copies: list[int] = []
        # Each filling's logarithm, in eighths of a bit, is written in binary across these sets.
        self._digits = [0] * 7
        for count in dict.fromkeys(-n for n, _ in ranked):
            entries = count * copies.count(count)
            for digit in range(len(self._digits)):
                if round(8 * log2(count)) >> digit & 1:
                    self._digits[digit] |= (1 << entries) - 1 << len(self._copies)
            self._copies += [count] * entries

    def progress(self, possible: int, options: Sequence[Option]) -> Progress:
        """`options` are those of the columns that are still hidden."""
        size = possible.bit_count()
        best: dict[int, int] = {}
        for column, _, having in options:
            if (count := (possible & having).bit_count()) > best.get(column, 0):
                best[column] = count
        seats = [self.seats[column] for column in best]
        hidden = [seats.count(seat) for seat in set(seats)]
        eighths = sum([(possible & digit).bit_count() << i for i, digit in enumerate(self._digits)])
        likeliest = self._copies[(possible & -possible).bit_length() - 1]
        return Progress(
            opponents=len(hidden),
            hidden=len(best),
            fewest=min(hidden),
            entropy=0.0 if likeliest == size else max(log2(size) - eighths / 8 / size, 0.0),
            likeliest=likeliest / size,
            best=max(best.values()) / size,
            sure=sum([count > _SURE * size for count in best.values()]),
            doubt=len(best) - sum(best.values()) / size,
        )


def setting_of(table: Table, reading: Reading) -> Setting:
    styles = reading.styles.values()
    sharp = fsum(s.counter + s.reader + s.bluffer for s in styles) / len(styles)
    return Setting(sum(table.pool), table.jokers, sharp, trust(reading))


class Lookahead:
    """The plans of the seat to move, which is to guess or may end its turn."""

    def __init__(
        self,
        view: View,
        reading: Reading,
        weights: Weights,
        rng: Random,
        effort: Effort = THOROUGH,
    ) -> None:
        self._widths = effort.widths
        self._table = table = view.table
        self._addresses, self._weights, self._rng = reading.addresses, weights, rng
        self._beliefs = Beliefs(reading)
        self.setting = setting_of(table, reading)
        self._attack = attackers(view, reading, effort.trials, rng)
        self._values: dict[tuple[int, int], float] = {}
        self._exposures: dict[int, Exposure] = {}
        self._kept = self._safest(table._replace(phase=Phase.CHOOSE).endings(), Phase.CHOOSE)
        self._missed: Defence | None = None
        if table.drawn:
            self._missed = self._safest([Show(rng.choice(table.places()))], Phase.SHOW)[1]
        elif len(table.face_down(table.turn)) > 1:
            self._missed = self.best_reveal()[1]
        self._keeping = self._kept[1].exposure()

    def best_reveal(self) -> tuple[Move, Defence]:
        return self._safest(
            [Reveal(a) for a in self._table.face_down(self._table.turn)], Phase.REVEAL
        )

    def plans(self) -> list[Plan]:
        """The moves worth a thought, with the likelier guesses first."""
        beliefs, may_stop = self._beliefs, self._table.phase is Phase.CHOOSE
        plans = []
        for option in self._promising(beliefs.all, beliefs.options, 0):
            column, rank, having = option
            winning = self._winning_by_guess(beliefs.all, beliefs.options, option, 0, 0)
            ending = self._miss(beliefs.all & ~having, beliefs.options, rank)
            plans.append(Plan(winning, Guess(self._addresses[column], rank >> 1), ending))
        if may_stop:
            ending = beliefs.progress(beliefs.all, beliefs.options), self._keeping
            return [*plans, Plan(self._winning_after(ending), self._kept[0], ending)]
        return plans + self._bluffs()

    def _bluffs(self) -> list[Plan]:
        """Name each secret of one's own, at the column where an onlooker would best believe it."""
        table, plans = self._table, []
        own = [2 * (t.value or 0) + t.colour for t in table.rows[table.turn] if not t.face_up]
        believable: dict[int, tuple[float, Guess]] = {}
        for seat in dict.fromkeys(self._beliefs.seats):
            fillings = public_fillings(table.rows[seat], face_up_ranks(table.rows), table.jokers)
            for column, rank, having in fillings.options:
                chance = having.bit_count() / fillings.size
                if rank in own and (rank not in believable or chance > believable[rank][0]):
                    believable[rank] = chance, Guess(table.face_down(seat)[column], rank >> 1)
        for rank, (_, guess) in believable.items():
            ending = self._miss(self._beliefs.all, self._beliefs.options, rank)
            plans.append(Plan(self._winning_after(ending), guess, ending, bluff=True))
        return plans

    def _safest(self, moves: Sequence[Move], phase: Phase) -> tuple[Move, Defence]:
        table = self._table._replace(phase=phase)
        if isinstance(moves[0], Keep):
            moves = self._rng.sample(moves, min(len(moves), _PLACES_TRIED))
        defences = [
            (move, Defence(table.after(move), table.turn, self._attack, self.setting.reads))
            for move in moves
        ]
        if len(defences) == 1:
            return defences[0]
        progress = self._beliefs.progress(self._beliefs.all, self._beliefs.options)
        return max(defences, key=lambda pair: self._winning_after((progress, pair[1].exposure())))

    def _winning_after(self, ending: tuple[Progress, Exposure] | None) -> float:
        if ending is None:
            return 0.0
        return winning_chance(features(*ending, self.setting), self._weights[ending[0].opponents])

    def _miss(
        self, possible: int, options: Sequence[Option], rank: int
    ) -> tuple[Progress, Exposure] | None:
        """None if the guess can't miss, or if a miss costs the last tile."""
        if not possible or self._missed is None:
            return None
        if rank not in self._exposures:
            self._exposures[rank] = self._missed.exposure(rank)
        return self._beliefs.progress(possible, options), self._exposures[rank]

    def _promising(self, possible: int, options: Sequence[Option], depth: int) -> list[Option]:
        ranked = sorted(options, key=lambda option: -(possible & option[2]).bit_count())
        if depth >= len(self._widths):
            return ranked[:1]
        # Certain tiles of one row are as good as each other.
        certain = {self._beliefs.seats[o[0]]: o for o in ranked if possible & o[2] == possible}
        uncertain = [option for option in ranked if possible & option[2] != possible]
        return [*certain.values(), *uncertain[: self._widths[depth]]]

    def _winning_by_guess(
        self, possible: int, options: Sequence[Option], option: Option, hits: int, depth: int
    ) -> float:
        """The chance of winning by this guess. `hits` has a bit for each column hit so far."""
        column, rank, having = option
        chance = (possible & having).bit_count() / possible.bit_count()
        missed = self._winning_after(self._miss(possible & ~having, options, rank))
        possible, hits = possible & having, hits | 1 << column
        if (possible, hits) not in self._values:
            best = 1.0
            if rest := [other for other in options if other[0] != column and other[2] & possible]:
                best = self._winning_after((self._beliefs.progress(possible, rest), self._keeping))
                for onward in self._promising(possible, rest, depth + 1):
                    best = max(
                        best, self._winning_by_guess(possible, rest, onward, hits, depth + 1)
                    )
            self._values[possible, hits] = best
        return chance * self._values[possible, hits] + (1 - chance) * missed
