"""The API's coach. Every answer comes from the view of the person whose move it is."""

from typing import TypedDict

from davinci_core.analysis import coach
from davinci_core.api.board import ChanceData, chances_data
from davinci_core.api.play import GuessData, LookRequest, move_of
from davinci_core.api.steps import StepData, step_data
from davinci_core.bots import make_bot
from davinci_core.counting import odds
from davinci_core.json_shapes import Handlers
from davinci_core.match.saves import read_save
from davinci_core.reasoning import Letters, refutation
from davinci_core.reasoning.letters import Holder
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Phase, illegal
from davinci_core.rules.tiles import spoken_value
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
    at: str
    answer: str
    proof: list[StepData]


class Overlay(TypedDict):
    text: str
    tiles: dict[str, list[ChanceData]]


class AdviceReply(TypedDict):
    text: str


def _guesser(body: LookRequest, *phases: Phase) -> View:
    match = read_save(body["save"])
    view = match.game.view(match.viewer(body["holder"]))
    if view.seat != view.table.turn:
        raise illegal("not_yours")
    if view.table.phase not in (phases or (Phase.GUESS, Phase.CHOOSE)):
        raise illegal(f"phase.{view.table.phase}")
    return view


def _holders(body: LookRequest, view: View, words: Words) -> list[Holder]:
    names = read_save(body["save"]).names(words)
    return [None if seat == view.seat else name for seat, name in enumerate(names)]


def doubt(body: DoubtRequest, words: Words) -> Doubt:
    """A word on a guess that can't be right. A long reason is the coach's to give, not this."""
    view, guess = _guesser(body), move_of(body["guess"])
    if not isinstance(guess, Guess) or guess not in view.legal_moves():
        return {"doubt": None}
    # No letters are on the board here, so the chosen tile is called by a word.
    letters = Letters({guess.address: words("step.chosen")}, _holders(body, view, words))
    match refutation(view.position, guess.address, guess.value, letters=letters):
        case None:
            return {"doubt": None}
        case [step] if len(step.beats) == len(step.letters) == 1:
            return {"doubt": words.say(step.message)}
    return {"doubt": words("coach.doubt")}


def hint(body: LookRequest, words: Words) -> CoachHint:
    view = _guesser(body)
    found = odds(view.position)
    certainty = coach.easiest_certainty(view.position, _holders(body, view, words))
    best = found.best_guess()
    assert best is not None
    kind = "certain" if certainty else "open"
    return {
        "whether": words(f"coach.whether.{kind}", count=len(found.certain())),
        "where": words(f"coach.where.{kind}"),
        "at": str(certainty.address if certainty else best.address),
        "answer": words("coach.best", value=spoken_value(best.value), chance=best.chance),
        "proof": [step_data(step, words) for step in certainty.steps] if certainty else [],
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
    table = _guesser(body).table
    public = chances_data(coach.public_odds(table))
    tiles = {str(address): public[str(address)] for address in table.face_down(table.turn)}
    own = [table.rows[table.turn][a.place].slot.tile for a in table.face_down(table.turn)]
    chance, tile = max(
        (one["chance"], tile)
        for tile, chances in zip(own, tiles.values(), strict=True)
        for one in chances
        if tile and one["value"] == tile.value
    )
    names = read_save(body["save"]).names(words)
    rivals = [name for s, name in enumerate(names) if s != table.turn and not table.is_out(s)]
    who = rivals[0] if len(rivals) == 1 else Message("coach.anyone")
    if certain := sum(len(chances) == 1 for chances in tiles.values()):
        text = words("coach.exposure.certain", who=who, tile=tile.spoken, count=certain)
    else:
        text = words("coach.exposure", who=who, tile=tile.spoken, often=_how_often(chance))
    return {"text": text, "tiles": tiles}


def advice(body: LookRequest, words: Words) -> AdviceReply:
    given = coach.advice(_guesser(body, Phase.CHOOSE), make_bot("master").move)
    return {"text": words.say(given.message)}


HANDLERS: Handlers = {
    "coach.doubt": doubt,
    "coach.hint": hint,
    "coach.chances": chances,
    "coach.exposure": exposure,
    "coach.advice": advice,
}
