"""Making mysteries: deal a table, lay true clues under it wave by wave, and keep the best."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, product
from random import Random
from typing import NamedTuple

from davinci_core.counting import odds
from davinci_core.counting.with_clues import Arrangements
from davinci_core.puzzles.mysteries.mystery import ANIMALS, Mystery, PlacedClue
from davinci_core.puzzles.mysteries.scoring import Measures, is_giveaway, proofs
from davinci_core.puzzles.mysteries.solving import Solver, plain_doubt
from davinci_core.puzzles.mysteries.titles import MOTIFS, Title
from davinci_core.puzzles.mysteries.unfolding import Numbers, Unfolding
from davinci_core.puzzles.mysteries.week import (
    BLUNT_KINDS,
    FEWEST_WAVES,
    LARGEST_WAVE,
    MOST_CHORES,
    SLEEP,
    Standard,
)
from davinci_core.rules.clues import KNOWLEDGE_KINDS, Clue, ClueKind
from davinci_core.rules.position import Position, Slot
from davinci_core.rules.tiles import NUMBERS, Address, tile_set

_ARRANGEMENTS_A_TILE = 700
"""More would make hints and the library's check slow, and tiles too open to think about."""
_DRAFTS_A_TABLE = 3
_OPTIONS_A_WAVE = 3
_TRIES_A_WAVE = 8
_SECOND_THOUGHTS = 2


def best_mystery(standard: Standard, dice: Random, among: int, drafts: int) -> Mystery | None:
    """The best of the first `among` that meet the standard, in at most so many drafts."""
    # With one kind left out, each mystery has a flavour of its own.
    optional = sorted(standard.kinds - {standard.featured, *KNOWLEDGE_KINDS, *BLUNT_KINDS})
    standard = standard._replace(kinds=standard.kinds - {dice.choice(optional)})
    finished = filter(None, islice(_drafts(standard, dice), drafts))
    sound = (measures for measures in finished if not any(measures.shortfalls(standard)))
    best = max(islice(sound, among), key=lambda measures: measures.score(standard), default=None)
    return best.mystery if best else None


def titled(mystery: Mystery, featured: ClueKind | None, setting: str, dice: Random) -> Mystery:
    """Named after what someone knew, or else after the day's kind of clue."""
    clues = mystery.clues
    stars = [placed for placed in clues if placed.clue.kind in KNOWLEDGE_KINDS]
    star = dice.choice(stars or [p for p in clues if p.clue.kind is featured] or clues)
    row = star.speaker if star.clue.row is None else star.clue.row
    return mystery._replace(title=Title(dice.choice(MOTIFS[star.clue.kind]), row, setting))


def _drafts(standard: Standard, dice: Random) -> Iterator[Measures | None]:
    while True:
        position, answer = _table(standard, dice)
        arrangements = Arrangements(position)
        knowledge = _true(arrangements, answer, _knowledge_clues(arrangements, standard))
        if len({clue.tiles for clue in knowledge}) < standard.knowledge:
            continue
        clues = knowledge + _true(arrangements, answer, _number_clues(position, answer, standard))
        cast = tuple(dice.sample(list(ANIMALS), len(position.rows)))
        for _ in range(_DRAFTS_A_TABLE):
            start = _Draft(Unfolding(Mystery(position, (), cast), arrangements), {})
            done = _Author(answer, clues, standard, dice).finished(start)
            yield Measures(_polished(done.unfolding)) if done else None


