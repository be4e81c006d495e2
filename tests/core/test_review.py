"""Grades, accuracy and luck; the review's requests; and `davinci review`.

No test here depends on the evaluator's exact figures.
"""

import io
import json
from itertools import islice

import pytest

from benchmarks import accuracy as benchmark
from davinci_core import Game
from davinci_core.analysis.evaluator import NOISE
from davinci_core.analysis.review import Grade, Topic, focus, judge_event, performance
from davinci_core.analysis.review.performance import accuracy
from davinci_core.bots import LEVELS
from davinci_core.cli import main
from davinci_core.counting import arrangements
from davinci_core.match.match import Seat
from davinci_core.match.saves import read_save
from davinci_core.puzzles.kinds import read_puzzle
from davinci_core.rules.moves import parse_move
from tests.core.reviewing import (
    DEAL,
    FRAGILE,
    NOBODY,
    WON,
    ask,
    judged_games,
    last_decision,
    save_of,
)


def at_end(record, **more):
    step = len(Game.parse(record).table.events)
    return {"record": record, "save": None, "players": NOBODY, "step": step, **more}


@pytest.mark.parametrize(
    ("record", "topic"),
    [
        (f"{WON}; keep 6", Topic.CERTAINTY),
        (f"{WON}; guess b3 9 miss", Topic.IMPOSSIBLE),
        (f"{WON}; guess b3 0 miss", Topic.BLUFFING),
        (f"{FRAGILE}; guess b4 6 hit", Topic.STOPPING),
    ],
)
def test_a_clear_fault_is_one_however_it_turned_out(record, topic):
    judged = last_decision(record)
    assert (judged.is_fault, judged.topic) == (True, topic)
    assert judged.grade not in (Grade.BEST, Grade.GOOD)


def test_taking_a_certain_win_is_best_and_no_luck():
    judged = last_decision(f"{WON}; guess b3 5 hit")
    assert (judged.grade, judged.played.winning) == (Grade.BEST, 1)
    assert performance([judged], 0) == (1, 1, 1)
    assert performance([judged], 1) == (None, 0, 0)


def test_a_guess_that_cannot_be_right_is_never_the_best_even_if_it_costs_nothing():
    wasted = last_decision(f"{WON}; guess b3 9 miss")
    assert wasted._replace(ranked=[wasted.played]).grade is Grade.GOOD


def test_a_hit_and_a_miss_get_one_grade_and_differ_by_one_in_luck():
    hit = last_decision(f"{FRAGILE}; guess b4 6 hit")
    miss = last_decision(f"{FRAGILE.replace('B6', 'B9')}; guess b4 6 miss")
    assert (hit.played, hit.ranked) == (miss.played, miss.ranked)
    assert performance([hit], 0).accuracy == performance([miss], 0).accuracy
    assert performance([hit], 0).luck - performance([miss], 0).luck == pytest.approx(1)


def with_other_secrets(table, view):
    """The same game so far, with other values on the tiles that the seat can't see."""
    *_, other = islice(arrangements(view.position), 40)
    changed = {table.at(address).serial: value for address, value in other.items()}

    def rows(old):
        return tuple(
            tuple(tile._replace(value=changed.get(tile.serial, tile.value)) for tile in row)
            for row in old
        )

    events = tuple(
        event._replace(shown=event.shown._replace(value=changed[event.serial]))
        if event.shown and event.serial in changed
        else event
        for event in table.events
    )
    return table._replace(dealt=rows(table.dealt), rows=rows(table.rows), events=events)


def test_changing_tiles_that_a_seat_cannot_see_changes_no_grade():
    differed = 0
    for table, decisions in judged_games():
        for judged in decisions[::7]:
            before = table.history()[judged.event]
            other = with_other_secrets(before, judged.view)
            differed += other.rows != before.rows
            again = judge_event(other, table.events[judged.event])
            assert (again.played, again.ranked) == (judged.played, judged.ranked)
    assert differed > 5


