"""A user's bot in a process of its own, which is sent views and can be ended if it hangs."""

import multiprocessing
import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from davinci_core.bots.arena import BotError, Mistake, Player
from davinci_core.cli.own_bots import read_bot
from davinci_core.lab.limits import Limits
from davinci_core.lab.mistakes import too_slow
from davinci_core.rules.moves import Move
from davinci_core.rules.view import View
from davinci_core.words import Message

_GRACE_SECONDS = 2
"""The process's own alarm comes first, since that can say at which line the bot was."""
_MOST_MEMORY = 2 * 1024**3


class BotProcess:
    """A `Player` for one game at a time. It starts when first asked, and again after a hang."""

    def __init__(self, name: str, seconds: int) -> None:
        self._name, self._seconds = name, seconds
        self._running: tuple[BaseProcess, Connection] | None = None
        self._new_seed: int | None = None

    def make(self, seed: int) -> Player:
        self._new_seed = seed
        return self

    def move(self, view: View) -> Move:
        seed, self._new_seed = self._new_seed, None
        try:
            pipe = self._pipe()
            pipe.send((seed, view))
            if pipe.poll(self._seconds + _GRACE_SECONDS if self._seconds else None):
                answer: Move | Mistake = pipe.recv()
                if isinstance(answer, Mistake):
                    raise BotError(answer)
                return answer
            cause = too_slow(self._seconds)
        except (EOFError, OSError):
            cause = Message("lab.broke_python")
        self.close()
        raise BotError(Mistake(self._name, cause, view, hung=True))

    def _pipe(self) -> Connection:
        if self._running is None:
            # Not forked, as a fork would hold a copy of the deal.
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, self._name, self._seconds))
            process.start()
            theirs.close()
            self._running = process, ours
            ours.recv()  # Python's own start is not the bot's time
        return self._running[1]

    def close(self) -> None:
        if self._running:
            process, pipe = self._running
            process.kill()
            process.join()
            pipe.close()
            self._running = None


def _serve(pipe: Connection, name: str, seconds: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        import resource  # noqa: PLC0415 (Windows has none)

        with suppress(ValueError):  # the system's own limit is lower
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    pipe.send(None)
    bot = None
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            seed, view = pipe.recv()
            try:
                bot = bot or read_bot(name, Limits(seconds))
                if seed is not None:
                    player = bot.make(seed)
                pipe.send(player.move(view))
            except BotError as error:
                pipe.send(error.mistake)
