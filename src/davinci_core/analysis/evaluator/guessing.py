"""How likely a player who holds a given hand is to make each guess.

There are a few *methods* of choosing a guess, and a *style* of player mixes them. Every style
allows every guess, so no opponent can make the evaluator rule out the truth.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import exp, fsum, log
from operator import mul
from typing import NamedTuple

from davinci_core.analysis.evaluator.model import Model
from davinci_core.analysis.evaluator.rows_together import RowsTogether
from davinci_core.analysis.named_tiles import doubted_columns
from davinci_core.analysis.row_fillings import face_up_ranks, public_fillings
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Phase, Row, Table
from davinci_core.rules.tiles import TILES, Address, values

NAMED_DOUBT = 5
"""A player who looks ahead takes a named tile as so many times less likely to be its namer's."""
SURE = 0.96
_SQUARINGS_CROWD, _SQUARINGS_JOKERS = 3, 6
"""Only a duel without jokers is counted exactly here. Elsewhere a guess is taken for the likeliest
in proportion to the cube of its chance, squared so many times. These powers read `counter` best."""
_STEPS = 200
"""A guess's appeal is looked up by its chance, in so many steps."""


class Methods(NamedTuple):
    """The chance of one guess under each method."""

    planning: float
    """By its appeal to a player who looks ahead, which is fitted to the evaluator's own play."""
    counting: float
    """The likeliest by count."""
    trusting: float
    """The likeliest, if nobody names a tile of their own."""
    possible: float
    """Any that can hit."""
    bluffing: float
    """Any believable guess that names a tile of one's own."""
    public: float
    """One that looks likely to an onlooker, whatever the guesser holds: it gives nothing away."""
    anything: float


class Public(NamedTuple):
    """What an onlooker knows about a guess that may hit."""

    guess: Guess
    rank: int
    chance: float
    held: float
    """The chance that the guesser has the named tile."""
    secrecy: float
    """How little is known of the guesser's row: the logarithm of its number of fillings."""
    outer: bool
    """Whether it aims at the first or the last tile of a row."""


def chance_traits(chance: float) -> dict[str, float]:
    """What makes an honest guess appealing, of the things that depend on the guesser's hand."""
    return {"log chance": log(chance + 0.02), "chance": chance, "sure": chance > SURE}


def public_traits(public: Public) -> dict[str, float]:
    return {
        "log public": log(public.chance + 0.02),
        "public": public.chance,
        "publicly sure": public.chance > SURE,
        "held": public.held,
        "held by secrecy": public.held * public.secrecy,
        "outer": public.outer,
    }


def bluff_traits(public: Public) -> dict[str, float]:
    return {
        "bluff": 1.0,
        "bluff: log public": log(public.chance + 0.02),
        "bluff: held": public.held,
        "bluff: secrecy": public.secrecy,
    }


