"""What every bot must do, and the habits that tell the levels apart."""

from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest

from davinci_core import JOKER, DavinciError, Game, Guess, Keep, Show, View, make_bot, odds
from davinci_core.analysis.named_tiles import Clue, chances_doubting
from davinci_core.bots import LEVELS
from davinci_core.bots.reasons import Reason, Why
from davinci_core.counting import arrangements
from davinci_core.match.match import Match, Seat
from davinci_core.rules.table import Phase
from davinci_core.rules.tiles import Colour, Tile
from davinci_core.words import Words, languages
from tests.core.test_random_play import random_move, with_other_secrets

VARIANTS = [(players, jokers) for players in (2, 3, 4) for jokers in (False, True)]


@cache
def played(level, players, jokers, seed):
    """Each decision of a level in a game where seat a plays at random, with the game before it."""
    game, dice, decisions = Game.deal(players, seed, jokers=jokers), Random(seed), []
    while game.winner is None:
        if game.turn == 0:
            game = game.play(random_move(game, dice))
        else:
            decision = make_bot(level, seed).decide(game.view(game.turn))
            decisions.append((game, decision))
            game = game.play(decision.move)
    return decisions


def all_played(level):
    return [
        step for variant in VARIANTS for seed in (1, 2) for step in played(level, *variant, seed)
    ]


def moves(level, record, seeds=30):
    view = View.parse(record)
    return Counter(str(make_bot(level, seed).move(view)) for seed in range(seeds))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_never_repeats_a_known_miss(level):
    guesses = [(g.table, d.move) for g, d in all_played(level) if isinstance(d.move, Guess)]
    assert sum(bool(table.at(guess.address).misses) for table, guess in guesses) > 10
    for table, guess in guesses:
        assert guess.value not in table.at(guess.address).misses


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("players", "jokers"), VARIANTS)
def test_swapping_tiles_that_a_bot_cannot_see_changes_nothing(level, players, jokers):
    """The match is given both whole games, and itself decides what its bot gets to see."""
    dice, swaps = Random(0), 0
    match = Match.by_lot([Seat(bot=level)] * players, 1, jokers)
    while not match.over and match.step < 12:
        other = match._replace(game=with_other_secrets(match.game, match.actor, dice))
        swaps += other.game.table != match.game.table
        match = match.play_on()
        assert other.play_on().game.table.events[-1].move == match.game.table.events[-1].move
    assert swaps


@pytest.mark.parametrize("level", LEVELS)
def test_a_decision_can_be_recomputed_from_the_record(level):
    for game, decision in reversed(played(level, 3, True, 2)):
        assert make_bot(level, 2).decide(View.parse(game.record)) == decision


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_on_when_the_pool_is_empty(level):
    phases = Counter()
    for seed in range(4):
        game, dice = Game.deal(4, seed, jokers=seed % 2 == 1), Random(seed)
        while any(game.table.pool) or game.table.drawn:
            game = game.play(dice.choice([m for m in game.legal_moves() if not hits(game, m)]))
        game = game.play(next(move for move in game.legal_moves() if not hits(game, move)))
        while game.winner is None:
            phases[game.table.phase] += 1
            game = game.play(make_bot(level, seed).move(game.view(game.turn)))
    assert set(phases) == {Phase.GUESS, Phase.CHOOSE, Phase.REVEAL}


def hits(game, move):
    return isinstance(move, Guess) and game.table.at(move.address).value == move.value


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_varies_the_place_of_a_joker(level):
    opening = "jokers; B1 W4 B8 W9 / B? W? B? W?; draw B-; guess b1 0 "
    assert set(moves(level, opening + "miss")) == {str(Show(place)) for place in range(5)}


@pytest.mark.parametrize("level", ["novice", "master"])
def test_a_kept_joker_varies_too(level):
    kept = set()
    for seed in range(150):
        game = Game.deal(2, seed, jokers=True)
        if Tile(JOKER, Colour.BLACK) in game.pool:
            game = Game.parse(f"{game.record}; draw B-")
            game = game.play(next(move for move in game.legal_moves() if hits(game, move)))
            if isinstance(move := make_bot(level, seed).move(game.view(0)), Keep):
                kept.add(move.place)
        if len(kept) >= 4:
            break
    assert len(kept) >= 4


