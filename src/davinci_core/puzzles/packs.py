"""A pack as a value: numbered puzzles about one idea, read from text wherever that came from."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from davinci_core.puzzles.listing import WHOLE, Fault, Listing, read_listing
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.reasoning import Technique
from davinci_core.words import Message

_TEXTS = ("title", "about")
FIELDS = ("place", "techniques", "language", "hints", *_TEXTS)
"""Only a set that is handed out heeds `hints`."""
_LAST_PLACE = "9999"


class Pack(NamedTuple):
    id: str
    place: int
    techniques: tuple[Technique, ...]
    """The techniques that it practises: each of its puzzles uses one of them."""
    texts: dict[str, str]
    """Its `title` and, if it has one, its `about`, as written."""
    language: str | None
    """The one language that it exists in. None for a pack in English that is translated."""
    puzzles: list[Puzzle]


def read_pack(name: str, text: str) -> tuple[Pack | None, list[Fault]]:
    """The pack, or else all that is wrong with its text. The puzzles are read, not checked."""
    listing = read_listing(text, f"{name}/")
    if faults := listing.faults or list(_faults(name, listing)):
        return None, faults
    fields = listing.fields
    pack = Pack(
        name,
        int(fields.get("place", _LAST_PLACE)),
        tuple(map(Technique, _technique_names(listing))),
        {key: fields[key] for key in _TEXTS if fields.get(key)},
        fields.get("language"),
        list(listing.puzzles.values()),
    )
    return pack, []


def _technique_names(listing: Listing) -> list[str]:
    return listing.fields.get("techniques", "").lower().replace(",", " ").split()


def _faults(name: str, listing: Listing) -> Iterator[Fault]:
    fields, known = listing.fields, list(Technique)
    for field in fields:
        if field not in FIELDS:
            yield Fault(field, Message("library.no_such_field"))
    if not fields.get("title"):
        yield Fault(WHOLE, Message("library.needs_field", name="title"))
    if not re.fullmatch("[0-9]{1,4}", fields.get("place", _LAST_PLACE)):
        yield Fault("place", Message("library.not_a_number"))
    for typed in _technique_names(listing):
        if typed not in known:
            why = Message("library.no_such_technique", typed=typed[:60], known=known)
            yield Fault("techniques", why)
    if not listing.puzzles:
        yield Fault(WHOLE, Message("library.no_puzzles"))
    for number, found in enumerate(listing.puzzles, 1):
        if found != f"{name}/{number}":
            yield Fault(found, Message("library.numbering", number=number))
            break
