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


class Mistake(NamedTuple):
    """Why a bot gave no legal move."""

    name: str
    cause: Message
    view: View | None = None
    """What it was asked. None if its file failed to load."""
    traceback: str = ""
    line: int | None = None
    """In the bot's own file."""
    hung: bool = False


class BotError(DavinciError):
    def __init__(self, mistake: Mistake) -> None:
        name, cause, view = mistake[:3]
        super().__init__(
            Message("arena.failed", name=name, cause=cause, view=view.record)
            if view
            else Message("arena.unreadable", file=name, cause=cause)
        )
        self.mistake = mistake

    def __reduce__(self) -> tuple[type["BotError"], tuple[Mistake]]:
        """How it travels from one process to another."""
        return BotError, (self.mistake,)


class Played(NamedTuple):
    """A game that is over, or that a mistake of the seat to move has cut short."""

    game: Game
    seated: list[int]
    """The entrant in each seat."""
    mistake: Mistake | None = None

    @property
    def last(self) -> int:
        """The entrant who won, or else who made the mistake."""
        return self.seated[self.game.turn]


def play_game(entrants: Sequence[Entrant], seed: int, shift: int, jokers: bool) -> Played:
    """One deal, with the entrant at `shift` in the first seat and the others after it in turn."""
    count = len(entrants)
    seated = [(seat + shift) % count for seat in range(count)]
    game = Game.deal(count, seed, jokers=jokers)
    players: dict[int, Player] = {}
    while game.winner is None:
        name, make = entrants[seated[game.turn]]
        view = game.view(game.turn)
        try:
            if game.turn not in players:
                players[game.turn] = make((seed * count + shift) * count + game.turn)
            game = game.play(str(players[game.turn].move(view)))
        except BotError as error:
            return Played(game, seated, error.mistake)
        except Exception as error:  # noqa: BLE001 (anyone's bot may fail in any way)
            crash = Message("arena.crash", error=repr(error))
            cause = error.message if isinstance(error, DavinciError) else crash
            return Played(game, seated, Mistake(name, cause, view))
    return Played(game, seated)


def deal_games(entrants: Sequence[Entrant], seed: int, jokers: bool) -> list[Played]:
    """One deal with every rotation of the seats. A mistake raises a `BotError`."""
    games = []
    for shift in range(len(entrants)):
        games.append(played := play_game(entrants, seed, shift, jokers))
        if played.mistake:
            raise BotError(played.mistake)
    return games


def count_wins(games: Sequence[Played]) -> list[int]:
    """Each entrant's wins in the games of one deal."""
    return [sum(played.last == entrant for played in games) for entrant in range(len(games))]


def play_deal(entrants: Sequence[Entrant], seed: int, jokers: bool) -> list[int]:
    """Each entrant's wins when one deal is played with every rotation of the seats."""
    return count_wins(deal_games(entrants, seed, jokers))


def deal_seeds(first: int, games: int, seats: int) -> range:
    """The deals that give at least this many games."""
    return range(first, first - (-games // seats))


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