def test_every_choice_is_judged_and_only_a_loss_beyond_the_noise_is_a_fault():
    for table, decisions in judged_games():
        choices = [i for i, t in enumerate(table.history()) if len(t.legal_moves()) > 1]
        assert [decision.event for decision in decisions] == choices
        for decision in decisions:
            assert 0 <= decision.played.winning <= decision.best.winning <= 1
            assert (decision.grade in (Grade.BEST, Grade.GOOD)) == (decision.loss < NOISE)
            if decision.is_fault:
                assert decision.better.winning - decision.played.winning >= NOISE - 1e-9


def test_accuracy_is_not_flattered_by_trivial_decisions_or_by_being_lost():
    fault = last_decision(f"{WON}; guess b3 9 miss")

    def decision(played, *others):
        ranked = [fault.played._replace(winning=w) for w in sorted((played, *others), reverse=True)]
        return fault._replace(played=fault.played._replace(winning=played), ranked=ranked)

    slip, trivial, found = decision(0.4, 0.5), decision(0.5, 0.499), decision(0.5, 0.3)
    assert 0 <= accuracy([slip]) < accuracy([slip, found]) < accuracy([found]) == 1
    assert accuracy([slip, *[trivial] * 10]) == accuracy([slip])
    assert accuracy([trivial]) is None
    assert accuracy([decision(0.17, 0.2)]) == pytest.approx(accuracy([decision(0.68, 0.8)]))
    assert accuracy([decision(0.02, 0.05), found]) < accuracy([decision(0.47, 0.5), found])


def test_the_thing_to_work_on_is_the_topic_that_cost_most_in_all():
    for table, decisions in judged_games():
        for seat in range(len(table.rows)):
            costs = {}
            for decision in decisions:
                if decision.seat == seat and decision.is_fault:
                    costs[decision.topic] = costs.get(decision.topic, 0) + decision.loss
            found = focus(decisions, seat)
            assert (found and found.topic) == max(costs, key=costs.get, default=None)


def test_the_graph_ends_in_the_result_and_the_review_in_a_lesson():
    record = f"{WON}; guess b3 9 miss; show 6 W2; draw B7; " + "; ".join(
        f"guess a{place} {value} hit" for place, value in enumerate((0, 0, 1, 1), 1)
    )
    begun = ask("review.grades", record=record, save=save_of(record), steps=4)
    assert (begun["steps"], begun["mistakes"], begun["performances"][0]["focus"]) == (4, [], None)
    whole = ask("review.grades", record=record, save=save_of(record), steps=99)
    assert whole["moves"][: len(begun["moves"])] == begun["moves"]
    loser, winner = whole["performances"]
    assert (loser["winning"][-1]["chance"], winner["winning"][-1]["chance"]) == (0, 1)
    assert (loser["focus"]["step"], loser["focus"]["lesson"]) == (11, "technique/order")
    worst = whole["mistakes"][0]
    assert (worst["move"], worst["view"]) == ("guess b3 9", Game.parse(WON).view(0).record)
    assert ask("review.grades", record=record, save=None, steps=99)["mistakes"] == []


def test_a_comment_ranks_the_moves_and_offers_the_position_as_a_puzzle():
    comment = ask("review.frame", **at_end(f"{WON}; keep 6", viewer=None))["comment"]
    chances = [move["winning"] for move in comment["moves"]]
    assert chances == sorted(chances, reverse=True)
    assert [(move["played"], move["fine"]) for move in comment["moves"]] == [
        (False, True),
        (True, False),
    ]
    assert "won in this turn" in comment["text"]
    assert (comment["better"], comment["retry"]["kind"]) == ("b3", "crack")
    read_puzzle("crack", comment["retry"]["position"]).check()


def test_a_shared_review_calls_people_by_their_names():
    players = {"seats": [{"name": name, "bot": None} for name in ("Zoë", "Sam")], "resigned": None}
    body = at_end(f"{FRAGILE}; guess b4 6 hit", players=players)
    text = ask("review.frame", **body, viewer=None)["comment"]["text"]
    assert "A miss here shows Zoë’s black 2, and then Sam can work out Zoë’s black 0" in text


