"""Reading tiles, rows and addresses as people type them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from davinci_core.errors import NotationError
from davinci_core.rules.tiles import JOKER, NUMBERS, ROW_LETTERS, Address, Colour, Tile, value_text
from davinci_core.words import Message, Param

POSITION_LIMIT = 4_096
RECORD_LIMIT = 65_536

COLOURS = {"b": Colour.BLACK, "z": Colour.BLACK, "w": Colour.WHITE}
VALUES = {form: n for n in NUMBERS for form in (str(n), f"{n:02}")} | dict.fromkeys("-j*", JOKER)

_LOOKALIKES = {
    **dict.fromkeys("\n\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys(",\u3001\ufeff\u200b\u200e\u200f\u2060", " "),
    **dict.fromkeys("\u301c\u223c\u02dc", "~"),
    "\u2212": "-",
    "|": "/",
}
_QUOTES = " \n\"'`\u2018\u2019\u201c\u201d\u201e"
_QUOTE_LIMIT = 60
_JOKERS = re.compile(r"[ \n;]*jokers?(?![a-z0-9])[ \n]*[;:]?")
# Words, joined across the spaces around a `~`. It must not start with a space: the search would
# then scan a run of spaces again from each of them.
_TILE = re.compile(r"[^ ]+(?:(?:(?<=~) ++| ++(?=~))[^ ]+)*")
_COLOUR_FIRST = re.compile(r"([a-ik-z])([0-9]+|[-j*?])")
_VALUE_FIRST = re.compile(r"([0-9]+|[-j*?])([a-z])")


class Slot(NamedTuple):
    """A place in a row as one person knows it. `value` is None while the tile is hidden."""

    colour: Colour
    value: int | None = None
    misses: tuple[int, ...] = ()

    def __str__(self) -> str:
        face = "?" if self.value is None else value_text(self.value)
        return self.colour.letter + face + "".join(f"~{value_text(m)}" for m in self.misses)

    @property
    def tile(self) -> Tile | None:
        return None if self.value is None else Tile(self.value, self.colour)


def _plain(character: str) -> str:
    if "\uff01" <= character <= "\uff5e":
        character = chr(ord(character) - 0xFEE0)
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if character.isspace():
        return " "
    if unicodedata.category(character) == "Pd":
        return "-"
    return character.lower() if character.isascii() else character


class Text(NamedTuple):
    """A stretch of typed text. `plain` is its tidied form, character for character, so that an
    error can quote the very characters that were typed."""

    typed: str
    plain: str
    start: int = 0

    @classmethod
    def of(cls, typed: str, limit: int = POSITION_LIMIT) -> "Text":
        if len(typed) > limit:
            raise NotationError(Message("notation.too_long", length=len(typed), limit=limit))
        return cls(typed, typed.translate({ord(c): _plain(c) for c in set(typed)}))

    @property
    def quoted(self) -> str:
        """The text as typed, on one line and of a length that fits in a message."""
        line = "".join(c if c.isprintable() else "\ufffd" for c in " ".join(self.typed.split()))
        return line if len(line) <= _QUOTE_LIMIT else line[:_QUOTE_LIMIT] + "…"

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.start + len(self.typed)

    def cut(self, start: int, end: int | None = None) -> "Text":
        return Text(self.typed[start:end], self.plain[start:end], self.start + start)

    def unquoted(self) -> "Text":
        """Without the quotation marks and the full stop that come along from a sentence."""
        start = len(self.plain) - len(self.plain.lstrip(_QUOTES))
        return self.cut(start, len(self.plain.rstrip(_QUOTES + ".")))

    def find_all(self, pattern: str | re.Pattern[str]) -> Iterator["Text"]:
        return (self.cut(*found.span()) for found in re.finditer(pattern, self.plain))

    def refusal(self, key: str, **params: Param) -> NotationError:
        return NotationError(Message(key, typed=self.quoted, **params), self.span)


def read_jokers(text: Text) -> tuple[bool, Text]:
    """Whether the text opens with `jokers;`, and the rest of it."""
    found = _JOKERS.match(text.plain)
    return (True, text.cut(found.end())) if found else (False, text)


def read_value(word: str, whole: Text) -> int:
    if word not in VALUES:
        raise whole.refusal("notation.no_such_value")
    return VALUES[word]


_USUAL_SLOTS = {
    str(Slot(colour, value)).lower(): Slot(colour, value)
    for colour in Colour
    for value in (*NUMBERS, None)
}
"""Nearly every slot in the library is one of these, so looking them up makes it load sooner."""


def read_slot(text: Text) -> Slot:
    if usual := _USUAL_SLOTS.get(text.plain):
        return usual
    face, *misses = text.plain.replace(" ", "").split("~")
    if found := _COLOUR_FIRST.fullmatch(face):
        letter, value = found.groups()
    elif found := _VALUE_FIRST.fullmatch(face):
        value, letter = found.groups()
    elif face.isdecimal() or face in VALUES or face == "?":
        raise text.refusal("notation.no_colour")
    else:
        raise text.refusal("notation.no_value" if face in COLOURS else "notation.not_a_tile")
    if letter not in COLOURS:
        raise text.refusal("notation.no_such_colour")
    if value == "?":
        return Slot(COLOURS[letter], None, tuple(sorted({read_value(m, text) for m in misses})))
    if misses:
        raise text.refusal("notation.miss_on_known")
    return Slot(COLOURS[letter], read_value(value, text))


def read_address(text: Text) -> Address:
    found = re.fullmatch(f"([{ROW_LETTERS}])([1-9][0-9]?)", text.plain)
    if not found:
        raise text.refusal("notation.not_an_address")
    return Address(ROW_LETTERS.index(found[1]), int(found[2]) - 1)


TypedRows = Sequence[Sequence[tuple[Text, Slot]]]


def read_rows(text: Text) -> TypedRows:
    """Each row that isn't empty, as its slots beside the text that they were read from."""
    rows = ([(t, read_slot(t)) for t in row.find_all(_TILE)] for row in text.find_all(r"[^/\n]+"))
    return [row for row in rows if row]


def check_rows(rows: TypedRows, jokers: bool) -> None:
    """Refuse known tiles that occur twice or are out of order, and too many of one colour."""
    seen: set[Tile] = set()
    for row in rows:
        last: tuple[Text, Tile] | None = None
        for text, slot in row:
            if (tile := slot.tile) is None:
                continue
            if tile in seen:
                raise text.refusal("notation.twice")
            seen.add(tile)
            if tile.is_joker:
                continue
            if last and last[1] > tile:
                key = "notation.tie_order" if last[1].value == tile.value else "notation.order"
                raise text.refusal(key, left=last[0].quoted)
            last = text, tile
    allowed = len(NUMBERS) + jokers
    for colour in Colour:
        count = sum(slot.colour == colour for row in rows for _, slot in row)
        if count > allowed:
            key = f"notation.too_many.{colour.letter}"
            raise NotationError(Message(key, count=count, allowed=allowed))


def write_rows(rows: Sequence[Sequence[Slot]], jokers: bool) -> str:
    return ("jokers; " if jokers else "") + " / ".join(" ".join(map(str, row)) for row in rows)
