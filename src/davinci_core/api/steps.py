"""Steps of reasoning in the form that the page draws."""

from collections.abc import Iterable
from typing import NotRequired, TypedDict

from davinci_core.api.board import Letter, letter
from davinci_core.reasoning import Beat, Step
from davinci_core.reasoning.beats import Cause, Places
from davinci_core.reasoning.ways import Ways
from davinci_core.rules.tiles import Address
from davinci_core.words import Words


class StripData(TypedDict):
    """What the tile at `at` can be, before and after a beat. One value solves it, several are its
    pencil marks, and none is a contradiction."""

    at: str
    colour: Letter
    before: list[int]
    after: list[int]


class PlacesData(TypedDict):
    """A tile that must be one of the hidden tiles in `every`, and those that are still open."""

    colour: Letter
    value: int
    every: list[str]
    before: list[str]
    after: list[str]


class HeapData(TypedDict):
    """The ways in which a tile has this value. `listed` is empty if there are too many to show."""

    value: int
    size: int
    listed: list[list[int]]
    lit: bool


class WaysData(TypedDict):
    """The ways to fill in the hidden tiles, in heaps by the value of the tile at `at`. A listed way
    has a value for each of `columns`, which gives those tiles' colours by address."""

    at: str
    columns: dict[str, Letter]
    heaps: list[HeapData]


class BeatData(TypedDict):
    """One thing to show: see `Beat`. What a `supposed` beat concludes holds only in its what-if."""

    text: str
    cause: Cause
    sources: list[str]
    strip: NotRequired[StripData]
    places: NotRequired[PlacesData]
    ways: NotRequired[WaysData]
    limits: NotRequired[dict[str, int]]
    clue: NotRequired[str]
    supposed: NotRequired[bool]


class LineData(TypedDict):
    """All the sentences, and their conclusion: the tile at `at` can be only `values`. `at` is null
    where a tile turns out to have no place at all."""

    text: str
    at: str | None
    values: list[int]
    restsOn: list[str]


class StepData(LineData):
    technique: str
    name: str
    letters: dict[str, str]
    """By address: the letter by which the sentences call a tile."""
    beats: list[BeatData]
    chain: list[LineData]
    """The lines of its last what-if, which are also among the beats."""


def _line_data(step: Step, words: Words) -> LineData:
    return {
        "text": words.say(step.message),
        "at": None if step.address is None else str(step.address),
        "values": list(step.values),
        "restsOn": _named(step.rests_on),
    }


def step_data(step: Step, words: Words) -> StepData:
    return {
        **_line_data(step, words),
        "technique": step.technique.value,
        "name": words.say(step.technique.spoken),
        "letters": {str(address): letter for address, letter in step.letters.items()},
        "beats": [_beat_data(beat, words) for beat in step.beats],
        "chain": [_line_data(line, words) for line in step.chain],
    }


def ways_data(ways: Ways) -> WaysData:
    return {
        "at": str(ways.address),
        "columns": {str(address): letter(colour) for address, colour in ways.columns.items()},
        "heaps": [
            {
                "value": heap.value,
                "size": heap.size,
                "listed": [list(way) for way in heap.listed],
                "lit": heap.value == ways.counted,
            }
            for heap in ways.heaps
        ],
    }


def _named(addresses: Iterable[Address]) -> list[str]:
    return [str(address) for address in addresses]


def _beat_data(beat: Beat, words: Words) -> BeatData:
    data: BeatData = {
        "text": words.say(beat.message),
        "cause": beat.cause,
        "sources": _named(beat.sources),
    }
    if strip := beat.strip:
        data["strip"] = {
            "at": str(strip.address),
            "colour": letter(strip.colour),
            "before": list(strip.before),
            "after": list(strip.after),
        }
    if beat.places:
        data["places"] = _places_data(beat.places)
    if beat.ways:
        data["ways"] = ways_data(beat.ways)
    if beat.limits:
        data["limits"] = {str(address): value for address, value in beat.limits}
    if beat.clue is not None:
        data["clue"] = beat.clue
    if beat.supposed:
        data["supposed"] = True
    return data


def _places_data(places: Places) -> PlacesData:
    return {
        "colour": letter(places.tile.colour),
        "value": places.tile.value,
        "every": _named(places.every),
        "before": _named(places.before),
        "after": _named(places.after),
    }
