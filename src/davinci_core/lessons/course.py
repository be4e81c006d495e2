"""Working lessons out step by step, in every language, and refusing what doesn't hold."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from davinci_core.counting import count
from davinci_core.errors import DavinciError
from davinci_core.lessons.figures import PLACEHOLDER, worded
from davinci_core.lessons.files import CHAPTERS, Lesson, in_step, read_lesson, refusal
from davinci_core.lessons.reasons import PLAIN
from davinci_core.lessons.scene import Scene
from davinci_core.lessons.tasks import Task, Try, task_of
from davinci_core.puzzles.library.files import fault, paths_in
from davinci_core.puzzles.library.library import Library
from davinci_core.puzzles.library.translations import Texts
from davinci_core.reasoning import Technique
from davinci_core.reasoning.ways import Ways, ways
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address
from davinci_core.words import Message, Words

_NOT_WITH_CLUES = {"suppose", "place", "find"}


class Exercise(NamedTuple):
    """One step of a lesson."""

    number: int
    fields: dict[str, Any]
    scene: Scene
    task: Task
    lit: tuple[Address, ...]
    bars: tuple[Address, ...]
    ways: Ways | None

    def after(self, attempt: Try) -> Scene:
        """The table once the step is done with this try."""
        fields, scene = self.fields, self.scene
        if "then" in fields:
            return scene.after(fields["then"], scene.onlooker)
        if "place" in fields:
            if scene.game:
                raise refusal("needs", name="then")
            return scene.with_drawn_placed(attempt.value)
        at = attempt.address
        if at and "mark" in fields:
            return scene._replace(marks={**scene.marks, at: scene.values(at)})
        solved = at and ("name" in fields or "find" in fields) and scene.values(at)
        if at and solved and not scene.game and not scene.supposed:
            marks = {other: kept for other, kept in scene.marks.items() if other != at}
            position = scene.position.with_values({at: attempt.value})
            return scene._replace(position=position, marks=marks)
        return scene


class Worked(NamedTuple):
    lesson: Lesson
    exercises: list[Exercise]
    texts: dict[str, Texts]
    """By language, with the placeholders filled."""


class Course(NamedTuple):
    lessons: list[Worked]
    faults: list[Message]

    @classmethod
    def read(cls, library: Library) -> "Course":
        course = cls([], [])
        lessons: dict[Path, Lesson] = {}

        def refuse(path: Path, error: DavinciError) -> None:
            course.faults.append(fault(path, Message("library.whole"), error.message))

        for path in paths_in(library.folder / "lessons"):
            try:
                lessons[path] = read_lesson(path)
            except DavinciError as error:
                refuse(path, error)
        taught = PLAIN
        for path, lesson in sorted(lessons.items(), key=lambda item: _order(item[1])):
            own = {lesson.technique} if lesson.technique else set()
            taught |= own
            try:
                course.lessons.append(_worked(lesson, library, PLAIN | own if own else taught))
            except DavinciError as error:
                refuse(path, error)
        return course


def lesson_leading_to(library: Library) -> dict[str, str]:
    """For each pack that a lesson offers, the first such lesson. A faulty file is left out."""
    lessons = []
    for path in paths_in(library.folder / "lessons"):
        with suppress(DavinciError):
            lessons.append(read_lesson(path))
    last_first = sorted(lessons, key=_order, reverse=True)
    return {lesson.pack: lesson.id for lesson in last_first if lesson.pack}


def _order(lesson: Lesson) -> tuple[int, int]:
    return CHAPTERS.index(lesson.chapter), lesson.place


def _worked(lesson: Lesson, library: Library, techniques: frozenset[Technique]) -> Worked:
    if lesson.pack is not None and lesson.pack not in (pack.id for pack in library.packs):
        raise refusal("no_pack", typed=lesson.pack[:60])
    exercises = list(_exercises(lesson, techniques))
    texts = library.translations.of("lessons", lesson.id, lesson.texts, lesson.language)
    for language, found in texts.items():
        words = Words(lesson.language or language)
        texts[language] = {
            key: _filled(key, text, lesson, exercises, words) for key, text in found.items()
        }
    return Worked(lesson, exercises, texts)


def _filled(key: str, text: str, lesson: Lesson, exercises: list[Exercise], words: Words) -> str:
    def figures(sentence: str) -> list[str]:
        return sorted({found.lower() for found in PLACEHOLDER.findall(sentence)})

    number = key.partition(".")[0]
    if not number.isdigit():
        return text
    try:
        if figures(text) != figures(lesson.texts[key]):
            raise refusal("other_figures")
        return worded(text, exercises[int(number) - 1].scene, words)
    except DavinciError as error:
        raise refusal("text", name=key, language=words.language, why=error.message) from None


def _exercises(lesson: Lesson, techniques: frozenset[Technique]) -> Iterator[Exercise]:
    scene = None
    for number, fields in enumerate(lesson.steps, 1):
        try:
            scene = _scene(fields, scene)._replace(techniques=techniques)
            exercise = _exercise(number, fields, scene)
            scene = exercise.after(next(t for t in exercise.task.tries if t.right))
            _possible(scene.position)
        except DavinciError as error:
            raise in_step(number, error) from None
        yield exercise


def _exercise(number: int, fields: dict[str, Any], scene: Scene) -> Exercise:
    lit = tuple(map(scene.address, fields.get("light", "").split()))
    bars = tuple(map(scene.hidden, fields.get("bars", "").split()))
    if bars:
        _possible(scene.believed)
    if scene.unfolding and (bars or fields.keys() & _NOT_WITH_CLUES):
        raise refusal("with_clues")
    task = task_of(fields, scene)
    laid_out = _laid_out(scene, [task.counted, *lit]) if fields.get("lay_out") else None
    return Exercise(number, fields, scene, task, lit, bars, laid_out)


def _laid_out(scene: Scene, preferred: list[Address | None]) -> Ways:
    """In heaps by the first of these tiles that is hidden, or else by the first hidden tile."""
    _possible(scene.believed)
    if not (hidden := scene.believed.hidden()):
        raise refusal("no_answer", name="lay_out")
    address = next((at for at in preferred if at and at in hidden), hidden[0])
    return ways(scene.believed, scene.odds, address)


def _scene(fields: dict[str, Any], before: Scene | None) -> Scene:
    """A step sets a new table, or goes on with that of the step before."""
    onlooker = fields.get("onlooker", False)
    if "record" in fields:
        scene = Scene.of_record(fields["record"], onlooker)
    elif "position" in fields:
        scene = Scene(Position.parse(fields["position"]))
    elif before:
        scene = before
    else:
        raise refusal("no_table")
    if "events" in fields or onlooker != scene.onlooker:
        scene = scene.after(fields.get("events", ""), onlooker)
    scene = scene._replace(trust=fields.get("trust", False), supposed={})
    _possible(scene.believed)
    for name, setting in (
        ("cast", Scene.with_cast),
        ("secret", Scene.with_secrets),
        ("letters", Scene.with_letters),
        ("clues", Scene.with_clues),
    ):
        if name in fields:
            scene = setting(scene, fields[name])
    if scene.unfolding and scene.letters != scene.unfolding.mystery.letters:
        raise refusal("with_clues")
    entries = fields["suppose"].split(",") if "suppose" in fields else ()
    return scene._replace(supposed=dict(map(scene.entry, entries)))


def _possible(position: Position) -> None:
    if not count(position):
        raise refusal("impossible", position=str(position))
