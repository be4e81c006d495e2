"""`davinci play`: a game against bots, in the terminal."""

import argparse
import secrets
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from rich.console import Console
from rich.text import Text

from davinci_core.bots import LEVELS
from davinci_core.bots.arena import Entrant
from davinci_core.cli.own_bots import BOT_HELP, add_seconds, entrant, short_name, tracebacks_shown
from davinci_core.cli.picture import row_picture, table_picture
from davinci_core.cli.terminal import Commands, checked_utf8, command
from davinci_core.counting import odds
from davinci_core.errors import DavinciError
from davinci_core.match.match import GUEST, NAME_LIMIT, Match, Seat
from davinci_core.rules.game import Game
from davinci_core.rules.moves import Guess, Move, parse_move
from davinci_core.rules.narration import tell
from davinci_core.rules.notation import Text as Typed
from davinci_core.rules.table import Phase, Row, Table
from davinci_core.rules.tiles import ROW_LETTERS, spoken_value
from davinci_core.words import Message, Words

_PAUSE = 0.7
_Answer = TypeVar("_Answer")


class _PlayerQuit(Exception):
    """The player has quit, or the input has ended."""


def add_command(commands: Commands) -> None:
    example = "davinci play master\n  davinci play novice my_bot.py --jokers"
    parser = command(commands, "play", "Play a game against one to three bots.", example, run)
    parser.add_argument("bots", nargs="*", metavar="BOT", help=f"{BOT_HELP} (default: novice)")
    parser.add_argument("--jokers", action="store_true", help="play the advanced game")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deal")
    parser.add_argument("--fast", action="store_true", help="don't pause between the bots' moves")
    parser.add_argument(
        "--reasons", action="store_true", help="afterwards, tell how the bots found their guesses"
    )
    add_seconds(parser)


def run(arguments: argparse.Namespace, words: Words) -> int:
    with tracebacks_shown():
        bots = [entrant(name, arguments.seconds) for name in arguments.bots or LEVELS[:1]]
    seats = [_seat(bot.name) for bot in bots]
    seed = secrets.randbits(64) if arguments.seed is None else arguments.seed
    match = Match.by_lot([Seat(), *seats], seed, arguments.jokers)
    # By identity, since two files may give equal seats.
    guests = {
        place: bot
        for place, seated in enumerate(match.seats)
        for seat, bot in zip(seats, bots, strict=True)
        if seated is seat and seat.bot == GUEST
    }
    game = _TerminalGame(match, guests, words)
    try:
        with tracebacks_shown():
            game.play(pause=0 if arguments.fast or not sys.stdout.isatty() else _PAUSE)
    except _PlayerQuit:
        game.say("terminal_game.left")
    game.finish(arguments.reasons)
    return 0


def _seat(name: str) -> Seat:
    return Seat(bot=name) if name in LEVELS else Seat(short_name(name)[:NAME_LIMIT], GUEST)


