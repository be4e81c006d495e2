"""Making cracks: deal, hide tiles while one arrangement remains, then nudge towards a recipe."""

from collections.abc import Callable, Generator, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from davinci_core.counting import arrangements, count
from davinci_core.puzzles.grading import (
    LONGEST_ROW,
    Grade,
    Level,
    grade,
    idle_misses,
    late_openers,
    rung_needed,
    shortfalls,
)
from davinci_core.rules.position import Position, Slot
from davinci_core.rules.tiles import Colour, Tile, tile_set

_SHORTEST_ROW = 3
_CLIMB = 300
_NUDGES = 120
_TAKES_BOTH_LINES = 3


class Recipe(NamedTuple):
    tiles: range
    rows: tuple[int, ...]
    hidden: int
    """The most tiles to hide at first."""
    misses: int
    rung: int
    """The rung that the puzzle must need, at least."""
    faults: Callable[[Position, Grade], int]
    """How far a draft is from what is wanted: 0 when it will do."""
    jokers: bool = False


class Draft(NamedTuple):
    rows: tuple[tuple[Tile, ...], ...]
    hidden: dict[Tile, tuple[int, ...]]
    """The hidden tiles, each with its misses."""
    jokers: bool

    @property
    def position(self) -> Position:
        hidden = self.hidden
        rows = (
            tuple(
                Slot(tile.colour, None, hidden[tile])
                if tile in hidden
                else Slot(tile.colour, tile.value)
                for tile in row
            )
            for row in self.rows
        )
        return Position(tuple(rows), self.jokers)

    @property
    def tiles(self) -> list[Tile]:
        return [tile for row in self.rows for tile in row]

    def with_hidden(self, tile: Tile, misses: tuple[int, ...] = ()) -> "Draft":
        return self._replace(hidden={**self.hidden, tile: misses})

    def with_shown(self, tile: Tile) -> "Draft":
        return self._replace(hidden={t: misses for t, misses in self.hidden.items() if t != tile})


def attempts(recipe: Recipe, dice: Random) -> Iterator[Position | None]:
    """An endless run of small pieces of work: None for each, and a crack whenever one is done."""
    rows = dice.choice(recipe.rows)
    while True:
        yield None
        draft = _hide(_deal(recipe, rows, dice), recipe, dice)
        if harder := (yield from _climbed(draft, recipe, dice)):
            yield from _nudged(harder, recipe, dice)


def _deal(recipe: Recipe, rows: int, dice: Random) -> Draft:
    size = min(dice.choice(recipe.tiles), rows * LONGEST_ROW)
    tiles = dice.sample(tile_set(recipe.jokers), len(tile_set(recipe.jokers)))
    if recipe.rung > 1:
        # Only place needs a colour that is all on the table.
        colour = dice.choice(list(Colour))
        tiles.sort(key=lambda tile: tile.colour != colour)
    dealt = dice.sample(tiles[:size], size)
    hands: list[tuple[Tile, ...]] = [()] * rows
    for index, tile in enumerate(dealt):
        hands[index % rows] = _inserted(hands[index % rows], tile, dice)
    return Draft(tuple(hands), {}, recipe.jokers)


def _inserted(row: tuple[Tile, ...], tile: Tile, dice: Random) -> tuple[Tile, ...]:
    higher = (i for i, other in enumerate(row) if other > tile and not other.is_joker)
    place = dice.randint(0, len(row)) if tile.is_joker else next(higher, len(row))
    return (*row[:place], tile, *row[place:])


def _hide(draft: Draft, recipe: Recipe, dice: Random) -> Draft:
    for tile in dice.sample(draft.tiles, len(draft.tiles)):
        if len(draft.hidden) < recipe.hidden:
            draft = made_unique(draft.with_hidden(tile), recipe, dice) or draft
    return draft


def made_unique(draft: Draft, recipe: Recipe, dice: Random) -> Draft | None:
    """The draft if it has one arrangement, or has after one more miss."""
    position = draft.position
    if (total := count(position)) == 1:
        return draft
    if total > 2 or sum(map(len, draft.hidden.values())) >= recipe.misses or dice.random() < 0.5:
        return None
    wrong = [
        (tile, value)
        for other in islice(arrangements(position), 2)
        for (row, place), value in sorted(other.items())
        if (tile := draft.rows[row][place]).value != value
    ]
    tile, value = dice.choice(wrong)
    return draft.with_hidden(tile, tuple(sorted((*draft.hidden[tile], value))))


