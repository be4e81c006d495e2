"""A deal and its seating as a short code, for links. The code is public: never change its meaning.

A code is `VERSION-TILES-SEAT-SEAT…`. A seat is a bot's name, or `p` for a person, so a new bot
changes no code. TILES is the order of the set as one scrambled number, and then a checksum of the
whole code. Codes of version 1 have no hyphen.
"""

import re
from collections.abc import Sequence

from davinci_core.bots import LEVELS
from davinci_core.errors import NotationError
from davinci_core.match import links_version_1
from davinci_core.rules.deal import Deal
from davinci_core.rules.tiles import tile_set
from davinci_core.words import Message

VERSION = 2

_PERSON = "p"
_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_ORDER_LENGTH = 18
_MODULUS: int = len(_ALPHABET) ** _ORDER_LENGTH
_SCRAMBLE = 0x278DDE6E5FD29F057CE7301
"""Odd, so that multiplying by it can be undone."""
_CHECKSUM_LENGTH = 4
_CHECKSUM_PRIME = 1_048_573
"""The remainder by a prime changes with any one wrong character, and any two neighbours swapped."""
_VERSIONED = re.compile(r"([1-9][0-9]?)-[0-9a-z-]+")
_CODE = re.compile(
    rf"{VERSION}-([{_ALPHABET}]{{{_ORDER_LENGTH}}})([{_ALPHABET}]{{{_CHECKSUM_LENGTH}}})"
    r"((?:-[0-9a-z]+){2,4})"
)

Seating = tuple[Deal, list[str | None]]
"""A deal, and each seat's bot, or None for a person."""


def write_code(deal: Deal, bots: Sequence[str | None]) -> str:
    order = _digits(_order_number(deal) * _SCRAMBLE % _MODULUS, _ORDER_LENGTH)
    seats = "".join(f"-{bot or _PERSON}" for bot in bots)
    return f"{VERSION}-{order}{_checksum(order + seats)}{seats}"


def read_code(code: str) -> Seating:
    """Reads a code of any version so far."""
    code = code.lower()
    if (found := _VERSIONED.fullmatch(code)) and int(found[1]) > VERSION:
        raise NotationError(Message("match.newer_code"))
    if (seating := links_version_1.read_code(code) or _read_current(code)) is None:
        raise NotationError(Message("match.bad_code"))
    if not set(seating[1]) <= {None, *LEVELS}:
        raise NotationError(Message("match.newer_code"))
    return seating


def _read_current(code: str) -> Seating | None:
    if not (found := _CODE.fullmatch(code)):
        return None
    order, checksum, seats = found.groups()
    if checksum != _checksum(order + seats):
        return None
    bots = [None if seat == _PERSON else seat for seat in seats.split("-")[1:]]
    number = sum(_ALPHABET.index(letter) << 5 * i for i, letter in enumerate(order))
    number, jokers = divmod(number * pow(_SCRAMBLE, -1, _MODULUS) % _MODULUS, 2)
    left, tiles = list(tile_set(bool(jokers))), []
    while left:
        number, index = divmod(number, len(left))
        tiles.append(left.pop(index))
    return None if number else (Deal.from_order(tiles, len(bots)), bots)


def _order_number(deal: Deal) -> int:
    """Whether jokers are in play, and then each tile's index among those left, as mixed radix."""
    number, base = int(deal.jokers), 2
    left = list(tile_set(deal.jokers))
    for tile in deal.order:
        number += base * left.index(tile)
        base *= len(left)
        left.remove(tile)
    return number


def _checksum(text: str) -> str:
    return _digits(int.from_bytes(text.encode()) % _CHECKSUM_PRIME, _CHECKSUM_LENGTH)


def _digits(number: int, length: int) -> str:
    return "".join(_ALPHABET[number >> 5 * i & 31] for i in range(length))
