"""The stock as the page reads it: "daily/YYYY-MM", "packs" and "pack/NAME"."""

from typing import TypedDict

from davinci_core.api.puzzles import PuzzleData, puzzle_data
from davinci_core.puzzles.library.library import CYCLE, FIRST_DAY, Stock


class PuzzleList(TypedDict):
    """The file of one month or one pack."""

    puzzles: list[PuzzleData]


class PackSummary(TypedDict):
    id: str
    title: dict[str, str]
    about: dict[str, str]
    techniques: list[str]
    count: int


class PuzzleIndex(TypedDict):
    """The file "packs". A date outside `first` to `last` repeats the one that comes
    (days since `first`) mod `cycle` days after `first`."""

    packs: list[PackSummary]
    first: str
    last: str
    cycle: int


SHAPES = (PuzzleList, PuzzleIndex)


def files() -> dict[str, object]:
    stock = Stock.load()
    lists: dict[str, PuzzleList] = {}
    for puzzle in stock.dailies.values():
        month = lists.setdefault(f"daily/{puzzle.id[:7]}", {"puzzles": []})
        month["puzzles"].append(puzzle_data(puzzle))
    for pack in stock.packs:
        for puzzle in pack.puzzles:
            puzzle.checked_odds()
        lists[f"pack/{pack.id}"] = {"puzzles": [puzzle_data(puzzle) for puzzle in pack.puzzles]}
    index: PuzzleIndex = {
        "packs": [
            {
                "id": pack.id,
                "title": {code: texts["title"] for code, texts in pack.texts.items()},
                "about": {code: texts["about"] for code, texts in pack.texts.items()},
                "techniques": [technique.value for technique in pack.techniques],
                "count": len(pack.puzzles),
            }
            for pack in stock.packs
        ],
        "first": str(FIRST_DAY),
        "last": str(stock.last_day),
        "cycle": min(stock.days, CYCLE),
    }
    return {**lists, "packs": index}
