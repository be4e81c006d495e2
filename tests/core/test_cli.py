"""What all commands share: help, lines from standard input, and refusals."""

import io
import json
import os
import re
import subprocess
import sys

import pytest

from davinci_core.cli import main


def davinci(*arguments, stdin=b""):
    command = [sys.executable, "-m", "davinci_core", "--language", "en", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, check=False)


def help_of(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    return capsys.readouterr().out


def test_every_command_has_help_with_an_example(capsys):
    commands = re.findall(r"^    (\w+) ", help_of([], capsys), re.MULTILINE)
    assert {"solve", "replay", "move"} <= set(commands)
    for command in commands:
        assert re.search(rf"example:\n.*davinci {command}", help_of([command], capsys))


def test_bad_lines_are_answered_and_so_are_the_rest():
    lines = b"B0 / B3 W? W5\r\n\nB\xff\n" + b"B" * 200_000 + b"\nW5 B? W6"
    done = davinci("solve", "--json", "-", stdin=lines)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [answer.get("arrangements") for answer in answers] == [2, None, None, None, 1]
    assert "4,096" in answers[3]["error"]
    assert (done.returncode, done.stderr) == (2, b"")


def test_without_json_a_bad_line_goes_to_standard_error():
    done = davinci("solve", "-", stdin=b"B12\nB0 / B3 W? W5\n")
    assert done.returncode == 2
    assert done.stderr.decode().startswith("davinci: line 1: “B12”")
    assert b"50%" in done.stdout


@pytest.mark.parametrize("arguments", [[], ["dance"], ["solve"], ["solve", "B1", "--fast"]])
def test_bad_arguments_get_one_line(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert capsys.readouterr().err.count("\n") == 1


def test_replay_tells_the_game(capsys):
    record = "B1 W4 B8 W9 / B4 W6 B10 W10; draw B3; guess b1 4 hit; keep 2"
    assert main(["--language", "en", "replay", record]) == 0
    told = capsys.readouterr().out
    assert "Seat a guessed 4 for Seat b’s first tile. Hit!" in told
    assert "Seat b is to move." in told


LINE_COMMANDS = {
    "solve -": "B0 / B3 W? W5",
    "replay -": "B1 W4 B8 W9 / B4 W6 B10 W10",
    "move --bot counter": "B1 W4 B8 W9 / B? W? B? W?; draw B3",
}


@pytest.fixture
def piped(monkeypatch, capsys):
    def run(command, data):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return main(["--language", "en", *command.split()]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(("command", "line"), LINE_COMMANDS.items())
def test_a_blank_line_is_skipped(command, line, piped):
    clean = piped(command, line.encode())
    assert clean[0] == 0
    assert piped(command, f"\ufeff\r\n{line}\n\n \t\n".encode()) == clean


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(("command", "line"), LINE_COMMANDS.items())
def test_another_encoding_is_refused_by_name(command, line, encoding, piped):
    status, out, error = piped(command, f"{line}\r\n\r\n".encode(encoding))
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "UTF-16" in error


@pytest.mark.parametrize("command", ["play --seed 1", "daily easy"])
def test_a_prompt_names_another_encoding_too(command, piped):
    assert "UTF-16" in piped(command, "h\n".encode("utf-16"))[1]


@pytest.mark.parametrize("variable", ["LC_ALL", "LC_MESSAGES", "LANG"])
def test_the_help_names_what_sets_the_language(variable, monkeypatch, capsys):
    assert variable in help_of([], capsys)
    monkeypatch.setattr(os, "environ", {variable: "nl_NL.UTF-8"})
    main(["solve", "B0 / B3 W? W5"])
    assert "Beste gok" in capsys.readouterr().out