def test_playing_on_starts_before_the_move_with_one_person_in_any_variant():
    for table, _ in judged_games():
        for step in (0, 1, 6, len(table.events)):
            body = {**at_end(table.record), "step": step}
            match = read_save(ask("review.play_on", **body, seed=step)["save"])
            assert match.game.table == table.history()[max(step - 1, 0)]
            assert (match.people, match.opening) == ([match.game.turn], False)
    save = save_of(WON, [Seat(bot="novice"), Seat("Ada")])
    match = read_save(ask("review.play_on", **at_end(WON, save=save), seed=1)["save"])
    assert [seat.bot for seat in match.seats] == ["novice", None]


def test_a_mistake_comes_back_with_the_move_played_a_right_one_and_reasons():
    asked = 0
    for table, decisions in judged_games():
        seats = [{"name": "", "bot": "master"} for _ in table.rows]
        for fault in [decision for decision in decisions if decision.is_fault][:3]:
            move = str(fault.played.move)
            puzzle = ask("mistakes.puzzle", view=fault.view.record, move=move, seats=seats)
            options = puzzle["options"]
            assert 2 <= len(options) == len(set(puzzle["game"]["options"])) <= 4
            assert [option["right"] for option in options if option["played"]] == [False]
            assert any(option["right"] for option in options)
            assert all(option["right"] != bool(option["why"]) for option in options)
            # A reason speaks of the right answer as its button does, by its tile's letter.
            right = next(
                label
                for label, option in zip(puzzle["game"]["options"], options, strict=True)
                if option["right"]
            )
            if right.startswith("Guess"):
                assert all(f"guess{right[5:]}." in o["why"] for o in options if o["why"])
            asked += 1
    assert asked > 5
    assert "error" in ask("mistakes.puzzle", view=fault.view.record, move="keep 30", seats=seats)


def test_the_command_gives_one_line_of_json_for_each_line_of_input(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{WON}; keep 6\n\nB1 B2\n{FRAGILE}\n"))
    assert main(["review", "--json", "-"]) == 2
    review, blank, bad, short = map(json.loads, capsys.readouterr().out.splitlines())
    assert blank.keys() == bad.keys() == {"error"}
    assert review.keys() == {"seats", "decisions"}
    assert [d["event"] for d in review["decisions"]] == [0, 1, 3, 4, 6, 7, 8, 9, 10]
    last = review["decisions"][-1]
    assert last.pop("winning") < 1 - NOISE
    assert last == {
        "event": 10,
        "seat": "a",
        "move": "keep 6",
        "best": "guess b3 5",
        "best_winning": 1,
    }
    history = Game.parse(WON).table.history()
    assert all(
        parse_move(d["best"]) in history[d["event"]].legal_moves() for d in review["decisions"]
    )
    assert 0 <= review["seats"]["a"]["accuracy"] < 1
    assert short["seats"]["b"] == {"accuracy": 1, "luck": 0}


@pytest.mark.parametrize(("language", "said"), [("en", "To work on"), ("nl", "Om aan te werken")])
def test_the_command_tells_each_fault_and_what_to_work_on(capsys, language, said):
    assert main(["--language", language, "review", f"{WON}; keep 6"]) == 0
    assert said in capsys.readouterr().out
    assert main(["review", DEAL]) == 0
    assert "no decision" in capsys.readouterr().out
    assert main(["review", FRAGILE.replace("W4", "W?")]) == 2


def test_the_benchmark_fails_for_a_fall_in_accuracy_a_misplaced_rival_and_luck():
    def figures(wins, accuracy, luck=0.0):
        return benchmark.Figures(*(benchmark.Mean(x, 0.02) for x in (wins, accuracy, luck)))

    good = {name: figures(0.1 * step, 0.1 * step) for step, name in enumerate(LEVELS, 1)}
    assert benchmark.faults({**good, "child": figures(0.11, 0.05)}) == []
    for bad in (
        {LEVELS[1]: figures(0.2, 0.1)},
        {"child": figures(0.02, 0.15)},
        {LEVELS[0]: figures(0.1, 0.1, -0.3)},
    ):
        assert len(benchmark.faults(good | bad)) == 1
