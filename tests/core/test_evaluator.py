"""What the evaluator must do whatever its weights are. `bench forecasts` measures how well."""

from math import dist, exp
from random import Random

import pytest

from davinci_core import Address, Game, Guess, Keep, Position, Tile, View, odds
from davinci_core.analysis.evaluator import NOISE, Evaluation
from davinci_core.analysis.evaluator.guessing import situation
from davinci_core.analysis.evaluator.model import SHIPPED
from davinci_core.analysis.evaluator.network import WEIGHT_SCALE, feature_names
from davinci_core.analysis.evaluator.own_row import Attacker, OwnRow
from davinci_core.analysis.evaluator.rows_together import RowsTogether
from davinci_core.rules.tiles import Colour
from tests.core.test_random_play import random_move

OPENING = "B1 W4 B8 W9 / B? W? B? W?; draw B3"
ALL_BUT_WON = (
    "B1 W4 B8 W9 / B? W? B? W?; draw B3; guess b1 0 miss; show 2 B3; "
    "draw W?; guess a1 1 hit; guess a3 4 hit; keep 3; "
    "draw B9; guess b1 2 hit; guess b2 2 hit; guess b3 7 hit; guess b4 11 hit"
)


def random_games(players, jokers, seed):
    game, dice = Game.deal(players, seed, jokers=jokers), Random(seed)
    while game.winner is None:
        yield game
        game = game.play(random_move(game, dice))


@pytest.mark.parametrize(("players", "jokers"), [(2, False), (2, True), (3, True), (4, False)])
def test_any_move_of_any_game_has_a_chance_and_the_truth_is_never_ruled_out(players, jokers):
    dice, phases = Random(0), set()
    for game in list(random_games(players, jokers, 3))[::2]:
        evaluation, legal = Evaluation(game.view(game.turn)), game.legal_moves()
        phases.add(game.table.phase)
        assert {valued.move for valued in evaluation.moves} <= set(legal)
        assert evaluation.best.winning == max(valued.winning for valued in evaluation.moves)
        for move in dice.sample(legal, min(len(legal), 3)):
            assert 0 <= evaluation.value(move).winning <= 1
        for address, tile in evaluation.hit_chances.items():
            assert sum(tile.values()) == pytest.approx(1)
            assert tile[game.table.at(address).value] > 0
    assert len(phases) > 2


def test_a_value_does_not_depend_on_what_was_asked_before():
    view = View.parse(OPENING)
    forwards, backwards = Evaluation(view), Evaluation(view)
    legal = view.legal_moves()
    assert [forwards.value(m) for m in legal] == [backwards.value(m) for m in legal[::-1]][::-1]


def test_a_certain_win_is_worth_one_and_stopping_instead_is_a_fault():
    evaluation = Evaluation(View.parse(ALL_BUT_WON))
    assert (str(evaluation.best.move), evaluation.best.winning) == ("guess b5 11", 1)
    assert evaluation.value(Keep(4)).winning < 1 - NOISE


def test_a_miss_that_costs_the_last_tile_is_worth_nothing():
    game = Game.deal(2, 0)
    while any(game.table.pool) or game.table.drawn or len(game.table.face_down(game.turn)) > 1:
        table = game.table
        game = game.play(next(m for m in game.legal_moves() if not hits(table, m)))
    evaluation = Evaluation(game.view(game.turn))
    assert {valued.if_ended for valued in evaluation.moves} == {0}
    assert evaluation.best.winning > 0


def hits(table, move):
    return isinstance(move, Guess) and table.at(move.address).value == move.value


def test_bluffs_are_among_the_moves_and_cannot_hit():
    bluffs = [valued for valued in Evaluation(View.parse(OPENING)).moves if valued.bluff]
    assert sorted(valued.move.value for valued in bluffs) == [1, 4, 8, 9]
    assert {valued.hit for valued in bluffs} == {0}


def test_a_tile_that_an_opponent_named_is_less_likely_to_be_theirs():
    view = View.parse("B? W? B? W? / B2 W7 B9 W10; draw W?; guess b1 0 miss; show 3 W5; draw B3")
    first = Address(0, 0)
    assert Evaluation(view).hit_chances[first][0] < 0.6 * odds(view.position).chance(first, 0)


