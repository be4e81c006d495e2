"""The API's "Learn from your mistakes": a fault from a game, asked again as a choice of moves."""

from typing import TypedDict

from davinci_core.analysis.coach import advised
from davinci_core.analysis.evaluator import Evaluation
from davinci_core.analysis.review import Judged, explain, judge
from davinci_core.analysis.voice import Voice
from davinci_core.api.game_so_far import GameSoFar, game_so_far
from davinci_core.api.grades import CLEAR_LOSS, MistakeData
from davinci_core.api.reviewed_games import named_for_onlooker
from davinci_core.errors import DavinciError
from davinci_core.json_shapes import Handlers
from davinci_core.puzzles.decisions.options import letters_for
from davinci_core.rules.moves import Move, parse_move
from davinci_core.rules.view import View
from davinci_core.words import Message, Words

_MOST_OPTIONS = 4


class MistakeOption(TypedDict):
    right: bool
    winning: float
    played: bool
    """Whether it is the move that was made in the game."""
    why: str | None
    """The reason that it is a fault."""


class MistakePuzzle(TypedDict):
    game: GameSoFar
    options: list[MistakeOption]
    """In the order of the game's `options`."""


def _options(view: View, evaluation: Evaluation, played: Move) -> list[Judged]:
    """The played move, the coach's, and some clear faults, in an order that tells nothing."""
    others = [judge(view, evaluation, valued.move) for valued in evaluation.moves]
    best = judge(view, evaluation, advised(evaluation).move)
    faults = [other for other in others if other.loss >= CLEAR_LOSS]
    # One of each kind comes first, so that stopping is on offer where it is possible.
    kinds = {type(fault.played.move): fault for fault in reversed(faults)}
    offered = [judge(view, evaluation, played), best, *kinds.values(), *faults]
    distinct = list({option.played.move: option for option in offered}.values())
    return sorted(distinct[:_MOST_OPTIONS], key=lambda option: str(option.played.move))


def _why_not(fault: Judged, options: list[Judged], voice: Voice) -> Message:
    """It is set against a right answer, and never against a move that isn't on offer."""
    right = [option.played for option in options if not option.is_fault]
    return explain(fault._replace(ranked=[*right, fault.played]), voice).says


def puzzle(body: MistakeData, words: Words) -> MistakePuzzle:
    """It is judged anew, so a later release's puzzle agrees with that release's review."""
    view, played = View.parse(body["view"]), parse_move(body["move"])
    if played not in view.legal_moves() or len(body["seats"]) != len(view.table.rows):
        raise DavinciError(Message("api.misshapen", path="body"))
    seats, you = named_for_onlooker(body["seats"], words), view.table.turn
    seats[you]["name"] = body["seats"][you]["name"].strip() or words("match.you")
    options = _options(view, Evaluation(view), played)
    moves = [option.played.move for option in options]
    voice = Voice([seat["name"] for seat in seats], you, letters_for(moves))
    return {
        "game": game_so_far(view, moves, seats, words),
        "options": [
            {
                "right": not option.is_fault,
                "winning": option.played.winning,
                "played": option.played.move == played,
                "why": words.say(_why_not(option, options, voice)) if option.is_fault else None,
            }
            for option in options
        ],
    }


HANDLERS: Handlers = {"mistakes.puzzle": puzzle}
