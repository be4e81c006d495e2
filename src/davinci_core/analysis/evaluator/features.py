"""What the network is told about the end of a turn, in groups that are worked out apart."""

from typing import NamedTuple


class Progress(NamedTuple):
    """How near the seat is to knowing its opponents' hidden tiles."""

    hidden: float
    few_hidden: float
    """One divided by `hidden`."""
    fillings: float
    """The logarithm of how many are left."""
    likeliest: float
    """The chance of the likeliest filling: of winning without another miss."""
    likeliest_bits: float
    runner_up: float
    """The chance of the second likeliest."""
    doubt: float
    """The sum, over the tiles, of the chance that the best guess at it misses."""
    best: float
    """The chance of the best guess."""
    second: float
    """That of the best guess at another tile."""
    worst: float
    """That of the best guess at the least known tile."""
    best_unsure: float
    one_sure: float
    """Whether a tile is all but known: it is a safe hit in hand, and so a drawn tile kept."""
    two_sure: float
    unsure: float


class Crowd(NamedTuple):
    """With several opponents: the rows of the next to move, and of the weakest and strongest."""

    opponents: float
    next_hidden: float
    next_doubt: float
    fewest_hidden: float
    most_hidden: float
    least_doubt: float
    most_doubt: float


class Exposure(NamedTuple):
    """What an opponent knows of the seat's own row after drawing, as a mean over their hands."""

    known: float
    """The chance that they give the true filling."""
    known_root: float
    known_bits: float
    cracked: float
    """Whether they are all but sure of it."""
    at_once: float
    """The chance that their best guess at every tile is right."""
    first_hit: float
    """The chance that their first guess hits."""
    confidence: float
    """How sure they are of their best guess, rightly or not."""
    doubt: float
    """The sum, over the tiles, of the chance that they give the wrong values."""
    best_known: float
    least_known: float
    one_sure: float
    two_sure: float
    hidden: float
    few_hidden: float
    kept: float
    """Whether the drawn tile goes in face down."""


class Leak(NamedTuple):
    """What the choice of a guess gives away, beyond the tile that it names."""

    bits: float = 0.0
    """The logarithm of how much likelier the guess is with the true hand than with another."""
    known: float = 0.0
    """What that adds to `Exposure.known`."""


class Setting(NamedTuple):
    """What stays the same however the turn ends."""

    pool: float
    scarce: float
    """Grows as the pool runs out."""
    last_tile: float
    jokers: float
    hidden_jokers: float
    """The jokers that the seat can't see."""


GROUPS = (Progress, Crowd, Exposure, Leak, Setting)


class Ending(NamedTuple):
    progress: Progress
    crowd: Crowd | None
    """None against one opponent."""
    exposure: Exposure
    leak: Leak
    setting: Setting
