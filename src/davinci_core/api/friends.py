"""The API's games by link: starting one, opening a link, and making the next."""

from itertools import groupby
from typing import TypedDict

from davinci_core.api.play import Saved, Seating, ShareRequest, seats_of
from davinci_core.json_shapes import Handlers
from davinci_core.match import by_link
from davinci_core.match.match import Match
from davinci_core.match.saves import read_save, write_save
from davinci_core.match.turn_codes import read_turn, write_turn
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Event
from davinci_core.words import Message, Words


class InviteRequest(TypedDict):
    seed: int
    seating: Seating
    """The first seat is taken on this device, and starts."""


class RematchRequest(TypedDict):
    seed: int
    save: str
    seat: int


class OpenTurnRequest(TypedDict):
    seed: int
    code: str
    known: str | None
    """The save of this game, if the device has one."""
    follow: bool
    """Whether a link that contradicts the known game replaces it."""


class LinkedGame(Saved):
    id: str
    code: str


class OpenedLink(LinkedGame):
    standing: by_link.Standing


class TurnLink(TypedDict):
    code: str
    """It holds every secret of the game, so it is no part of the screen."""
    text: str
    """The line to send with it, which tells only what an onlooker saw."""
    status: str
    """Whose move it is, or how the game ended."""
    score: list[int]
    to_play: bool
    """Something is to be done or watched on this device."""
    to_send: bool
    """The last person to act sits at this device, and the others must hear of it."""
    may_resign: bool


def _linked(match: Match) -> LinkedGame:
    return {
        "id": by_link.game_id(match),
        "code": write_turn(match),
        "save": write_save(match),
        "step": match.step,
    }


def start(body: InviteRequest, _words: Words) -> LinkedGame:
    seating = body["seating"]
    return _linked(by_link.start(seats_of(seating["seats"]), body["seed"], seating["jokers"]))


def rematch(body: RematchRequest, words: Words) -> LinkedGame:
    return _linked(by_link.rematch(read_save(body["save"]), body["seat"], body["seed"], words))


def open_link(body: OpenTurnRequest, _words: Words) -> OpenedLink:
    arrived = read_turn(body["code"], body["seed"])
    if body["known"] is None:
        return {**_linked(arrived), "standing": "newer"}
    known = read_save(body["known"])
    by_link.link_of(known)
    standing = by_link.standing(known, arrived)
    if standing == "contradicts" and body["follow"]:
        return {**_linked(by_link.follow(known, arrived)), "standing": "newer"}
    return {**_linked(by_link.catch_up(known, arrived)), "standing": standing}


def _turn_told(name: str, events: list[Event]) -> list[Message]:
    outcomes = [event.hit for event in events if isinstance(event.move, Guess)]
    if not outcomes:
        return []
    key = "hits" if all(outcomes) else "hits_and_miss" if any(outcomes) else "miss"
    return [Message(f"friend.turn.{key}", name=name, count=sum(outcomes))]


def _last_turns(match: Match, names: list[str]) -> list[Message]:
    """From the last turn of a person on, since the bots' turns came with no link of their own."""
    by_seat = groupby(match.game.table.events, key=lambda event: event.seat)
    turns = [(seat, list(events)) for seat, events in by_seat]
    first = max((i for i, (seat, _) in enumerate(turns) if seat in match.people), default=0)
    recent = turns[first:][-len(names) :]
    return [told for seat, events in recent for told in _turn_told(names[seat], events)]


def _status(match: Match, names: list[str], you: int | None) -> Message:
    if match.resigned is not None:
        key, seat = "resigned", match.resigned
    else:
        key, seat = "wins" if match.over else "to_move", match.actor
    return Message(f"friend.{key}.{'you' if seat == you else 'other'}", name=names[seat])


def turn_link(body: ShareRequest, words: Words) -> TurnLink:
    match = read_save(body["save"])
    seat, names = by_link.link_of(match).seat, match.names(words)
    told = [] if match.resigned is not None else _last_turns(match, names)
    acted = [*(event.seat for event in match.game.table.events), match.resigned]
    last_person = next((one for one in reversed(acted) if one in match.people), None)
    to_play = match.automatic or (seat in (None, match.actor) and not match.over)
    return {
        "code": write_turn(match),
        "text": words("friend.line", told=[*told, _status(match, names, None)]),
        "status": words.say(_status(match, names, seat)),
        "score": list(by_link.running_score(match)),
        "to_play": to_play,
        "to_send": seat is not None and seat == last_person and not to_play,
        "may_resign": not (match.over or seat is None or match.game.table.is_out(seat)),
    }


HANDLERS: Handlers = {
    "friend.start": start,
    "friend.rematch": rematch,
    "friend.open": open_link,
    "friend.link": turn_link,
}
