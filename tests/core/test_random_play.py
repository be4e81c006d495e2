"""Random games of every kind, with every invariant checked after every move."""

from random import Random

import pytest

from davinci_core import Game, Guess, IllegalMoveError, View, odds
from davinci_core.counting import arrangements
from davinci_core.rules.moves import Draw, Keep, Reveal, Show, Stop
from davinci_core.rules.position import Slot
from davinci_core.rules.table import Phase, Table
from davinci_core.rules.tiles import Address, Colour, tile_set

EVERY_MOVE = [
    *map(Draw, Colour),
    *(kind(place) for kind in (Keep, Show) for place in range(-1, 14)),
    Stop(),
    *(Reveal(Address(row, place)) for row in range(5) for place in range(14)),
    *(Guess(Address(r, p), v) for r in range(5) for p in range(14) for v in (0, 12, 13)),
]


def random_move(game, dice):
    """Pure chance would hardly ever hit or end a turn, so each gets a share."""
    moves = game.legal_moves()
    hits = [m for m in moves if isinstance(m, Guess) and game.table.at(m.address).value == m.value]
    endings = [move for move in moves if not isinstance(move, Guess)]
    return dice.choice(dice.choice([moves, moves, hits, endings]) or moves)


def in_play(table):
    return [tile for row in (*table.rows, [table.drawn]) for tile in row if tile]


def with_other_secrets(game, seat, dice):
    """The same moves, played with other tiles wherever `seat` can't see."""
    position = game.view(seat).position
    some = [found for found, _ in zip(arrangements(position), range(20), strict=False)]
    slots = position.with_values(dice.choice(some)).slots()
    faces = {tile.serial: s for tile, (_, s) in zip(in_play(game.table), slots, strict=True)}
    hands = [[faces[tile.serial] for tile in row] for row in game.table.dealt]
    table = Table.start(hands, game.table.jokers)
    for event in game.table.events:
        table = table.after(event.move, faces[event.serial] if event.shown else None)
    return Game.parse(table.record)


def check(game, dice):
    table = game.table
    tiles = [tile.slot.tile for tile in in_play(table)]
    assert sorted([*tiles, *game.pool]) == list(tile_set(table.jokers))
    assert table.pool == tuple(sum(tile.colour == c for tile in game.pool) for c in Colour)
    for row in table.rows:
        numbers = [tile.slot.tile for tile in row if not tile.slot.tile.is_joker]
        assert numbers == sorted(numbers)
    still_in = [s for s, row in enumerate(table.rows) if not all(tile.face_up for tile in row)]
    assert game.turn in still_in
    assert game.winner == (still_in[0] if len(still_in) == 1 else None)

    assert Game.parse(game.record).table == table
    view = game.view(game.turn)
    assert View.parse(view.record) == view
    legal = game.legal_moves()
    assert view.legal_moves() == legal
    for move in dice.sample(EVERY_MOVE, 12):
        if move not in legal:
            with pytest.raises(IllegalMoveError):
                game.play(move)

    seat = dice.randrange(len(table.rows))
    other = with_other_secrets(game, seat, dice)
    assert other.view(seat) == game.view(seat)
    return other.table != table


@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_games_keep_every_invariant(players, jokers):
    phases, swaps = set(), 0
    for seed in range(8):
        dice = Random(seed)
        game = Game.deal(players, seed, jokers=jokers)
        while game.winner is None:
            game = game.play(random_move(game, dice))
            swaps += check(game, dice)
            phases.add(game.table.phase)
    assert phases == set(Phase)
    assert swaps > 100


def test_the_truth_is_always_among_a_views_candidates():
    dice = Random(1)
    game = Game.deal(3, 1, jokers=True)
    while game.winner is None:
        found = odds(game.view(game.turn).position)
        for address in game.table.targets():
            assert found.chance(address, game.table.at(address).value) > 0
        game = game.play(random_move(game, dice))


def test_an_onlooker_sees_no_secret():
    game = Game.deal(2, 3).play("draw B")
    assert {slot for _, slot in game.view(None).position.slots()} <= set(map(Slot, Colour))
