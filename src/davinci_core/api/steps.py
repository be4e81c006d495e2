"""Steps of reasoning in the form that the page's board shows."""

from typing import TypedDict

from davinci_core.reasoning import Step
from davinci_core.words import Words


class LineData(TypedDict):
    """One thing to show. `text` calls the tile at `at` "this tile"; light it, and `restsOn` more
    softly. Afterwards that tile can be only `values`: one solves it, several are its pencil marks,
    and none is a contradiction. `at` is null where a tile turns out to have no place at all."""

    text: str
    at: str | None
    values: list[int]
    restsOn: list[str]


class StepData(LineData):
    """A what-if's `chain` begins with the supposed value and ends in the contradiction. What its
    lines conclude holds only within the chain."""

    technique: str
    name: str
    chain: list[LineData]


def _line_data(step: Step, words: Words) -> LineData:
    return {
        "text": words.say(step.message),
        "at": None if step.address is None else str(step.address),
        "values": list(step.values),
        "restsOn": [str(address) for address in step.rests_on],
    }


def step_data(step: Step, words: Words) -> StepData:
    return {
        **_line_data(step, words),
        "technique": step.technique.value,
        "name": words.say(step.technique.spoken),
        "chain": [_line_data(line, words) for line in step.chain],
    }
