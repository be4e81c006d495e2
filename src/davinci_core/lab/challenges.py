"""The lab's five challenges. Each is a race over the same deals, from seed 0, without jokers."""

from typing import TypedDict


class Challenge(TypedDict):
    id: str
    """Stored with the player's progress, so it never changes."""
    opponent: str
    games: int
    wins: int
    """The least that passes. Every game must also be played to its end."""


CHALLENGES: tuple[Challenge, ...] = (
    {"id": "legal", "opponent": "novice", "games": 20, "wins": 0},
    {"id": "order", "opponent": "novice", "games": 200, "wins": 8},
    {"id": "crossing", "opponent": "novice", "games": 200, "wins": 101},
    {"id": "chances", "opponent": "counter", "games": 200, "wins": 80},
    {"id": "owl", "opponent": "reader", "games": 400, "wins": 201},
)