class _TerminalGame:
    """One person at a match, from the deal to the end."""

    def __init__(self, match: Match, guests: dict[int, Entrant], words: Words) -> None:
        self._match, self._words = match, words
        self._guests = {seat: bot.make(match.seed + seat) for seat, bot in guests.items()}
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._you, self._names = match.people[0], match.names(words)

    def say(self, key: str, style: str = "") -> None:
        self._console.print(self._words(key), style=style)

    def play(self, pause: float) -> None:
        self.say("terminal_game.welcome", "bold")
        self.say("terminal_game.help")
        if self._match.deal.jokers:
            self.say("terminal_game.jokers")
            self._set_out()
        while not self._match.over:
            if self._match.automatic:
                watching = self._match.game.table.is_out(self._you)
                time.sleep(pause / 3 if watching else pause)
                self._match = self._automatic_move()
            else:
                self._match = self._match.play(self._your_move())
            event = self._table.events[-1]
            style = ("green" if event.hit else "red") if isinstance(event.move, Guess) else ""
            told = tell(self._table, self._names, self._you)[-1]
            self._console.print(self._words.say(told), style=style)

    def _automatic_move(self) -> Match:
        match = self._match
        if view := match.guest_view:
            return match.play(parse_move(str(self._guests[match.actor].move(view))))
        return match.play_on()

    def finish(self, reasons: bool) -> None:
        table = self._match.game.table
        self._console.print(table_picture(table, self._names, self._you, self._words))
        if reasons:
            self._explain(table)
        self.say("terminal_game.record")
        print(table.record)

    @property
    def _table(self) -> Table:
        return self._match.game.view(self._you).table

    def _explain(self, table: Table) -> None:
        told = tell(table, self._names, self._you)
        for before, event, line in zip(table.history(), table.events, told, strict=False):
            bot = self._match.bot(event.seat)
            if bot and before.phase in (Phase.GUESS, Phase.CHOOSE):
                reason = bot.decide(Game(before, ()).view(event.seat)).reason
                said = self._words(
                    "terminal_game.quote", words=reason.message(self._names, self._you)
                )
                self._console.print(
                    Text.assemble("\n", (self._words.say(line), "bold"), "\n", said)
                )
        self._console.print()

    def _set_out(self) -> None:
        options = [self._match]
        for option in options:
            for shift in option.joker_shifts():
                if (shifted := option.shift_joker(*shift)) not in options:
                    options.append(shifted)
        rows = [option.game.table.rows[self._you] for option in options]
        self._match = options[self._pick(rows)].set_out()

    def _your_move(self) -> Move:
        table = self._table
        if table.phase is Phase.SHOW:
            return self._placing(table.legal_moves())
        if table.phase is Phase.DRAW and not all(table.pool):
            return table.legal_moves()[0]
        self._console.print(table_picture(table, self._names, self._you, self._words))
        targets = table.face_down(self._you) if table.phase is Phase.REVEAL else table.targets()
        question = Message(f"terminal_game.ask.{table.phase}", example=str(targets[0]))
        move = self._ask(question, self._read_move)
        self._console.print()
        return move or self._placing(table.endings())

    def _read_move(self, typed: list[str]) -> Move | None:
        """None ends the turn. A tile's row may be left out when only one row can be meant."""
        table = self._table
        if table.phase is Phase.DRAW:
            text = f"draw {typed[-1][:1]}"
        elif typed in (["s"], ["stop"]):
            if table.phase is not Phase.CHOOSE:
                raise DavinciError(Message(f"illegal.phase.{table.phase}"))
            return None
        else:
            reveals = table.phase is Phase.REVEAL
            rows = {self._you} if reveals else {address.row for address in table.targets()}
            row = ROW_LETTERS[min(rows)] if len(rows) == 1 and typed[0].isdecimal() else ""
            text = f"{'reveal' if reveals else 'guess'} {row}{' '.join(typed)}"
        try:
            move = parse_move(text)
        except DavinciError:
            raise DavinciError(Message("terminal_game.unclear")) from None
        self._match.play(move)
        return move

    def _placing(self, moves: Sequence[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        return moves[self._pick([self._table.after(move).rows[self._you] for move in moves])]

    def _pick(self, rows: Sequence[Row]) -> int:
        """Let the player choose how their row should stand, if there is a choice."""
        if len(rows) == 1:
            return 0
        numbers = [str(number + 1) for number in range(len(rows))]
        for number, row in zip(numbers, rows, strict=True):
            self._console.print(Text.assemble(f"{number:>2} ", row_picture(row, self._words)))
        return self._ask(
            Message("terminal_game.ask.row", last=len(rows)), partial(_one_of, numbers)
        )

    def _ask(self, question: Message, read: Callable[[list[str]], _Answer]) -> _Answer:
        while True:
            self._console.print(self._words.say(question), style="bold")
            try:
                typed = Typed.of(checked_utf8(input("> "))).plain.split()
                if typed in (["q"], ["quit"]):
                    raise _PlayerQuit
                if typed in (["h"], ["hint"]):
                    self._hint()
                elif typed in (["?"], ["help"]):
                    self.say("terminal_game.help")
                elif typed:
                    return read(typed)
            except EOFError:
                print()
                raise _PlayerQuit from None
            except DavinciError as error:
                self._console.print(self._words.say(error.message), style="yellow")

    def _hint(self) -> None:
        best = odds(self._match.game.view(self._you).position).best_guesses()[0]
        value, address = spoken_value(best.value), str(best.address)
        self._console.print(
            self._words("terminal_game.hint", address=address, value=value, chance=best.chance)
        )


def _one_of(answers: Sequence[str], typed: list[str]) -> int:
    if len(typed) > 1 or typed[0] not in answers:
        raise DavinciError(Message("terminal_game.unclear"))
    return answers.index(typed[0])