def _table(standard: Standard, dice: Random) -> tuple[Position, Numbers]:
    """A table that settles nothing by itself, on which everyone hides a tile; and its answer."""
    shape, hidden = list(dice.choice(standard.shapes)), dice.choice(standard.hidden)
    while True:
        dice.shuffle(shape)
        dealt = iter(dice.sample(tile_set(jokers=False), sum(shape)))
        hands = [sorted(islice(dealt, length)) for length in shape]
        whole = Position(tuple(tuple(Slot(t.colour, t.value) for t in hand) for hand in hands))
        addresses = sorted(dice.sample([address for address, _ in whole.slots()], hidden))
        if len({address.row for address in addresses}) < len(shape):
            continue
        position = whole.with_slots({at: Slot(whole.at(at).colour) for at in addresses})
        found = odds(position)
        few = found.arrangements <= _ARRANGEMENTS_A_TILE * hidden
        narrow = sum(len(tile) <= standard.widest for tile in found.tiles.values())
        if few and not found.certain() and 2 * narrow > hidden:
            return position, {at: hands[at.row][at.place].value for at in addresses}


def _knowledge_clues(arrangements: Arrangements, standard: Standard) -> Iterator[Clue]:
    rows = range(len(arrangements.position.rows))
    for kind, about, row in product(KNOWLEDGE_KINDS, arrangements.hidden, rows):
        clue = Clue(kind, (about,), row)
        if kind in standard.kinds and row != about.row and plain_doubt(arrangements, clue):
            yield clue


def _number_clues(position: Position, answer: Numbers, standard: Standard) -> Iterator[Clue]:
    """Those that may be true. No sum has a 0 in it, and no gap is too wide to see at once."""
    clues = [Clue(kind, (at,)) for at in answer for kind in (ClueKind.ODD, ClueKind.EVEN)]
    for (first, a), (second, b) in combinations(answer.items(), 2):
        pair = (first, second)
        clues += [Clue(ClueKind.SUM, pair, number=a + b)] if a and b else []
        if a == b:
            clues.append(Clue(ClueKind.SAME, pair))
            continue
        clues += (
            [Clue(ClueKind.GAP, pair, number=abs(a - b))] if abs(a - b) < standard.widest else []
        )
        clues.append(Clue(ClueKind.ABOVE, pair if a > b else (second, first)))
    row_kinds = (ClueKind.HAS, ClueKind.LACKS, ClueKind.EVENS)
    for kind, row, number in product(row_kinds, range(len(position.rows)), NUMBERS):
        clues.append(Clue(kind, (), row, number))
    return (clue for clue in clues if clue.kind in standard.kinds)


def _true(arrangements: Arrangements, answer: Numbers, clues: Iterator[Clue]) -> list[Clue]:
    truth = arrangements.every
    for address, number in answer.items():
        truth &= arrangements.having[address][number]
    return [clue for clue in clues if arrangements.where_true(clue) & truth]


class _Draft(NamedTuple):
    """A mystery as far as it is written."""

    unfolding: Unfolding
    up: Numbers
    """The tiles that its clues prove."""
    last_wave: tuple[Address, ...] = ()
    waves: int = 0
    unused: tuple[Clue, ...] = ()
    """Clues that no proof has needed yet."""
    giveaways: int = 0
    chores: int = 0
    rating: float = 0
    """Of the last wave."""

    @property
    def clues(self) -> list[Clue]:
        return [clue for _, clue in self.unfolding.mystery.clues]


