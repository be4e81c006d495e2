"""The API's sets: making one, its link and its file. The page keeps the set that is being made."""

from base64 import b64decode
from random import Random
from typing import TypedDict

from davinci_core.api.board import Letter, TileData, letter, rows_data
from davinci_core.api.puzzles import LevelName, PuzzleData, PuzzleRequest, puzzle_data
from davinci_core.counting import odds
from davinci_core.errors import DavinciError
from davinci_core.json_shapes import Handlers
from davinci_core.puzzles.generating.variations import variation
from davinci_core.puzzles.kinds import puzzle_from, read_puzzle
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.puzzles.sets.building import LaidTile, laid_tiles, lay_out, smallest_change
from davinci_core.puzzles.sets.links import read_set, write_set
from davinci_core.puzzles.sets.pack_files import read_file, write_file
from davinci_core.puzzles.sets.puzzle_set import TITLE_LIMIT, PuzzleSet, check_size, ideas_of
from davinci_core.puzzles.sets.results import head_of
from davinci_core.reasoning import Technique
from davinci_core.rules.notation import COLOURS
from davinci_core.rules.tiles import Tile
from davinci_core.words import Message, Words


class SetDraft(TypedDict):
    title: str
    notes: str
    hints: bool
    puzzles: list[PuzzleRequest]


class SetCode(TypedDict):
    code: str


class SetData(SetDraft, SetCode):
    id: str
    head: str
    """What each of its results starts with."""


class SetSheet(TypedDict):
    title: str
    notes: str
    a: list[PuzzleData]
    b: list[PuzzleData]
    """The mirror images, for whoever sits beside someone with version A."""
    faults: list[str]
    """The puzzles that were left out."""


class SetText(TypedDict):
    text: str


class SetFile(TypedDict):
    name: str
    base64: str


class LoadedSet(TypedDict):
    set: SetDraft | None
    """Null if no puzzle in the file is sound."""
    faults: list[str]


class LaidData(TypedDict):
    colour: Letter
    value: int
    row: int
    hidden: bool
    misses: list[int]


class Described(TypedDict):
    puzzle: PuzzleData
    ideas: list[str]
    """The names of the techniques that it needs, the hardest first."""
    laid: list[LaidData] | None
    """For a puzzle that can be changed by tapping."""


class VariationRequest(PuzzleRequest):
    techniques: list[str]
    seed: int


class VariationReply(TypedDict):
    puzzle: PuzzleRequest | None
    """Null if this seed gave none within the limit on work: try another."""


class BuildRequest(TypedDict):
    laid: list[LaidData]


class ChangeData(TypedDict):
    at: str
    miss: int | None
    """Null for a tile to turn up."""


class Built(TypedDict):
    rows: list[list[TileData]]
    """Each tile's `key` is its colour and number, such as "B7"."""
    arrangements: float
    candidates: dict[str, list[int]]
    """Of each hidden tile."""
    changes: list[ChangeData]
    """The smallest change that leaves one arrangement."""
    puzzle: PuzzleRequest | None
    """The `crack`, `sure` or `odds` that it makes, once a tile is hidden."""
    level: LevelName | None
    ideas: list[str]


def _line(puzzle: Puzzle) -> PuzzleRequest:
    return {"kind": puzzle.kind, "text": puzzle.text}


def _draft(found: PuzzleSet) -> SetDraft:
    puzzles = list(map(_line, found.puzzles))
    return {"title": found.title, "notes": found.notes, "hints": found.hints, "puzzles": puzzles}


def _set_of(body: SetDraft, words: Words) -> PuzzleSet:
    check_size(len(body["puzzles"]))
    puzzles = [read_puzzle(line["kind"], line["text"]) for line in body["puzzles"]]
    found = PuzzleSet.of(body["title"], body["notes"], body["hints"], puzzles)
    return found if found.title else found._replace(title=words("set.untitled"))


def _idea_names(puzzle: Puzzle, words: Words) -> list[str]:
    return [words.say(idea.spoken) for idea in ideas_of(puzzle)]


def give_code(body: SetDraft, words: Words) -> SetCode:
    (found := _set_of(body, words)).check()
    return {"code": write_set(found)}


