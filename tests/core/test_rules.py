"""The rulings, one by one."""

import pytest

from davinci_core import DavinciError, Game, IllegalMoveError, NotationError, View

DEAL = "B1 W4 B8 W9 / B4 W6 B10 W10"


def moves(game):
    return [str(move) for move in game.legal_moves()]


def miss(game):
    target = game.table.targets()[0]
    return game.play(f"guess {target} {(game.table.at(target).value + 1) % 12}")


def hit(game, seat=None):
    target = next(a for a in game.table.targets() if seat in (None, a.row))
    return game.play(f"guess {target} {game.table.at(target).value}")


def missed_until(game, tiles_left):
    while len(game.pool) > tiles_left:
        game = miss(game.play(game.legal_moves()[0]))
        game = game.play(game.legal_moves()[0])
    return game


@pytest.mark.parametrize(("players", "size"), [(2, 4), (3, 4), (4, 3)])
def test_hand_sizes(players, size):
    assert [len(row) for row in Game.deal(players, 1).table.rows] == [size] * players


@pytest.mark.parametrize("players", [1, 5])
def test_other_player_counts_are_refused(players):
    with pytest.raises(DavinciError, match="2 to 4 players"):
        Game.deal(players, 1)


def test_the_player_chooses_the_colour_from_those_left():
    game = Game.parse(DEAL)
    assert moves(game) == ["draw B", "draw W"]
    assert game.play("draw W").record.endswith("draw W0")
    game = missed_until(game, 8)
    assert moves(game) == ["draw W"]
    with pytest.raises(IllegalMoveError, match="no black left"):
        game.play("draw B")


def test_a_turn_cannot_be_passed():
    with pytest.raises(IllegalMoveError, match="at least one"):
        Game.parse(f"{DEAL}; draw B3").play("keep 2")
    with pytest.raises(IllegalMoveError, match="at least one"):
        missed_until(Game.parse(DEAL), 0).play("stop")


def test_a_miss_after_hits_still_shows_the_tile():
    game = Game.parse(f"{DEAL}; draw B3; guess b1 4 hit; guess b2 5 miss")
    assert moves(game) == ["show 2"]


def test_a_bluff_is_allowed_and_is_a_miss():
    assert Game.parse(f"{DEAL}; draw B3").play("guess b1 1").record.endswith("guess b1 1 miss")


def test_the_turn_that_draws_the_last_tile_is_ordinary_and_places_it_once():
    game = missed_until(Game.parse(DEAL), 1)
    game = miss(game.play(game.legal_moves()[0]))
    assert moves(game)[0].startswith("show")
    game = game.play(game.legal_moves()[0])
    game = hit(game).play("stop")
    assert sum(map(len, game.table.rows)) == 24


def test_with_the_pool_empty_a_miss_costs_a_tile_and_can_lose_the_game():
    game = missed_until(Game.parse(DEAL), 0)
    assert [move.split()[0] for move in moves(miss(game))] == ["reveal"] * 4
    while game.winner is None:
        game = miss(game)
        game = game.play(game.legal_moves()[0])
    assert game.winner == 1


def test_a_player_who_is_out_is_skipped_and_cannot_be_guessed_at():
    game = Game.deal(3, 1).play("draw B")
    for _ in range(4):
        game = hit(game, seat=1)
    assert game.winner is None
    assert {address.row for address in game.table.targets()} == {2}
    assert game.play(game.legal_moves()[-1]).turn == 2


def test_the_game_ends_at_once_and_the_drawn_tile_is_not_placed():
    game = hit(hit(hit(hit(Game.parse(f"{DEAL}; draw B3")))))
    assert (game.winner, len(game.table.rows[0]), moves(game)) == (0, 4, [])


def test_a_miss_moves_with_its_tile():
    game = Game.parse(f"{DEAL}; draw B3; guess b2 4 miss; show 2 B3; draw B0; guess a1 1 hit")
    assert str(game.view(0).position).endswith("/ B? W?~4 B? W? / B?")
    assert str(game.play("keep 1").view(0).position).endswith("/ B? B? W?~4 B? W?")


def test_the_holder_chooses_the_side_of_a_joker_and_any_place_for_one():
    deal = "jokers; B2 B- W7 W9 / B4 W6 B10 W10"
    assert moves(Game.parse(f"{deal}; draw B5; guess b1 0 miss")) == ["show 2", "show 3"]
    assert len(moves(Game.parse(f"{deal}; draw W-; guess b1 0 miss"))) == 5


def test_a_joker_is_hit_only_by_naming_it():
    game = Game.parse("jokers; B4 W6 B10 W10 / B2 B- W7 W9; draw B0")
    assert game.play("guess b2 -").record.endswith("hit")
    assert game.play("guess b2 3").record.endswith("miss")


def test_dealt_jokers_stand_in_every_place():
    hands = [Game.deal(2, seed, jokers=True).table.rows[0] for seed in range(100)]
    assert {i for row in hands for i, tile in enumerate(row) if tile.value == 12} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("events", "reason"),
    [
        ("guess b1 1 hit", "B1 is already on the table"),
        ("guess b1 9 hit; guess b2 2 hit", "out of order"),
        ("guess b1 4 miss; show 2 B2", "That tile is B3"),
        ("guess b1 4 miss; show 2 B3; draw B?; guess a1 0 miss; show 1 W0", "That tile is B?"),
    ],
)
def test_a_view_that_contradicts_itself_is_refused(events, reason):
    with pytest.raises(IllegalMoveError) as refusal:
        View.parse(f"B1 W4 B8 W9 / B? W? B? W?; draw B3; {events}")
    assert reason in str(refusal.value)


def test_a_view_must_be_of_the_seat_to_move():
    with pytest.raises(NotationError, match="Seat a is to move"):
        View.parse("B? B? W? W? / B2 W7 W8 B10")
