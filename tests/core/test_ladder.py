"""Glicko-2, the player's rating, the next opponent, and the bots' own ratings."""

from random import Random
from statistics import mean

import pytest

from benchmarks import ladder as bench
from davinci_core.api.puzzles import puzzle_data
from davinci_core.bots import LEVELS
from davinci_core.bots.arena import WinRate
from davinci_core.ladder.bot_ratings import BOT_RATINGS
from davinci_core.ladder.glicko2 import Rating, Result, after_period, after_rest, points_ahead
from davinci_core.ladder.player import (
    LOWEST_POINTS,
    RatedGame,
    RatingAfter,
    next_opponent,
    rating_course,
)
from davinci_core.puzzles.kinds import read_puzzle
from davinci_core.words import Words

HOUR, DAY = 3_600_000, 86_400_000


def games(bot, results, start=0):
    """`games("novice", "WWL")`, an hour apart."""
    return [
        RatedGame(start + i * HOUR, str(i), bot, result == "W") for i, result in enumerate(results)
    ]


def career(strength, count, seed):
    """A player of a fixed strength, who always takes the suggestion. Eight games a day."""
    dice, played, bot = Random(seed), [], "novice"
    for i in range(count):
        won = dice.random() < 1 / (1 + 10 ** ((BOT_RATINGS[bot] - strength) / 400))
        played.append(RatedGame(i * 3 * HOUR, str(i), bot, won))
        if i < 40:
            bot = next_opponent(rating_course(played)[-1])
    return played


def test_the_worked_example_of_glickmans_paper():
    results = [
        Result(Rating(1400, 30), won=True),
        Result(Rating(1550, 100), won=False),
        Result(Rating(1700, 300), won=False),
    ]
    points, deviation, volatility = after_period(Rating(1500, 200, 0.06), results)
    assert points == pytest.approx(1464.06, abs=0.01)
    assert deviation == pytest.approx(151.52, abs=0.01)
    assert 0.05999 <= volatility < 0.06


def test_a_run_of_upsets_raises_the_volatility():
    upsets = [Result(Rating(1900, 30), won=True)] * 10
    assert after_period(Rating(1500, 50), upsets).volatility > 0.0605


def test_rest_changes_only_the_deviation():
    assert after_rest(Rating(1500, 200), 1) == pytest.approx((1500, 200.27, 0.06), abs=0.01)


def test_ten_to_one_is_four_hundred_points():
    assert points_ahead(10 / 11) == pytest.approx(400)


def test_the_order_in_which_games_are_given_changes_nothing():
    """Two devices may even finish a game in the same millisecond."""
    played = games("scout", "WLWWL") + games("counter", "LLWLW")
    expected = rating_course(played)
    for seed in range(10):
        assert rating_course(Random(seed).sample(played, len(played))) == expected


def test_the_changes_add_up_and_follow_the_results():
    course = rating_course(career(1400, 40, 1))
    assert 1200 + sum(after.change for after in course) == course[-1].points
    assert all((after.change > 0) == after.game.won for after in course)


def test_beating_a_stronger_bot_earns_more():
    gains = [rating_course(games(bot, "W"))[0].change for bot in BOT_RATINGS]
    assert gains == sorted(set(gains))


def test_a_rating_is_provisional_at_first_and_again_after_a_long_rest():
    played = games("sifter", "WL" * 20)
    assert [after.provisional for after in rating_course(played)].index(False) in range(9, 14)
    for days, provisional in ((30, False), (500, True)):
        back = games("sifter", "W", start=days * DAY)
        assert rating_course(played + back)[-1].provisional == provisional


def test_a_bot_without_a_rating_is_left_out():
    assert rating_course(games("guest", "WW")) == []


