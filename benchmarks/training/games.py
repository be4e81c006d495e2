"""Training games, and what is learnt from each: how turns ended, and how players chose."""

from collections.abc import Mapping, Sequence
from math import exp
from random import Random
from typing import NamedTuple

from benchmarks.training.styles import Habits, Observation, observe
from davinci_core import Game, Guess, Move, Tile, View
from davinci_core.analysis.evaluator import Evaluation, Valued
from davinci_core.analysis.evaluator.features import Ending
from davinci_core.analysis.evaluator.model import Model
from davinci_core.analysis.evaluator.reading import habits
from davinci_core.bots import Bot, Decision
from davinci_core.bots.evaluator_player import EvaluatorPlayer
from davinci_core.bots.levels.reader import Reader
from davinci_core.rules.table import Phase, Table

EXPLORATION = 0.08
"""How often a pupil tries a move that it thinks worse."""
SEARCHED_DRAWS = 0.2
TRACE = 0.75
"""How much of a later surprise is put down to an earlier turn: the lambda of TD learning."""


class Sample(NamedTuple):
    ending: Ending
    winning: float
    """The target, if the pupil's guesses hit as often as it expects."""
    at_stake: float
    """How much of that target rides on them."""


class Luck(NamedTuple):
    """The winning chance that one guess's outcome gave above its expectation, and how much of it
    was at stake."""

    gained: float
    at_stake: float

    @classmethod
    def of(cls, guess: Valued, hit: bool) -> "Luck":
        swing = guess.if_hit - guess.if_ended
        return cls((hit - guess.hit) * swing, guess.hit * (1 - guess.hit) * swing)


class Choice(NamedTuple):
    best: float
    chosen: Valued
    intended: Move
    """What the pupil would have played if it weren't exploring."""
    draws: Mapping[Tile, tuple[float, float]]


class Lessons(NamedTuple):
    samples: list[Sample]
    luck: list[Luck]
    guesses: list[Observation]
    habits: Habits


class Pupil(EvaluatorPlayer):
    """A player that experiments, and notes its choices by the number of the event."""

    def __init__(self, seed: int, model: Model) -> None:
        super().__init__(seed, model)
        self.choices: dict[int, Choice] = {}

    def draw(self, view: View, rng: Random) -> Decision:
        """Searching for every colour would double the cost of a game."""
        if rng.random() < SEARCHED_DRAWS:
            return super().draw(view, rng)
        return Reader().draw(view, rng)

    def choose(self, evaluation: Evaluation, rng: Random) -> Valued:
        chosen = intended = super().choose(evaluation, rng)
        best = evaluation.best.winning
        if rng.random() < EXPLORATION:
            lots = [exp((valued.winning - best) / 0.06) for valued in evaluation.moves]
            chosen = rng.choices(evaluation.moves, lots)[0]
        draws = evaluation.draws if evaluation.table.phase is Phase.DRAW else {}
        self.choices[len(evaluation.table.events)] = Choice(best, chosen, intended.move, draws)
        return chosen


def play(game: Game, bots: Sequence[Bot], styles: Sequence[str | None], model: Model) -> Lessons:
    """`styles` names the style that each seat is an example of, if any."""
    while game.winner is None:
        game = game.play(bots[game.turn].move(game.view(game.turn)))
    table, found = game.table, Lessons([], [], [], [])
    for number, (before, event) in enumerate(zip(table.history(), table.events, strict=False)):
        bot, style = bots[event.seat], styles[event.seat]
        if isinstance(bot, Pupil):
            if number not in bot.choices:
                continue
            event = event._replace(move=bot.choices[number].intended)  # noqa: PLW2901
        if style:
            found.habits.extend((style, *habit) for habit in habits(before, event))
            if isinstance(event.move, Guess):
                found.guesses.append(observe(style, before, event.move, model))
    for seat, bot in enumerate(bots):
        if isinstance(bot, Pupil):
            found.samples.extend(_samples(bot.choices, table, seat))
            found.luck.extend(
                Luck.of(c.chosen, table.events[n].hit) for n, c in bot.choices.items()
            )
    return found


def _samples(choices: Mapping[int, Choice], table: Table, seat: int) -> list[Sample]:
    """Each ending is credited with what the seat's later decisions expected, corrected by how
    wrong they proved. The luck of its own draws and guesses is left out."""
    samples, winning, at_stake = [], float(table.winner == seat), 0.0
    for number, (best, chosen, _, draws) in reversed(list(choices.items())):
        event = table.events[number]
        if draws:
            tile = event.shown.tile if event.shown else None
            winning += best - (draws[tile][1] if tile and tile in draws else chosen.winning)
        elif event.hit:
            winning += best - chosen.if_hit
        else:
            if chosen.ending:
                samples.append(Sample(chosen.ending, winning, at_stake))
            winning = best + TRACE * (winning - chosen.if_ended)
            at_stake *= TRACE
        at_stake += Luck.of(chosen, event.hit).at_stake
    return samples
