"""Reading a lesson's file. What its steps mean is left to `course`."""

from pathlib import Path
from typing import Any, NamedTuple

from davinci_core.errors import DavinciError
from davinci_core.puzzles.library.files import NAME, read_toml
from davinci_core.reasoning import Technique
from davinci_core.words import Message

CHAPTERS = ("rules", "deduction", "chance", "people", "winning")
RESERVED = ("rules", "technique")
"""Addresses under #/learn that are not lessons."""

MOST_STEPS = 30
TASKS = ("place", "name", "mark", "best", "guess", "find", "count", "choose")
_LESSON = {"chapter": str, "place": int, "technique": str, "pack": str, "language": str}
_LESSON |= {"title": str, "about": str, "step": list}
_STEP = dict.fromkeys(TASKS, str) | {"place": bool, "choose": list}
_STEP |= dict.fromkeys(("position", "record", "events", "then", "suppose"), str)
_STEP |= dict.fromkeys(("say", "done", "light", "bars"), str)
_STEP |= dict.fromkeys(("letters", "cast", "secret", "clues"), str)
_STEP |= dict.fromkeys(("onlooker", "trust", "lay_out", "tracker"), bool)
_OPTION = {"label": str, "reply": str, "right": bool}


class Lesson(NamedTuple):
    id: str
    chapter: str
    place: int
    technique: Technique | None
    """Hints that name this technique lead here."""
    pack: str | None
    language: str | None
    """Set if the lesson exists in this language alone."""
    steps: list[dict[str, Any]]
    texts: dict[str, str]
    """All that a player reads, by the keys that translations use: `title`, `2.say`, `3.reply.1`."""


def refusal(key: str, **params: Any) -> DavinciError:
    return DavinciError(Message(f"lesson.fault.{key}", **params))


def in_step(number: int, error: DavinciError) -> DavinciError:
    return refusal("step", number=number, why=error.message)


def read_lesson(path: Path) -> Lesson:
    if not NAME.fullmatch(path.stem) or path.suffix != ".toml" or path.stem in RESERVED:
        raise refusal("name", reserved=RESERVED)
    fields = _checked(read_toml(path), _LESSON, "chapter", "title", "about", "step")
    if fields["chapter"] not in CHAPTERS:
        raise refusal("one_of", name="chapter", known=CHAPTERS)
    if "technique" in fields and fields["technique"] not in list(Technique):
        raise refusal("one_of", name="technique", known=list(Technique))
    if len(fields["step"]) > MOST_STEPS:
        raise refusal("too_many", limit=MOST_STEPS)
    texts = {name: fields[name] for name in ("title", "about")}
    for number, step in enumerate(fields["step"], 1):
        try:
            texts |= {f"{number}.{key}": text for key, text in _step_texts(step).items()}
        except DavinciError as error:
            raise in_step(number, error) from None
    return Lesson(
        path.stem,
        fields["chapter"],
        fields.get("place", 9999),
        Technique(fields["technique"]) if "technique" in fields else None,
        fields.get("pack"),
        fields.get("language"),
        fields["step"],
        {key: " ".join(text.split()) for key, text in texts.items()},
    )


def _step_texts(step: Any) -> dict[str, str]:
    choice = isinstance(step, dict) and "choose" in step
    _checked(step, _STEP, "say", "choose" if choice else "done")
    if sum(task in step for task in TASKS) != 1:
        raise refusal("one_task", tasks=TASKS)
    if choice and "done" in step:
        raise refusal("no_such_field", name="done")
    texts = {key: step[key] for key in ("say", "done") if key in step}
    for number, option in enumerate(step.get("choose", ()), 1):
        _checked(option, _OPTION, "label", "reply")
        texts |= {f"{key}.{number}": option[key] for key in ("label", "reply")}
    return texts


def _checked(table: Any, known: dict[str, Any], *needed: str) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise refusal("not_a_table")
    for name, value in table.items():
        if name not in known:
            raise refusal("no_such_field", name=name[:60])
        if type(value) is not known[name]:
            raise refusal(f"type.{known[name].__name__}", name=name)
    for name in needed:
        if not table.get(name) or not str(table[name]).strip():
            raise refusal("needs", name=name)
    return table
