import random

from davinci_core import can_guess, default_move, hidden_tiles


def move(view):
    if not can_guess(view):
        return default_move(view)
    tile = random.choice(hidden_tiles(view))
    number = random.randint(tile.low, tile.high)
    return tile.guess(number)