def _appeal(traits: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """Rounded, since `exp` and `log` may differ in their last digit between Pythons."""
    return int(1e9 * exp(fsum([weights.get(name, 0) * x for name, x in traits.items()]))) / 1e9


@lru_cache(maxsize=16)
def _appeal_by_chance(model: Model, kind: str) -> list[float]:
    weights = model.weights["appeal"][kind]
    return [0.0, *(_appeal(chance_traits(step / _STEPS), weights) for step in range(1, _STEPS + 2))]


class Outlook(NamedTuple):
    """How the guesses look to one hand. Each list follows `Situation.options`."""

    hand: bytes
    counted: list[float]
    trusted: list[float]
    wary: list[float]
    """The chances with named tiles doubted, but not ruled out."""
    appeal: list[float]
    all_appeal: float


class Situation:
    """A moment at which a seat guesses, with all that everyone can see."""

    def __init__(
        self,
        rows: tuple[Row, ...],
        jokers: bool,
        seat: int,
        opening: bool,
        doubted: tuple[tuple[tuple[int, int], ...], ...],
        model: Model,
    ) -> None:
        face_up = face_up_ranks(rows)
        fillings = {
            r: public_fillings(row, face_up, jokers)
            for r, row in enumerate(rows)
            if not all(tile.face_up for tile in row)
        }
        targets = [r for r in fillings if r != seat]
        secrecy = log(fillings[seat].size)
        self._rows = rows
        crowd = len(targets) > 1
        self.kind = f"{'crowd' if crowd else 'duel'} {'opening' if opening else 'again'}"
        self._targets = []
        guesses, alone = [], []
        for r in targets:
            row = fillings[r]
            places = [place for place, tile in enumerate(rows[r]) if not tile.face_up]
            self._targets.append((row, row.trusting(doubted[r]), [o[2] for o in row.options]))
            for column, rank, having in row.options:
                guesses.append((Address(r, places[column]), rank))
                alone.append(having.bit_count() / row.size)
        self._together = RowsTogether(guesses)
        self.options: list[Public] = []
        for (at, rank), chance in zip(guesses, self._together.chances(alone), strict=True):
            held = fillings[seat].using[rank].bit_count() / fillings[seat].size
            outer = at.place in (0, len(rows[at.row]) - 1)
            self.options.append(Public(Guess(at, rank >> 1), rank, chance, held, secrecy, outer))
        self.index = {public.guess: i for i, public in enumerate(self.options)}

        weights = model.weights["appeal"][self.kind]
        self._by_chance = _appeal_by_chance(model, self.kind)
        self._honest_appeal = [_appeal(public_traits(p), weights) for p in self.options]
        self._bluff_appeal = [_appeal(bluff_traits(p), weights) for p in self.options]
        cubes = [p.chance * p.chance * p.chance for p in self.options]
        total = fsum(cubes)
        self._public = [cube / total for cube in cubes]
        self._appeal_of_rank, self._options_of_rank = [0.0] * len(TILES), [0] * len(TILES)
        for public, appeal in zip(self.options, self._bluff_appeal, strict=True):
            self._appeal_of_rank[public.rank] += appeal
            self._options_of_rank[public.rank] += 1
        self._squarings = _SQUARINGS_CROWD if crowd else _SQUARINGS_JOKERS if jokers else 0
        hidden = sum(not tile.face_up for r in targets for tile in rows[r])
        self._anything = 1 / (hidden * len(values(jokers)))
        self._mixes = [style["methods"][self.kind] for style in model.weights["styles"].values()]
        self._known: dict[Guess, dict[bytes, list[float]]] = {}

    def rank(self, guess: Guess) -> int:
        return 2 * guess.value + self._rows[guess.address.row][guess.address.place].colour

    def outlook(self, hand: bytes) -> Outlook:
        """`hand` has the ranks of the guesser's secret tiles."""
        counted: list[float] = []
        trusted: list[float] = []
        wary: list[float] = []
        for fillings, trusting, sets in self._targets:
            possible = fillings.without(hand)
            clean, size = possible & trusting, possible.bit_count() or 1
            plain = [(possible & having).bit_count() / size for having in sets]
            counted += plain
            if clean == possible or not clean:
                trusted += plain
                wary += plain
                continue
            clean_size = clean.bit_count()
            sure = [(clean & having).bit_count() / clean_size for having in sets]
            share = size / (size + (NAMED_DOUBT - 1) * clean_size)
            trusted += sure
            wary += [b + share * (a - b) for a, b in zip(plain, sure, strict=True)]
        if trusted == counted:
            counted = trusted = wary = self._together.chances(counted)
        else:
            counted, trusted, wary = map(self._together.chances, (counted, trusted, wary))
        by_chance = self._by_chance
        appeal = [by_chance[int(chance * _STEPS + 0.99)] for chance in wary]
        appeal = list(map(mul, appeal, self._honest_appeal))
        total = fsum(appeal) + fsum(map(self._appeal_of_rank.__getitem__, hand))
        return Outlook(hand, counted, trusted, wary, appeal, total or 1.0)

    def methods(self, outlook: Outlook, index: int | None) -> Methods:
        """For the guess with this index in `options`. None is one that nobody could believe."""
        hand, counted, trusted, _, appeal, total = outlook
        if index is None:
            return Methods(0, 0, 0, 0, 0, 0, self._anything)
        whatever = self._public[index], self._anything
        if self.options[index].rank in hand:
            bluffs = sum(map(self._options_of_rank.__getitem__, hand))
            return Methods(self._bluff_appeal[index] / total, 0, 0, 0, 1 / bluffs, *whatever)
        if not counted[index]:
            return Methods(0, 0, 0, 0, 0, *whatever)
        return Methods(
            appeal[index] / total,
            self._if_likeliest(counted, index),
            self._if_likeliest(trusted, index),
            1 / (len(counted) - counted.count(0)),
            0,
            *whatever,
        )

    def _if_likeliest(self, chances: list[float], index: int) -> float:
        """The chance that a player who takes the likeliest guess takes this one."""
        best = max(chances)
        if not self._squarings:
            return 1 / chances.count(best) if chances[index] == best else 0.0
        if chances[index] <= best / 2:
            return 0.0
        near = [chance / best for chance in chances if chance > best / 2]
        # Multiplying, unlike `**`, gives the same digits on every Python.
        powers = [share * share * share for share in (chances[index] / best, *near)]
        for _ in range(self._squarings):
            powers = [power * power for power in powers]
        return powers[0] / fsum(powers[1:])

    def by_style(self, methods: Methods) -> list[float]:
        """The chance of a guess for each of the model's styles."""
        a, b, c, d, e, f, g = methods
        return [
            a * t + b * u + c * v + d * w + e * x + f * y + g * z
            for t, u, v, w, x, y, z in self._mixes
        ]

    def likelihoods(self, guess: Guess, hands: list[bytes]) -> list[list[float]]:
        """`by_style` for each hand. It is kept, since a past guess is read at every later move."""
        known, index = self._known.setdefault(guess, {}), self.index.get(guess)
        for hand in hands:
            if hand not in known:
                known[hand] = self.by_style(self.methods(self.outlook(hand), index))
        return list(map(known.__getitem__, hands))


_cached_situation = lru_cache(maxsize=64)(Situation)


def situation(table: Table, model: Model) -> Situation:
    """That of the seat to move. It is the same for everyone, so all who ask share it."""
    rows = tuple(tuple([tile.masked() for tile in row]) for row in table.rows)
    opening = table.phase is Phase.GUESS
    return _cached_situation(rows, table.jokers, table.turn, opening, doubted_columns(table), model)
