"""The techniques, one module each.

A module is named after its member of `Technique`. It has a `RUNG`, its wording and, if the search
is to use it, a function `find` from notes to the inferences that they allow.
"""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from davinci_core.words import Message

if TYPE_CHECKING:
    from davinci_core.reasoning.inference import Ladder


class Technique(StrEnum):
    """From easy to hard. The values are stable ids."""

    ORDER = "order"
    SEEN = "seen"
    MISSES = "misses"
    ONE_LEFT = "one-left"
    CLUE = "clue"
    ONLY_PLACE = "only-place"
    GROUP = "group"
    KNOWLEDGE = "knowledge"
    TAKES_BOTH = "takes-both"
    WHAT_IF = "what-if"
    COUNT = "count"
    """Not a way of reasoning: the admission that none applies, with the counts."""

    @cached_property
    def module(self) -> ModuleType:
        return import_module(f"{__name__}.{self.name.lower()}")

    @property
    def rung(self) -> int:
        """How hard it is, from 1."""
        return int(self.module.RUNG)

    @property
    def spoken(self) -> Message:
        """The plain name."""
        return Message(f"technique.{self}")

    @property
    def idea(self) -> Message:
        """One sentence on what to look for, which gives no value away."""
        return Message(f"technique.{self}.idea")


def ladder_of(techniques: Iterable[Technique]) -> "Ladder":
    """The `find` functions of these techniques, easiest first. Every technique starts from a look
    at one tile, so that is always among them."""
    chosen = {Technique.ONE_LEFT, *techniques}
    by_rung = sorted(Technique, key=lambda technique: technique.rung)
    return [t.module.find for t in by_rung if t in chosen and hasattr(t.module, "find")]
