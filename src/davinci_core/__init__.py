"""Da Vinci Code (Coda): the rules, exact chances, reasoning and bots.

What this module exports is the public interface, and keeps working from release to release.
"""

from davinci_core.bots import make_bot
from davinci_core.bots.building_blocks import (
    HiddenTile,
    OwnTile,
    can_guess,
    can_stop,
    chances,
    default_move,
    hidden_tiles,
    own_tiles,
)
from davinci_core.counting import odds
from davinci_core.errors import DavinciError, IllegalMoveError, NotationError
from davinci_core.reasoning import next_step
from davinci_core.rules.game import Game
from davinci_core.rules.moves import Draw, Guess, Keep, Move, Reveal, Show, Stop
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import JOKER, Address, Colour, Tile
from davinci_core.rules.view import View

__all__ = [
    "JOKER",
    "Address",
    "Colour",
    "DavinciError",
    "Draw",
    "Game",
    "Guess",
    "HiddenTile",
    "IllegalMoveError",
    "Keep",
    "Move",
    "NotationError",
    "OwnTile",
    "Position",
    "Reveal",
    "Show",
    "Stop",
    "Tile",
    "View",
    "can_guess",
    "can_stop",
    "chances",
    "default_move",
    "hidden_tiles",
    "make_bot",
    "next_step",
    "odds",
    "own_tiles",
]
