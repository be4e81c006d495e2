from davinci_core import can_guess, can_stop, chances, default_move, hidden_tiles, own_tiles


def likeliest(view):
    best_chance = 0
    for tile in hidden_tiles(view):
        weights = chances(view, tile)
        for number in weights:
            if number in tile.named:
                weights[number] /= 100
        for number, weight in weights.items():
            chance = weight / sum(weights.values())
            if chance > best_chance:
                best_chance = chance
                best_guess = tile.guess(number)
    return best_guess, best_chance


def bluff(view):
    mine = own_tiles(view)
    if any(own.named for own in mine):
        return None
    for own in sorted(mine, key=lambda own: abs(own.number - 5.5)):
        for tile in hidden_tiles(view):
            if tile.colour == own.colour:
                return tile.guess(own.number)
    return None


def move(view):
    if not can_guess(view):
        return default_move(view)
    guess, chance = likeliest(view)
    if chance < 0.9 and not can_stop(view):
        return bluff(view) or guess
    return guess
