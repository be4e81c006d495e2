"""The chance of winning from the end of a turn, as a logistic model of a few features."""

from collections.abc import Mapping, Sequence
from math import exp, fsum, log2, sqrt
from operator import mul
from typing import NamedTuple

from davinci_core.analysis.exposure import Exposure

Weights = Mapping[int, Sequence[float]]
"""One weight a feature, by the number of opponents who are still in."""


class Progress(NamedTuple):
    """How near a seat is to cracking its opponents' rows."""

    opponents: int
    hidden: int
    fewest: int
    """The hidden tiles of the opponent who has the fewest."""
    entropy: float
    likeliest: float
    """The chance of the likeliest code: of winning without another miss."""
    best: float
    """The chance of the best guess."""
    sure: int
    """The hidden tiles that are all but known."""
    doubt: float
    """The sum, over the hidden tiles, of the chance that the best guess at it misses."""


class Setting(NamedTuple):
    """What stays the same however the turn ends."""

    pool: int
    jokers: bool
    sharp: float
    """The chance that an opponent takes the likeliest guess."""
    reads: float
    """The chance that an opponent learns from one's misses."""


def features(progress: Progress, exposure: Exposure, setting: Setting) -> tuple[float, ...]:
    _, hidden, fewest, entropy, likeliest, best, sure, doubt = progress
    at_once, in_two, in_three, turns, first_hits, secrecy, own = exposure
    pool, jokers, sharp, reads = setting
    survives = log2(1.03 - at_once)
    loose, scarce = 1 - sharp, 1 / (1 + pool)
    return (
        *(1, jokers, loose, reads, pool / 10, scarce),
        *(hidden, fewest, 1 / fewest, entropy, sqrt(entropy), likeliest, best, doubt),
        *(sure > 0, sure > 1, doubt * scarce, best * scarce),
        *(survives, at_once, in_two, in_three, turns, first_hits, secrecy, sqrt(secrecy)),
        *(own, 1 / own, own * scarce, turns * scarce),
        *(loose * survives, loose * secrecy, loose * entropy, loose * own),
        *(likeliest * in_two, likeliest * turns, likeliest * survives, entropy * turns / 10),
        *(loose * turns, reads * entropy, at_once * hidden),
    )


def winning_chance(found: Sequence[float], weights: Sequence[float]) -> float:
    """Rounded, since `exp` and `log2` may differ in their last digit between Pythons."""
    score = max(fsum(map(mul, found, weights)), -30.0)
    return round(1 / (1 + exp(-score)), 7)
