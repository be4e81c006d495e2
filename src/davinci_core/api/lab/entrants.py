"""The bots that the page sends, and their mistakes in the form that it shows."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Protocol, TypedDict

from davinci_core.api.board import TableData, table_data
from davinci_core.bots import LEVELS, make_bot
from davinci_core.bots.arena import Entrant, Mistake, Player
from davinci_core.lab.league import distinct
from davinci_core.lab.limits import Limits
from davinci_core.lab.own_bot import OwnBot
from davinci_core.rules.moves import Move
from davinci_core.rules.view import View
from davinci_core.words import Words

BUILT_IN = -1
_SLOW_LEVELS = LEVELS[LEVELS.index("master") :]
"""The page must not blame a user's bot for their time. The others take too little to tell it of."""
_REPORT_SECONDS = 0.15
_MOST_KEPT = 2_000
"""Characters of what a bot prints at one move."""


class Host(Protocol):
    """The worker's side: web/src/python/guest/worker.ts."""

    def report(self, text: str) -> None: ...

    def moving(self, entrant: int) -> None:
        """Tells the page whom to blame if Python now falls silent."""

    def alarm(self, seconds: float) -> None: ...


class Page:
    """Whoever made the request."""

    def __init__(self, host: Host, words: Words) -> None:
        self.host, self.words = host, words
        self._next_report = 0.0

    def report(self, progress: object) -> None:
        self.host.report(json.dumps(progress))

    def wants_news(self) -> bool:
        """True a few times a second."""
        if due := time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + _REPORT_SECONDS
        return due


class LabBot(TypedDict):
    """A level, or else code."""

    name: str
    level: str | None
    code: str


class MistakeData(TypedDict):
    cause: str
    traceback: str
    line: int | None
    printed: str
    table: TableData | None
    seat: int | None
    exhausted: bool
    """It used up the memory."""


class Printed:
    """What the bots print, by the number of the event that they were choosing."""

    def __init__(self) -> None:
        self.event = 0
        self._notes: dict[str, str] = {}

    def write(self, text: str) -> None:
        key = str(self.event)
        if len(note := self._notes.get(key, "")) <= _MOST_KEPT:
            note += text
            self._notes[key] = note if len(note) <= _MOST_KEPT else f"{note[:_MOST_KEPT]}…"

    def take(self) -> dict[str, str]:
        notes, self._notes = self._notes, {}
        return notes


class _Announced:
    def __init__(self, player: Player, announce: Callable[[View], None]) -> None:
        self._player, self._announce = player, announce

    def move(self, view: View) -> Move | str:
        self._announce(view)
        return self._player.move(view)


@contextmanager
def seated(bots: Sequence[LabBot], host: Host, printed: Printed) -> Iterator[list[Entrant]]:
    """The bots as entrants. Afterwards, nothing of their files stays in memory."""
    with ExitStack() as loaded:
        # Tracebacks find their lines by the file's name, and many pupils hand in "My bot.py".
        names = distinct(bot["name"] for bot in bots)
        yield [
            _entrant(index, {**bot, "name": name}, host, printed, loaded)
            for index, (bot, name) in enumerate(zip(bots, names, strict=True))
        ]


def _entrant(index: int, bot: LabBot, host: Host, printed: Printed, loaded: ExitStack) -> Entrant:
    moving, alarm = host.moving, host.alarm  # each look-up in JavaScript makes a new proxy

    def set_alarm(seconds: float) -> None:
        if seconds:
            moving(index)
        alarm(seconds)

    def announce(view: View) -> None:
        printed.event = len(view.table.events)
        if bot["level"] in _SLOW_LEVELS:
            moving(BUILT_IN)

    make: Callable[[int], Player]
    if bot["level"]:
        make = partial(make_bot, bot["level"])
    else:
        limits = Limits(show=printed.write, set_alarm=set_alarm)
        own = OwnBot(bot["name"], bot["code"], f"{bot['name']}.py", limits)
        loaded.callback(own.unload)
        make = own.make
    return Entrant(bot["name"], lambda seed: _Announced(make(seed), announce))


def mistake_data(mistake: Mistake, notes: dict[str, str], words: Words) -> MistakeData:
    view = mistake.view
    return {
        "cause": words.say(mistake.cause),
        "traceback": mistake.traceback,
        "line": mistake.line,
        "printed": notes.get(str(len(view.table.events)), "") if view else "".join(notes.values()),
        "table": table_data(view.table) if view else None,
        "seat": view.seat if view else None,
        "exhausted": mistake.cause.key == "lab.memory",
    }
