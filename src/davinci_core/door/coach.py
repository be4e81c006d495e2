"""The door's coach. Every answer comes from the view of the person at the screen."""

from typing import TypedDict

from davinci_core.counting import odds
from davinci_core.door.play import LookRequest
from davinci_core.door.save import read_save
from davinci_core.moves import Guess, parse_move
from davinci_core.words import Words


class DoubtRequest(LookRequest):
    guess: str


class Doubt(TypedDict):
    doubt: str | None


def doubt(body: DoubtRequest, words: Words) -> Doubt:
    match = read_save(body["save"])
    guess = parse_move(body["guess"])
    position = match.game.view(match.viewer(body["holder"])).position
    if not isinstance(guess, Guess) or odds(position).chance(guess.address, guess.value):
        return {"doubt": None}
    return {"doubt": words("coach.doubt")}


HANDLERS = {"coach.doubt": doubt}
