"""Users' own bots on the command line: loading, mistakes, records, leagues and challenges."""

import csv
import re
import signal

import pytest

from davinci_core import Game, View
from davinci_core.bots.arena import BotError, Entrant, play_game
from davinci_core.cli import main
from davinci_core.cli.arena import contest, entrant
from davinci_core.lab.challenges import CHALLENGES
from davinci_core.lab.league import League, Outcome
from davinci_core.lab.limits import Limits
from davinci_core.lab.own_bot import OwnBot
from davinci_core.words import Words
from tests.core.test_cli import davinci
from tools.paths import ROOT, WEB

ANSWERS = WEB / "src" / "pages" / "lab" / "answers"
STARTER = (ANSWERS / "legal.py").read_text(encoding="utf-8")
TO_GUESS = "B1 W4 B8 W9 / B? W? B? W?; draw B3"
needs_alarm = pytest.mark.skipif(not hasattr(signal, "SIGALRM"), reason="Windows has no alarm")


def run(capsys, *arguments):
    status = main(["--language", "en", *map(str, arguments)])
    return status, *capsys.readouterr()


def mistake_of(source, seconds=5):
    with pytest.raises(BotError) as caught:
        OwnBot("bot", source, "bot.py", Limits(seconds)).make(0).move(View.parse(TO_GUESS))
    return caught.value.mistake


def wins_in(challenge, answer):
    bots = [entrant(str(ANSWERS / f"{answer}.py")), entrant(challenge["opponent"])]
    return contest(bots, challenge["games"], 0, jokers=False, jobs=1)[0].wins


@pytest.mark.parametrize("challenge", CHALLENGES, ids=lambda challenge: challenge["id"])
def test_the_model_answer_passes_its_challenge(challenge):
    assert wins_in(challenge, challenge["id"]) >= challenge["wins"]


@pytest.mark.parametrize("challenge", CHALLENGES[1:], ids=lambda challenge: challenge["id"])
def test_the_starter_passes_no_challenge_beyond_the_first(challenge):
    assert wins_in(challenge, "legal") < challenge["wins"]


@pytest.mark.exhaustive
@pytest.mark.parametrize("number", range(2, len(CHALLENGES)))
def test_a_challenge_takes_its_own_idea(number):
    assert wins_in(CHALLENGES[number], CHALLENGES[number - 1]["id"]) < CHALLENGES[number]["wins"]


def test_the_bots_in_the_manual_play_and_their_games_are_saved(tmp_path, capsys):
    manual = (ROOT / "docs" / "lab.md").read_text(encoding="utf-8")
    function, careful = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "ada.py").write_text(function)
    (tmp_path / "bo.py").write_text(careful)
    bots = [tmp_path / "ada.py", f"{tmp_path / 'bo.py'}:Careful", tmp_path / "bo.py"]
    options = ["--games", 12, "--jokers", "--jobs", 2, "--records", tmp_path / "games"]
    status, table, complaints = run(capsys, "arena", *bots, *options)
    assert (status, complaints) == (0, "")
    wins = dict.fromkeys(["ada", "bo.Careful", "bo"], 0)
    for file in (tmp_path / "games").iterdir():
        for record in file.read_text().splitlines():
            wins[file.stem.split("-")[Game.parse(record).winner]] += 1
    assert [int(won) for won in re.findall(r"(\d+) +[\d.]+% +±", table)] == list(wins.values())
    assert sum(wins.values()) == 12


def test_the_same_seed_gives_the_same_game_whatever_was_played_before():
    bot = OwnBot("bot", STARTER, "bot.py", Limits())
    bots = [Entrant("a", bot.make), Entrant("b", bot.make)]
    first, other, again = (play_game(bots, seed, 0, jokers=False).game.record for seed in (3, 4, 3))
    assert first == again != other


def test_a_slip_that_overwrites_part_of_random_harms_no_later_move_or_bot():
    slips = OwnBot("slips", f"{STARTER}random.seed = random.choice = 42", "slips.py", Limits())
    sound = OwnBot("sound", STARTER, "sound.py", Limits())
    bots = [Entrant("a", slips.make), Entrant("b", sound.make)]
    assert play_game(bots, 0, 0, jokers=False).mistake is None


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbfdef move(view):\r\n\treturn 'guess b1 0'\r\n",
        b"# coding: latin-1\n# caf\xe9\nmove = lambda view: 'GUESS B1 0'",
        b"class Bot:\n  def move(self, view): print('hi'); return 'guess b1 0'",
        (
            b"from dataclasses import dataclass\n@dataclass\nclass Bot:\n  seed: 'int'\n"
            b"  def move(self, view): return 'guess b1 0'\nif __name__ == '__main__': 1 / 0"
        ),
    ],
)
def test_move_takes_a_file_as_it_was_saved_and_keeps_its_output_apart(saved, tmp_path):
    (tmp_path / "my bot.py").write_bytes(saved)
    done = davinci("move", "--bot", str(tmp_path / "my bot.py"), stdin=TO_GUESS.encode())
    assert (done.returncode, done.stdout.strip()) == (0, b"guess b1 0")