def test_a_player_who_stops_is_no_longer_taken_for_a_counter():
    start = "B? W? B? W? / B2 W7 B9 W11; draw W?; guess b4 11 hit; "
    stopped = Evaluation(View.parse(start + "keep 3; draw B3")).styles[0]
    went_on = Evaluation(View.parse(start + "guess b1 0 miss; show 3 W5; draw B3")).styles[0]
    assert stopped["counter"] < went_on["counter"] / 3


@pytest.mark.parametrize(
    ("ending", "public"), [("shown", "B? B3 W? B? W?"), ("kept", "B? B? W? B? W?")]
)
def test_before_any_guess_the_own_row_is_known_as_counting_says(ending, public):
    view, theirs = View.parse(OPENING), "B0 W2 B6 W11"
    hand = bytes(tile.rank for tile in Position.parse(theirs).known())
    row = getattr(OwnRow(view.table.history(), SHIPPED), ending)
    exposure = row(Tile(3, Colour.BLACK), 1, [Attacker(hand, None)]).exposure()
    exact = odds(Position.parse(f"{public} / {theirs}"))
    assert exposure.known == pytest.approx(1 / exact.arrangements, rel=0.25)
    assert exposure.hidden == len(exact.tiles)


def test_naming_a_tile_gives_the_row_away_and_a_bluff_hides_it():
    view = View.parse(OPENING)
    row = OwnRow(view.table.history(), SHIPPED).shown(
        Tile(3, Colour.BLACK), 1, [Attacker(b"", None)]
    )
    honest, bluff = (row.exposure(Tile(value, Colour.BLACK).rank).known for value in (0, 1))
    assert bluff < row.exposure().known < honest


@pytest.mark.parametrize(("players", "jokers"), [(2, False), (2, True), (3, False), (4, True)])
def test_each_method_of_guessing_spreads_one_whole_chance_over_the_guesses(players, jokers):
    game = next(game for game in random_games(players, jokers, 0) if game.table.drawn)
    view = game.view(game.turn)
    now = situation(view.table, SHIPPED)
    outlook = now.outlook(bytes(tile.rank for tile in view.position.known()))
    methods = [now.methods(outlook, now.index.get(guess)) for guess in view.legal_moves()]
    assert [sum(chances) for chances in zip(*methods, strict=True)] == pytest.approx([1] * 7)


def test_a_tile_that_one_row_must_have_is_not_expected_in_another():
    in_b, in_c = Address(1, 0), Address(2, 0)
    together = RowsTogether([(in_b, 4), (in_c, 4), (in_c, 6)])
    assert together.chances([1.0, 0.5, 0.5]) == pytest.approx([1, 0, 1], abs=0.01)


def test_rows_taken_together_come_nearer_to_the_exact_count_than_rows_alone():
    off_alone = off_together = 0.0
    for game in list(random_games(4, False, 1))[::5]:
        position = game.view(game.turn).position
        exact = odds(position)
        guesses, alone, truth = [], [], []
        for row in {at.row for at in exact.tiles if at.row < 4}:
            others = {at for at in exact.tiles if at.row != row}
            rows = [
                tuple(slot for place, slot in enumerate(slots) if Address(r, place) not in others)
                for r, slots in enumerate(position.rows)
            ]
            for at, tile in odds(Position(tuple(rows))).tiles.items():
                guesses += [(at, 2 * value + position.at(at).colour) for value in tile]
                alone += [candidate.chance for candidate in tile.values()]
                truth += [exact.chance(at, value) for value in tile]
        off_alone += dist(alone, truth)
        off_together += dist(RowsTogether(guesses).chances(alone), truth)
    assert off_together < 0.7 * off_alone


def test_the_packed_network_equals_a_plain_one():
    ending = Evaluation(View.parse(OPENING)).best.ending
    groups, weights = [group for group in ending if group], SHIPPED.weights["duel"]
    units = list(weights["biases"])
    for group in groups:
        for name, feature in zip(feature_names(type(group)), group, strict=True):
            units = [u + feature * w for u, w in zip(units, weights["inputs"][name], strict=True)]
    total = sum(max(u, 0) * w for u, w in zip(units, weights["outputs"], strict=True))
    plain = 1 / (1 + exp(-(total / WEIGHT_SCALE + weights["constant"]) / WEIGHT_SCALE))
    packed = SHIPPED.duel.winning(sum(map(SHIPPED.duel.signal, groups)))
    assert packed == pytest.approx(plain, abs=0.005)
