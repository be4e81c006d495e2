"""Reading opponents, as `master` and the evaluator do, and the sets of fillings that they use."""

from math import log
from random import Random

import pytest

from benchmarks.rivals import Liar
from davinci_core import Address, Game, View, make_bot, odds
from davinci_core.analysis import weighed_fillings
from davinci_core.analysis.evaluator import Evaluation
from davinci_core.analysis.row_fillings import face_up_ranks, public_fillings, shares
from davinci_core.bots.master_search.reading import read
from davinci_core.rules.position import Position
from davinci_core.rules.table import Phase
from tests.core.test_random_play import random_move


def masters_chances(view):
    counted = odds(view.position)
    reading = read(view, counted)
    return weighed_fillings.chances(reading.addresses, reading.fillings, counted)


@pytest.fixture(params=["master", "evaluator"])
def read_chances(request):
    return masters_chances if request.param == "master" else lambda v: Evaluation(v).hit_chances


def random_games(players, jokers):
    game, dice = Game.deal(players, 5, jokers=jokers), Random(5)
    while game.winner is None:
        yield game
        game = game.play(random_move(game, dice))
    yield game


def guessing(opponent, seeds):
    """The games in which seat b, a counter, is about to guess."""
    for seed in seeds:
        game, bots = Game.deal(2, seed), [opponent(seed), make_bot("counter", seed)]
        while game.winner is None:
            if game.turn == 1 and game.table.phase is Phase.GUESS:
                yield game
            game = game.play(bots[game.turn].move(game.view(game.turn)))


@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_reading_allows_just_what_counting_allows(players, jokers, read_chances):
    for game in list(random_games(players, jokers))[-2::-7]:
        view = game.view(game.turn)
        counted, chances = odds(view.position).tiles, read_chances(view)
        assert {a: list(tile) for a, tile in chances.items()} == {
            a: list(tile) for a, tile in counted.items()
        }
        for tile in chances.values():
            assert min(tile.values()) > 0
            assert sum(tile.values()) == pytest.approx(1)


@pytest.mark.parametrize("jokers", ["", "jokers; "])
def test_with_no_guess_to_read_the_chances_are_the_counted_ones(jokers, read_chances):
    view = View.parse(f"{jokers}B1 W4 B8 W9 / B? W? B? W?; draw B3")
    chances = read_chances(view)
    for candidate in odds(view.position).candidates():
        assert chances[candidate.address][candidate.value] == pytest.approx(candidate.chance)


def test_a_named_tile_is_less_likely_to_be_its_namers(read_chances):
    view = View.parse("B? W? B? W? / B2 W5 B7 W9; draw B?; guess b4 11 miss; show 1 B0; draw B3")
    last = Address(0, 4)
    assert read_chances(view)[last][11] < odds(view.position).chance(last, 11) * 0.6


def gain_over_counting(read_chances, games):
    """How much likelier reading makes the truth than counting does, as a mean logarithm."""
    gains = []
    for game in games:
        view = game.view(1)
        counted = odds(view.position)
        for address, tile in read_chances(view).items():
            truth = game.table.at(address).value
            gains.append(log(tile[truth] / counted.chance(address, truth)))
    return sum(gains) / len(gains)


def test_reading_an_honest_opponent_beats_counting(read_chances):
    games = guessing(lambda seed: make_bot("counter", seed), range(25))
    assert gain_over_counting(read_chances, games) > 0.15


def test_a_constant_bluffer_does_not_make_reading_much_worse_than_counting(read_chances):
    assert gain_over_counting(read_chances, guessing(Liar, range(25))) > -0.1


def test_an_opponents_style_is_learned_within_the_game():
    def belief(style, opponent):
        views = [game.view(1) for game in guessing(opponent, range(15))]
        found = [getattr(read(v, odds(v.position)).styles[0], style) for v in views]
        return sum(found) / len(found)

    def reader(seed):
        return make_bot("reader", seed)

    assert belief("bluffer", Liar) > 1.5 * belief("bluffer", reader)
    assert belief("reader", reader) > 1.5 * belief("reader", Liar)


def test_reading_makes_do_when_no_sampled_fillings_go_together(monkeypatch, read_chances):
    monkeypatch.setattr(weighed_fillings, "_join", lambda left, right: {})
    chances = read_chances(Game.deal(3, 1).view(0))
    assert [sum(tile.values()) for tile in chances.values()] == pytest.approx([1] * 8)


@pytest.mark.parametrize("jokers", [False, True])
def test_a_rows_fillings_have_the_solvers_chances(jokers):
    for game in list(random_games(2, jokers))[:-1]:
        table = game.view(None).table
        fillings = public_fillings(table.rows[0], face_up_ranks(table.rows), jokers)
        seen = [(tile.slot,) for tile in table.rows[1] if tile.face_up]
        counted = odds(Position((tuple(tile.slot for tile in table.rows[0]), *seen), jokers))
        for column, rank, having in fillings.options:
            chance = counted.chance(table.face_down(0)[column], rank >> 1)
            tolerance = 0.01 if jokers else 1e-12  # a long list is thinned
            assert having.bit_count() / fillings.size == pytest.approx(chance, abs=tolerance)


def test_shares_add_up_and_follow_the_weights():
    assert shares([1, 1, 2], 8) == [2, 2, 4]
    assert sum(shares([0.3] * 7, 10)) == 10
