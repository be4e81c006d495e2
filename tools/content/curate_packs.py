"""Propose puzzles for a pack: `python -m tools.content.curate_packs NAME`.

Each pack has a measure: how often the proof uses the pack's idea, and how little else it needs.
Candidates are made to ask ever more of it, and are printed with their proofs, least effort first.
Read them, and copy the best twelve into the pack's file.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from random import Random
from typing import NamedTuple

from davinci_core.puzzles.generating import cracks
from davinci_core.puzzles.grading import LONGEST_CHAIN, Grade, grade, idle_misses
from davinci_core.puzzles.kinds.crack import Crack
from davinci_core.puzzles.kinds.odds import BestOdds
from davinci_core.puzzles.kinds.sure import Sure
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.reasoning import Step, Technique
from davinci_core.reasoning.explain import tell
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import JOKER
from davinci_core.words import Message

TIERS = 4
_GAME_POSITIONS_A_CANDIDATE = 6


class Measure(NamedTuple):
    shows_idea: Callable[[Step], bool]
    rung: int
    """The highest rung that the proof may use."""
    tiers: tuple[tuple[int, int], ...]
    """For each tier: the steps that must show the idea, and the most steps in all."""
    tiles: range
    misses: int = 0
    needs: int = 1
    """The rung that the proof must reach."""
    jokers: bool = False


def _uses(technique: Technique) -> Callable[[Step], bool]:
    return lambda step: step.technique is technique


def _says(*beginnings: str) -> Callable[[Step], bool]:
    def says(step: Step) -> bool:
        parts = step.message.params["parts"]
        assert isinstance(parts, list)
        return any(isinstance(p, Message) and p.key.startswith(beginnings) for p in parts)

    return says


_RISING = ((1, 2), (2, 3), (3, 5), (4, 7))
_SMALL, _LARGE = range(8, 17), range(19, 25)
MEASURES = {
    "ties": Measure(_says("step.tie"), 1, ((2, 2), (3, 3), (4, 5), (5, 7)), _SMALL),
    "room": Measure(_says("step.room"), 1, ((1, 3), (2, 4), (3, 6), (4, 8)), _SMALL),
    "seen": Measure(_uses(Technique.SEEN), 1, ((2, 2), (3, 3), (4, 5), (6, 7)), _SMALL),
    "misses": Measure(_says("step.missed"), 1, _RISING, _SMALL, misses=6),
    "one-left": Measure(_uses(Technique.ONE_LEFT), 1, _RISING, range(12, 19), misses=6),
    "only-place": Measure(
        _uses(Technique.ONLY_PLACE), 2, ((1, 4), (1, 6), (2, 8), (3, 11)), range(16, 23), 0, 2
    ),
    "groups": Measure(
        _uses(Technique.GROUP), 3, ((1, 6), (1, 8), (1, 11), (2, 15)), _LARGE, 2, 3
    ),
    "takes-both": Measure(
        _uses(Technique.TAKES_BOTH), 4, ((1, 6), (1, 8), (1, 11), (1, 15)), _LARGE, 2, 4
    ),
    "what-if": Measure(
        _uses(Technique.WHAT_IF), 4, ((1, 7), (1, 10), (1, 13), (1, 18)), _LARGE, 3, 4
    ),
    "jokers": Measure(
        lambda step: JOKER in step.values, 3, ((1, 2), (1, 4), (2, 6), (3, 9)), range(10, 22), 3,
        jokers=True,
    ),
}  # fmt: skip
_FROM_GAMES: dict[str, type[Puzzle]] = {"sure-things": Sure, "best-odds": BestOdds}


def _faults(measure: Measure, ideas: int, most: int, position: Position, graded: Grade) -> int:
    steps = [tell(*hint) for hint in graded.hints]
    # A high rung is too rare to ask for a length as well: such a puzzle is shortened afterwards.
    length = max(len(steps) - most, most - 2 - len(steps), 0) if measure.needs == 1 else 0
    return (
        length
        + 2 * max(ideas - sum(map(measure.shows_idea, steps)), 0)
        + 2 * max(graded.rung - measure.rung, 0)
        + max(max(graded.chains, default=0) - LONGEST_CHAIN, 0)
        + cracks.chores(position, graded, 6 if measure.rung > 1 else 1, 4)
    )


def _shortened(position: Position, recipe: cracks.Recipe, most: int) -> Position:
    """Turn tiles up while the puzzle keeps to its recipe, until its proof has so few steps."""
    for address, value in reversed(grade(position).solved.items()):
        easier = position.with_values({address: value})
        if len(grade(position).hints) <= most:
            break
        if not recipe.faults(easier, grade(easier)):
            position = easier
    while idle := next(idle_misses(position), None):
        slot = position.at(idle[0])
        misses = tuple(miss for miss in slot.misses if miss != idle[1])
        position = position.with_slots({idle[0]: slot._replace(misses=misses)})
    return position


def _cracks(measure: Measure, each: int, dice: Random) -> Iterator[Puzzle]:
    for tier, (ideas, most) in enumerate(measure.tiers):
        # Small tables come first.
        span = len(measure.tiles) // 2
        start = measure.tiles.start + span * tier // (TIERS - 1)
        recipe = cracks.Recipe(
            tiles=range(start, min(start + span + 1, measure.tiles.stop)),
            rows=(3,) if start >= 17 else (2,) if most <= 4 else (2, 3),
            hidden=most if measure.needs == 1 else 15,
            misses=measure.misses,
            rung=measure.needs,
            faults=partial(_faults, measure, ideas, most),
            jokers=measure.jokers,
        )
        for _ in range(each):
            position = next(filter(None, cracks.attempts(recipe, dice)))
            yield Crack(_shortened(position, recipe, most))


def _from_games(kind: type[Puzzle], wanted: int, seed: int) -> list[Puzzle]:
    """An even spread over the efforts that occur."""
    found = filter(None, (kind.generate("table", Random(f"pack {seed} {n}")) for n in count()))
    many = sorted(islice(found, wanted * _GAME_POSITIONS_A_CANDIDATE), key=effort)
    return many[::-_GAME_POSITIONS_A_CANDIDATE]


def effort(puzzle: Puzzle) -> int:
    """What a pack rises in: the effort of the proof or, for odds, the number of arrangements."""
    if isinstance(puzzle, BestOdds):
        return puzzle.odds.arrangements
    return grade(puzzle.position).effort


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=[*MEASURES, *_FROM_GAMES])
    parser.add_argument("--each", type=int, default=4, help="candidates for each of four tiers")
    parser.add_argument("--seed", type=int, default=0)
    name, each, seed = vars(parser.parse_args()).values()
    if name in MEASURES:
        puzzles = list(_cracks(MEASURES[name], each, Random(f"{name} {seed}")))
    else:
        puzzles = _from_games(_FROM_GAMES[name], each * TIERS, seed)
    for number, puzzle in enumerate(sorted(puzzles, key=effort), 1):
        print(number, puzzle.kind, puzzle.position)
        for step in puzzle.solution():
            print(f"#   {step.address}: {step}")
            for line in step.chain:
                print(f"#       {line.address or '-'}: {line}")


if __name__ == "__main__":
    main()
