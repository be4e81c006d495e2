"""Reading the code of a deal in a link or save of version 1. Frozen: people still hold these.

The order of the set and the seating make one number of at most 101 bits. It was multiplied by an
odd constant modulo 2**120, so a mistyped code nearly always decodes to one that is too large.
"""

from davinci_core.rules.deal import Deal
from davinci_core.rules.tiles import tile_set

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LENGTH = 24
_MODULUS: int = len(_ALPHABET) ** _LENGTH
_SCRAMBLE = 0x9E3779B97F4A7C15F39CC0605CEDC9
_SEATS = (None, "novice", "counter", "reader", "master")
"""Its length is a radix of the code, so a new bot must never be added here."""
_PLAYERS = (2, 3, 4)


def read_code(code: str) -> tuple[Deal, list[str | None]] | None:
    """None if this is not a code of version 1."""
    if len(code) != _LENGTH or not set(code) <= set(_ALPHABET):
        return None
    number = sum(_ALPHABET.index(letter) << 5 * i for i, letter in enumerate(code))
    number = number * pow(_SCRAMBLE, -1, _MODULUS) % _MODULUS

    def take(base: int) -> int:
        nonlocal number
        number, digit = divmod(number, base)
        return digit

    left = list(tile_set(jokers=bool(take(2))))
    bots = [_SEATS[take(len(_SEATS))] for _ in range(_PLAYERS[take(len(_PLAYERS))])]
    order = [left.pop(take(size)) for size in range(len(left), 0, -1)]
    return None if number else (Deal.from_order(order, len(bots)), bots)
