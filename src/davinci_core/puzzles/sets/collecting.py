"""Finding results in any text, such as a chat or a typed list, and counting each once."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from davinci_core.errors import DavinciError
from davinci_core.puzzles.sets.pupil_names import name_above, name_beside, sender_in
from davinci_core.puzzles.sets.puzzle_set import PuzzleSet, one_line
from davinci_core.puzzles.sets.results import (
    PUPIL_NAME_LIMIT,
    Result,
    Work,
    head_of,
    is_sound,
    read_result,
    write_result,
)
from davinci_core.rules.notation import Text
from davinci_core.words import Message

TEXT_LIMIT = 200_000
MOST_RESULTS = 500

# A mail filter wraps a link in one of its own, and so encodes it once more.
_LINK = re.compile(
    r"class(/|%2f)result\1(?:((?:(?!\1)[^ ]){0,600})\1(?=[0-9a-z]{3}))?([0-9a-z-]{4,})"
)
_WORD = re.compile(r"(?<![0-9a-z])[0-9a-z]{3,}")
_NEXT_GROUP = re.compile(r"[ -]{1,3}[0-9a-z]+")
_LOOKS_LIKE_A_CODE = re.compile(
    r"(?=[a-z-]*[0-9])(?=[0-9-]*[a-z])[0-9a-z]{3,5}(-[0-9a-z]{3,6}){2,}(?![0-9a-z])"
)
_RUN_OF_GROUPS = re.compile(
    r"[0-9a-z]{12,80}|[0-9a-z]{3,6}([ -]{1,3}[0-9a-z]{3,6}(?![0-9a-z])){2,14}"
)
_SHORTEST, _LONGEST = 9, 80


class Named(NamedTuple):
    name: str
    code: str


class Passed(NamedTuple):
    """A result that was not counted."""

    named: Named
    why: Message
    mendable: bool = False


def find_results(text: str, set_id: str) -> Iterator[Named]:
    """All that is a result's code or looks like one, with the name that goes with it."""
    if len(text) > TEXT_LIMIT:
        raise DavinciError(Message("notation.too_long", length=len(text), limit=TEXT_LIMIT))
    head = _near(head_of(set_id))
    above = ""
    for line in Text.of(text, TEXT_LIMIT).find_all(r"[^\n]+"):
        spans = list(_codes_in(line.plain, head))
        links = {link.start(3): link for link in _LINK.finditer(line.plain)}
        before = 0
        for start, end in spans:
            if link := links.get(start):
                name = _decoded(line.typed[slice(*link.span(2))])
                name = name if link[1] == "/" else _decoded(name)
                name = name or sender_in(line.typed[before:start])
            else:
                name = name_beside(line.typed[before:start])
                name = name or (name_beside(line.typed[end:]) if len(spans) == 1 else "")
            yield Named(one_line(name or above)[:PUPIL_NAME_LIMIT], line.plain[start:end].upper())
            before, above = end, ""
        if line.typed.strip():
            above = "" if spans else name_above(line.typed)


def _codes_in(line: str, head: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    spans = {link.span(3) for link in _LINK.finditer(line)}
    line = _LINK.sub(lambda link: "#" * len(link[0]), line)
    end = 0
    for word in _WORD.finditer(line):
        if word.start() < end:
            continue
        if sound := _end_of_sound_code(line, word):
            end = sound
        elif shaped := _LOOKS_LIKE_A_CODE.match(line, word.start(), word.start() + _LONGEST):
            end = shaped.end()
        elif head.match(word[0]) and (run := _RUN_OF_GROUPS.match(line, word.start())):
            end = run.end()
        else:
            continue
        spans.add((word.start(), end))
    return iter(sorted(spans))


def _near(head: str) -> re.Pattern[str]:
    """The start of a set's codes, with at most one character wrong, missing or extra."""
    near = (f"{head[:at]}.?{head[at + skip :]}" for at in range(len(head)) for skip in (0, 1))
    return re.compile("|".join(near))


def _end_of_sound_code(line: str, word: re.Match[str]) -> int | None:
    """Groups may be typed with spaces, so only the checksum tells where a code ends."""
    start, end = word.span()
    while word[0][0] in "1il" and end - start <= _LONGEST:
        if end - start >= _SHORTEST and is_sound(line[start:end]):
            return end
        if not (group := _NEXT_GROUP.match(line, end)):
            break
        end = group.end()
    return None


def _decoded(text: str) -> str:
    def characters(run: re.Match[str]) -> str:
        return bytes.fromhex(run[0].replace("%", "")).decode(errors="replace")

    return re.sub(r"(%[0-9a-fA-F]{2})+", characters, text)


def collect(
    found: PuzzleSet, known: Sequence[Named], text: str
) -> tuple[list[Named], list[Passed]]:
    """The known results with those of the text, and what was passed over. Of one pupil's two
    results, the further stands, under the fuller name."""
    counted = {named: read_result(found, named.code) for named in known}
    passed = []
    for typed in find_results(text, found.id):
        try:
            result = read_result(found, typed.code)
        except DavinciError as error:
            passed.append(Passed(typed, error.message, mendable=not is_sound(typed.code)))
            continue
        named = Named(typed.name, write_result(found, result))
        if first := next((other for other in counted if other.code == named.code), None):
            if first.name or not named.name:
                key = "set.result.repeated" if first.name else "set.result.repeated.nameless"
                passed.append(Passed(typed, Message(key, name=first.name)))
                continue
            del counted[first]
        counted[named] = result
        own = [other for other in counted if _same_pupil(other, named, counted)]
        *earlier, furthest = sorted(own, key=lambda other: _progress(counted[other]))
        fullest = max((other.name for other in own), key=len)
        counted[furthest._replace(name=fullest)] = counted.pop(furthest)
        for other in earlier:
            del counted[other]
            passed.append(Passed(other, Message("set.result.earlier")))
        if len(counted) > MOST_RESULTS:
            raise DavinciError(Message("set.result.too_many", most=MOST_RESULTS))
    return list(counted), passed


def _same_pupil(one: Named, other: Named, results: dict[Named, Result]) -> bool:
    """Two pupils may draw the same number. So it takes the same name too, or else a name that is
    missing or shortened, and work that goes on from the other's."""
    if results[one].pupil != results[other].pupil:
        return False
    short, full = sorted((one.name.casefold(), other.name.casefold()), key=len)
    if short and short == full:
        return True
    earlier, later = sorted((results[one], results[other]), key=_progress)
    return full.startswith(short) and all(map(_goes_on, earlier.works, later.works))


def _goes_on(earlier: Work | None, later: Work | None) -> bool:
    if earlier is None or later is None or earlier.solved:
        return earlier in (None, later)
    return earlier.mistakes <= later.mistakes and earlier.hints <= later.hints


def _progress(result: Result) -> tuple[int, int, int]:
    tries = sum(1 + work.mistakes + work.hints for work in result.works if work)
    return result.solved, tries, result.minutes
