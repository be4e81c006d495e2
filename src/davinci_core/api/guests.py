"""The API for a seat whose moves come from a user's own bot, which runs in another Python."""

from typing import TypedDict

from davinci_core.api.play import Saved
from davinci_core.json_shapes import Handlers
from davinci_core.match.match import Match
from davinci_core.match.saves import read_save, write_save
from davinci_core.rules.moves import parse_move
from davinci_core.rules.table import illegal
from davinci_core.rules.view import View
from davinci_core.words import Words


class GuestTurnRequest(TypedDict):
    save: str


class GuestTurn(TypedDict):
    name: str
    view: str
    seed: int


class GuestPlayRequest(GuestTurnRequest):
    move: str


def _waiting_for_guest(save: str) -> tuple[Match, View]:
    match = read_save(save)
    if (view := match.guest_view) is None:
        raise illegal("not_yours")
    return match, view


def turn(body: GuestTurnRequest, _words: Words) -> GuestTurn:
    match, view = _waiting_for_guest(body["save"])
    seat = match.actor
    return {"name": match.seats[seat].name, "view": view.record, "seed": match.seed + seat}


def play(body: GuestPlayRequest, _words: Words) -> Saved:
    match = _waiting_for_guest(body["save"])[0].play(parse_move(body["move"]))
    return {"save": write_save(match), "step": match.step}


HANDLERS: Handlers = {"guest.turn": turn, "guest.play": play}
