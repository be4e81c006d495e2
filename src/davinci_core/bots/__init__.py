"""The bots, by level. Each plays every variant from its seat's view alone."""

from davinci_core.bots.bot import Bot, Decision
from davinci_core.bots.counter import Counter
from davinci_core.bots.master import Master
from davinci_core.bots.novice import Novice
from davinci_core.bots.reader import Reader
from davinci_core.errors import DavinciError
from davinci_core.words import Message

__all__ = ["LEVELS", "Bot", "Decision", "make_bot"]

_BOTS: dict[str, type[Bot]] = {
    "novice": Novice,
    "counter": Counter,
    "reader": Reader,
    "master": Master,
}

LEVELS = tuple(_BOTS)
"""The names of the bots, weakest first."""


def make_bot(name: str, seed: int = 0) -> Bot:
    if name not in _BOTS:
        raise DavinciError(Message("bot.unknown", name=name, levels=LEVELS))
    return _BOTS[name](seed)
