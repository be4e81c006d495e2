"""A whole game by link as the code of `#/turn/CODE`. It is public: never change its meaning.

In order: the seats with their names and score, the deal, the moves, how many people have set out
their row, and who gave up. A bot goes by its name, so a new bot changes no code. No seed is in it.
"""

from davinci_core.bots import LEVELS
from davinci_core.link_codes import CodeFormat, Reader, Writer, damaged, newer
from davinci_core.match.links import read_order, write_order
from davinci_core.match.match import ByLink, Match, Seat
from davinci_core.rules.game import Game

TURN = CodeFormat("turn", version=1, limit=600)
MOST_WINS = 999

_PLAYERS = (2, 3, 4)
LONGEST_NAME = 24
"""Of a person or a bot. It is part of the code, so it stays when the limit for names changes."""


def write_turn(match: Match) -> str:
    assert match.link
    writer = Writer()
    writer.choice(len(match.seats), _PLAYERS)
    for seat, wins in zip(match.seats, match.link.score, strict=True):
        writer.flag(seat.bot is not None)
        writer.text(seat.bot or seat.name, LONGEST_NAME)
        writer.below(min(wins, MOST_WINS), MOST_WINS + 1)
    write_order(writer, match.deal)
    write_play(writer, match)
    return TURN.write(writer)


def read_turn(code: str, seed: int) -> Match:
    """The game as a device finds it that has no seat in it yet. `seed` is that device's own."""
    reader = TURN.read(code)
    seats, score = [], []
    for _ in range(reader.choice(_PLAYERS)):
        is_bot, name = reader.flag(), reader.text(LONGEST_NAME)
        if is_bot and name not in LEVELS:
            raise newer()
        seats.append(Seat(bot=name) if is_bot else Seat(name))
        score.append(reader.below(MOST_WINS + 1))
    match = Match.start(read_order(reader, len(seats)), seats, seed)
    if len(match.people) < 2:
        raise damaged()
    match = read_play(reader, match._replace(link=ByLink(tuple(score))))
    reader.finish()
    return match


def write_play(writer: Writer, match: Match) -> None:
    """All that happened after the deal. A move is its place in `Game.legal_moves`."""
    writer.number(len(match.moves))
    game = Game.start(match.deal)
    for move in match.moves:
        writer.choice(move, game.legal_moves())
        game = game.play(move)
    writer.below(match.ready, len(match.people) + 1)
    writer.choice(match.resigned, [None] if game.winner is not None else [None, *match.people])


def read_play(reader: Reader, dealt: Match) -> Match:
    game = dealt.game
    for _ in range(reader.number()):
        game = game.play(reader.choice(game.legal_moves()))
    ready = reader.below(len(dealt.people) + 1)
    resigned = reader.choice([None] if game.winner is not None else [None, *dealt.people])
    match = dealt._replace(game=game, ready=ready, resigned=resigned)
    if not match.has_set_out_in_time:
        raise damaged()
    return match
