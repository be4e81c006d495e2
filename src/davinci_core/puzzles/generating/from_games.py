"""Finding `sure` and `odds` puzzles among the positions of games between bots."""

from collections.abc import Iterator
from random import Random

from davinci_core.bots import make_bot
from davinci_core.counting import Odds, odds
from davinci_core.puzzles.grading import LEAD, LONGEST_CHAIN, LONGEST_ROW, ROWS, grade, lead
from davinci_core.puzzles.puzzle import Kind, kind_of
from davinci_core.rules.game import Game
from davinci_core.rules.moves import Guess
from davinci_core.rules.position import Position

_PLAYERS = (2, 2, 3)
_PLAIN_SHARE = 0.5
_MOST_HIDDEN = 9
_MOST_MISSES = 4
_MOST_STEPS = 6
_MOST_ARRANGEMENTS = 300
"""Beyond this, the likeliest guess can be felt but hardly worked out."""


def attempts(kind: Kind, dice: Random) -> Iterator[Position | None]:
    """An endless run of guesses in games: a puzzle where there is one, at most one a game."""
    players = dice.choice(_PLAYERS)
    # The plainest cases are by far the commonest, so often they are passed over.
    plain = dice.random() < _PLAIN_SHARE
    while True:
        seed = dice.getrandbits(48)
        game, bot = Game.deal(players, seed), make_bot("counter", seed)
        while game.winner is None:
            view = game.view(game.turn)
            if isinstance(move := bot.move(view), Guess):
                if _is_worth_asking(kind, view.position, plain):
                    yield view.position
                    break
                yield None
            game = game.play(move)


def _is_worth_asking(kind: Kind, position: Position, plain: bool) -> bool:
    if (
        len(position.rows) not in ROWS
        or max(map(len, position.rows)) > LONGEST_ROW
        or not 3 <= len(position.hidden()) <= _MOST_HIDDEN
        or sum(len(slot.misses) for _, slot in position.slots()) > _MOST_MISSES
    ):
        return False
    found = odds(position)
    if kind_of(found) is not kind:
        return False
    if kind is Kind.SURE:
        return _is_well_hidden(position, found, effort=2 if plain else 3)
    return _is_surprising(found) and (plain or found.best_guesses()[0].value not in (0, 11))


def _is_well_hidden(position: Position, found: Odds, effort: int) -> bool:
    """One tile is certain, and it takes more than one look to see it."""
    if len(found.certain()) != 1:
        return False
    graded = grade(position)
    return (
        graded.solved == found.certain()
        and graded.effort >= effort
        and len(graded.hints) <= _MOST_STEPS
        and max(graded.chains, default=0) <= LONGEST_CHAIN
    )


def _is_surprising(found: Odds) -> bool:
    """The best guess stands out, and is not on the tile with the fewest candidates."""
    [best, *_] = found.best_guesses()
    fewest = min(map(len, found.tiles.values()))
    return (
        found.arrangements <= _MOST_ARRANGEMENTS
        and len(found.tiles[best.address]) > fewest
        and lead(found) >= LEAD
    )
