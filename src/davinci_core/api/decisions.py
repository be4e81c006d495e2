"""A decision puzzle's details for the page: its answer, and the game that it is about."""

from davinci_core.api.game_so_far import GameSoFar, game_so_far
from davinci_core.api.screen import SeatData
from davinci_core.puzzles.decisions.reasons import RIVAL
from davinci_core.puzzles.kinds.decision import DecisionAnswer, DecisionPuzzle
from davinci_core.words import Words


class DecisionDetails(DecisionAnswer):
    game: GameSoFar


def decision_details(puzzle: DecisionPuzzle, words: Words) -> DecisionDetails:
    view = puzzle.decision.view
    seats: list[SeatData] = [{"name": words(f"bot.{RIVAL}.name"), "bot": RIVAL}]
    seats.insert(view.table.turn, {"name": words("decision.you"), "bot": None})
    return {**puzzle.details(words), "game": game_so_far(view, puzzle.decision.moves, seats, words)}
