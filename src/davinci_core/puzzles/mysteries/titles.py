"""A mystery's title: what its best clue is about, and a setting. Neither gives anything away."""

from collections.abc import Sequence
from typing import NamedTuple

from davinci_core.rules.clues import ClueKind
from davinci_core.rules.notation import Text
from davinci_core.rules.tiles import ROW_LETTERS
from davinci_core.words import Message

MOTIFS = {
    ClueKind.SUM: ("sum", "together"),
    ClueKind.GAP: ("gap", "steps"),
    ClueKind.SAME: ("twins", "double"),
    ClueKind.ABOVE: ("higher", "boast"),
    ClueKind.ODD: ("parity",),
    ClueKind.EVEN: ("parity",),
    ClueKind.EVENS: ("counting", "parity"),
    ClueKind.HAS: ("find", "treasure"),
    ClueKind.LACKS: ("missing",),
    ClueKind.KNOWS: ("knew", "wink"),
    ClueKind.UNSURE: ("doubt", "shrug"),
}
SETTINGS = (
    *("attic", "orchard", "ferry", "bakery", "tower", "market", "train", "library", "mill"),
    *("beach", "castle", "breakfast", "bridge", "museum", "fog", "circus", "garden", "harbour"),
    *("midnight", "workshop", "forest", "theatre", "rain", "cellar", "picnic", "island", "roof"),
    *("campfire", "station"),
)
"""Their number shares no factor with 7, so a weekday comes to each in turn."""


class Title(NamedTuple):
    motif: str
    row: int
    """Of the character whom some motifs name."""
    setting: str

    def __str__(self) -> str:
        return f"{self.motif} {ROW_LETTERS[self.row]} {self.setting}"

    def spoken(self, names: Sequence[Message]) -> Message:
        setting = Message(f"mystery.setting.{self.setting}")
        return Message(f"mystery.motif.{self.motif}", name=names[self.row], setting=setting)


def read_title(text: Text, rows: int) -> Title:
    match text.plain.split():
        case [motif, letter, setting] if (
            any(motif in motifs for motifs in MOTIFS.values())
            and letter in list(ROW_LETTERS[:rows])
            and setting in SETTINGS
        ):
            return Title(motif, ROW_LETTERS.index(letter), setting)
    raise text.refusal("mystery.title")
