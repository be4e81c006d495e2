"""A match as the text that the page stores and sends back. Every later release must read it."""

import json
from functools import lru_cache
from typing import Final, Literal, NotRequired, TypedDict

from davinci_core.errors import DavinciError
from davinci_core.json_shapes import check, read_json
from davinci_core.match.links import read_code, write_code
from davinci_core.match.match import GUEST, ByLink, Match, Seat
from davinci_core.rules.deal import Deal
from davinci_core.rules.moves import parse_move
from davinci_core.rules.notation import RECORD_LIMIT
from davinci_core.words import Message

VERSION: Final = 2


class _Versioned(TypedDict):
    version: int


class _ByLink(TypedDict):
    score: list[int]
    seat: int | None
    unseen: int
    restarts: int


class _Save(TypedDict):
    version: Literal[1, 2]
    deal: str
    """The code of the deal, in the same version. The two versions differ in nothing else."""
    names: list[str]
    seed: int
    ready: int
    moves: list[str]
    resigned: int | None
    link: NotRequired[_ByLink]


def deal_code(match: Match) -> str:
    return write_code(match.deal, [seat.bot for seat in match.seats])


def deal_code_to_share(match: Match) -> str:
    if any(seat.bot == GUEST for seat in match.seats):
        raise DavinciError(Message("match.guest_in_link"))
    return deal_code(match)


def is_deal_of(code: str, match: Match) -> bool:
    """Whether a link deals this match. Its holder may since have moved an opening joker."""
    deal, bots = read_code(code)
    same_bots = bots == [seat.bot for seat in match.seats]
    return same_bots and with_hands_sorted(deal) == with_hands_sorted(match.deal)


def with_hands_sorted(deal: Deal) -> Deal:
    """What stays the same when someone moves an opening joker."""
    return deal._replace(hands=tuple(tuple(sorted(hand)) for hand in deal.hands))


def write_save(match: Match) -> str:
    save: _Save = {
        "version": VERSION,
        "deal": deal_code(match),
        "names": [seat.name for seat in match.seats],
        "seed": match.seed,
        "ready": match.ready,
        "moves": list(map(str, match.moves)),
        "resigned": match.resigned,
    }
    if match.link:
        score, seat, unseen, restarts = match.link
        save["link"] = {"score": list(score), "seat": seat, "unseen": unseen, "restarts": restarts}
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
    match = match.with_moves(map(parse_move, save["moves"]))._replace(ready=save["ready"])
    if save["resigned"] is not None:
        match = match.resign(save["resigned"])
    if "link" in save:
        match = match._replace(link=_read_link(save["link"], match))
    if not match.has_set_out_in_time:
        raise DavinciError(Message("api.misshapen", path="save.ready"))
    return match


def _read_link(saved: _ByLink, match: Match) -> ByLink:
    link = ByLink(tuple(saved["score"]), saved["seat"], saved["unseen"], saved["restarts"])
    if not (
        len(link.score) == len(match.seats)
        and min(*link.score, link.restarts) >= 0
        and link.seat in (None, *match.people)
        and 0 <= link.unseen <= len(match.moves)
    ):
        raise DavinciError(Message("api.misshapen", path="save.link"))
    return link
