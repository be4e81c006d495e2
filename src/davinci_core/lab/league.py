"""A league: every pair of bots plays the same deals from both seats. A mistake loses that game."""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from davinci_core.bots.arena import Entrant, Played, deal_seeds, play_game
from davinci_core.errors import DavinciError
from davinci_core.words import Message, Words

MOST_ENTRANTS = 32
MOST_GAMES_A_PAIR = 1000
HANGS_IN_A_ROW = 3
"""After so many, a bot loses its other games unplayed, or it could hold up a league for hours."""


class Fixture(NamedTuple):
    pair: tuple[int, int]
    seed: int
    shift: int


class Outcome(NamedTuple):
    loser: int
    forfeit: bool = False
    """It lost by a mistake."""
    hung: bool = False


class Standing(NamedTuple):
    entrant: int
    rank: int
    """Equal wins share a rank."""
    wins: int
    games: int
    forfeits: int

    @property
    def rate(self) -> float:
        return self.wins / max(self.games, 1)


class League:
    """Call `play_next` until it is `over`. Each deal is played by all pairs before the next one, so
    the standings are fair on the way."""

    def __init__(self, names: Sequence[str], games: int, seed: int, jokers: bool) -> None:
        if not 2 <= len(names) <= MOST_ENTRANTS:
            raise DavinciError(Message("league.size", count=len(names), most=MOST_ENTRANTS))
        self.names = distinct(names)
        self.played = 0
        self.wins = [[0] * len(names) for _ in names]
        """Of each entrant against each other."""
        self._jokers, self._seeds = jokers, deal_seeds(seed, games, 2)
        self._pairs = list(combinations(range(len(names)), 2))
        self._forfeits, self._hangs = [0] * len(names), [0] * len(names)
        self.games_a_pair = 2 * len(self._seeds)
        self.games = self.games_a_pair * len(self._pairs)

    @property
    def over(self) -> bool:
        return self.played == self.games

    @property
    def fixture(self) -> Fixture:
        """The game that is next."""
        deal, pair = divmod(self.played // 2, len(self._pairs))
        return Fixture(self._pairs[pair], self._seeds[deal], self.played % 2)

    def is_withdrawn(self, entrant: int) -> bool:
        return self._hangs[entrant] >= HANGS_IN_A_ROW

    def play_next(self, entrants: Sequence[Entrant]) -> tuple[Outcome, Played | None]:
        pair, seed, shift = self.fixture
        in_turn = pair[::-1] if shift else pair
        if withdrawn := [entrant for entrant in in_turn if self.is_withdrawn(entrant)]:
            return self.record(Outcome(withdrawn[0], forfeit=True, hung=True)), None
        # A seat's luck is then the same for everyone, so the order of entry changes nothing.
        played = play_game([entrants[entrant] for entrant in in_turn], seed, 0, self._jokers)
        if played.mistake:
            outcome = Outcome(in_turn[played.last], forfeit=True, hung=played.mistake.hung)
        else:
            outcome = Outcome(in_turn[1 - played.last])
        return self.record(outcome), played._replace(seated=list(in_turn))

    def record(self, outcome: Outcome) -> Outcome:
        """Count the next game as having ended so."""
        loser = outcome.loser
        winner = sum(self.fixture.pair) - loser
        self.wins[winner][loser] += 1
        self._forfeits[loser] += outcome.forfeit
        self._hangs[loser] = self._hangs[loser] + 1 if outcome.hung else 0
        if not outcome.forfeit:
            self._hangs[winner] = 0
        self.played += 1
        return outcome

    def standings(self) -> list[Standing]:
        totals = [sum(row) for row in self.wins]
        found = [
            Standing(
                entrant,
                rank=1 + sum(other > wins for other in totals),
                wins=wins,
                games=wins + sum(row[entrant] for row in self.wins),
                forfeits=self._forfeits[entrant],
            )
            for entrant, wins in enumerate(totals)
        ]
        return sorted(found, key=lambda standing: standing.rank)

    def as_csv(self, words: Words) -> str:
        """The standings, each followed by its row of the cross table."""
        standings = self.standings()
        order = [standing.entrant for standing in standings]
        text = io.StringIO()
        table = csv.writer(text)
        heads = [words(f"league.{key}") for key in ("rank", "bot", "wins", "games", "forfeits")]
        table.writerow([*heads, *(_as_cell(self.names[other]) for other in order)])
        for entrant, rank, wins, games, forfeits in standings:
            against = ["" if other == entrant else self.wins[entrant][other] for other in order]
            table.writerow([rank, _as_cell(self.names[entrant]), wins, games, forfeits, *against])
        return text.getvalue()


def _as_cell(name: str) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name


def distinct(names: Iterable[str]) -> list[str]:
    """The names, with a number after each that repeats an earlier one."""
    found: dict[str, str] = {}
    for name in names:
        numbered, number = name, 1
        while numbered.casefold() in found:
            number += 1
            numbered = f"{name} {number}"
        found[numbered.casefold()] = numbered
    return list(found.values())