def without_idle_misses(draft: Draft) -> Draft:
    while idle := next(idle_misses(draft.position), None):
        (row, place), value = idle
        tile = draft.rows[row][place]
        draft = draft.with_hidden(tile, tuple(m for m in draft.hidden[tile] if m != value))
    return draft


def changed(draft: Draft, dice: Random, *, may_show: bool = True) -> Draft:
    """Turn a tile over, trade a hidden tile for a shown one, or move a tile to another row."""
    tile, roll = dice.choice(draft.tiles), dice.random()
    if roll < 0.4:
        if tile not in draft.hidden:
            return draft.with_hidden(tile)
        return draft.with_shown(tile) if may_show else draft
    if roll < 0.6 and draft.hidden:
        return draft.with_shown(dice.choice(list(draft.hidden))).with_hidden(tile)
    rows = [tuple(other for other in row if other != tile) for row in draft.rows]
    to = dice.randrange(len(rows))
    rows[to] = _inserted(rows[to], tile, dice)
    fits = all(_SHORTEST_ROW <= len(row) <= LONGEST_ROW for row in rows)
    return draft._replace(rows=tuple(rows)) if fits else draft


def _climbed(draft: Draft, recipe: Recipe, dice: Random) -> Generator[None, None, Draft | None]:
    """Wander among drafts that are no easier, until one needs the recipe's rung. A hard draft is
    far likelier to lie next to a medium one than to be dealt."""
    rung = rung_needed(draft.position)
    for _ in range(_CLIMB if rung > 1 else 0):
        if rung >= recipe.rung:
            break
        other = changed(draft, dice, may_show=False)
        if other == draft or len(other.hidden) > recipe.hidden + 1:
            continue
        if unique := made_unique(other, recipe, dice):
            yield None
            if (needed := rung_needed(unique.position)) >= rung:
                draft, rung = unique, needed
    return draft if rung >= recipe.rung else None


def _nudged(draft: Draft, recipe: Recipe, dice: Random) -> Iterator[Position | None]:
    """Keep each small change that makes the draft no worse, until it has no faults."""

    def faults(position: Position) -> int:
        graded = grade(position)
        return recipe.faults(position, graded) + 5 * (len(position.hidden()) - len(graded.solved))

    draft = without_idle_misses(draft)
    least = faults(draft.position)
    for _ in range(_NUDGES):
        if not least:
            yield draft.position
            return
        other = changed(draft, dice)
        if other != draft and (unique := made_unique(other, recipe, dice)):
            yield None
            if recipe.rung == 1 or rung_needed(unique.position) >= recipe.rung:
                unique = without_idle_misses(unique)
                if (found := faults(unique.position)) <= least:
                    draft, least = unique, found


def chores(position: Position, graded: Grade, pencil_steps: int, widest: int) -> int:
    """What makes a sound puzzle dull: bookkeeping, or a row that is all shown or all hidden."""
    flat_rows = sum(len({slot.value is None for slot in row}) == 1 for row in position.rows)
    return max(graded.pencil_steps - pencil_steps, 0) + max(graded.widest - widest, 0) + flat_rows


def _easy(position: Position, graded: Grade) -> int:
    at_once = max(len(position.hidden()) // 2 - late_openers(position), 0)
    return _gaps(Level.EASY, position, graded) + chores(position, graded, 0, 1) + at_once


def _medium(position: Position, graded: Grade) -> int:
    repetition = max(graded.insights - 4, 0)
    return _gaps(Level.MEDIUM, position, graded) + chores(position, graded, 5, 4) + repetition


def _hard(position: Position, graded: Grade) -> int:
    return _gaps(Level.HARD, position, graded) + chores(position, graded, 8, 4)


def _hard_with_more(position: Position, graded: Grade) -> int:
    return _hard(position, graded) + (sum(graded.chains) <= _TAKES_BOTH_LINES)


def _gaps(level: Level, position: Position, graded: Grade) -> int:
    return 2 * sum(shortfalls(level, position, graded).values())


_MEDIUM = Recipe(range(19, 25), (2, 3, 3, 4), 11, 2, 2, _medium)
_HARD = Recipe(range(22, 25), (3, 3, 4), 15, 3, 4, _hard)

RECIPES = {
    Level.EASY: (Recipe(range(12, 19), (2, 3, 3), 6, 2, 1, _easy),),
    Level.MEDIUM: (_MEDIUM, _MEDIUM, _MEDIUM._replace(rows=(3, 4), hidden=13, rung=3)),
    Level.HARD: (_HARD, _HARD, _HARD, _HARD._replace(faults=_hard_with_more)),
}
"""Left to chance, nearly every medium would be about only place, and every hard takes both."""
