"""Decision puzzles: their text, their reasons, the shipped packs and the play-outs."""

from collections import Counter

import pytest

from benchmarks import decisions as benchmark
from davinci_core.api.puzzles import puzzle_data
from davinci_core.errors import DavinciError
from davinci_core.puzzles.decisions.duel import Duel
from davinci_core.puzzles.generating.variations import variation
from davinci_core.puzzles.kinds import read_puzzle
from davinci_core.puzzles.sets.links import read_set, write_set
from davinci_core.puzzles.sets.puzzle_set import PuzzleSet
from davinci_core.rules.moves import parse_move
from davinci_core.rules.view import View
from davinci_core.words import Words, languages
from tests.shipped import LIBRARY
from tools.content.play_outs import filled_in, played_out

# Your last secret is black 4, and the rival's are a black above 6 and a white above that.
GAME = (
    "W? W? B? W? / B0 W0 B4 B9; draw B?; guess b2 4 miss; show 2 B5; draw W7; guess a3 5 hit; "
    "guess a1 2 miss; show 4 W7; draw B?; guess b1 0 hit; guess b2 0 hit; guess b5 11 miss; "
    "show 4 B6; draw W11; guess a1 3 miss; show 6 W11; draw B?; guess b5 9 hit; guess b3 2 miss; "
    "show 1 B3; draw W6; guess a2 4 hit"
)
OPTIONS = "option: guess a6 7 wins 85; option: keep 4 wins 145"
TEXT = f"{GAME}; {OPTIONS}; games: 300"
# The rival named black 2 and then turned out to hold it. Its last tile is black 4 or 7.
BLUFFS = (
    "B? B? B? B? / W4 B6 W6 W9; draw W?; guess b2 2 miss; show 5 W10; draw B8; guess a1 0 hit; "
    "guess a2 1 miss; show 4 B8; draw W?; guess b2 7 miss; show 3 W2; draw B11; guess a2 2 hit; "
    "guess a5 10 miss; show 6 B11; draw W?; guess b5 8 miss; show 2 W0; draw B9; guess a5 3 hit; "
    "guess a6 5 miss; show 5 B9; draw W?; guess b6 9 hit; guess b1 3 miss; show 3 W1; draw B1"
)


def decision(text):
    puzzle = read_puzzle("decision", text)
    puzzle.check()
    return puzzle


def shipped(pack=""):
    return [p for p in LIBRARY.puzzles if p.kind == "decision" and p.id.startswith(pack)]


@pytest.mark.parametrize(
    "typed",
    [TEXT, TEXT.upper(), TEXT.replace("; ", "\r\n"), f"\ufeff{TEXT} ;", TEXT.replace(":", " :")],
)
def test_text_is_read_forgivingly(typed):
    assert decision(typed).text == TEXT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GAME, "2 to 4 different options"),
        (TEXT.replace("guess a6 7", "keep 4"), "2 to 4 different options"),
        (f"{GAME}; {OPTIONS}", "how many games"),
        (TEXT.replace("games: 300", "games: 100"), "how many games"),
        (TEXT.replace("games: 300", "games: many"), "“many” is not a number"),
        (TEXT.replace("keep 4 wins", "keep 4"), "“keep 4 145” is no option"),
        (TEXT.replace("keep 4", "draw B"), "“draw B wins 145” can’t be played"),
        (TEXT.replace("wins 85", "wins 125"), "leads by 6.7 points"),
        (f"jokers; {TEXT}", "without jokers"),
        (f"{GAME}; guess a6 7 miss; option: show 4 wins 1; option: show 4 wins 9", "different"),
    ],
)
def test_a_bad_decision_is_refused_with_its_cause(text, cause):
    with pytest.raises(DavinciError, match=cause):
        decision(text)


def test_only_the_option_with_most_wins_is_right():
    puzzle = decision(TEXT)
    assert list(puzzle.outcomes()) == [("option", 0, "unlikelier"), ("option", 1, "right")]
    assert [puzzle.judge({"option": n}).outcome for n in (0, 1)] == ["unlikelier", "right"]
    with pytest.raises(DavinciError, match="not one of the options"):
        puzzle.judge({"option": 2})