@pytest.mark.parametrize("level", LEVELS)
def test_a_reason_gives_the_true_counted_chance(level):
    for game, (move, reason) in all_played(level):
        if isinstance(move, Guess):
            counted = odds(game.view(game.turn).position).chance(move.address, move.value)
            assert reason.counted == counted
            assert reason.went_on == (game.table.phase is Phase.CHOOSE)
            assert reason.why is not Why.CERTAIN or hits(game, move)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("why", Why)
def test_every_reason_can_be_worded(why, language):
    named = Clue(0, (Tile(3, Colour.WHITE),), suspected=Tile(4, Colour.WHITE))
    clues = (named, Clue(1, ()), Clue(2, (), bluffs=True))
    for you in range(4):
        said = Words(language).say(Reason(why, 0.6, 0.3, True, clues).message("PQRS", you))
        assert said.endswith(".")
        assert "{" not in said


def test_a_reason_tells_what_was_read():
    reason = Reason(Why.LIKELIEST, 0.6, 0.3, clues=(Clue(0, (Tile(3, Colour.WHITE),)),))
    said = str(reason.message(["Player", "Fox"], you=0))
    assert said.index("30%") < said.index("You named white 3") < said.index("60%")


@pytest.mark.parametrize("level", ["reader", "master", "champion"])
def test_a_bot_that_guesses_a_named_tile_does_not_say_that_it_is_probably_not_there(level):
    suspected = 0
    for game, (move, reason) in all_played(level):
        for clue in reason.clues:
            if isinstance(move, Guess) and clue.seat == move.address.row:
                tile = Tile(move.value, game.table.at(move.address).colour)
                assert tile not in clue.named
                assert clue.suspected in (None, tile)
                suspected += clue.suspected is not None
    assert suspected


def test_a_reason_owns_up_to_guessing_a_named_tile():
    clue = Clue(0, (Tile(0, Colour.BLACK),), suspected=Tile(1, Colour.BLACK))
    said = str(Reason(Why.LIKELIEST, 0.6, 0.3, clues=(clue,)).message(["Ada", "Lynx"], you=0))
    assert (
        "You named black 0, so you probably didn’t have that tile. You named black 1, but" in said
    )


def test_scout_tries_any_tile_but_names_nothing_that_is_in_sight_or_out_of_order():
    tried = moves("scout", "B1 B4 W8 W9 / B? W? B? W?; draw B3; guess b4 5 hit", seeds=200)
    assert set(tried) == {
        *(f"guess {at} {value}" for at in ("b1", "b3") for value in (0, 2, 5)),
        *(f"guess b2 {value}" for value in range(5)),
    }


def test_scout_never_stops():
    after_hits = [d.move for g, d in all_played("scout") if g.table.phase is Phase.CHOOSE]
    assert {type(move) for move in after_hits} == {Guess}


def test_sifter_names_the_middle_of_the_fewest_values():
    assert set(moves("sifter", "W0 W1 W2 W3 / B? B? W? B?; draw W4")) == {"guess b3 8"}
    assert set(moves("sifter", "W0 W1 W2 W3 / B? B? W? B?; draw B4")) == {
        "guess b3 7",
        "guess b3 8",
    }


def test_sifter_goes_on_with_two_values_left_and_stops_with_three():
    opening = "W0 W1 W2 W3 / W? B? B? B?; draw W4; guess b2 "
    assert set(moves("sifter", opening + "7 hit")) == {"guess b1 5", "guess b1 6"}
    assert set(moves("sifter", opening + "8 hit")) == {str(Keep(4))}


def test_counter_makes_the_likeliest_guess_and_never_stops():
    for game, (move, _) in all_played("counter"):
        if game.table.phase in (Phase.GUESS, Phase.CHOOSE):
            best = odds(game.view(game.turn).position).best_guesses()
            assert move in [Guess(candidate.address, candidate.value) for candidate in best]


