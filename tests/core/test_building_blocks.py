"""The helpers from which a beginner builds a bot."""

from random import Random

import pytest

from davinci_core import (
    Address,
    Colour,
    Game,
    View,
    can_guess,
    can_stop,
    chances,
    default_move,
    hidden_tiles,
    own_tiles,
)

BLACK, WHITE = Colour
VIEW = View.parse(
    "B1 W4 B8 W9 / B? W? B? W?; draw B3; guess b2 5 hit; guess b3 8 miss; show 2 B3; "
    "draw B?; guess a1 6 miss; show 5 B11; draw W0"
)


def test_a_hidden_tile_has_what_anyone_could_notice():
    first, second, third = hidden_tiles(VIEW)
    assert first == (Address(1, 0), BLACK, 0, 5, [], [1, 3, 8, 11], [6])
    assert second == (Address(1, 2), BLACK, 5, 11, [8], [1, 3, 8, 11], [6])
    assert third == (Address(1, 3), WHITE, 5, 11, [], [0, 4, 5, 9], [])
    assert (str(third), str(third.guess(7))) == ("b4", "guess b4 7")


def test_own_tiles_are_the_secret_ones_and_know_of_a_bluff():
    assert own_tiles(VIEW) == [
        (1, BLACK, False),
        (4, WHITE, False),
        (8, BLACK, True),
        (9, WHITE, False),
    ]


def test_chances_are_exact_and_the_callers_own():
    first = hidden_tiles(VIEW)[0]
    chances(VIEW, first).clear()
    assert chances(VIEW, first) == {0: 0.25, 2: 0.25, 4: 0.25, 5: 0.25}


@pytest.mark.parametrize("seed", range(12))
def test_the_helpers_hold_at_every_move_of_every_variant(seed):
    rng, game = Random(seed), Game.deal(2 + seed % 3, seed, jokers=seed % 2 == 1)
    while game.winner is None:
        view = game.view(game.turn)
        move = default_move(view)
        assert move in view.legal_moves()
        assert can_guess(view) == any(str(m).startswith("guess") for m in view.legal_moves())
        assert can_stop(view) == str(move).startswith(("keep", "stop"))
        for tile in hidden_tiles(view):
            truth = game.table.at(tile.address).value
            assert truth == 12 or tile.low <= truth <= tile.high
            assert truth not in tile.seen + tile.misses
        if can_guess(view) and rng.random() < 0.7:
            tile = rng.choice(hidden_tiles(view))
            move = tile.guess(rng.choice(list(chances(view, tile))))
        game = game.play(move)