class _Author:
    """Adds one wave at a time, the best of a few, and goes back a wave when it gets stuck."""

    def __init__(
        self, answer: Numbers, true_clues: Sequence[Clue], standard: Standard, dice: Random
    ) -> None:
        self.answer, self.true_clues, self.standard, self.dice = answer, true_clues, standard, dice
        self.patience = len(answer) + _SECOND_THOUGHTS

    def finished(self, draft: _Draft) -> _Draft | None:
        if len(draft.up) == len(self.answer):
            return draft
        self.patience -= 1
        options = filter(None, islice(self._next_waves(draft), _TRIES_A_WAVE))
        for option in sorted(islice(options, _OPTIONS_A_WAVE), key=lambda o: -o.rating):
            if self.patience > 0 and (done := self.finished(option)):
                return done
        return None

    def _next_waves(self, draft: _Draft) -> Iterator[_Draft | None]:
        """Ways to give each tile of the last wave a clue: any for all but one of them, and then
        one that bites. One that needs a clue which is still unused is preferred."""
        arrangements, told = draft.unfolding.arrangements, draft.clues
        speakers: list[Address | None] = [*draft.last_wave] or [None] * self.dice.choice((1, 2, 2))
        fitting = arrangements.fitting(told)
        fresh = {
            clue: where_true
            for clue in self.true_clues
            if fitting & ~(where_true := arrangements.where_true(clue)) and _is_fresh(clue, draft)
        }
        otherwise = [
            arrangements.every ^ arrangements.having[address][number]
            for address, number in self.answer.items()
            if address not in draft.up
        ]
        most = min(LARGEST_WAVE, len(otherwise) - max(FEWEST_WAVES - draft.waves - 1, 0))

        def proves(chosen: int) -> int:
            return [chosen & other for other in otherwise].count(0)

        if not self._can_meet_standard(draft, fresh):
            return
        biting: dict[Clue, int] = {}
        while fresh:
            if not biting or len(speakers) > 1:
                first = [self._drawn(list(fresh), draft) for _ in speakers[1:]]
                beside = fitting & arrangements.fitting(first)
                before = proves(beside)
                biting = {
                    clue: size
                    for clue, where_true in fresh.items()
                    if before < (size := proves(beside & where_true)) <= most
                    and not any(_on_same_tiles(clue, other) for other in first)
                }
            if biting:
                alone = arrangements.fitting(clue for clue in told if clue not in draft.unused)
                helped = [
                    c for c, size in biting.items() if size > before + proves(alone & fresh[c])
                ]
                choice = helped if helped and self.dice.random() < 0.8 else list(biting)
                del biting[last := self._drawn(choice, draft)]
                yield self._with(draft, _placed([*first, last], speakers))
            else:
                yield None
            if not biting and len(speakers) == 1:
                return

    def _can_meet_standard(self, draft: _Draft, fresh: Iterable[Clue]) -> bool:
        kinds = {clue.kind for clue in (*draft.clues, *fresh)}
        if self.standard.knowledge and kinds.isdisjoint(KNOWLEDGE_KINDS):
            return False
        return self.standard.featured is None or self.standard.featured in kinds

    def _drawn(self, clues: Sequence[Clue], draft: _Draft) -> Clue:
        """A kind is drawn first, so that the many sums don't crowd out the rest."""
        kinds = sorted({clue.kind for clue in clues})
        [kind] = self.dice.choices(kinds, [2 ** self._appetite(kind, draft) for kind in kinds])
        return self.dice.choice([clue for clue in clues if clue.kind is kind])

    def _appetite(self, kind: ClueKind, draft: _Draft) -> int:
        """How much this mystery wants one more clue of a kind."""
        times = sum(clue.kind is kind for _, clue in draft.unfolding.mystery.clues)
        wanted = kind in KNOWLEDGE_KINDS or kind is self.standard.featured
        return 4 if wanted and not times else -times - (kind in BLUNT_KINDS)

    def _with(self, draft: _Draft, more: list[PlacedClue]) -> _Draft | None:
        """The draft with these clues and the wave that they open, if its proofs are fair."""
        mystery, standard = draft.unfolding.mystery, self.standard
        longer = mystery._replace(clues=(*mystery.clues, *more))
        unfolding = Unfolding(longer, draft.unfolding.arrangements)
        wave, found = unfolding.certain(draft.up), list(proofs(unfolding, draft.up))
        if len(found) < len(wave) or not all(proof.is_fair(standard) for proof in found):
            return None
        used = {longer.clues[index].clue for proof in found for index in proof.clues}
        unused = tuple(c for c in (*draft.unused, *(p.clue for p in more)) if c not in used)
        solver, new = Solver(unfolding, draft.up), range(len(mystery.clues), len(longer.clues))
        giveaways = sum(is_giveaway(solver, index) for index in new)
        if draft.giveaways + giveaways > standard.giveaways * (len(self.answer) - 2):
            return None
        chores = sum(proof.is_chore(longer) for proof in found)
        if draft.chores + chores > MOST_CHORES:
            return None
        rating = self.dice.random() * 2 - 6 * giveaways
        rating += sum(self._appetite(clue.kind, draft) for _, clue in more if clue in used)
        rating += 4 * len(used.intersection(draft.unused))
        rating -= 4 * chores
        if standard.together:
            rating += 2 * max(proof.effort for proof in found)
            # A wider wave has a clue to spare, to be needed later.
            rating += 4 * any(len(proof.clues) > 1 for proof in found) + 2 * (len(wave) == 2)
        # A single tile that is left over could only be given away.
        rating -= 6 * (len(draft.up) + len(wave) == len(self.answer) - 1)
        return _Draft(
            unfolding,
            draft.up | wave,
            (*wave,),
            draft.waves + 1,
            unused,
            draft.giveaways + giveaways,
            draft.chores + chores,
            rating,
        )