def test_the_reason_counts_the_ways_and_the_cost_of_a_miss():
    guess, stop, best = map(str, decision(TEXT).solution())
    assert "filled in 7 ways. In 3 of them, tile A is 7" in guess
    # Black 4 can be 1 or 4, and one time in five the rival draws the black 1.
    assert "you show your white 6. Then Fox has a 60% chance" in guess
    assert "white 6 stays secret" in stop
    assert "So the best is “Stop”. Stop when a miss" in best


def test_a_bluff_is_caught_when_the_named_tile_turns_up():
    duel = Duel.of(View.parse(BLUFFS))
    assert list(map(str, duel.caught_bluffs())) == ["B2"]
    assert duel.trusted() == duel.hitting(parse_move("guess a7 4"))


def test_a_pack_refuses_an_answer_that_its_facts_do_not_explain():
    puzzle = decision(TEXT.replace("wins 85", "wins 250"))
    assert "would have no reason" in str(*puzzle.pack_faults(()))


def test_a_past_turn_is_told_with_colours_and_has_the_table_of_its_time():
    turn = puzzle_data(decision(TEXT), Words())["details"]["game"]["turns"][0]
    assert "Fox guessed white 4 for your second tile. Miss." in turn["text"]
    assert turn["guesses"] == [{"at": "b2", "colour": "W", "value": 4, "hit": False}]
    assert [tile["value"] for tile in turn["table"]["rows"][0]["tiles"]] == [None] * 4


def test_the_rivals_secrets_are_dropped_from_a_full_record():
    full = TEXT.replace("W? W? B? W?", "W4 W5 B7 W9")
    for value in (5, 6, 3):
        full = full.replace("draw B?", f"draw B{value}", 1)
    assert decision(full).text == TEXT


def test_a_decision_travels_in_a_set_and_has_no_variations():
    puzzles = PuzzleSet.of("Moves", "", True, shipped("which-colour")[:3])
    assert [p.text for p in read_set(write_set(puzzles)).puzzles] == [
        p.text for p in puzzles.puzzles
    ]
    assert variation(decision(TEXT), (), None) is None


def test_a_mirror_image_is_another_game_with_the_same_idea():
    for puzzle in shipped():
        image = decision(puzzle.mirrored().text)
        assert image.identity != puzzle.identity
        assert image.mirrored().text == puzzle.text
        assert image.reasons.idea.key == puzzle.reasons.idea.key


@pytest.mark.parametrize("pack", ["go-on-or-stop", "which-colour", "reading-guesses"])
def test_a_packs_answers_vary_and_are_worded_in_every_language(pack):
    puzzles = shipped(pack)
    places = Counter(p.decision.options.index(p.decision.best) for p in puzzles)
    assert len(puzzles) >= 8
    assert max(places.values()) <= 0.75 * len(puzzles)
    for language in languages():
        assert all(p.details(Words(language))["idea"] for p in puzzles)


def test_a_sampled_game_gives_back_the_view_that_it_came_from():
    view = View.parse(BLUFFS)
    [hidden] = [tile.serial for tile in view.table.rows[0] if not tile.face_up]
    game = filled_in(view.table, {hidden: 7})
    assert game.view(1) == view
    assert game.play("guess a7 7").winner == 1


def test_play_outs_are_repeatable_and_won_by_a_certain_last_hit():
    view = View.parse(BLUFFS.removesuffix("B1") + "B4")
    moves = [parse_move("guess a7 7"), parse_move("guess a7 4")]
    found = played_out(view, moves, 5, "test")
    assert found.options[0].wins == 5
    assert played_out(view, moves, 5, "test") == found


def test_the_benchmark_fails_when_the_play_outs_favour_another_option(monkeypatch):
    packs = {puzzle.decision.view: puzzle.decision for puzzle in shipped("which-colour")}

    def with_wins_swapped(view, *_):
        black, white = packs[view].options
        options = black._replace(wins=white.wins), white._replace(wins=black.wins)
        return packs[view]._replace(options=options)

    monkeypatch.setattr("sys.argv", ["decisions", "--pack", "which-colour"])
    monkeypatch.setattr(benchmark.Library, "load", lambda: LIBRARY)
    monkeypatch.setattr(benchmark, "played_out", lambda view, *_: packs[view])
    benchmark.main()
    monkeypatch.setattr(benchmark, "played_out", with_wins_swapped)
    with pytest.raises(SystemExit, match="lead clearly in: which-colour/1, "):
        benchmark.main()
