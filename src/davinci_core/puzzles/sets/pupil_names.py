"""Whose result it is: the name in the text around a code, in a list, a chat or a spreadsheet."""

import re

from davinci_core.puzzles.sets.puzzle_set import one_line
from davinci_core.puzzles.sets.results import PUPIL_NAME_LIMIT

_DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}"
_TIME = r"\d\d?:\d\d(?::\d\d)?(?:\s?(?i:[ap]\.?m\b\.?))?"
_STAMP = rf"(?:{_DATE},? )?{_TIME}(?:, {_DATE})?"
_ANY_STAMP = re.compile(rf'(?:{_STAMP})(?: [A-Z]{{3,4}}[-+\d]*(?="))?|{_DATE}')
_STAMP_FIRST = re.compile(rf"\W{{0,3}}{_STAMP}\]?(?: -)? (?:From ([^:]+?) to [^:]+|([^:]+))(:|$)")
_STAMP_LAST = re.compile(rf"([^:\d]+?)(?:\W+(?i:today|yesterday|vandaag|gisteren)\D*)?{_STAMP}\W*")
_NUMBERING = re.compile(r"^\W*\d+[.)]\s")
_BETWEEN_CELLS = re.compile(r"[\t|;]|,(?! )")
_END_OF_SENTENCE = re.compile(r"(?:[!?]|(?<=[a-z]{3})\.)\s")
"""Not the full stop of an initial, or of "Mrs."."""
_OWN_WORDS = re.compile(r"\b(?:(?:my|mijn) (?:code|result|uitslag)|is mine|mine is)", re.IGNORECASE)
_CAPTION = re.compile(r"\b(?:name|naam|codes?|results?|resulta(?:at|ten))\b", re.IGNORECASE)
_LEADING = re.compile(r"^(?:[\s,;\"(\[\ufeff\u200e•·]|[-–—*>~]+\s)+")


def name_beside(text: str) -> str:
    """From what stands before or after a code, on its line. Empty if that holds no name."""
    if sender := sender_in(text):
        return sender
    *labels, rest = _ANY_STAMP.sub("\t", _NUMBERING.sub("", text)).split(":")
    return next(filter(None, map(_name_in_cells, [*reversed(labels), rest])), "")


def sender_in(text: str) -> str:
    """From the start of a chat's message, as in "[10:42] Sam: …"."""
    found = _STAMP_FIRST.match(text)
    return _name(found[1] or found[2]) if found and found[3] else ""


def name_above(line: str) -> str:
    """From a line that heads the next: a sender with the time, or a name with a colon."""
    if found := _STAMP_FIRST.match(line):
        return _name(found[1] or found[2])
    if len(line := line.strip()) > 2 * PUPIL_NAME_LIMIT:
        return ""
    found = _STAMP_LAST.fullmatch(line) or re.fullmatch(r"([^:\d]+):", line)
    return _name(found[1]) if found and not _CAPTION.search(line) else ""


def _name_in_cells(text: str) -> str:
    """A row of a spreadsheet may also hold numbers and a mail address."""
    cells = [*filter(None, map(_name, _BETWEEN_CELLS.split(text)))]
    worded = [cell for cell in cells if any(map(str.isalpha, cell)) and "@" not in cell]
    return " ".join(worded or cells[:1])


def _name(text: str) -> str:
    name = _END_OF_SENTENCE.split(text.rstrip())[-1]
    if len(name) > PUPIL_NAME_LIMIT:
        name = re.split(r"[.!?,;]\s", name)[-1]
    if _OWN_WORDS.search(name):
        return ""
    name = _LEADING.sub("", one_line(_CAPTION.sub("", name)))
    name = name.removesuffix("->").rstrip(',;-–—=→(["] ')
    if "(" not in name:
        name = name.partition(")")[0]
    return name if len(name) <= PUPIL_NAME_LIMIT and any(map(str.isalnum, name)) else ""
