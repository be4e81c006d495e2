"""Games by link: their codes, their secrets, and what a device does with each link that arrives."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from davinci_core import DavinciError
from davinci_core.api import answer
from davinci_core.bots import LEVELS
from davinci_core.link_codes import IN_LINK, Writer
from davinci_core.match import by_link
from davinci_core.match.match import NAME_LIMIT, ByLink, Match, Seat
from davinci_core.match.saves import read_save, write_save
from davinci_core.match.turn_codes import LONGEST_NAME, TURN, read_turn, write_turn
from davinci_core.rules.moves import Guess, parse_move
from davinci_core.rules.table import Phase
from tests.browser.gaming import deal_of

ANNA_AND_BEN = [Seat("Anna"), Seat("Ben")]
DUEL = "B2 W3 B7 W10 / W1 B5 W5 B6"
ANNA_MISSES = "draw W; guess b1 0; show 4"
BEN_MISSES = "draw B; guess a1 0; show 5"
PEOPLE = st.text(max_size=NAME_LIMIT).map(Seat)
ANYONE = PEOPLE | st.sampled_from([Seat(bot=level) for level in LEVELS])


def ask(kind, language="en", **body):
    reply = json.loads(answer(json.dumps({"kind": kind, "language": language, "body": body})))
    return reply.get("ok", reply)


def game(moves="", hands=DUEL, seats=ANNA_AND_BEN, seat=0, jokers=False):
    match = Match.start(deal_of(hands, "W8 B9", jokers), seats, seed=1)
    return played(match._replace(link=ByLink((0,) * len(seats), seat)), moves)


def played(match, moves):
    for move in filter(None, moves.split("; ")):
        match = match.set_out() if move == "ready" else match.play(parse_move(move))
    return match


def sent(match):
    return read_turn(write_turn(match), seed=2)


def look(match):
    return ask("play.look", save=write_save(match), holder=None)


def random_step(match, dice):
    if match.opening:
        shifts = match.joker_shifts()
        moves_on = not shifts or dice.random() < 0.4
        return match.set_out() if moves_on else match.shift_joker(*dice.choice(shifts))
    moves = match.game.legal_moves()
    hits = [m for m in moves if isinstance(m, Guess) and m.value == value_at(match, m.address)]
    others = [m for m in moves if not isinstance(m, Guess)]
    return match.play(dice.choice(dice.choice([some for some in (moves, hits, others) if some])))


def value_at(match, address):
    return match.game.table.at(address).value


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.tuples(PEOPLE, PEOPLE), st.lists(ANYONE, max_size=2), st.booleans(), st.integers(0, 9999))
def test_any_game_goes_through_its_link_unchanged_and_no_changed_link_is_taken(
    people, others, jokers, seed
):
    dice = Random(seed)
    seats = [people[0], *dice.sample([people[1], *others], len(others) + 1)]
    match = by_link.start(seats, seed, jokers, [dice.randrange(1000) for _ in seats])
    for _ in range(dice.randrange(90)):
        match = match if match.over else random_step(match, dice)
    if not match.over and dice.random() < 0.2:
        match = match.resign(dice.choice(match.people))
    code = write_turn(match)
    assert read_turn(code, match.seed) == match._replace(link=ByLink(match.link.score))
    assert read_save(write_save(match)) == match
    assert write_turn(match._replace(seed=match.seed + 1)) == code
    assert set(code) <= set(IN_LINK.characters)
    for i, character in enumerate(code):
        for other in ("", *dice.sample(IN_LINK.characters.replace(character, "-"), 3)):
            with pytest.raises(DavinciError, match="cut short or changed"):
                read_turn(code[:i] + other + code[i + 1 :], 0)


def longest_game(names, seed, *, hitting):
    """One guess a turn never lowers the number of hidden tiles until the pool is empty."""
    match = by_link.start(list(map(Seat, names)), seed, jokers=True, score=[999, 999])
    while not match.over:
        if match.opening:
            match = match.set_out()
            continue
        moves = match.game.legal_moves()
        if match.game.table.phase is Phase.GUESS:
            moves = [m for m in moves if (m.value == value_at(match, m.address)) == hitting]
        match = match.play(moves[-1])
    return match


@pytest.mark.parametrize(
    "names", [("Alexandria", "Maximilian"), ("Александра", "Константин"), ("漢" * 10, "𠮷" * 10)]
)
def test_the_longest_game_of_two_has_a_code_of_at_most_150_characters(names):
    games = [longest_game(names, seed, hitting=seed % 2 == 1) for seed in range(10)]
    # Eighteen turns of three moves, and seven of two with an empty pool.
    assert max(len(match.moves) for match in games) == 68
    assert max(len(write_turn(match)) for match in games) <= 150


def test_a_code_keeps_its_meaning():
    match = read_turn("1FeI6EyferaEg5I8RJhD3aUAauMC1g2r80DJVJP4B6IEi19ZGltmfqHo", seed=0)
    assert match.seats == (Seat("Zoë"), Seat(bot="reader"), Seat("Ben"))
    assert (match.link.score, match.ready, match.resigned) == ((2, 0, 1), 2, 2)
    assert match.game.record == (
        "jokers; W1 B2 W- W6 / W2 B3 W7 W11 / W0 B7 B- B8; draw W8; guess b3 7 hit; guess b1 8 "
        "miss; show 5 W8; draw B1; guess c2 1 miss; show 1 B1; draw W9; guess a2 2 hit; guess "
        "b2 0 miss; show 5 W9; draw W4"
    )
    assert NAME_LIMIT <= LONGEST_NAME


def test_a_link_with_a_bot_that_this_release_lacks_asks_for_an_update():
    match = game(hands=f"{DUEL} / B0 B1 W2 B3", seats=[*ANNA_AND_BEN, Seat(bot="novice")])
    with pytest.raises(DavinciError, match="newer version"):
        sent(match._replace(seats=(*ANNA_AND_BEN, Seat(bot="unborn"))))


def test_nonsense_with_a_right_checksum_is_refused_or_is_a_legal_game():
    dice, refused = Random(1), 0
    for _ in range(300):
        writer = Writer()
        writer.packed = IN_LINK.number(write_turn(game(ANNA_MISSES))[1:-5])
        writer.packed += dice.getrandbits(dice.randrange(1, 200)) << dice.randrange(220)
        try:
            match = read_turn(TURN.write(writer), 0)
        except DavinciError:
            refused += 1
        else:
            assert "error" not in look(match)
    assert 0 < refused < 300


def test_a_link_shows_no_secret_until_a_seat_is_taken_and_then_only_that_seat_s():
    def screens(hands, seat):
        match = by_link.take_seat(sent(game(ANNA_MISSES, hands)), seat)
        shown = [look(match), ask("friend.link", save=write_save(match))["text"]]
        while match.unseen:
            shown.append(look(match := match.play_on()))
        return shown

    other_anna, other_ben = "B1 W4 B7 W11 / W1 B5 W5 B6", "B2 W3 B7 W10 / W2 B4 W6 B8"
    assert screens(DUEL, None) == screens(other_anna, None) == screens(other_ben, None)
    assert screens(DUEL, 1) == screens(other_anna, 1) != screens(other_ben, 1)
    assert screens(DUEL, 0) == screens(other_ben, 0) != screens(other_anna, 0)


def test_taking_a_seat_replays_what_happened_since_its_last_turn():
    match = by_link.take_seat(sent(game(f"{ANNA_MISSES}; {BEN_MISSES}")), 0)
    told = []
    while (screen := look(match))["replaying"]:
        told.append((len(screen["log"]), screen["task"]))
        act = {"save": write_save(match), "holder": None, "step": match.step}
        assert "error" in ask("play.act", **act, action="draw B")
        match = match.play_on()
        assert match.step > screen["step"]
    assert told == [(3, "wait"), (4, "wait"), (5, "wait")]
    assert screen["task"] == "draw"


def test_taking_and_leaving_a_seat_never_lowers_the_step_by_which_copies_are_merged():
    matches = [sent(game(f"{ANNA_MISSES}; {BEN_MISSES}"))]
    for seat in (1, None, 0, 1):
        matches.append(by_link.take_seat(matches[-1], seat))
    steps = [match.step for match in matches]
    assert steps == sorted(steps)
    assert matches[1].step < game(f"{ANNA_MISSES}; {BEN_MISSES}; draw W").step


def test_the_sender_waits_and_cannot_play_the_friend_s_turn():
    match = game(ANNA_MISSES)
    assert (look(match)["task"], look(match)["viewer"]) == ("send", 0)
    act = {"save": write_save(match), "holder": 1, "step": match.step, "action": "draw B"}
    assert ask("play.act", **act) == {"error": "It isn’t your move."}


def test_the_line_tells_the_turns_since_the_last_link():
    seats = [Seat("Anna"), Seat(bot="novice"), Seat("Ben")]
    moves = "draw W; guess b1 1; guess b2 5; guess b3 0; show 4; draw B; guess a1 2; keep 5"
    save = write_save(game(moves, f"{DUEL} / B0 B1 W2 B3", seats))
    assert ask("friend.link", save=save)["text"] == (
        "Da Vinci Code: Anna found 2 tiles, then missed. Sparrow found 1 tile. It’s Ben’s turn."
    )


@pytest.mark.parametrize(
    ("hand", "guess", "shifts"),
    [
        ("W1 W- W5 B6", "b4 0", [(1, -1), (1, 1)]),
        ("B1 W- W5 B6", "b4 0", [(1, 1)]),
        ("B1 W- B5 W6", "b4 0", []),
        ("W1 W- W5 B6", "b2 5", [(1, -1)]),
        ("W1 W- W5 B6", "b1 -", [(1, 1)]),
        ("W1 W- W5 B6", "b3 5; guess b4 0", [(1, -1)]),
    ],
)
def test_a_late_opening_joker_moves_only_where_nobody_can_tell(hand, guess, shifts):
    anna = game(f"ready; draw W; guess {guess}; show 4", f"B2 W3 B7 W10 / {hand}", jokers=True)
    ben = by_link.take_seat(sent(anna), 1).with_unseen(0)
    assert look(ben)["task"] == "opening"
    assert ben.joker_shifts() == shifts
    for shift in shifts:
        answered = played(ben.shift_joker(*shift), "ready; draw B")
        caught_up = by_link.catch_up(anna, sent(answered))
        assert caught_up.deal == answered.deal != anna.deal
        assert by_link.game_id(caught_up) == by_link.game_id(anna)
        assert caught_up.as_seen().game.view(0) == anna.game.view(0)


def test_an_older_link_takes_nothing_back_and_another_course_is_told_apart():
    first, halfway = game(ANNA_MISSES), game(f"{ANNA_MISSES}; draw B", seat=1)
    assert by_link.standing(halfway, sent(first)) == "older"
    assert by_link.catch_up(halfway, sent(first)) == halfway
    assert by_link.standing(first, sent(first)) == "same"

    again = sent(game("draw W; guess b1 2; show 4"))
    assert by_link.standing(halfway, again) == "contradicts"
    assert by_link.catch_up(halfway, again) == halfway
    followed = by_link.follow(halfway, again)
    assert (followed.game, followed.link.seat) == (again.game, 1)
    assert followed.step > halfway.step


def test_giving_up_stands_when_it_crosses_the_friend_s_turn():
    anna, ben = game(ANNA_MISSES).resign(0), game(f"{ANNA_MISSES}; {BEN_MISSES}", seat=1)
    assert by_link.catch_up(anna, sent(ben)) == anna
    told = by_link.catch_up(ben, sent(anna))
    assert (told.resigned, told.step) == (0, ben.step + 1)
    assert by_link.running_score(told) == by_link.running_score(anna) == (0, 1)


@pytest.mark.parametrize("seed", range(6))
def test_devices_that_get_the_links_in_any_order_agree_and_their_steps_only_grow(seed):
    dice = Random(seed)
    seats = [Seat("Anna"), Seat("Ben"), Seat(bot="novice"), Seat("Cem")]
    match = by_link.start(seats, seed, jokers=True)
    devices = {seat: by_link.take_seat(sent(match), seat) for seat in match.people}
    links, at = [], 0
    while not match.over:
        match = devices[at].with_unseen(0)
        while not match.over and (match.automatic or match.actor == at):
            match = match.play_on() if match.automatic else random_step(match, dice)
        devices[at], at = match, match.actor
        links.append(sent(match))
        for seat, known in devices.items():
            for link in [*dice.sample(links, len(links))[:3], links[-1]]:
                assert by_link.standing(known, link) != "contradicts"
                devices[seat] = by_link.catch_up(devices[seat], link)
            assert devices[seat].game == match.game
            assert devices[seat].step > known.step or devices[seat] == known


@pytest.mark.parametrize(
    ("given", "turned"),
    [
        (["Anna", "Ben"], ["Ben", "Anna"]),
        (["", ""], ["Player 2", "Player 1"]),
        (["Sam", "Sam"], ["Sam 2", "Sam 1"]),
        (["x" * 24] * 2, ["x" * 22 + " 2", "x" * 22 + " 1"]),
    ],
)
def test_a_rematch_is_started_by_whoever_asks_and_carries_names_and_score(given, turned):
    seats = list(map(Seat, given))
    won = game("draw W; guess b1 1; guess b2 5; guess b3 5; guess b4 6", seats=seats)
    again = read_turn(ask("friend.rematch", save=write_save(sent(won)), seat=1, seed=5)["code"], 0)
    assert (again.seats, again.link.score) == (tuple(map(Seat, turned)), (0, 1))
    assert by_link.game_id(again) != by_link.game_id(won)


def test_a_game_by_link_needs_two_people():
    seats = [{"name": "", "bot": None}, {"name": "", "bot": "novice"}]
    refusal = ask("friend.start", seed=1, seating={"seats": seats, "jokers": False})
    assert "at least one other person" in refusal["error"]