@pytest.mark.parametrize(
    ("body", "line", "said"),
    [
        ("return (", 2, "SyntaxError: '(' was never closed. Python can’t read this line."),
        ("x = 1\n      y = 2", 3, "IndentationError"),
        ("import random\n    random.choice([])", 3, "IndexError"),
        ("return\xa01", 2, "U+00A0. Pasted text often has curly quotes or special spaces."),
        ("raise SystemExit(3)", 2, "SystemExit: 3."),
        ("return move(view)", 2, "keeps calling itself"),
        ("while True: print('hello')", 2, "more than 100,000 characters in one move"),
        ("return bytes(10**18)", 2, "used up its memory"),
        (
            "pass",
            None,
            "return missing? Legal here: a guess from 0 to 11 at b1, b2, b3 or b4.",
        ),
        ("return 7", None, "“7”, which is not a move. Legal here: a guess"),
        ("return 'guess b1 5.5'", None, "guessed “5.5”, which is not a whole number from 0 to 11"),
        ("return 'guess b1 -'", None, "guessed 12, the number of the joker"),
        ("return chances(view, 1)", 2, "Add the line “from davinci_core import chances”"),
        ("raise ValueError(f'{view}')", 2, f"ValueError: {TO_GUESS.strip()}"),
        ("return 'guess a1 1'", None, "not your own. Legal here: a guess"),
    ],
)
def test_a_mistake_names_its_cause_and_its_line(body, line, said):
    mistake = mistake_of(f"def move(view):\n    {body}\n")
    assert said in str(mistake.cause)
    assert mistake.line == line
    assert set(re.findall(r'File "(.*?)"', mistake.traceback)) == ({"bot.py"} if line else set())


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("moves = 1", "no function called move"),
        ("class A:\n def move(s, v): ...\nclass B(A): ...", "several bots: A and B"),
        ("def move(): ...", "takes 0 positional arguments"),
        ("x = '\0'", "null bytes"),
    ],
)
def test_a_file_without_one_bot_says_what_it_lacks(source, said):
    assert said in str(mistake_of(source).cause)


@needs_alarm
def test_an_endless_loop_is_stopped_at_its_line_even_if_it_catches_errors():
    source = "def move(view):\n  while True:\n    try: view.record\n    except Exception: pass"
    mistake = mistake_of(source, seconds=0.1)
    assert mistake.hung
    assert mistake.line in (2, 3)


def test_the_arena_shows_the_users_traceback_and_then_the_view(tmp_path, capsys):
    file = tmp_path / "bot.py"
    file.write_text("def share(n):\n    return 1 / n\n\ndef move(view):\n    return share(0)\n")
    status, _, complaint = run(capsys, "arena", file, "novice", "--games", 2, "--jobs", 2)
    assert status == 2
    assert re.findall(r"line (\d+), in (\w+)", complaint) == [("5", "move"), ("2", "share")]
    assert re.fullmatch(
        "davinci: .*ZeroDivisionError.* Its view was: .*", complaint.splitlines()[-1]
    )


@pytest.mark.parametrize(
    ("name", "said"),
    [("gone.py", "FileNotFoundError"), ("bot.py:Bot", "has no class “Bot”"), ("wide.py", "UTF-8")],
)
def test_a_bot_that_is_not_there_is_refused_in_one_line(name, said, tmp_path, capsys):
    (tmp_path / "bot.py").write_text("Bot = 1")
    (tmp_path / "wide.py").write_text(STARTER, encoding="utf-16")
    status, _, complaint = run(capsys, "arena", tmp_path / name, "novice")
    assert status == 2
    assert re.fullmatch(f"davinci: .*{said}.*\n", complaint)


def test_a_league_goes_on_past_bots_that_crash_hang_or_quit(tmp_path, capsys):
    sources = {
        "=ada": STARTER,
        "typo": "def move(view)",
        "quits": "import os\ndef move(view): os._exit(1)",
        "hangs": STARTER + "\nplay, moves = move, []\ndef move(view):\n    moves.append(view)\n"
        "    while len(moves) == 1: pass\n    return play(view)",
    }
    for name, source in sources.items():
        (tmp_path / f"{name}.py").write_text(source)
    files = [tmp_path / "[=t]*.py", tmp_path / "quits.py", tmp_path / "hangs.py"]  # as on Windows
    options = ["--games", 2, "--seconds", 1, "--csv", tmp_path / "league.csv"]
    status, printed, complaints = run(capsys, "league", "counter", *files, *options)
    assert status == 0
    assert "20 games: 2 for each pair." in printed
    assert re.search(
        "SyntaxError.*stopped answering.*3 games in a row.*1 second", complaints, re.DOTALL
    )
    rows = list(csv.DictReader((tmp_path / "league.csv").read_text("utf-8-sig").splitlines()))
    by_name = {row["Bot"]: row for row in rows}
    assert (rows[0]["Bot"], rows[0]["Wins"], rows[0]["'=ada"]) == ("counter", "8", "2")
    assert by_name["hangs"]["Lost by a mistake"] == "1"
    assert by_name["'=ada"]["typo"] == by_name["'=ada"]["quits"] == "2"
    assert {row["Games"] for row in rows} == {"8"}


def test_equal_bots_score_alike_wherever_they_stand_in_the_list():
    bots = [entrant(name) for name in ("novice", "scout", "novice", "scout", "novice")]
    league = League([bot.name for bot in bots], games=6, seed=0, jokers=False)
    while not league.over:
        league.play_next(bots)
    wins = [sum(row) for row in league.wins]
    assert wins[0] == wins[2] == wins[4] != wins[1] == wins[3]


def test_a_league_of_32_plays_every_pair_from_both_seats_and_shares_ranks():
    league = League(["bot"] * 32, games=1, seed=0, jokers=False)
    fixtures = set()
    while not league.over:
        fixtures.add(fixture := league.fixture)
        league.record(Outcome(fixture.pair[fixture.shift]))
    assert len(fixtures) == league.games == 32 * 31
    assert {(one.rank, one.wins, one.games) for one in league.standings()} == {(1, 31, 62)}
    assert league.as_csv(Words()).splitlines()[-1].startswith("1,bot 32,31,62,0,1,")
