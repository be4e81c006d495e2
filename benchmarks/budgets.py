"""Failing a benchmark that misses a budget."""

import sys
from collections.abc import Iterable
from typing import NamedTuple


class Budget(NamedTuple):
    what: str
    measured: float
    most: float
    unit: str


def enforce(budgets: Iterable[Budget]) -> None:
    """Names every budget that is missed, and then ends the program with a failing status."""
    if missed := [
        f"Over budget: {what} is {round(measured, 3):g} {unit}, and may be {most:g} {unit}."
        for what, measured, most, unit in budgets
        if measured > most
    ]:
        sys.exit("\n".join(missed))


def variant_name(players: int, jokers: bool) -> str:
    return f"{players} players{' with jokers' if jokers else ''}"
