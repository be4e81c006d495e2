"""A pupil's result, and its code, which is short enough to copy by hand. It is on trust: the
checksum catches a slip of the pen, and no more. The code is public: never change its meaning."""

from collections.abc import Sequence
from typing import NamedTuple

from davinci_core.errors import DavinciError
from davinci_core.link_codes import BY_HAND, CodeFormat, Writer
from davinci_core.puzzles.sets.puzzle_set import PuzzleSet
from davinci_core.words import Message

MOST_MISTAKES, MOST_HINTS, MOST_MINUTES = 4, 3, 127
"""Each stands for that many or more."""
PUPIL_NUMBERS = 2**14
PUPIL_NAME_LIMIT = 40

_FORMAT = CodeFormat("result", version=1, limit=80, alphabet=BY_HAND)
_HEAD, _GROUP = 4, 5
_TAGS: int = len(BY_HAND.characters) ** (_HEAD - 1)


class Work(NamedTuple):
    """How one puzzle went."""

    solved: bool
    mistakes: int
    hints: int

    @property
    def smooth(self) -> bool:
        return self.solved and not self.mistakes and not self.hints


_WORKS = (
    None,
    *(
        Work(solved, mistakes, hints)
        for solved in (True, False)
        for mistakes in range(MOST_MISTAKES + 1)
        for hints in range(MOST_HINTS + 1)
    ),
)


class Result(NamedTuple):
    pupil: int
    """Drawn at random, so that two pupils who did equally well have different codes."""
    minutes: int
    works: Sequence[Work | None]
    """None for a puzzle that wasn't begun."""

    @property
    def solved(self) -> int:
        return sum(work.solved for work in self.works if work)


def head_of(set_id: str) -> str:
    """The first group of every result of this set."""
    return BY_HAND.characters[_FORMAT.version] + BY_HAND.spell(_tag(set_id), _HEAD - 1)


def _tag(set_id: str) -> int:
    return int.from_bytes(set_id.encode()[-8:]) % (_TAGS - 19)  # a prime, so every byte counts


def write_result(found: PuzzleSet, result: Result) -> str:
    """In capitals, in groups."""
    writer = Writer()
    writer.below(_tag(found.id), _TAGS)
    for work in result.works:
        capped = work and Work(
            work.solved, _within(work.mistakes, MOST_MISTAKES), _within(work.hints, MOST_HINTS)
        )
        writer.choice(capped, _WORKS)
    writer.below(_within(result.minutes, MOST_MINUTES), MOST_MINUTES + 1)
    writer.below(result.pupil % PUPIL_NUMBERS, PUPIL_NUMBERS)
    code = _FORMAT.write(writer).upper()
    rest = code[_HEAD:]
    groups = -(-len(rest) // _GROUP)
    cuts = [-(-len(rest) * group // groups) for group in range(groups + 1)]
    return "-".join([code[:_HEAD], *(rest[cuts[i] : cuts[i + 1]] for i in range(groups))])


def _within(number: int, most: int) -> int:
    return max(0, min(number, most))


def is_sound(code: str) -> bool:
    """Whether it is some set's result, without a slip."""
    try:
        _FORMAT.read(code)
    except DavinciError:
        return False
    return True


def belongs_to(code: str, set_id: str) -> bool:
    """For a code that is sound."""
    return _FORMAT.read(code).below(_TAGS) == _tag(set_id)


def read_result(found: PuzzleSet, code: str) -> Result:
    if not is_sound(code):
        raise DavinciError(Message("set.result.mistyped"))
    reader = _FORMAT.read(code)
    tag, works = reader.below(_TAGS), [reader.choice(_WORKS) for _ in found.puzzles]
    minutes, pupil = reader.below(MOST_MINUTES + 1), reader.below(PUPIL_NUMBERS)
    if tag != _tag(found.id) or reader.flag():
        raise DavinciError(Message("set.result.other_set"))
    return Result(pupil, minutes, works)
