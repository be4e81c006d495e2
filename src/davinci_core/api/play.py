"""The API's game: starting a match, acting in it, and looking at it."""

from contextlib import suppress
from typing import NotRequired, TypedDict

from davinci_core.api.screen import Screen, SeatData, screen
from davinci_core.errors import DavinciError
from davinci_core.json_shapes import Handlers
from davinci_core.match.by_link import take_seat
from davinci_core.match.links import read_code
from davinci_core.match.match import Match, Seat, check_seats, seat_names
from davinci_core.match.saves import deal_code_to_share, is_deal_of, read_save, write_save
from davinci_core.rules.moves import Guess, Move, Reveal, parse_move
from davinci_core.rules.notation import Text, read_address
from davinci_core.rules.table import illegal
from davinci_core.words import Words


class Seating(TypedDict):
    seats: list[SeatData]
    jokers: bool


class StartRequest(TypedDict):
    """A table to seat by lot, or the code of a deal; with neither, the guided first game."""

    seed: int
    seating: NotRequired[Seating]
    deal: NotRequired[str]


class NamesRequest(TypedDict):
    seats: list[SeatData]


class Names(TypedDict):
    names: list[str]


class Saved(TypedDict):
    save: str
    step: int


class LookRequest(TypedDict):
    save: str
    holder: int | None
    """Who has said that they hold the device, when people share it."""


class ShareRequest(TypedDict):
    save: str


class DealLink(TypedDict):
    deal: str


class FindRequest(TypedDict):
    deal: str
    saves: list[str]


class FoundSave(TypedDict):
    index: int | None


class GuessData(TypedDict):
    guess: str
    """The tile's `at`."""
    value: int


class RevealData(TypedDict):
    reveal: str
    """The tile's `at`."""


class SitData(TypedDict):
    sit: int | None
    """The seat to take in a game by link. Null leaves it."""


class ActRequest(LookRequest):
    step: int
    """The step of the screen on which the action was chosen."""
    action: str | GuessData | RevealData | SitData
    """A text is `on`, `skip`, `ready`, `resign`, or an action that the screen offered."""


def move_of(action: str | GuessData | RevealData | SitData) -> Move:
    match action:
        case {"guess": str(at), "value": int(value)}:
            return Guess(read_address(Text.of(at)), value)
        case {"reveal": str(at)}:
            return Reveal(read_address(Text.of(at)))
    return parse_move(str(action))


def _saved(match: Match) -> Saved:
    return {"save": write_save(match), "step": match.step}


def seats_of(seats: list[SeatData]) -> list[Seat]:
    given = [Seat(seat["name"], seat["bot"]) for seat in seats]
    check_seats(given)
    return given


def names(body: NamesRequest, words: Words) -> Names:
    """What the seats of a table that is being set will be called."""
    return {"names": seat_names(seats_of(body["seats"]), words)}


def start(body: StartRequest, _words: Words) -> Saved:
    if "deal" in body:
        deal, bots = read_code(body["deal"])
        return _saved(Match.start(deal, [Seat(bot=bot) for bot in bots], body["seed"]))
    if "seating" in body:
        seats = seats_of(body["seating"]["seats"])
        return _saved(Match.by_lot(seats, body["seed"], body["seating"]["jokers"]))
    return _saved(Match.guided(body["seed"]))


def look(body: LookRequest, words: Words) -> Screen:
    return screen(read_save(body["save"]), body["holder"], words)


def act(body: ActRequest, _words: Words) -> Saved:
    """An action from an earlier screen, such as the second of a double click, changes nothing."""
    match, action = read_save(body["save"]), body["action"]
    viewer = match.viewer(body["holder"])
    if body["step"] != match.step:
        return _saved(match)
    match action:
        case "on":
            return _saved(match.play_on())
        case "skip":
            return _saved(match.with_unseen(0))
        case "resign":
            return _saved(match.resign(viewer))
        case {"sit": int() | None as seat}:
            return _saved(take_seat(match, seat))
    if (viewer != match.actor or match.unseen) and not match.over:
        raise illegal("not_yours")
    if action == "ready":
        return _saved(match.set_out())
    for place, by in match.joker_shifts():
        if action == f"shift {place} {by}":
            return _saved(match.shift_joker(place, by))
    return _saved(match.play(move_of(action)))


def share(body: ShareRequest, _words: Words) -> DealLink:
    """The code holds every secret of the game, so it is no part of the screen."""
    return {"deal": deal_code_to_share(read_save(body["save"]))}


def find(body: FindRequest, _words: Words) -> FoundSave:
    """The first of the saves that a link deals. One that can't be opened is passed over."""
    read_code(body["deal"])
    for index, save in enumerate(body["saves"]):
        with suppress(DavinciError):
            if is_deal_of(body["deal"], read_save(save)):
                return {"index": index}
    return {"index": None}


HANDLERS: Handlers = {
    "play.names": names,
    "play.start": start,
    "play.look": look,
    "play.act": act,
    "play.share": share,
    "play.find": find,
}