def _on_same_tiles(one: Clue, other: Clue) -> bool:
    return bool(one.tiles) and set(one.tiles) == set(other.tiles)


def _is_fresh(clue: Clue, draft: _Draft) -> bool:
    """It names only hidden tiles, and not the same ones as an earlier clue. That someone knew a
    tile which is up by now still tells what they hold."""
    if clue.kind is not ClueKind.KNOWS and not draft.up.keys().isdisjoint(clue.tiles):
        return False
    return not any(_on_same_tiles(clue, old) for _, old in draft.unfolding.mystery.clues)


def _placed(clues: list[Clue], speakers: Sequence[Address | None]) -> list[PlacedClue]:
    """Each clue goes to someone who can say it about their own row, if there is one."""
    free, placed = list(speakers), []
    for clue in sorted(clues, key=lambda clue: clue.row is None):
        free.remove(under := next((at for at in free if at and at.row == clue.row), free[0]))
        placed.append(PlacedClue(under, clue))
    return placed


def _polished(unfolding: Unfolding) -> Unfolding:
    """A clue that is told earlier can make another idle, so idle ones are dropped twice."""
    return _without_idle_clues(_with_sleepers(_without_idle_clues(unfolding)))


def _with_sleepers(unfolding: Unfolding) -> Unfolding:
    """Move each clue that can do nothing by itself to a much earlier tile that has none."""
    waves, clues = unfolding.waves, list(unfolding.mystery.clues)
    wave_of = {address: number for number, wave in enumerate(waves) for address in wave}
    for index, (under, clue) in enumerate(unfolding.mystery.clues):
        speaking = {placed.under for placed in clues}
        earlier = [at for at in wave_of if under and wave_of[at] <= wave_of[under] - SLEEP]
        for silent in (at for at in earlier if at not in speaking):
            moved = (*clues[:index], PlacedClue(silent, clue), *clues[index + 1 :])
            tried = Unfolding(unfolding.mystery._replace(clues=moved), unfolding.arrangements)
            if tried.waves == waves:
                clues = list(moved)
                break
    clues.sort(key=lambda placed: -1 if placed.under is None else wave_of[placed.under])
    return Unfolding(unfolding.mystery._replace(clues=tuple(clues)), unfolding.arrangements)


def _without_idle_clues(unfolding: Unfolding) -> Unfolding:
    """A clue is idle if all tiles can be turned up without it."""
    for placed in unfolding.mystery.clues:
        others = tuple(other for other in unfolding.mystery.clues if other is not placed)
        fewer = Unfolding(unfolding.mystery._replace(clues=others), unfolding.arrangements)
        if len(fewer.answer) == len(unfolding.arrangements.hidden):
            unfolding = fewer
    return unfolding
