"""Explaining what went wrong in a user's bot, in terms of their own code."""

import re
import sys
import traceback
from types import FrameType

import davinci_core
from davinci_core.bots.arena import Mistake
from davinci_core.errors import DavinciError
from davinci_core.lab.limits import MOST_PRINTED, TooMuchOutput, TooSlow
from davinci_core.rules.moves import Guess, Move, parse_move
from davinci_core.rules.table import Phase
from davinci_core.rules.tiles import JOKER
from davinci_core.rules.view import View
from davinci_core.words import Message

_MOST_QUOTED = 200
_MOST_TRACEBACK = 8_000
_NOT_THE_USERS = {"davinci_core", "_pyodide", "pyodide", *sys.stdlib_module_names}
_ADVICE: dict[type[BaseException], str] = {
    IndentationError: "indent",
    SyntaxError: "syntax",
    NameError: "name",
    IndexError: "index",
    KeyError: "key",
    AttributeError: "attribute",
    ModuleNotFoundError: "module",
    ImportError: "import",
    EOFError: "input",
    RecursionError: "recursion",
}
"""The errors that beginners meet most. The first that fits gives the advice."""


def raised(
    error: BaseException, name: str, file: str, view: View | None, seconds: float
) -> Mistake:
    """A crash, or a limit that was passed. `file` is the name that the bot's code has."""
    report = traceback.TracebackException.from_exception(error)
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    own = [entry for entry, frame in zip(report.stack, frames, strict=False) if _is_users(frame)]
    report.stack = traceback.StackSummary.from_list(own)
    line = next((entry.lineno for entry in reversed(own) if entry.filename == file), None)
    if isinstance(error, SyntaxError) and error.filename == file:
        line = error.lineno
    if limit := _limit_passed(error, seconds):
        stack = "".join(report.stack.format())[-_MOST_TRACEBACK:]
        return Mistake(name, limit, view, stack, line, hung=isinstance(error, TooSlow))
    said = next(part for part in report.format_exception_only() if part[:1] != " ").strip()
    sentence = said if said.endswith((".", "?", "!")) else f"{said}."
    cause = Message("lab.crash", error=[_short(sentence), *_advice(error)[:1]])
    return Mistake(
        name, cause, view, _short("".join(report.format(chain=False)), _MOST_TRACEBACK), line
    )


def _advice(error: BaseException) -> list[Message]:
    if isinstance(error, NameError) and error.name in davinci_core.__all__:
        return [Message("lab.advice.import_it", name=str(error.name))]
    if isinstance(error, SyntaxError) and re.match(r"invalid .*character", str(error.msg)):
        return [Message("lab.advice.character")]
    return [Message(f"lab.advice.{key}") for of, key in _ADVICE.items() if isinstance(error, of)]


def _is_users(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).partition(".")[0] not in _NOT_THE_USERS


def _limit_passed(error: BaseException, seconds: float) -> Message | None:
    match error:
        case TooSlow():
            return too_slow(seconds)
        case TooMuchOutput():
            return Message("lab.printing", limit=MOST_PRINTED)
        case MemoryError():
            return Message("lab.memory")
    return None


def too_slow(seconds: float) -> Message:
    return Message("lab.slow", count=seconds)


def _short(text: str, most: int = _MOST_QUOTED) -> str:
    return text if len(text) <= most else f"{text[: most // 2]}…{text[-most // 2 :]}"


def legal_move(answer: str | None, view: View) -> Move:
    """The move that a bot's answer spells, or a refusal that says what was legal."""
    if answer is None:
        raise DavinciError(Message("lab.no_move", legal=_legal(view)))
    quoted = _short(answer)
    try:
        move = parse_move(answer)
    except DavinciError:
        guess = re.fullmatch(r"guess [a-d]\d+ (.+)", quoted)
        if guess:
            message = Message("lab.not_a_number", number=guess[1], legal=_legal(view))
        else:
            message = Message("lab.not_a_move", move=quoted, legal=_legal(view))
        raise DavinciError(message) from None
    if isinstance(move, Guess) and move.value == JOKER and not view.table.jokers:
        # A beginner who counts one too far never meant the joker.
        raise DavinciError(Message("lab.no_joker", number=JOKER, legal=_legal(view)))
    try:
        view.table.after(move)
    except DavinciError as error:
        message = Message("lab.illegal", move=quoted, reason=error.message, legal=_legal(view))
        raise DavinciError(message) from None
    return move


def _legal(view: View) -> Message:
    table = view.table
    options: list[str | Message] = [
        Message("lab.quoted", move=str(move))
        for move in view.legal_moves()
        if not isinstance(move, Guess)
    ]
    if table.phase not in (Phase.GUESS, Phase.CHOOSE):
        return Message("lab.legal.no_guess", moves=options)
    key = "lab.legal.guess_jokers" if table.jokers else "lab.legal.guess"
    guess = Message(key, tiles=[str(address) for address in table.targets()])
    return Message("lab.legal", moves=[*options, guess])
