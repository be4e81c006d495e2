from davinci_core import can_guess, chances, default_move, hidden_tiles


def move(view):
    if not can_guess(view):
        return default_move(view)
    best_chance = 0
    for tile in hidden_tiles(view):
        for number, chance in chances(view, tile).items():
            if chance > best_chance:
                best_chance = chance
                best_guess = tile.guess(number)
    return best_guess
