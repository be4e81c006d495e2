"""A set as the text file of a pack. Reading keeps all that is sound, and names the rest."""

from davinci_core.errors import DavinciError
from davinci_core.puzzles.listing import Fault, read_listing
from davinci_core.puzzles.packs import FIELDS
from davinci_core.puzzles.sets.puzzle_set import PuzzleSet, check_size
from davinci_core.words import Message

FILE_LIMIT = 200_000
"""In bytes."""
_SWITCH = {"on": True, "yes": True, "off": False, "no": False}
_MOST_FAULTS = 50


def write_file(found: PuzzleSet, language: str) -> str:
    fields = {"language": language, "title": found.title, "about": found.notes}
    lines = [f"{name}: {text}" for name, text in fields.items() if text]
    lines += [] if found.hints else ["hints: off"]
    puzzles = (f"{n:<2} {puzzle.kind} {puzzle.text}" for n, puzzle in enumerate(found.puzzles, 1))
    return "\n".join([*lines, "", *puzzles, ""])


def read_file(data: bytes, name: str) -> tuple[PuzzleSet | None, list[Message]]:
    """The set, unless no puzzle is sound, and what was left out. `name` stands in for a title."""
    listing = read_listing(_text_of(data))
    faults = [*listing.faults]
    if listing.puzzles or not faults:
        check_size(len(listing.puzzles))
    sound = []
    for number, puzzle in listing.puzzles.items():
        try:
            puzzle.check()
            sound.append(puzzle)
        except DavinciError as error:
            faults.append(Fault(number, error.message))
    said = [
        _said(Message("set.puzzle", number=where) if isinstance(where, str) else where, why)
        for where, why in faults
    ]
    fields = listing.fields
    said += [_said(f"{f}:", Message("library.no_such_field")) for f in fields if f not in FIELDS]
    if (hints := fields.get("hints", "on").lower()) not in _SWITCH:
        said.append(_said("hints:", Message("set.hints")))
    if not sound:
        return None, said[:_MOST_FAULTS]
    title, notes = fields.get("title") or name, fields.get("about", "")
    return PuzzleSet.of(title, notes, _SWITCH.get(hints, True), sound), said[:_MOST_FAULTS]


def _said(where: str | Message, why: Message) -> Message:
    place = f"“{where[:60]}”" if isinstance(where, str) else where
    return Message("set.fault", where=place, why=why)


def _text_of(data: bytes) -> str:
    from ftfy import guess_bytes  # noqa: PLC0415 (slow to load, and few visits open a file)

    if len(data) > FILE_LIMIT:
        raise DavinciError(Message("library.too_long", limit=FILE_LIMIT))
    try:
        text, _ = guess_bytes(data)
    except UnicodeError:
        raise DavinciError(Message("set.not_text")) from None
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise DavinciError(Message("set.not_text"))
    return text