def open_set(body: SetCode, _words: Words) -> SetData:
    """Its puzzles are checked one by one, as they are opened."""
    found = read_set(body["code"])
    head = head_of(found.id).upper()
    return {**_draft(found), "code": body["code"], "id": found.id, "head": head}


def give_sheet(body: SetCode, words: Words) -> SetSheet:
    found = read_set(body["code"])
    sheet: SetSheet = {"title": found.title, "notes": found.notes, "a": [], "b": [], "faults": []}
    for number, puzzle in enumerate(found.puzzles, 1):
        try:
            puzzle.check()
        except DavinciError as error:
            where = Message("set.puzzle", number=number)
            sheet["faults"].append(words("set.fault", where=where, why=error.message))
            continue
        sheet["a"].append(puzzle_data(puzzle.with_id(f"{found.id}/{number}"), words))
        sheet["b"].append(puzzle_data(puzzle.mirrored().with_id(f"{found.id}/{number}b"), words))
    return sheet


def save_set(body: SetDraft, words: Words) -> SetText:
    return {"text": write_file(_set_of(body, words), words.language)}


def load_set(body: SetFile, words: Words) -> LoadedSet:
    try:
        data = b64decode(body["base64"], validate=True)
    except ValueError:
        raise DavinciError(Message("api.misshapen", path="body.base64")) from None
    found, faults = read_file(data, body["name"][:TITLE_LIMIT])
    return {"set": _draft(found) if found else None, "faults": list(map(words.say, faults))}


def describe(body: PuzzleRequest, words: Words) -> Described:
    (puzzle := read_puzzle(body["kind"], body["text"])).check()
    laid = laid_tiles(puzzle.position) if puzzle.kind == "crack" else None
    return {
        "puzzle": puzzle_data(puzzle, words),
        "ideas": _idea_names(puzzle, words),
        "laid": None if laid is None else list(map(_laid_data, laid)),
    }


def _laid_data(one: LaidTile) -> LaidData:
    tile, row, hidden, misses = one
    colour = letter(tile.colour)
    return {
        "colour": colour,
        "value": tile.value,
        "row": row,
        "hidden": hidden,
        "misses": [*misses],
    }


def _laid_tile(one: LaidData) -> LaidTile:
    tile = Tile(one["value"], COLOURS[one["colour"].lower()])
    return LaidTile(tile, one["row"], one["hidden"], tuple(one["misses"]))


def give_variation(body: VariationRequest, _words: Words) -> VariationReply:
    (model := read_puzzle(body["kind"], body["text"])).check()
    ideas = [idea for idea in Technique if idea in body["techniques"]]
    made = variation(model, ideas, Random(body["seed"]))
    return {"puzzle": _line(made) if made else None}


def build(body: BuildRequest, words: Words) -> Built:
    position, tiles = lay_out(list(map(_laid_tile, body["laid"])))
    keys = {str(address): str(tile) for address, tile in tiles.items()}
    built: Built = {
        "rows": [
            [{**tile, "key": keys[tile["at"]]} for tile in row] for row in rows_data(position)
        ],
        "arrangements": 1,
        "candidates": {},
        "changes": [],
        "puzzle": None,
        "level": None,
        "ideas": [],
    }
    if answer := {address: tiles[address].value for address in position.hidden()}:
        found, puzzle = odds(position), puzzle_from(position)
        built["arrangements"] = found.arrangements
        built["candidates"] = {str(address): list(own) for address, own in found.tiles.items()}
        changes = smallest_change(position, answer)
        built["changes"] = [{"at": str(address), "miss": miss} for address, miss in changes]
        built["puzzle"] = _line(puzzle)
        if found.arrangements == 1:
            built["level"], built["ideas"] = puzzle.level, _idea_names(puzzle, words)
    return built


HANDLERS: Handlers = {
    "set.code": give_code,
    "set.open": open_set,
    "set.sheet": give_sheet,
    "set.save": save_set,
    "set.load": load_set,
    "set.describe": describe,
    "set.vary": give_variation,
    "set.build": build,
}
