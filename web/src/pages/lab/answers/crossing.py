import random

from davinci_core import can_guess, default_move, hidden_tiles


def move(view):
    if not can_guess(view):
        return default_move(view)
    tile = random.choice(hidden_tiles(view))
    options = []
    for number in range(tile.low, tile.high + 1):
        if number not in tile.seen and number not in tile.misses:
            options.append(number)
    return tile.guess(random.choice(options))
