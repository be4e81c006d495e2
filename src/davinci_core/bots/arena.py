"""Bots against each other. A deal is played from every seat, so that its luck cancels out."""

from collections.abc import Callable, Sequence
from math import fsum, sqrt
from typing import NamedTuple, Protocol

from davinci_core.errors import DavinciError
from davinci_core.rules.game import Game
from davinci_core.rules.moves import Move
from davinci_core.rules.view import View
from davinci_core.words import Message

_Z_95 = 1.96


class Player(Protocol):
    def move(self, view: View) -> Move | str: ...


class Entrant(NamedTuple):
    name: str
    make: Callable[[int], Player]
    """Makes the player for one game from a seed."""


class WinRate(NamedTuple):
    wins: int
    games: int
    margin: float
    """Half the width of the win rate's 95% interval."""

    @property
    def rate(self) -> float:
        return self.wins / self.games


def play_deal(entrants: Sequence[Entrant], seed: int, jokers: bool) -> list[int]:
    """Each entrant's wins when one deal is played with every rotation of the seats."""
    count = len(entrants)
    wins = [0] * count
    for shift in range(count):
        seated = [(seat + shift) % count for seat in range(count)]
        game = Game.deal(count, seed, jokers=jokers)
        wins[seated[_winner(game, [entrants[i] for i in seated], seed * count + shift)]] += 1
    return wins


def _winner(game: Game, entrants: Sequence[Entrant], seed: int) -> int:
    players: dict[int, Player] = {}
    while game.winner is None:
        name, make = entrants[game.turn]
        view = game.view(game.turn)
        try:
            if game.turn not in players:
                players[game.turn] = make(seed * len(entrants) + game.turn)
            game = game.play(str(players[game.turn].move(view)))
        except Exception as error:  # noqa: BLE001 (anyone's bot may fail in any way)
            cause = error.message if isinstance(error, DavinciError) else repr(error)
            message = Message("arena.failed", name=name, cause=cause, view=view.record)
            raise DavinciError(message) from None
    return game.winner


def win_rates(deals: Sequence[Sequence[int]]) -> list[WinRate]:
    """Each entrant's win rate, from the results of `play_deal`.

    The games of one deal are not independent, so the margin comes from the spread between deals.
    One won and one lost deal are added to that spread, or a short clean sweep would look certain.
    """
    found = []
    for wins in zip(*deals, strict=True):
        seats = len(deals[0])
        rates = [0.0, 1.0, *(won / seats for won in wins)]
        mean = fsum(rates) / len(rates)
        variance = fsum((rate - mean) ** 2 for rate in rates) / (len(rates) - 1)
        found.append(WinRate(sum(wins), seats * len(wins), _Z_95 * sqrt(variance / len(wins))))
    return found
