"""Running a user's code with a limit on its time and on what it prints."""

import io
import signal
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple, TypeVar

MOVE_SECONDS = 5
"""What a move may take in the page and in a league."""
MOST_PRINTED = 100_000
"""Characters in one move."""

_Result = TypeVar("_Result")
_ALARM = getattr(signal, "SIGALRM", None)
"""Windows has none."""


# These are no `Exception`, so that a bot's `except Exception` doesn't keep its loop going.
class TooSlow(BaseException):
    pass


class TooMuchOutput(BaseException):
    pass


def _set_system_alarm(seconds: float) -> None:
    signal.setitimer(signal.ITIMER_REAL, seconds, seconds)


class _Output(io.TextIOBase):
    def __init__(self, show: Callable[[str], object]) -> None:
        self._show, self._left = show, MOST_PRINTED

    def write(self, text: str) -> int:
        self._left -= len(text)
        if self._left < 0:
            raise TooMuchOutput
        self._show(text)
        return len(text)


class Limits(NamedTuple):
    seconds: float = MOVE_SECONDS
    """0 is no limit."""
    show: Callable[[str], object] = len
    """Takes what is printed. By default that goes nowhere."""
    set_alarm: Callable[[float], None] = _set_system_alarm
    """Has SIGALRM sent after so many seconds, or with 0 calls that off."""

    def run(self, work: Callable[[], _Result]) -> _Result:
        output = _Output(self.show)
        with redirect_stdout(output), redirect_stderr(output):
            return self._timed(work) if self.seconds and _ALARM else work()

    def _timed(self, work: Callable[[], _Result]) -> _Result:
        rang, working = False, True

        def ring(*_: object) -> None:
            nonlocal rang
            if working:
                rang = True
                raise TooSlow

        signal.signal(signal.SIGALRM, ring)
        self.set_alarm(self.seconds)
        try:
            result = work()
        finally:
            working = False
            self.set_alarm(0)
        if rang:  # the bot caught it
            raise TooSlow
        return result
