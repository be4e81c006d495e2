import random

from davinci_core import can_guess, default_move, hidden_tiles


def move(view):
    if not can_guess(view):
        return default_move(view)
    tile = random.choice(hidden_tiles(view))
    return tile.guess(random.randint(0, 11))
