"""The roster: the bots in `levels/`. Each plays every variant from its seat's view alone."""

from importlib import import_module
from pathlib import Path

from davinci_core.bots.bot import Bot, Decision
from davinci_core.errors import DavinciError
from davinci_core.words import Message

__all__ = ["LEVELS", "Bot", "Decision", "make_bot"]


def _roster() -> dict[str, type[Bot]]:
    """The module `levels/owl.py` holds the class `Owl`, and gives the bot its name: `owl`."""
    files = Path(__file__).with_name("levels").iterdir()
    bots: dict[str, type[Bot]] = {
        name: getattr(import_module(f"{__name__}.levels.{name}"), name.capitalize())
        for name in sorted(file.stem for file in files if file.suffix in (".py", ".pyc"))
        if name.isalnum()
    }
    return dict(sorted(bots.items(), key=lambda entry: entry[1].strength))


_BOTS = _roster()

LEVELS = tuple(_BOTS)
"""The names of the bots, weakest first. Saves and links hold them, so they never change."""


def make_bot(name: str, seed: int = 0) -> Bot:
    if name not in _BOTS:
        raise DavinciError(Message("bot.unknown", name=name, levels=LEVELS))
    return _BOTS[name](seed)
