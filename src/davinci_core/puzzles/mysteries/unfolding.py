"""What is certain in a mystery, by exact count from the table and the clues that are open."""

from collections.abc import Collection, Mapping
from functools import cached_property

from davinci_core.counting.with_clues import Arrangements
from davinci_core.puzzles.mysteries.mystery import Mystery
from davinci_core.rules.tiles import Address

Numbers = dict[Address, int]


class Unfolding:
    def __init__(self, mystery: Mystery, arrangements: Arrangements | None = None) -> None:
        """Mysteries on one table can share its `arrangements`."""
        self.mystery = mystery
        self.arrangements = arrangements or Arrangements(mystery.position)

    def fitting(self, up: Collection[Address]) -> int:
        """The set of arrangements that fit the open clues. The tiles that are up were certain, so
        their numbers add nothing."""
        return self.arrangements.fitting(self.mystery.open_clues(up))

    def certain(self, up: Collection[Address]) -> Numbers:
        """The tiles that could be named next."""
        found = self.arrangements.certain(self.fitting(up))
        return {address: number for address, number in found.items() if address not in up}

    @cached_property
    def waves(self) -> list[Numbers]:
        """Each holds the tiles that become certain once all earlier waves are up."""
        waves: list[Numbers] = []
        while wave := self.certain([address for earlier in waves for address in earlier]):
            waves.append(wave)
        return waves

    @property
    def answer(self) -> Numbers:
        """Every tile that can be turned up, in some order of play."""
        return {address: number for wave in self.waves for address, number in wave.items()}

    def turned_up(self, named: Mapping[Address, int]) -> Numbers:
        """Those of the named tiles that are proven, each by the clues that the others open."""
        up: Numbers = {}
        while proven := self.certain(up).items() & named.items():
            up |= proven
        return up

    @cached_property
    def needs(self) -> dict[Address, list[frozenset[Address]]]:
        """For each tile, the smallest sets of tiles whose clues make it certain. With these the
        page can tell what is certain without Python."""
        speaking = {under for under, _ in self.mystery.clues if under is not None}
        needs: dict[Address, list[frozenset[Address]]] = {}
        stages: list[frozenset[Address]] = [frozenset()]
        for up in stages:
            certain = self.certain(up)
            for address in certain:
                if not any(fewer <= up for fewer in needs.setdefault(address, [])):
                    needs[address].append(up)
            onward = (up | {address} for address in certain if address in speaking)
            stages += [stage for stage in onward if stage not in stages]
        return needs
