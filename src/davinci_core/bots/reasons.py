"""Why a bot moved as it did: as data, and in the bot's own words."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from davinci_core.analysis.named_tiles import Clue
from davinci_core.words import Message, Param


class Why(StrEnum):
    """The ground for a move. Each has a sentence in the catalogue."""

    ANY_COLOUR = "any_colour"
    LAST_COLOUR = "last_colour"
    THEIR_COLOUR = "their_colour"
    BEST_COLOUR = "best_colour"
    FITS = "fits"
    OVERLOOKED = "overlooked"
    LOOKED_AROUND = "looked_around"
    FEWEST_LEFT = "fewest_left"
    CERTAIN = "certain"
    LIKELIEST = "likeliest"
    BEST_TO_WIN = "best_to_win"
    BLUFF = "bluff"
    CONTENT = "content"
    TOO_MANY_LEFT = "too_many_left"
    LONG_SHOT = "long_shot"
    SAFER = "safer"
    ONLY_PLACE = "only_place"
    ANY_PLACE = "any_place"
    BEST_PLACE = "best_place"
    ANY_REVEAL = "any_reveal"
    LEAST_SECRET = "least_secret"


class Reason(NamedTuple):
    why: Why
    chance: float | None = None
    """The chance of a hit as the bot saw it: of its guess or, if it stopped, of its best one."""
    counted: float | None = None
    """The chance of that same guess by counting alone."""
    went_on: bool = False
    """Whether the bot guessed when it could have ended its turn."""
    clues: tuple[Clue, ...] = ()

    @property
    def bluffed(self) -> bool:
        return self.why is Why.BLUFF

    def message(self, names: Sequence[Param], you: int | None = None) -> Message:
        """The bot explains itself. The seat `you` is spoken to; the others are named."""
        sentences = [Message("reason.went_on")] if self.went_on else []
        chance, counted = self.chance or 0.0, self.counted or 0.0
        if self.clues and not self.bluffed and abs(chance - counted) >= 0.01:
            sentences.append(Message("reason.counted", counted=counted))
            sentences += [said for clue in self.clues for said in _told(clue, names, you)]
        sentences.append(Message(f"reason.{self.why}", chance=chance))
        return Message("reason", sentences=sentences)


def _told(clue: Clue, names: Sequence[Param], you: int | None) -> Iterator[Message]:
    who, name = "you" if clue.seat == you else "other", names[clue.seat]
    if clue.bluffs:
        yield Message(f"reason.clue.bluffs.{who}", name=name)
        return
    if clue.named:
        tiles = [tile.spoken for tile in clue.named]
        yield Message(f"reason.clue.named.{who}", name=name, tiles=tiles, count=len(tiles))
    if clue.suspected:
        yield Message(f"reason.clue.suspected.{who}", name=name, tile=clue.suspected.spoken)
    elif not clue.named:
        yield Message(f"reason.clue.choices.{who}", name=name)
