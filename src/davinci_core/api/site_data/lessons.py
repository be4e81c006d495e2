"""Lessons as the page plays them, with the reply to every try, so that they need no Python:
"lessons/LANGUAGE" and "lesson/LANGUAGE/NAME"."""

from typing import NotRequired, TypedDict

from davinci_core.api.board import (
    ChanceData,
    TableData,
    TileData,
    chances_data,
    rows_data,
    table_data,
)
from davinci_core.api.screen import SeatData
from davinci_core.api.steps import StepData, step_data
from davinci_core.counting import arrangements
from davinci_core.errors import DavinciError
from davinci_core.lessons.course import Course, Exercise, Worked
from davinci_core.lessons.figures import RIVAL
from davinci_core.lessons.scene import Scene
from davinci_core.lessons.tasks import Control, Try
from davinci_core.puzzles.library.library import Library
from davinci_core.puzzles.library.translations import Texts
from davinci_core.words import Words, languages


class LessonTry(TypedDict):
    """`value` is a tile's value, a gap's place, or a button's number."""

    at: str | None
    value: int
    right: bool
    reply: str
    label: NotRequired[str]
    why: NotRequired[list[StepData]]
    clues: NotRequired[list[str]]
    table: NotRequired[TableData]
    """The table once this try has finished the step."""


class LessonStep(TypedDict):
    say: str
    table: TableData
    seats: list[SeatData]
    """Empty unless the table is that of a game."""
    viewer: int | None
    lit: list[str]
    marks: dict[str, list[int]]
    supposed: dict[str, int]
    bars: dict[str, list[ChanceData]]
    laidOut: list[list[list[TileData]]]
    """Each arrangement, as its rows that had a hidden tile."""
    control: Control
    tries: list[LessonTry]
    needed: int
    hint: list[StepData]


class LessonSummary(TypedDict):
    id: str
    chapter: str
    language: str
    title: str
    about: str
    technique: str | None
    pack: str | None
    count: int


class LessonData(TypedDict):
    steps: list[LessonStep]


SHAPES = (LessonSummary, LessonData)


def files() -> dict[str, object]:
    course = Course.read(Library.load())
    if course.faults:
        raise DavinciError(course.faults[0])
    found: dict[str, object] = {}
    for language in languages():
        found[f"lessons/{language}"] = [_summary(worked, language) for worked in course.lessons]
        for lesson, exercises, texts in course.lessons:
            words = Words(lesson.language or language)
            data: LessonData = {"steps": [_step(e, texts[language], words) for e in exercises]}
            found[f"lesson/{language}/{lesson.id}"] = data
    return found


def _summary(worked: Worked, language: str) -> LessonSummary:
    lesson, texts = worked.lesson, worked.texts[language]
    return {
        "id": lesson.id,
        "chapter": lesson.chapter,
        "language": lesson.language or language,
        "title": texts["title"],
        "about": texts["about"],
        "technique": lesson.technique,
        "pack": lesson.pack,
        "count": len(worked.exercises),
    }


def _step(exercise: Exercise, texts: Texts, words: Words) -> LessonStep:
    scene, task = exercise.scene, exercise.task
    chances = chances_data(scene.odds)
    return {
        "say": texts[f"{exercise.number}.say"],
        "table": _table(scene, drawn=task.control == "gap"),
        "seats": [
            {"name": words("match.you"), "bot": None}
            if seat == scene.seat
            else {"name": words(f"bot.{RIVAL}.name"), "bot": RIVAL}
            for seat in range(len(scene.game.rows) if scene.game else 0)
        ],
        "viewer": scene.seat,
        "lit": [str(address) for address in exercise.lit],
        "marks": {str(address): list(kept) for address, kept in scene.marks.items()},
        "supposed": {str(address): value for address, value in scene.supposed.items()},
        "bars": {str(address): chances[str(address)] for address in exercise.bars},
        "laidOut": _laid_out(scene) if exercise.fields.get("lay_out") else [],
        "control": task.control,
        "tries": [_try(exercise, attempt, texts, words) for attempt in task.tries],
        "needed": task.needed,
        "hint": [step_data(step, words) for step in task.hint],
    }


def _try(exercise: Exercise, attempt: Try, texts: Texts, words: Words) -> LessonTry:
    number, value = exercise.number, attempt.value
    own = f"{number}.reply.{value}" if "choose" in exercise.fields else f"{number}.done"
    data: LessonTry = {
        "at": attempt.address and str(attempt.address),
        "value": value,
        "right": attempt.right,
        "reply": words.say(attempt.reply) if attempt.reply else texts[own],
    }
    if label := texts.get(f"{number}.label.{value}"):
        data["label"] = label
    if attempt.why:
        data["why"] = [step_data(step, words) for step in attempt.why]
    if attempt.clues:
        data["clues"] = [str(address) for address in attempt.clues]
    if attempt.right:
        data["table"] = table = _table(after := exercise.after(attempt))
        if after.game and "then" in exercise.fields:
            table["lit"] = table_data(after.game)["lit"]
        elif exercise.task.control == "gap":
            table["lit"] = {table["rows"][-1]["tiles"][value]["at"]: "right"}
    return data


def _table(scene: Scene, *, drawn: bool = False) -> TableData:
    if scene.game:
        return table_data(scene.game.seen_by(None) if scene.onlooker else scene.game) | {"lit": {}}
    rows = rows_data(scene.position)
    if not scene.position.hidden():
        # Keys by face let a new tile glide into its row.
        for tile in (tile for row in rows for tile in row):
            tile["key"] = f"{tile['colour']}{tile['value']}"
    waiting = rows.pop()[0] if drawn else None
    return {
        "rows": [
            {"tiles": row, "drawn": waiting if row is rows[-1] else None, "out": False}
            for row in rows
        ],
        "lit": {},
    }


def _laid_out(scene: Scene) -> list[list[list[TileData]]]:
    position = scene.believed
    hidden = position.hidden()
    found = []
    for values in sorted(arrangements(position), key=lambda one: [one[a] for a in hidden]):
        rows = rows_data(position.with_values(values))
        for row, place in hidden:
            rows[row][place]["state"] = "hidden"
        found.append([rows[row] for row in sorted({address.row for address in hidden})])
    return found
