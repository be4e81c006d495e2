"""Propose puzzles for a pack of decisions: `python -m tools.content.decision_packs NAME`.

Positions come from games between bots. One is proposed if counting, the evaluator and the play-outs
all favour the same move. Choosing the clearest flatters them, so `bench decisions` plays the
shipped ones again on fresh samples.
"""

import argparse
from collections.abc import Callable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from benchmarks.rivals import Bluffer, Liar
from davinci_core.analysis.evaluator import NOISE, Evaluation
from davinci_core.bots.levels.reader import Reader
from davinci_core.counting import count, odds
from davinci_core.puzzles.decisions.decision import Decision
from davinci_core.puzzles.decisions.reasons import reasons_for
from davinci_core.puzzles.kinds.decision import DecisionPuzzle
from davinci_core.rules.game import Game
from davinci_core.rules.moves import Draw, Guess, Move
from davinci_core.rules.table import Phase
from davinci_core.rules.tiles import Colour
from davinci_core.rules.view import View
from tools.content.play_outs import played_out

GAMES = 1000
"""After each option, for the published figures."""
_TRIAL_GAMES = 100
_LEAST_ESTIMATE, _LEAST_LEAD = 0.06, 0.1
"""What the evaluator must expect of the lead, and what the play-outs must show."""
_MOST_TURNS = 9
"""A person reads every turn."""
_MOST_MISREAD = 0.15
"""How far reading may move a chance, in a puzzle whose reasons only count."""


def _go_on_or_stop(view: View) -> Iterator[list[Move]]:
    likeliest = odds(view.position).best_guesses()[0]
    yield [Guess(likeliest.address, likeliest.value), *view.table.endings()]


def _colours(view: View) -> Iterator[list[Move]]:
    if all(view.table.pool):
        yield [Draw(colour) for colour in Colour]


def _values_of_a_tile(view: View) -> Iterator[list[Move]]:
    for address, values in odds(view.position).tiles.items():
        if len(values) in (2, 3):
            yield [Guess(address, value) for value in values]


class Plan(NamedTuple):
    phase: Phase
    options: Callable[[View], Iterator[list[Move]]]
    most_ways: int
    """Of filling the rival's row."""


PACKS = {
    "go-on-or-stop": Plan(Phase.CHOOSE, _go_on_or_stop, 24),
    "which-colour": Plan(Phase.DRAW, _colours, 10),
    "reading-guesses": Plan(Phase.GUESS, _values_of_a_tile, 6),
}


class Candidate(NamedTuple):
    view: View
    moves: list[Move]
    best: Move
    idea: str
    estimate: float
    """The lead that the evaluator expects."""


def _views(seed: int, plan: Plan) -> Iterator[View]:
    """One game's positions, as its honest players saw them. In two games of three, one bluffs."""
    players = [Reader(seed), (Reader, Bluffer, Liar)[seed % 3](seed)][:: 1 if seed % 2 else -1]
    game = Game.deal(2, seed)
    while game.winner is None:
        view = game.view(game.turn)
        if len(list(groupby(event.seat for event in view.table.events))) > _MOST_TURNS:
            return
        wanted = type(players[game.turn]) is Reader and view.table.phase is plan.phase
        if wanted and 1 < count(view.position) <= plan.most_ways:
            yield view
        game = game.play(players[game.turn].move(view))


def _suits_its_pack(evaluation: Evaluation, moves: list[Move], best: Move) -> bool:
    """Counting must not settle a puzzle about reading, and reading must not sway the others."""
    counted = evaluation.counted
    if evaluation.table.phase is Phase.GUESS and isinstance(best, Guess):
        chances = {m: counted.chance(m.address, m.value) for m in moves if isinstance(m, Guess)}
        return any(chance >= chances[best] for move, chance in chances.items() if move != best)
    return all(
        abs(chance - counted.chance(address, value)) <= _MOST_MISREAD
        for address, chances in evaluation.hit_chances.items()
        for value, chance in chances.items()
    )


def candidate(view: View, moves: list[Move]) -> Candidate | None:
    """If the evaluator clearly prefers one option, to the others and to every move that isn't
    offered, and counting shows why."""
    evaluation = Evaluation(view)
    best, second, *_ = sorted(map(evaluation.value, moves), key=lambda valued: -valued.winning)
    estimate = best.winning - second.winning
    if estimate < _LEAST_ESTIMATE or not _suits_its_pack(evaluation, moves, best.move):
        return None
    idea = reasons_for(view, moves, best.move).idea
    if idea is None or evaluation.best.winning - best.winning >= NOISE / 2:
        return None
    return Candidate(view, moves, best.move, idea.key.rpartition(".")[2], estimate)


def candidates(plan: Plan, seeds: range) -> Iterator[Candidate]:
    for view in (view for seed in seeds for view in _views(seed, plan)):
        yield from filter(None, (candidate(view, moves) for moves in plan.options(view)))


def confirmed(found: Candidate) -> Decision | None:
    for games, seed in ((_TRIAL_GAMES, "trial"), (GAMES, "pack")):
        decision = played_out(found.view, found.moves, games, seed)
        if decision.best.move != found.best or decision.lead < _LEAST_LEAD:
            return None
    return decision if decision.is_clear else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=PACKS)
    parser.add_argument("--deals", type=int, default=2000, help="how many games to look through")
    parser.add_argument("--each", type=int, default=4, help="how many to propose for each idea")
    arguments = parser.parse_args()
    found = candidates(PACKS[arguments.name], range(arguments.deals))
    clearest_first = sorted(found, key=lambda one: (one.idea, -one.estimate))
    for idea, group in groupby(clearest_first, lambda one: one.idea):
        for decision in islice(filter(None, map(confirmed, group)), arguments.each):
            print(f"# {idea}: {' '.join(map(str, DecisionPuzzle.of(decision).solution()))}")
            print(f"decision  {decision}\n", flush=True)


if __name__ == "__main__":
    main()
