"""The chance of winning from the end of a turn, as a logistic model of a few features."""

from collections.abc import Mapping
from math import exp, fsum, log2, sqrt
from operator import mul
from typing import NamedTuple

from davinci_core.bots.master_search.exposure import Exposure

Weights = Mapping[int, Mapping[str, float]]
"""Each feature's weight by its name, by the number of opponents who are still in."""


class Progress(NamedTuple):
    """How near a seat is to cracking its opponents' rows."""

    opponents: int
    hidden: int
    fewest: int
    """The hidden tiles of the opponent who has the fewest."""
    entropy: float
    likeliest: float
    """The chance of the likeliest filling: of winning without another miss."""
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


def features(progress: Progress, exposure: Exposure, setting: Setting) -> dict[str, float]:
    """By name. `loose` is the chance that an opponent doesn't count, and `scarce` grows as the
    pool runs out."""
    _, hidden, fewest, entropy, likeliest, best, sure, doubt = progress
    at_once, in_two, in_three, turns, first_hits, secrecy, own = exposure
    pool, jokers, sharp, reads = setting
    survives = log2(1.03 - at_once)
    loose, scarce = 1 - sharp, 1 / (1 + pool)
    return {
        "constant": 1,
        "jokers": jokers,
        "loose": loose,
        "reads": reads,
        "pool": pool / 10,
        "scarce": scarce,
        "hidden": hidden,
        "fewest": fewest,
        "1/fewest": 1 / fewest,
        "entropy": entropy,
        "sqrt(entropy)": sqrt(entropy),
        "likeliest": likeliest,
        "best": best,
        "doubt": doubt,
        "sure>0": sure > 0,
        "sure>1": sure > 1,
        "doubt*scarce": doubt * scarce,
        "best*scarce": best * scarce,
        "survives": survives,
        "at_once": at_once,
        "in_two": in_two,
        "in_three": in_three,
        "turns": turns,
        "first_hits": first_hits,
        "secrecy": secrecy,
        "sqrt(secrecy)": sqrt(secrecy),
        "own": own,
        "1/own": 1 / own,
        "own*scarce": own * scarce,
        "turns*scarce": turns * scarce,
        "loose*survives": loose * survives,
        "loose*secrecy": loose * secrecy,
        "loose*entropy": loose * entropy,
        "loose*own": loose * own,
        "likeliest*in_two": likeliest * in_two,
        "likeliest*turns": likeliest * turns,
        "likeliest*survives": likeliest * survives,
        "entropy*turns": entropy * turns / 10,
        "loose*turns": loose * turns,
        "reads*entropy": reads * entropy,
        "at_once*hidden": at_once * hidden,
    }


def winning_chance(found: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """Rounded, since `exp` and `log2` may differ in their last digit between Pythons."""
    log_odds = max(fsum(map(mul, found.values(), map(weights.__getitem__, found))), -30.0)
    return round(1 / (1 + exp(-log_odds)), 7)
