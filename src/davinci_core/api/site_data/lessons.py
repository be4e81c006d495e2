"""Lessons as the page plays them, with the reply to every try, so that they need no Python:
"lessons/LANGUAGE" and "lesson/LANGUAGE/NAME"."""

from typing import NotRequired, TypedDict

from davinci_core.api.board import (
    ChanceData,
    TableData,
    TrackedTile,
    chances_data,
    rows_data,
    table_data,
    tracker_data,
)
from davinci_core.api.screen import SeatData
from davinci_core.api.steps import StepData, WaysData, step_data, ways_data
from davinci_core.errors import DavinciError
from davinci_core.lessons.course import Course, Exercise, Worked
from davinci_core.lessons.scene import Scene
from davinci_core.lessons.tasks import Control, Try
from davinci_core.puzzles.library.library import Library
from davinci_core.puzzles.library.translations import Texts
from davinci_core.puzzles.mysteries.details import as_said
from davinci_core.words import Words, languages


class LessonClue(TypedDict):
    id: str
    """What the beats that use it give as their `clue`."""
    by: int
    """The row of whoever says it."""
    text: str


class LessonScene(TypedDict):
    table: TableData
    tracker: list[TrackedTile]
    """Empty until a lesson has introduced it."""
    clues: list[LessonClue]
    letters: dict[str, str]
    """By address. A lesson's own sentences write one in braces: "{A}"."""


class LessonTry(TypedDict):
    """`value` is a tile's value, a gap's place, or a button's number."""

    at: str | None
    value: int
    right: bool
    reply: str
    label: NotRequired[str]
    why: NotRequired[list[StepData]]
    lit: NotRequired[list[str]]
    ways: NotRequired[WaysData]
    after: NotRequired[LessonScene]
    """Once this try has finished the step."""


class LessonStep(LessonScene):
    say: str
    seats: list[SeatData]
    """Empty unless the rows have names."""
    viewer: int | None
    lit: list[str]
    trackerLit: bool
    marks: dict[str, list[int]]
    supposed: dict[str, int]
    bars: dict[str, list[ChanceData]]
    ways: WaysData | None
    counting: bool
    """The learner is to count the ways, so the heaps don't tell their sizes yet."""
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
        tracked = False
        for lesson, exercises, texts in course.lessons:
            words = Words(lesson.language or language)
            data: LessonData = {"steps": []}
            for exercise in exercises:
                tracked |= exercise.fields.get("tracker", False)
                data["steps"].append(_step(exercise, texts[language], words, tracked))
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


def _step(exercise: Exercise, texts: Texts, words: Words, tracked: bool) -> LessonStep:
    scene, task = exercise.scene, exercise.task
    return {
        **_scene(scene, words, tracked, drawn=task.control == "gap"),
        "say": texts[f"{exercise.number}.say"],
        "seats": _seats(scene, words),
        "viewer": scene.seat,
        "lit": [str(address) for address in exercise.lit],
        "trackerLit": exercise.fields.get("tracker", False),
        "marks": {str(address): list(kept) for address, kept in scene.marks.items()},
        "supposed": {str(address): value for address, value in scene.supposed.items()},
        "bars": {str(at): chances_data(scene.odds)[str(at)] for at in exercise.bars},
        "ways": ways_data(exercise.ways) if exercise.ways else None,
        "counting": "count" in exercise.fields,
        "control": task.control,
        "tries": [_try(exercise, attempt, texts, words, tracked) for attempt in task.tries],
        "needed": task.needed,
        "hint": [step_data(step, words) for step in task.hint],
    }


def _try(exercise: Exercise, attempt: Try, texts: Texts, words: Words, tracked: bool) -> LessonTry:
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
    if attempt.lit:
        data["lit"] = [str(address) for address in attempt.lit]
    if attempt.ways:
        data["ways"] = ways_data(attempt.ways)
    if attempt.right:
        data["after"] = _scene(after := exercise.after(attempt), words, tracked)
        table = data["after"]["table"]
        if after.game and "then" in exercise.fields:
            table["lit"] = table_data(after.game)["lit"]
        elif exercise.task.control == "gap":
            table["lit"] = {table["rows"][-1]["tiles"][value]["at"]: "right"}
    return data


def _seats(scene: Scene, words: Words) -> list[SeatData]:
    def name(seat: int, bot: str | None) -> str:
        if bot is None:
            return words("match.you")
        own = words(f"bot.{bot}.name")
        return words("lesson.you_as", name=own) if seat == scene.seat else own

    return [{"name": name(seat, bot), "bot": bot} for seat, bot in enumerate(scene.bots)]


def _scene(scene: Scene, words: Words, tracked: bool, *, drawn: bool = False) -> LessonScene:
    return {
        "table": _table(scene, drawn),
        "tracker": tracker_data(scene.position) if tracked else [],
        "clues": _clues(scene, words),
        "letters": {str(address): letter for address, letter in scene.letters.items()},
    }


def _clues(scene: Scene, words: Words) -> list[LessonClue]:
    if scene.unfolding is None:
        return []
    mystery = scene.unfolding.mystery
    placed = {index: mystery.clues[index] for index in mystery.open_indexes(scene.up)}
    return [
        {"id": str(index), "by": clue.speaker, "text": words.say(as_said(mystery, clue))}
        for index, clue in placed.items()
    ]


def _table(scene: Scene, drawn: bool) -> TableData:
    if scene.game:
        return table_data(scene.game.seen_by(None) if scene.onlooker else scene.game) | {"lit": {}}
    rows = rows_data(scene.position)
    for row_index, place in scene.secret:
        rows[row_index][place]["state"] = "secret"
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
