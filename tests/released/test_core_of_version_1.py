"""What the first release wrote and promised still holds. The files in version-1/ never change."""

import json
import runpy
from hashlib import sha256
from pathlib import Path

import pytest

import davinci_core
from davinci_core.cli import main
from davinci_core.match.links import read_code
from davinci_core.match.match import Match, Seat
from davinci_core.match.saves import read_save, write_save

RELEASED = Path(__file__).with_name("version-1")


def text(name):
    return (RELEASED / name).read_text(encoding="utf-8")


def lines(name):
    return [json.loads(line) for line in text(name).splitlines()]


def facts(match):
    return {
        "record": match.game.record,
        "pool": " ".join(map(str, match.game.pool)),
        "seats": [[seat.name, seat.bot] for seat in match.seats],
        "seed": match.seed,
        "step": match.step,
        "actor": match.actor,
        "opening": match.opening,
        "winner": match.game.winner,
        "resigned": match.resigned,
    }


def test_every_save_opens_as_the_same_game_and_survives_being_saved_again():
    for kept in lines("saves.jsonl"):
        match = read_save(kept["save"])
        assert facts(match).items() <= kept.items()
        assert facts(read_save(write_save(match))) == facts(match)


def test_every_deal_link_gives_the_same_tiles_and_bots():
    for kept in lines("deal-links.jsonl"):
        deal, bots = read_code(kept.pop("code"))
        match = Match.start(deal, [Seat(bot=bot) for bot in bots], seed=0)
        assert kept.items() <= facts(match).items()


def test_a_program_that_uses_every_public_name_prints_the_same(capsys):
    used = runpy.run_path(str(RELEASED / "program.py")).keys() & set(davinci_core.__all__)
    assert capsys.readouterr().out == text("program.txt")
    assert len(used) == 20


def test_every_puzzle_keeps_its_id_kind_and_position(capsys):
    main(["puzzles", "list", "--json"])
    groups = {}
    for puzzle in map(json.loads, capsys.readouterr().out.splitlines()):
        group, name = puzzle["id"].split("/")
        if name in ("easy", "medium", "hard", "table") or (name.isdigit() and int(name) <= 12):
            line = "{id} {kind} {position}".format(**puzzle)
            groups.setdefault(group if name.isdigit() else group[:7], []).append(line)
    digests = {
        group: sha256("\n".join(sorted(found)).encode()).hexdigest()[:16]
        for group, found in groups.items()
    }
    assert json.loads(text("puzzle-digests.json")).items() <= digests.items()


@pytest.mark.parametrize(("command", "flags"), json.loads(text("command-flags.json")).items())
def test_every_command_keeps_its_flags(command, flags, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    manual = capsys.readouterr().out
    assert [flag for flag in flags if flag not in manual] == []
