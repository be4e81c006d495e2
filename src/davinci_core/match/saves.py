"""A match as the text that the page stores and sends back. Every later release must read it."""

import json
from functools import lru_cache
from typing import Final, Literal, TypedDict

from davinci_core.errors import DavinciError
from davinci_core.json_shapes import check, read_json
from davinci_core.match.links import read_code, write_code
from davinci_core.match.match import Match, Seat
from davinci_core.rules.moves import parse_move
from davinci_core.rules.notation import RECORD_LIMIT
from davinci_core.words import Message

VERSION: Final = 2


class _Versioned(TypedDict):
    version: int


class _Save(TypedDict):
    version: Literal[1, 2]
    deal: str
    """The code of the deal, in the same version. The two versions differ in nothing else."""
    names: list[str]
    seed: int
    ready: int
    moves: list[str]
    resigned: int | None


def deal_code(match: Match) -> str:
    return write_code(match.deal, [seat.bot for seat in match.seats])


def is_deal_of(code: str, match: Match) -> bool:
    """Whether a link deals this match. Its holder may since have moved an opening joker."""
    deal, bots = read_code(code)
    return (
        list(map(set, deal.hands)) == list(map(set, match.deal.hands))
        and deal.pool == match.deal.pool
        and bots == [seat.bot for seat in match.seats]
    )


def write_save(match: Match) -> str:
    save: _Save = {
        "version": VERSION,
        "deal": deal_code(match),
        "names": [seat.name for seat in match.seats],
        "seed": match.seed,
        "ready": match.ready,
        "moves": [str(event.move) for event in match.game.table.events],
        "resigned": match.resigned,
    }
    return json.dumps(save, separators=(",", ":"))


@lru_cache(maxsize=4)
def read_save(text: str) -> Match:
    """Replay a save. The cache spares the coach's requests from replaying it again."""
    try:
        return _replay(text)
    except DavinciError as error:
        raise DavinciError(Message("match.bad_save", reason=error.message)) from None


def _replay(text: str) -> Match:
    save: _Save = read_json(text, RECORD_LIMIT, _Versioned, "save")
    if save["version"] > VERSION:
        raise DavinciError(Message("match.newer_save"))
    check(save, _Save, "save")
    deal, bots = read_code(save["deal"])
    if len(save["names"]) != len(bots):
        raise DavinciError(Message("api.misshapen", path="save.names"))
    match = Match.start(deal, list(map(Seat, save["names"], bots)), save["seed"])
    for _ in range(save["ready"]):
        match = match.set_out()
    for move in save["moves"]:
        match = match.play(parse_move(move))
    return match if save["resigned"] is None else match.resign(save["resigned"])
