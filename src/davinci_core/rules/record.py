"""Reading a record, full or as one seat saw it, and checking it against the rules."""

import re
from functools import lru_cache

from davinci_core.errors import DavinciError, IllegalMoveError, NotationError
from davinci_core.rules.moves import Draw, Move, read_move, words_of
from davinci_core.rules.notation import (
    RECORD_LIMIT,
    Slot,
    Text,
    check_rows,
    read_jokers,
    read_rows,
    read_slot,
)
from davinci_core.rules.table import HAND_SIZES, Table
from davinci_core.rules.tiles import JOKER
from davinci_core.words import Message

EVENT_WORD = re.compile(r"draw|guess|keep|show|stop|reveal")
# A part ends at a semicolon, or where the next event begins: a line break alone may split rows.
_PART = re.compile(rf"[^; \n](?:[^; \n]+|[ \n](?!{EVENT_WORD.pattern}))*")
_Event = tuple[Move, Slot | None, bool | None]
"""The arguments of `Table.after`."""


def read_record(typed: str, *, full: bool) -> Table:
    """The table at the end of a record. With `full`, a `?` is refused."""
    jokers, text = read_jokers(Text.of(typed, RECORD_LIMIT).unquoted())
    parts = text.find_all(_PART)
    if (deal := next(parts, None)) is None:
        raise NotationError(Message("notation.empty_record"))
    table = _read_deal(deal, jokers, full)
    for number, part in enumerate(parts, 1):
        try:
            table = table.after(*_recall_event(part, full))
        except IllegalMoveError as error:
            message = Message("illegal", number=number, typed=part.quoted, reason=error.message)
            raise IllegalMoveError(message, part.span) from None
    return table


def _check_face(text: Text, slot: Slot, full: bool) -> Slot:
    if slot.misses:
        raise text.refusal("notation.miss_in_record")
    if full and slot.value is None:
        raise text.refusal("notation.not_full")
    return slot


def _read_deal(text: Text, jokers: bool, full: bool) -> Table:
    rows = read_rows(text)
    if len(rows) not in HAND_SIZES:
        raise text.refusal("notation.players", count=len(rows))
    for row in rows:
        if len(row) != (size := HAND_SIZES[len(rows)]):
            hand = text.cut(row[0][0].start - text.start, row[-1][0].span[1] - text.start)
            raise hand.refusal("notation.hand_size", count=len(row), players=len(rows), size=size)
        for typed, slot in row:
            if _check_face(typed, slot, full).value == JOKER and not jokers:
                raise typed.refusal("notation.joker_in_basic")
    check_rows(rows, jokers)
    return Table.start([[slot for _, slot in row] for row in rows], jokers)


def _recall_event(text: Text, full: bool) -> _Event:
    """Each request reads its game's record again, so most events have been read before."""
    try:
        return _read_plain_event(text.plain, full)
    except DavinciError:
        return _read_event(text, full)  # refuses it too, quoting what was typed and where


@lru_cache(maxsize=512)
def _read_plain_event(plain: str, full: bool) -> _Event:
    return _read_event(Text(plain, plain), full)


def _read_event(text: Text, full: bool) -> _Event:
    words = words_of(text)
    match [word.plain for word in words]:
        case ["draw", _]:
            shown = _check_face(words[1], read_slot(words[1]), full)
            return Draw(shown.colour), shown, None
        case ["guess", _, _, "hit" | "miss" as outcome]:
            return read_move(words[:3], text), None, outcome == "hit"
        case ["show" | "reveal", _, _]:
            shown = _check_face(words[2], read_slot(words[2]), full=True)
            return read_move(words[:2], text), shown, None
        case ["keep", _] | ["stop"]:
            return read_move(words, text), None, None
    raise text.refusal("notation.not_an_event")
