"""The API's coach. Every answer comes from the view of the person whose move it is."""

from functools import lru_cache
from typing import TypedDict

from davinci_core.analysis import coach
from davinci_core.analysis.evaluator import Evaluation
from davinci_core.analysis.facts import Facts
from davinci_core.analysis.onlooker import public_odds
from davinci_core.analysis.voice import Voice
from davinci_core.api.board import ChanceData, chances_data
from davinci_core.api.play import GuessData, LookRequest, move_of
from davinci_core.api.steps import StepData, step_data
from davinci_core.counting import odds
from davinci_core.json_shapes import Handlers
from davinci_core.match.saves import read_save
from davinci_core.reasoning import Letters, Step, refutation
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Phase, illegal
from davinci_core.rules.view import View
from davinci_core.words import Message, Words


class DoubtRequest(LookRequest):
    guess: GuessData


class Doubt(TypedDict):
    doubt: str | None


class CoachHint(TypedDict):
    """The three depths. The third is `proof` if a tile is certain, and else `answer`."""

    whether: str
    where: str
    at: str | None
    """Null if the coach would end the turn."""
    answer: str
    proof: list[StepData]


class Overlay(TypedDict):
    text: str
    tiles: dict[str, list[ChanceData]]


class AdviceReply(TypedDict):
    text: str
    matters: bool
    """False if the other choice is as good."""


def _guesser(body: LookRequest, *phases: Phase) -> View:
    match = read_save(body["save"])
    view = match.game.view(match.viewer(body["holder"]))
    if view.seat != view.table.turn:
        raise illegal("not_yours")
    if view.table.phase not in (phases or (Phase.GUESS, Phase.CHOOSE)):
        raise illegal(f"phase.{view.table.phase}")
    return view


def _voice(body: LookRequest, view: View, words: Words) -> Voice:
    return Voice(read_save(body["save"]).names(words), view.seat)


_evaluation = lru_cache(maxsize=1)(Evaluation)
"""A hint follows the advice on the same decision."""


def doubt(body: DoubtRequest, words: Words) -> Doubt:
    """A word on a guess that can't be right. A long reason is the coach's to give, not this."""
    view, guess = _guesser(body), move_of(body["guess"])
    if not isinstance(guess, Guess) or guess not in view.legal_moves():
        return {"doubt": None}
    # No letters are on the board here, so the chosen tile is called by a word.
    letters = Letters({guess.address: words("step.chosen")}, _voice(body, view, words).holders())
    match refutation(view.position, guess.address, guess.value, letters=letters):
        case None:
            return {"doubt": None}
        case [step] if len(step.beats) == len(step.letters) == 1:
            return {"doubt": words.say(step.message)}
    return {"doubt": words("coach.doubt")}


def hint(body: LookRequest, words: Words) -> CoachHint:
    """It leads to a move that the review would not call a fault."""
    view = _guesser(body)
    evaluation, voice = _evaluation(view), _voice(body, view, words)
    certain, chosen = evaluation.counted.certain(), coach.advised(evaluation)
    guess = chosen.move
    steps: list[Step] = []
    kind = "saved" if certain else "open"
    if not isinstance(guess, Guess):
        stop = words.say(coach.advice(view, evaluation, voice).says)
        whether = words("coach.whether.saved" if certain else "coach.whether.stop")
        return {"whether": whether, "where": stop, "at": None, "answer": stop, "proof": []}
    if coach.is_certain(evaluation, chosen):
        fine = [valued.move for valued in coach.fine_moves(evaluation)]
        among = [address for address, value in certain.items() if Guess(address, value) in fine]
        address, steps = coach.easiest_certainty(view.position, among, voice)
        guess, kind = Guess(address, certain[address]), "certain"
    answer = coach.on_a_guess(Facts(view, evaluation.counted, voice), evaluation.value(guess))
    return {
        "whether": words(f"coach.whether.{kind}", count=len(certain)),
        "where": words("coach.where.certain" if steps else "coach.where.open"),
        "at": str(guess.address),
        "answer": words.say(answer),
        "proof": [step_data(step, words) for step in steps],
    }


def chances(body: LookRequest, words: Words) -> Overlay:
    return {"text": words("coach.chances"), "tiles": chances_data(odds(_guesser(body).position))}


def _how_often(chance: float) -> Message:
    if chance > 0.6:
        return Message("coach.often.mostly")
    if chance > 0.4:
        return Message("coach.often.half")
    return Message("coach.often.one_in", number=max(3, round(1 / chance)))


def exposure(body: LookRequest, words: Words) -> Overlay:
    """What others can know of the viewer's tiles. The sentence is about the easiest to guess."""
    view = _guesser(body)
    table = view.table
    public = chances_data(public_odds(table, table.turn))
    tiles = {str(address): public[str(address)] for address in table.face_down(table.turn)}
    own = [table.rows[table.turn][a.place].slot.tile for a in table.face_down(table.turn)]
    chance, tile = max(
        (one["chance"], tile)
        for tile, chances in zip(own, tiles.values(), strict=True)
        for one in chances
        if tile and one["value"] == tile.value
    )
    voice = _voice(body, view, words)
    who, spoken = voice.rival(table), voice.own(table.turn, tile)
    if certain := sum(len(chances) == 1 for chances in tiles.values()):
        text = words("coach.exposure.certain", who=who, tile=spoken, count=certain)
    else:
        text = words("coach.exposure", who=who, tile=spoken, often=_how_often(chance))
    return {"text": text, "tiles": tiles}


def advice(body: LookRequest, words: Words) -> AdviceReply:
    """Which colour to draw, or after a hit whether to go on."""
    view = _guesser(body, Phase.DRAW, Phase.CHOOSE)
    given = coach.advice(view, _evaluation(view), _voice(body, view, words))
    return {"text": words.say(given.says), "matters": given.matters}


HANDLERS: Handlers = {
    "coach.doubt": doubt,
    "coach.hint": hint,
    "coach.chances": chances,
    "coach.exposure": exposure,
    "coach.advice": advice,
}