def test_counter_draws_any_tile_of_the_pool():
    drawn = moves("counter", "B0 B1 B2 B3 / B? B? B? B?", seeds=400)
    assert 80 < drawn["draw B"] < 120  # 4 of the 16 tiles are black


def test_reader_draws_the_colour_in_which_the_opponents_lead():
    assert set(moves("reader", "B0 B1 B2 W3 / B? B? W? W?")) == {"draw W"}
    assert set(moves("reader", "B0 B1 W2 W3 / B? B? W? W?")) == {"draw B", "draw W"}


def test_reader_stops_when_its_best_chance_is_under_a_fifth():
    just_under = "jokers; W0 W1 W10 W11 / W? B? W? B?; draw W6; guess b1 - hit"
    just_over = "jokers; W0 W2 W10 W11 / B? W? B? W?; draw W6; guess b4 - hit"
    assert isinstance(make_bot("reader").move(View.parse(just_under)), Keep)
    assert isinstance(make_bot("reader").move(View.parse(just_over)), Guess)


def slow_chances_doubting(view, doubt):
    """Weigh the arrangements one by one."""
    table, weights, total = view.table, Counter(), 0
    history = table.history()
    for values in arrangements(view.position):
        weight = 1.0
        for address, value in values.items():
            tile = table.at(address)
            if any(
                isinstance(event.move, Guess)
                and event.seat == address.row
                and (before.at(event.move.address).colour, event.move.value) == (tile.colour, value)
                and tile.serial in [held.serial for held in before.rows[event.seat]]
                for before, event in zip(history, table.events, strict=False)
            ):
                weight *= doubt
        for row in view.position.with_values(values).rows:
            for placed in range(sum(slot.value == JOKER for slot in row)):
                weight /= len(row) - placed
        total += weight
        for address, value in values.items():
            weights[Guess(address, value)] += weight
    return {guess: weight / total for guess, weight in weights.items()}


@pytest.mark.parametrize(("players", "jokers"), VARIANTS)
def test_reader_weighs_named_tiles_as_listing_them_would(players, jokers):
    views = [g.view(g.turn) for s in (1, 2) for g, _ in played("reader", players, jokers, s)]
    small = (v for v in views if v.table.events and 1 < odds(v.position).arrangements < 300)
    differences = 0
    for view in islice(small, 15):
        chances = chances_doubting(view, 0.01)
        assert chances == pytest.approx(slow_chances_doubting(view, 0.01), abs=1e-9)
        differences += chances != chances_doubting(view, 1)
    assert differences


def test_master_bluffs_with_its_own_secrets_and_says_so():
    bluffs = 0
    for seed in range(200):
        game, bots = Game.deal(2, seed), [make_bot("reader", seed), make_bot("master", seed)]
        while game.winner is None and len(game.table.events) < 12:
            move, reason = bots[game.turn].decide(game.view(game.turn))
            if game.turn == 1 and isinstance(move, Guess):
                own = [(tile.colour, tile.value) for tile in game.table.rows[1] if not tile.face_up]
                assert reason.bluffed == ((game.table.at(move.address).colour, move.value) in own)
                bluffs += reason.bluffed
            game = game.play(move)
        if bluffs:
            break
    assert bluffs


@pytest.mark.parametrize("level", LEVELS)
def test_a_view_that_leaves_nothing_to_decide_is_refused(level):
    bot, game = make_bot(level), Game.deal(2, 1)
    with pytest.raises(DavinciError, match="seat that is to move"):
        bot.move(game.view(1))
    with pytest.raises(DavinciError, match="game is over"):
        bot.move(View(0, game.table._replace(phase=Phase.OVER)))
    impossible = "B1 W4 B8 W9 / B? W? B? W?; draw B3; guess b1 11 hit"
    with pytest.raises(DavinciError, match="No deal fits"):
        bot.move(View.parse(impossible))
