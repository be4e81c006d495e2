"""A user's Python source as a bot: a function `move(view)`, or a class with such a method."""

import inspect
import itertools
import linecache
import math
import random
import sys
import time
import traceback
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any, TypeVar

from davinci_core.bots.arena import BotError, Mistake
from davinci_core.errors import DavinciError
from davinci_core.lab.limits import Limits
from davinci_core.lab.mistakes import legal_move, raised
from davinci_core.rules.moves import Move
from davinci_core.rules.view import View
from davinci_core.words import Message

SOURCE_LIMIT = 200_000
"""Characters of a bot in the page."""

_Result = TypeVar("_Result")
_Mover = Callable[[View], object]
_module_numbers = itertools.count(1)
_SHARED_MODULES = [(vars(module), vars(module).copy()) for module in (random, math, time)]
"""A slip such as `random.seed = 42` would otherwise break the referee, and every later bot."""


class OwnBot:
    """Every fault of the user's code, from loading to moving, comes out as a `BotError`."""

    def __init__(
        self, name: str, source: str, file: str, limits: Limits, attribute: str = ""
    ) -> None:
        self.name, self._source, self._file = name, source, file
        self._limits, self._attribute = limits, attribute
        self._module_name = f"bot_{next(_module_numbers)}"
        self._module = ModuleType(self._module_name)
        self._entry: Callable[..., Any] | None = None

    def load(self) -> Callable[..., Any]:
        """Run the file, unless that has been done, and give its function or class."""
        if self._entry is None:
            # Tracebacks read their lines from here, and dataclasses look their module up.
            lines = [f"{line}\n" for line in self._source.split("\n")]
            linecache.cache[self._file] = (len(self._source), None, lines, self._file)
            sys.modules[self._module_name] = self._module
            self._module.__file__ = self._file
            random.seed(0)
            self._run(lambda: exec(self._compile(), vars(self._module)), None)
            self._entry = self._find_entry()
        return self._entry

    def unload(self) -> None:
        """Let go of all that the file holds."""
        sys.modules.pop(self._module_name, None)
        vars(self._module).clear()
        self._module, self._entry = ModuleType(self._module_name), None

    def make(self, seed: int) -> "OwnPlayer":
        return OwnPlayer(self, seed)

    def _compile(self) -> Any:
        return compile(self._source, self._file, "exec", dont_inherit=True)

    def _find_entry(self) -> Callable[..., Any]:
        names = vars(self._module)
        found: Callable[..., Any] | None = names.get(self._attribute or "move")
        if _is_bot_class(found) or (callable(found) and not inspect.isclass(found)):
            return found  # type: ignore[return-value]
        classes = {name: value for name, value in names.items() if _is_bot_class(value)}
        defined = {n: c for n, c in classes.items() if c.__module__ == self._module_name}
        classes = defined or classes
        if self._attribute:
            cause = Message("lab.no_such_bot", name=self._attribute)
        elif len(classes) == 1:
            only: Callable[..., Any] = classes.popitem()[1]
            return only
        elif classes:
            cause = Message("lab.several_bots", names=list(classes), last=list(classes)[-1])
        else:
            cause = Message("lab.no_bot")
        raise BotError(Mistake(self.name, cause))

    def start_game(self, seed: int, view: View) -> _Mover:
        entry = self.load()
        if not inspect.isclass(entry):
            return entry
        random.seed(seed)
        return self._run(partial(_mover_of, entry, seed), view)

    def ask(self, mover: _Mover, view: View) -> Move:
        answer = self._run(lambda: _text_of(mover(view)), view)
        try:
            return legal_move(answer, view)
        except DavinciError as error:
            raise BotError(Mistake(self.name, error.message, view)) from None

    def _run(self, work: Callable[[], _Result], view: View | None) -> _Result:
        try:
            return self._limits.run(partial(_sparing_shared_modules, work))
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # noqa: BLE001 (anyone's bot may fail in any way)
            if isinstance(error, MemoryError):  # there must be room to report it
                traceback.clear_frames(error.__traceback__)
                self.unload()
            mistake = raised(error, self.name, self._file, view, self._limits.seconds)
        raise BotError(mistake)


class OwnPlayer:
    """A user's bot in one game."""

    def __init__(self, bot: OwnBot, seed: int) -> None:
        self._bot, self._seed = bot, seed
        self._mover: _Mover | None = None

    def move(self, view: View) -> Move:
        self._mover = self._mover or self._bot.start_game(self._seed, view)
        # So the module `random` gives the same game again, whoever else has used it meanwhile.
        random.seed(self._seed * 1000 + len(view.table.events))
        return self._bot.ask(self._mover, view)


def _sparing_shared_modules(work: Callable[[], _Result]) -> _Result:
    try:
        return work()
    finally:
        for names, original in _SHARED_MODULES:
            names.update(original)


def _is_bot_class(value: object) -> bool:
    return inspect.isclass(value) and callable(getattr(value, "move", None))


def _mover_of(bot_class: Callable[..., Any], seed: int) -> _Mover:
    player = bot_class(seed) if inspect.signature(bot_class).parameters else bot_class()
    mover: _Mover = player.move
    return mover


def _text_of(answer: object) -> str | None:
    return None if answer is None else str(answer)
