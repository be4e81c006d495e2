"""The lesson plans, each with the code of its set, so that it is handed out without Python:
"plans/LANGUAGE". Each is a file in `puzzles/plans/`."""

from pathlib import Path
from typing import NotRequired, TypedDict

from davinci_core.api.sets import SetData, open_set
from davinci_core.errors import DavinciError
from davinci_core.json_shapes import check
from davinci_core.puzzles.kinds import read_puzzle
from davinci_core.puzzles.library.files import fault, paths_in, read_toml
from davinci_core.puzzles.library.library import Library
from davinci_core.puzzles.listing import WHOLE
from davinci_core.puzzles.sets.links import write_set
from davinci_core.puzzles.sets.puzzle_set import PuzzleSet
from davinci_core.words import Message, Words, languages

MINUTES = 45
_TEXTS = ("title", "ages", "goal", "needs", "notes", "watch", "more")


class PlanStep(TypedDict):
    minutes: int
    title: str
    say: str
    lesson: NotRequired[str]
    """One to show from the front."""
    puzzle: NotRequired[int]
    """The number of one of the set's, to show from the front."""


class _PlanFile(TypedDict):
    place: int
    title: str
    ages: str
    goal: str
    needs: str
    notes: str
    """The set's, for the pupils."""
    watch: str
    more: str
    puzzles: list[str]
    """Each is the id of a shipped puzzle, or a kind and its text."""
    step: list[PlanStep]


class PlanData(TypedDict):
    id: str
    ages: str
    goal: str
    needs: str
    watch: str
    """The mistake to watch for."""
    more: str
    """For pupils who finish early."""
    steps: list[PlanStep]
    set: SetData


SHAPES = (PlanData,)


def files() -> dict[str, object]:
    library = Library.load()
    plans = []
    for path in paths_in(library.folder / "plans"):
        try:
            plans.append(_read(path, library))
        except DavinciError as error:
            raise DavinciError(fault(path, WHOLE, error.message)) from None
    plans.sort(key=lambda plan: plan[0])
    return {f"plans/{code}": [worded[code] for _, worded in plans] for code in languages()}


def _read(path: Path, library: Library) -> tuple[int, dict[str, PlanData]]:
    """Its place in the list, and the plan by language."""
    plan = read_toml(path)
    check(plan, _PlanFile, path.stem)
    steps: list[PlanStep] = plan["step"]
    if (minutes := sum(step["minutes"] for step in steps)) != MINUTES:
        raise DavinciError(Message("plan.minutes", count=minutes, wanted=MINUTES))
    shipped = {puzzle.id: puzzle for puzzle in library.puzzles}
    lessons = {lesson.stem for lesson in paths_in(library.folder / "lessons")}
    unknown = {name for name in plan["puzzles"] if " " not in name} - shipped.keys()
    unknown |= {step["lesson"] for step in steps if "lesson" in step} - lessons
    unknown |= {str(n) for s in steps if not 0 < (n := s.get("puzzle", 1)) <= len(plan["puzzles"])}
    if unknown:
        raise DavinciError(Message("plan.unknown", name=min(unknown)))
    puzzles = [shipped.get(name) or read_puzzle(*name.split(" ", 1)) for name in plan["puzzles"]]
    english = {key: plan[key] for key in _TEXTS}
    for number, step in enumerate(steps, 1):
        english |= {f"{number}.title": step["title"], f"{number}.say": step["say"]}
    worded: dict[str, PlanData] = {}
    for language, texts in library.translations.of("plans", path.stem, english, None).items():
        (found := PuzzleSet.of(texts["title"], texts["notes"], True, puzzles)).check()
        worded[language] = {
            "id": path.stem,
            "ages": texts["ages"],
            "goal": texts["goal"],
            "needs": texts["needs"],
            "watch": texts["watch"],
            "more": texts["more"],
            "steps": [
                {**step, "title": texts[f"{number}.title"], "say": texts[f"{number}.say"]}
                for number, step in enumerate(steps, 1)
            ],
            "set": open_set({"code": write_set(found)}, Words(language)),
        }
    return plan["place"], worded
