"""The letters by which sentences call hidden tiles."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from davinci_core.rules.tiles import Address
from davinci_core.words import Message

_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZIO"
"""One for every tile of the game. I and O come last, because they look like numbers."""

Holder: TypeAlias = Message | str | None
"""A name, or None for the reader."""


class Letters:
    """Gives a tile the next free letter when it is first spoken of. Steps that are explained with
    the same `Letters` agree on them. Pass `fixed` to choose letters beforehand."""

    def __init__(
        self, fixed: Mapping[Address, str] | None = None, holders: Sequence[Holder] = ()
    ) -> None:
        self.holders = holders
        """Each row's holder, where rows go by names and not by numbers. A row after theirs is the
        drawn tile."""
        self._given = dict(fixed or {})

    def of(self, address: Address) -> str:
        if address not in self._given:
            taken = set(self._given.values())
            self._given[address] = next(letter for letter in _ALPHABET if letter not in taken)
        return self._given[address]

    def of_all(self, addresses: Iterable[Address]) -> list[str]:
        """In alphabetical order, for a list in a sentence."""
        return sorted(map(self.of, addresses))

    def among(self, addresses: Iterable[Address]) -> dict[Address, str]:
        """The letters that these tiles already have."""
        return {address: self._given[address] for address in addresses if address in self._given}
