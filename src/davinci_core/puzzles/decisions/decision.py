"""A decision as a value, and its text: `RECORD; option: MOVE wins N; option: …; games: N`."""

import re
from math import sqrt
from typing import NamedTuple

from davinci_core.errors import DavinciError, IllegalMoveError
from davinci_core.rules.moves import Move, read_move, words_of
from davinci_core.rules.notation import Text
from davinci_core.rules.view import View
from davinci_core.words import Message

FEWEST_OPTIONS, MOST_OPTIONS = 2, 4
CLEAR = 1.5
"""A clear lead is at least so many times its 95% margin."""
_Z_95 = 1.96
_LABEL = re.compile(r"(?<![a-z])(option|games) *:")
_NUMBER = re.compile(r"[0-9]{1,7}")


class Option(NamedTuple):
    move: Move
    wins: int
    """Of the games that were played out after this move."""


class Decision(NamedTuple):
    view: View
    options: tuple[Option, ...]
    games: int
    """How many were played out after each option."""

    @classmethod
    def parse(cls, typed: str) -> "Decision":
        text = Text.of(typed)
        labels = list(_LABEL.finditer(text.plain))
        ends = [*(label.start() for label in labels), len(typed)]
        view = View.parse(typed[: ends[0]])
        options, games = [], []
        for label, end in zip(labels, ends[1:], strict=True):
            part = text.cut(label.end(), label.end() + len(_trimmed(text.plain[label.end() : end])))
            if label[1] == "option":
                options.append(_read_option(part, view))
            else:
                games.append(_read_number(part))
        moves = {option.move for option in options}
        if not FEWEST_OPTIONS <= len(moves) == len(options) <= MOST_OPTIONS:
            raise refusal("options", fewest=FEWEST_OPTIONS, most=MOST_OPTIONS)
        if len(games) != 1 or games[0] < max(1, *(option.wins for option in options)):
            raise refusal("games")
        return cls(view, tuple(options), games[0])

    def __str__(self) -> str:
        options = (f"option: {move} wins {wins}" for move, wins in self.options)
        return "; ".join([self.view.record, *options, f"games: {self.games}"])

    @property
    def moves(self) -> list[Move]:
        return [option.move for option in self.options]

    @property
    def best(self) -> Option:
        return max(self.options, key=lambda option: option.wins)

    @property
    def runner_up(self) -> Option:
        return sorted(self.options, key=lambda option: option.wins)[-2]

    @property
    def lead(self) -> float:
        return (self.best.wins - self.runner_up.wins) / self.games

    @property
    def margin(self) -> float:
        """Half the width of the lead's 95% interval (Agresti and Caffo). It takes the options'
        games as independent, though they share samples. That understates it by at most a factor
        of the root of 2, which `CLEAR` covers."""
        size = self.games + 2
        rates = [(option.wins + 1) / size for option in (self.best, self.runner_up)]
        return _Z_95 * sqrt(sum(rate * (1 - rate) / size for rate in rates))

    @property
    def is_clear(self) -> bool:
        return self.lead >= CLEAR * self.margin


def refusal(key: str, **params: float) -> DavinciError:
    return DavinciError(Message(f"decision.fault.{key}", **params))


def _trimmed(plain: str) -> str:
    return plain.rstrip("; \n")


def _read_number(text: Text) -> int:
    if not _NUMBER.fullmatch(digits := text.plain.strip()):
        raise text.refusal("decision.fault.number")
    return int(digits)


def _read_option(text: Text, view: View) -> Option:
    words = words_of(text)
    if len(words) < 3 or words[-2].plain != "wins":
        raise text.refusal("decision.fault.option")
    move = read_move(words[:-2], text)
    try:
        view.table.after(move)
    except IllegalMoveError as error:
        raise text.refusal("decision.fault.illegal", why=error.message) from None
    return Option(move, _read_number(words[-1]))