@pytest.mark.parametrize("results", ["L" * 500, "W" * 500, "L" * 250 + "W" * 250, "WL" * 250])
@pytest.mark.parametrize("rest", [0, 1000 * DAY])
def test_any_run_of_results_gives_a_sane_rating(results, rest):
    played = [game._replace(finished=i * rest) for i, game in enumerate(games("novice", results))]
    assert all(LOWEST_POINTS <= after.points < 3000 for after in rating_course(played))


@pytest.mark.parametrize("strength", [1100, 1400, 1700])
def test_the_rating_finds_a_players_strength(strength):
    found = [rating_course(career(strength, 40, seed))[-1].points for seed in range(12)]
    assert mean(found) == pytest.approx(strength, abs=50)


def test_games_before_the_latest_500_move_the_rating_by_a_point_at_most():
    """The page sends only those, and shows the last 200."""
    for seed in range(3):
        played = career(1450, 3000, seed)
        whole, latest = rating_course(played), rating_course(played[-500:])
        assert abs(whole[-1].points - latest[-1].points) <= 1
        assert all(
            abs(a.points - b.points) <= 2 for a, b in zip(whole[-200:], latest[-200:], strict=True)
        )


@pytest.mark.parametrize(
    ("bot", "won", "near", "suggested"),
    [
        ("scout", True, "scout", "scout"),
        ("scout", True, "master", "sifter"),
        ("counter", True, "novice", "counter"),
        ("counter", False, "novice", "sifter"),
        ("scout", False, "master", "scout"),
        ("novice", False, "novice", "novice"),
        (list(BOT_RATINGS)[-1], True, list(BOT_RATINGS)[-1], list(BOT_RATINGS)[-1]),
    ],
)
def test_a_provisional_player_is_sent_one_step_at_most_as_the_result_points(
    bot, won, near, suggested
):
    latest = RatingAfter(RatedGame(0, "", bot, won), BOT_RATINGS[near], 0, provisional=True)
    assert next_opponent(latest) == suggested


@pytest.mark.parametrize(
    ("bot", "won", "near", "suggested"),
    [
        ("novice", True, "reader", "reader"),
        ("novice", False, "reader", "reader"),
        ("master", False, "scout", "scout"),
        ("master", True, "scout", "master"),
        ("counter", False, "reader", "counter"),
    ],
)
def test_a_settled_player_returns_to_their_level_after_a_mismatch(bot, won, near, suggested):
    latest = RatingAfter(RatedGame(0, "", bot, won), BOT_RATINGS[near], 0, provisional=False)
    assert next_opponent(latest) == suggested


def test_the_shipped_ratings_are_those_of_the_stored_results():
    assert bench.MODULE.read_text(encoding="utf-8") == bench.module_text(bench.stored_steps())


def steps_of(wins):
    return dict.fromkeys(bench.ladder_steps(), WinRate(wins, 1100, 0.03))


def test_the_fit_predicts_every_step():
    ratings = bench.fit_ratings(steps_of(1000))
    assert list(ratings) == list(LEVELS)
    assert [ratings[bot] for bot in ("scout", "sifter", "counter", "reader")] == [
        700,
        1100,
        1500,
        1900,
    ]


@pytest.mark.parametrize(("wins", "fails"), [(637, True), (640, False), (857, False), (859, True)])
def test_the_benchmark_fails_outside_58_to_78_percent(wins, fails):
    assert bool(bench.faults(steps_of(wins))) == fails


def test_a_step_without_a_result_fails_and_leaves_the_bots_beyond_it_unrated():
    steps = steps_of(750)
    del steps["master", "reader"], steps["scout", "novice"]
    assert list(bench.fit_ratings(steps)) == ["scout", "sifter", "counter", "reader"]
    assert len(bench.faults(steps)) == 2


def test_puzzles_keep_their_animals_whatever_the_roster_holds():
    table = read_puzzle("odds", "B0 B1 B2 / W? W? W? / B? B? B? / B? W? W?")
    seats = puzzle_data(table, Words())["seating"]["seats"]
    assert [seat["bot"] for seat in seats] == [None, "novice", "counter", "reader"]
