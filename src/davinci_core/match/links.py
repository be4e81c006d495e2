"""A deal and its seating as a short code, for links. The code is public: never change its meaning.

A code is `VERSION-TILES-SEAT-SEAT…`. A seat is a bot's name, or `p` for a person, so a new bot
changes no code. TILES is the order of the set as one scrambled number, and then a checksum of the
whole code. Codes of version 1 have no hyphen.
"""

import re
from collections.abc import Sequence

from davinci_core.bots import LEVELS
from davinci_core.errors import NotationError
from davinci_core.link_codes import BY_HAND, Reader, Writer, newer
from davinci_core.match import links_version_1
from davinci_core.match.match import GUEST
from davinci_core.rules.deal import Deal
from davinci_core.rules.tiles import tile_set
from davinci_core.words import Message

VERSION = 2

_PERSON = "p"
_ALPHABET = BY_HAND.characters
_ORDER_LENGTH = 18
_MODULUS: int = len(_ALPHABET) ** _ORDER_LENGTH
_SCRAMBLE = 0x278DDE6E5FD29F057CE7301
"""Odd, so that multiplying by it can be undone."""
_VERSIONED = re.compile(r"([1-9][0-9]?)-[0-9a-z-]+")
_CODE = re.compile(
    rf"{VERSION}-([{_ALPHABET}]{{{_ORDER_LENGTH}}})([{_ALPHABET}]{{{BY_HAND.checksum_length}}})"
    r"((?:-[0-9a-z]+){2,4})"
)

Seating = tuple[Deal, list[str | None]]
"""A deal, and each seat's bot, or None for a person."""


def write_code(deal: Deal, bots: Sequence[str | None]) -> str:
    writer = Writer()
    write_order(writer, deal)
    order = BY_HAND.spell(writer.packed * _SCRAMBLE % _MODULUS, _ORDER_LENGTH)
    seats = "".join(f"-{bot or _PERSON}" for bot in bots)
    return f"{VERSION}-{order}{BY_HAND.checksum(order + seats)}{seats}"


def read_code(code: str) -> Seating:
    """Reads a code of any version so far."""
    code = code.lower().rstrip("_")  # the end of italics in a chat
    if (found := _VERSIONED.fullmatch(code)) and int(found[1]) > VERSION:
        raise newer()
    if (seating := links_version_1.read_code(code) or _read_current(code)) is None:
        raise NotationError(Message("match.bad_code"))
    if not set(seating[1]) <= {None, GUEST, *LEVELS}:
        raise newer()
    return seating


def _read_current(code: str) -> Seating | None:
    if not (found := _CODE.fullmatch(code)):
        return None
    order, checksum, seats = found.groups()
    if checksum != BY_HAND.checksum(order + seats):
        return None
    bots = [None if seat == _PERSON else seat for seat in seats.split("-")[1:]]
    reader = Reader(BY_HAND.number(order) * pow(_SCRAMBLE, -1, _MODULUS) % _MODULUS, VERSION)
    deal = read_order(reader, len(bots))
    reader.finish()
    return deal, bots


def write_order(writer: Writer, deal: Deal) -> None:
    """Whether jokers are in play, and then each tile among those that are left."""
    writer.flag(deal.jokers)
    left = list(tile_set(deal.jokers))
    for tile in deal.order:
        writer.choice(tile, left)
        left.remove(tile)


def read_order(reader: Reader, players: int) -> Deal:
    left = list(tile_set(jokers=reader.flag()))
    return Deal.from_order([left.pop(reader.below(n)) for n in range(len(left), 0, -1)], players)
