"""Exact counts and chances for the hidden tiles of a position."""

from davinci_core.counting.chances import (
    Candidate,
    Odds,
    arrangements,
    count,
    odds,
    weighted_chances,
)

__all__ = ["Candidate", "Odds", "arrangements", "count", "odds", "weighted_chances"]
