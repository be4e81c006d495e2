"""Packing numbers and text into a code for a link, in characters that chat apps leave alone.

A code is one character for its version, the contents as one number, and a checksum of both. Every
release checks the checksum in the same way, and so can tell a newer code from a damaged one. Codes
are public: never change how anything here is packed.

    GREETING = CodeFormat("greeting", version=1, limit=100)
    writer = Writer()
    writer.below(3, 12)
    writer.text("Zoë", limit=24)
    reader = GREETING.read(GREETING.write(writer))
    reader.below(12), reader.text(limit=24)  # 3, "Zoë"
    reader.finish()
"""

import re
import sys
from collections.abc import Sequence
from string import ascii_letters, digits
from typing import NamedTuple, TypeVar

from davinci_core.errors import NotationError
from davinci_core.words import Message

_Option = TypeVar("_Option")
_ASCII = 128
_NUMBER_BASE = 8


class Alphabet(NamedTuple):
    characters: str
    checksum_length: int
    prime: int
    """The checksum is the remainder by this, which changes with any one wrong character, and with
    any two neighbours swapped."""

    def spell(self, number: int, length: int = 0) -> str:
        """The lowest digit comes first."""
        spelled: list[str] = []
        while number or len(spelled) < length:
            number, digit = divmod(number, len(self.characters))
            spelled.append(self.characters[digit])
        return "".join(spelled)

    def number(self, spelled: str) -> int:
        number = 0
        for character in reversed(spelled):
            number = number * len(self.characters) + self.characters.index(character)
        return number

    def checksum(self, text: str) -> str:
        return self.spell(int.from_bytes(text.encode()) % self.prime, self.checksum_length)


IN_LINK = Alphabet(digits + ascii_letters, 5, 916_132_829)
BY_HAND = Alphabet("0123456789abcdefghjkmnpqrstvwxyz", 4, 1_048_573)
"""Longer, but it has one case and no two characters that look alike."""
_NOT_IN_LINK = re.compile(f"[^{IN_LINK.characters}]")
_AS_MEANT = str.maketrans("oil", "011", "-")


class Writer:
    """Collects values as the digits of one number, each in a base of its own, so none is padded."""

    def __init__(self) -> None:
        self.packed = 0
        self._scale = 1

    def below(self, value: int, size: int) -> None:
        """One of `range(size)`."""
        if not 0 <= value < size:
            raise ValueError(f"{value} is not in range({size})")
        self.packed += value * self._scale
        self._scale *= size

    def flag(self, value: bool) -> None:
        self.below(value, 2)

    def choice(self, value: _Option, options: Sequence[_Option]) -> None:
        """The options and their order become part of the format."""
        self.below(options.index(value), len(options))

    def number(self, value: int) -> None:
        """Zero or more, with no upper bound. A small one takes four bits."""
        more = True
        while more:
            value, digit = divmod(value, _NUMBER_BASE)
            self.below(digit, _NUMBER_BASE)
            self.flag(more := value != 0)

    def text(self, value: str, limit: int) -> None:
        """At most `limit` characters, of any script. ASCII takes seven bits a character."""
        self.below(len(value), limit + 1)
        if not value:
            return
        highest = ord(max(value))
        self.flag(wide := highest >= _ASCII)
        if wide:
            self.below(highest, sys.maxunicode + 1)
        for character in value:
            if wide:
                self.flag(not character.isascii())
            self.below(ord(character), _ASCII if character.isascii() else highest + 1)


class Reader:
    """Gives back what a `Writer` was given, when asked in the same order with the same sizes."""

    def __init__(self, packed: int, version: int) -> None:
        self._packed = packed
        self.version = version

    def below(self, size: int) -> int:
        if size < 1:
            raise damaged()
        self._packed, value = divmod(self._packed, size)
        return value

    def flag(self) -> bool:
        return bool(self.below(2))

    def choice(self, options: Sequence[_Option]) -> _Option:
        return options[self.below(len(options))]

    def number(self) -> int:
        """Anyone can make a code with a huge one: check it before looping that often."""
        value, scale, more = 0, 1, True
        while more:
            value += self.below(_NUMBER_BASE) * scale
            scale *= _NUMBER_BASE
            more = self.flag()
        return value

    def text(self, limit: int) -> str:
        length = self.below(limit + 1)
        wide = length > 0 and self.flag()
        highest = self.below(sys.maxunicode + 1) if wide else 0
        return "".join(
            chr(self.below(highest + 1 if wide and self.flag() else _ASCII)) for _ in range(length)
        )

    def finish(self) -> None:
        """Refuses a code that holds more than was read."""
        if self._packed:
            raise damaged()


class CodeFormat(NamedTuple):
    name: str
    """Part of the checksum, so that a code of another format is refused."""
    version: int
    """The one that is written, from 1. An older code is read too: see `Reader.version`."""
    limit: int
    """The most characters that a code may have."""
    alphabet: Alphabet = IN_LINK

    def write(self, writer: Writer) -> str:
        start = self.alphabet.characters[self.version] + self.alphabet.spell(writer.packed)
        code = start + self.alphabet.checksum(self.name + start)
        self._check_length(code)
        return code

    def read(self, code: str) -> Reader:
        """Refuses a code that is too long, damaged or newer, and says what to do about it."""
        readings = self._readings(code)
        self._check_length(readings[0])
        cut = -self.alphabet.checksum_length
        start = next((one[:cut] for one in readings if self._is_whole(one[:cut], one[cut:])), None)
        if start is None:
            raise damaged()
        if (version := self.alphabet.number(start[0])) > self.version:
            raise newer()
        return Reader(self.alphabet.number(start[1:]), version)

    def _readings(self, text: str) -> list[str]:
        """What the code may have been. Mail programs break and quote long lines, chat apps add
        invisible characters and markup, and people write on after a link."""
        words = text.split() or [""]
        if self.alphabet is BY_HAND:
            return ["".join(words).lower().translate(_AS_MEANT)]
        return [_NOT_IN_LINK.sub("", one) for one in (text, words[0])]

    def _is_whole(self, start: str, checksum: str) -> bool:
        if not (start and set(start) <= set(self.alphabet.characters)):
            return False
        return checksum == self.alphabet.checksum(self.name + start)

    def _check_length(self, code: str) -> None:
        if len(code) > self.limit:
            raise NotationError(Message("code.too_long", length=len(code), limit=self.limit))


def damaged() -> NotationError:
    return NotationError(Message("code.damaged"))


def newer() -> NotationError:
    return NotationError(Message("code.newer"))
