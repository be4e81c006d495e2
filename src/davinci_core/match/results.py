"""One person's finished game against bots, as the RESULT of `#/play/DEAL/RESULT`.

The code holds the person's name, whether the coach helped, and the moves. It is public: never
change its meaning. Its checksum covers DEAL, so a result can't be put behind another deal.
"""

from itertools import groupby
from typing import NamedTuple

from davinci_core.errors import DavinciError
from davinci_core.link_codes import CodeFormat, Writer, damaged
from davinci_core.match.links import read_code
from davinci_core.match.match import Match, Seat
from davinci_core.match.saves import deal_code
from davinci_core.match.turn_codes import LONGEST_NAME, read_play, write_play
from davinci_core.rules.moves import Guess
from davinci_core.words import Message


class Result(NamedTuple):
    match: Match
    helped: bool

    @classmethod
    def of(cls, match: Match, helped: bool) -> "Result":
        if not has_result(match):
            raise DavinciError(Message("challenge.no_result"))
        return cls(match, helped)

    @property
    def seat(self) -> int:
        return self.match.people[0]

    @property
    def won(self) -> bool:
        return self.match.game.winner == self.seat

    @property
    def turns(self) -> int:
        movers = (event.seat for event in self.match.game.table.events)
        return sum(seat == self.seat for seat, _ in groupby(movers))

    @property
    def guesses(self) -> list[bool]:
        """For each of the person's guesses, whether it hit."""
        own = (event for event in self.match.game.table.events if event.seat == self.seat)
        return [event.hit for event in own if isinstance(event.move, Guess)]

    @property
    def rank(self) -> tuple[bool, int]:
        """A win beats a loss. Of two wins the quicker is better, and of two losses that with more
        tiles found."""
        return self.won, -self.turns if self.won else sum(self.guesses)


def has_result(match: Match) -> bool:
    return match.over and len(match.people) == 1


def _format(deal: str) -> CodeFormat:
    return CodeFormat(f"result {deal}", version=1, limit=400)


def write_result(result: Result) -> str:
    writer = Writer()
    writer.text(result.match.seats[result.seat].name, LONGEST_NAME)
    writer.flag(result.helped)
    write_play(writer, result.match)
    return _format(deal_code(result.match)).write(writer)


def read_result(deal_text: str, code: str) -> Result:
    deal, bots = read_code(deal_text)
    reader = _format(deal_text.lower()).read(code)
    name, helped = reader.text(LONGEST_NAME), reader.flag()
    seats = [Seat(bot=bot) if bot else Seat(name) for bot in bots]
    match = read_play(reader, Match.start(deal, seats, seed=0))
    reader.finish()
    if not has_result(match):
        raise damaged()
    return Result(match, helped)
