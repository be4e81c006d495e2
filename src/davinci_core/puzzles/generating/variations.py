"""A new puzzle after a model: about the same idea, and about as hard."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from davinci_core.puzzles.generating.cracks import (
    Draft,
    Recipe,
    changed,
    made_unique,
    without_idle_misses,
)
from davinci_core.puzzles.grading import grade
from davinci_core.puzzles.kinds.crack import Crack
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.reasoning import Technique
from davinci_core.reasoning.explain import tell
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import JOKER

_CHANGES, _FEWEST_CHANGES, _TRIES = 8, 3, 400


def variation(model: Puzzle, ideas: Sequence[Technique], dice: Random) -> Puzzle | None:
    """None if this much work finds none. A crack is changed a tile at a time, which is far quicker
    than waiting for a deal that needs a rare technique."""
    if isinstance(model, Crack):
        return _walked(model, ideas, dice)
    if not model.levels:
        return None
    made = model.generate(model.level if model.level in model.levels else model.levels[0], dice)
    return None if made is None or any(made.pack_faults(ideas)) else made


def _walked(model: Crack, ideas: Sequence[Technique], dice: Random) -> Crack | None:
    position, graded = model.position, grade(model.position)
    tiles = position.with_values(model.odds.certain()).known()
    rows = [tuple(t for t, at in tiles.items() if at.row == r) for r in range(len(position.rows))]
    hidden = {tile: position.at(at).misses for tile, at in tiles.items() if at in model.odds.tiles}
    draft = start = Draft(tuple(rows), hidden, position.jokers)
    recipe = Recipe(range(0), (), 0, sum(map(len, hidden.values())), 1, lambda *_: 0)
    used = Counter(tell(*hint).technique for hint in graded.hints)

    def is_alike(other: Position) -> bool:
        found = grade(other)
        uses = Counter(tell(*hint).technique for hint in found.hints)
        return (
            len(found.solved) == len(other.hidden())
            and found.rung == graded.rung
            and abs(found.effort - graded.effort) <= graded.effort // 5
            and 4 * sum(uses[idea] for idea in ideas) >= 3 * sum(used[idea] for idea in ideas)
            and (JOKER in found.solved.values()) == (JOKER in graded.solved.values())
        )

    changes = 0
    for _ in range(_TRIES):
        if (other := changed(draft, dice)) == draft or not other.hidden:
            continue
        if (unique := made_unique(other, recipe, dice)) is None:
            continue
        if is_alike((unique := without_idle_misses(unique)).position):
            draft, changes = unique, changes + 1
            if changes >= _CHANGES and draft.hidden.keys() != start.hidden.keys():
                break
    is_new = changes >= _FEWEST_CHANGES and draft.hidden.keys() != start.hidden.keys()
    return Crack(draft.position) if is_new else None
