"""Inputs with right answers from an independent solver and referee, through the command line."""

import io
import json
from pathlib import Path

import pytest

from davinci_core import Game
from davinci_core.cli import main


def cases(name):
    lines = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def answers(command, lines, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
    assert main([command, "--json", "-"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_positions_give_their_counts_and_chances(monkeypatch, capsys):
    expected = cases("positions")
    found = answers("solve", [case["position"] for case in expected], monkeypatch, capsys)
    for case, answer in zip(expected, found, strict=True):
        for tile in case["tiles"].values():
            for candidate in tile.values():
                candidate["chance"] = pytest.approx(candidate["chance"], abs=1e-6)
        assert answer == case


def test_games_give_their_winner_and_view(monkeypatch, capsys):
    expected = cases("games")
    found = answers("replay", [case["record"] for case in expected], monkeypatch, capsys)
    for case, answer in zip(expected, found, strict=True):
        assert answer == {"record": case["record"], "winner": case["winner"]}
        assert Game.parse(case["record"]).view(0).record == case["view_a"]


@pytest.mark.parametrize("case", cases("typed"), ids=lambda case: ascii(case["typed"]))
def test_typed_positions_read_as_their_clean_form(case, capsys):
    assert main(["solve", "--json", case["typed"]]) == 0
    assert json.loads(capsys.readouterr().out)["position"] == case["clean"]


@pytest.mark.parametrize("language", ["en", "nl"])
@pytest.mark.parametrize("case", cases("refused"), ids=lambda case: case["why"])
def test_bad_input_is_refused_in_one_line(case, language, capsys):
    command = ["solve", case["position"]] if "position" in case else ["replay", case["record"]]
    assert main(["--language", language, *command]) == 2
    out, err = capsys.readouterr()
    dutch = {"black": "zwart", "rows": "rijen"} if language == "nl" else {}
    assert (out, err.count("\n")) == ("", 1)
    assert dutch.get(case["mentions"], case["mentions"]) in err
