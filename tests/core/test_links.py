"""Deal links and saves: they keep their meaning, and what can't be read is refused."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import davinci_core
from davinci_core import DavinciError, Game
from davinci_core.match.links import read_code, write_code
from davinci_core.match.match import Match, Seat
from davinci_core.match.saves import deal_code, is_deal_of, read_save, write_save
from davinci_core.rules.deal import Deal

RELEASED = Path(__file__).parents[1] / "released/version-1"
OLD = "veb9p2w100s502kzxgrcj5x5"
NEW = "2-1z6j86t0z8y54agk3gyjk2-novice-reader-p"


def match_of(code):
    deal, bots = read_code(code)
    return Match.start(deal, [Seat(bot=bot) for bot in bots], seed=1)


@pytest.mark.parametrize("code", [OLD, NEW, OLD.upper(), NEW.upper()])
def test_a_code_keeps_its_meaning(code):
    deal, bots = read_code(code)
    assert Game.start(deal).record == "jokers; B0 B2 W7 B8 / B1 W2 W3 W10 / W4 B5 W5 B7"
    assert bots == ["novice", "reader", None]
    assert write_code(deal, bots) == NEW


@pytest.mark.parametrize("code", [OLD, NEW])
def test_a_mistyped_or_cut_code_is_refused(code):
    mistyped = set()
    for i in range(len(code)):
        mistyped |= {code[:i], code[:i] + code[i + 1 :]}
        mistyped |= {code[:i] + code[i : i + 2][::-1] + code[i + 2 :]}
        mistyped |= {code[:i] + typo + code[i + 1 :] for typo in "h0p-é"}
    for text in mistyped - {code}:
        with pytest.raises(DavinciError):
            read_code(text)


@pytest.mark.parametrize("code", [OLD, NEW])
def test_a_code_may_be_sent_in_capitals_or_italics(code):
    assert read_code(f"{code.upper()}_") == read_code(code)


def test_what_a_newer_version_wrote_is_refused_as_such():
    for code in ("3" + NEW[1:], write_code(read_code(NEW)[0], [None, None, "unborn"])):
        with pytest.raises(DavinciError, match="newer version"):
            read_code(code)
    with pytest.raises(DavinciError, match="newer version"):
        read_save('{"version": 3, "shaped": "otherwise"}')


def test_a_link_is_recognised_in_its_save_across_versions_and_after_moving_a_joker():
    assert is_deal_of(OLD, match_of(NEW))
    deal, bots = read_code(NEW)
    assert not is_deal_of(write_code(deal, bots[::-1]), match_of(NEW))
    assert not is_deal_of(write_code(deal._replace(pool=deal.pool[::-1]), bots), match_of(NEW))
    codes = (write_code(Deal.shuffle(2, seed, True), [None, "novice"]) for seed in range(50))
    code = next(code for code in codes if match_of(code).joker_shifts())
    moved = match_of(code).shift_joker(*match_of(code).joker_shifts()[0])
    assert deal_code(moved) != code
    assert is_deal_of(code, read_save(write_save(moved)))


NEW_BOT = """
from davinci_core.bots.levels.counter import Counter
class Aardvark(Counter):
    strength = 0
"""
READ_ALL = """
import json, sys
from davinci_core.bots import LEVELS
from davinci_core.match.links import read_code
from davinci_core.match.saves import read_save
codes, saves = json.load(sys.stdin)
print(json.dumps([LEVELS, repr([*map(read_code, codes), *map(read_save, saves)])]))
"""


def test_one_module_adds_a_bot_and_every_save_and_link_means_the_same(tmp_path):
    def released(name, key):
        lines = (RELEASED / name).read_text(encoding="utf-8").splitlines()
        return [json.loads(line)[key] for line in lines]

    codes, saves = released("deal-links.jsonl", "code"), released("saves.jsonl", "save")
    codes += [write_code(*read_code(code)) for code in codes]
    saves += [write_save(read_save(save)) for save in saves]
    package = shutil.copytree(Path(davinci_core.__file__).parent, tmp_path / "davinci_core")
    (package / "bots/levels/aardvark.py").write_text(NEW_BOT, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-c", READ_ALL],
        input=json.dumps([codes, saves]).encode(),
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        check=True,
    )
    levels, meanings = json.loads(done.stdout)
    assert levels[0] == "aardvark"
    assert meanings == repr([*map(read_code, codes), *map(read_save, saves)])
