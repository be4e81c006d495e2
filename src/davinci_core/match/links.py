"""A deal and its seating as a short code, for links. The code is public: never change its meaning.

The order of the set and the seating make one number of at most 101 bits. Multiplying it by an odd
constant modulo 2**120 scrambles it, and a mistyped code nearly always decodes to one too large.
"""

from collections.abc import Sequence

from davinci_core.errors import NotationError
from davinci_core.rules.deal import Deal
from davinci_core.rules.tiles import tile_set
from davinci_core.words import Message

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LENGTH = 24
_MODULUS: int = len(_ALPHABET) ** _LENGTH
_SCRAMBLE = 0x9E3779B97F4A7C15F39CC0605CEDC9
_SITTERS = (None, "novice", "counter", "reader", "master")
_PLAYERS = (2, 3, 4)


def write_code(deal: Deal, bots: Sequence[str | None]) -> str:
    """`bots` gives each seat's level, or None for a person."""
    digits = [(int(deal.jokers), 2), (_PLAYERS.index(len(bots)), len(_PLAYERS))]
    digits += [(_SITTERS.index(bot), len(_SITTERS)) for bot in bots]
    left = list(tile_set(deal.jokers))
    for tile in deal.order:
        digits.append((left.index(tile), len(left)))
        left.remove(tile)
    number = 0
    for digit, base in reversed(digits):
        number = number * base + digit
    number = number * _SCRAMBLE % _MODULUS
    return "".join(_ALPHABET[number >> 5 * i & 31] for i in range(_LENGTH))


def read_code(code: str) -> tuple[Deal, list[str | None]]:
    refusal = NotationError(Message("match.bad_code", length=_LENGTH))
    if len(code) != _LENGTH or not set(code.lower()) <= set(_ALPHABET):
        raise refusal
    number = sum(_ALPHABET.index(letter) << 5 * i for i, letter in enumerate(code.lower()))
    number = number * pow(_SCRAMBLE, -1, _MODULUS) % _MODULUS

    def take(base: int) -> int:
        nonlocal number
        number, digit = divmod(number, base)
        return digit

    left = list(tile_set(jokers=bool(take(2))))
    bots = [_SITTERS[take(len(_SITTERS))] for _ in range(_PLAYERS[take(len(_PLAYERS))])]
    order = [left.pop(take(size)) for size in range(len(left), 0, -1)]
    if number:
        raise refusal
    return Deal.from_order(order, len(bots)), bots
