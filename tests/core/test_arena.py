"""The commands that run bots: `move`, `arena` and `play`."""

import re
import subprocess
import sys

import pytest

from davinci_core import Game, make_bot
from davinci_core.bots.arena import play_deal, win_rates
from davinci_core.cli import main
from davinci_core.cli.arena import contest, entrant
from davinci_core.match.match import Match, Seat
from tests.core.test_cli import davinci


def test_move_answers_each_view_before_reading_the_next():
    command = [sys.executable, "-m", "davinci_core", "move", "--bot", "master", "--seed", "4"]
    game = Game.deal(2, 1)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        while game.winner is None:
            view = game.view(game.turn)
            print(view.record, file=bot.stdin, flush=True)
            move = bot.stdout.readline().strip()
            assert move == str(make_bot("master", 4).move(view))
            game = game.play(move)
    assert bot.returncode == 0


def test_move_answers_the_lines_after_a_bad_one():
    lines = b"B? W? B? W? / B1 W4 B8 W9\nB0 B1 B2 W3 / B? B? W? W?\n"
    done = davinci("move", "--bot", "reader", stdin=lines)
    assert (done.returncode, done.stdout.split()) == (2, [b"draw", b"W"])
    assert done.stderr.startswith(b"davinci: line 1: Seat a is to move")


def test_a_deal_is_played_from_every_seat():
    hands = []

    class Spy:
        def __init__(self, seed):
            self.bot = make_bot("counter", seed)

        def move(self, view):
            hands.append((view.seat, tuple(tile.value for tile in view.table.dealt[view.seat])))
            return self.bot.move(view)

    spy = entrant("counter")._replace(make=Spy)
    assert sum(play_deal([spy, entrant("novice"), entrant("novice")], 7, jokers=False)) == 3
    dealt = Game.deal(3, 7).table.dealt
    assert set(hands) == {(s, tuple(tile.value for tile in row)) for s, row in enumerate(dealt)}


def test_the_margin_comes_from_the_spread_between_deals():
    swept, _ = win_rates([[2, 0], [0, 2]] * 200)
    assert (swept.wins, swept.games) == (400, 800)
    assert swept.margin == pytest.approx(1.96 * 0.5 / 20, rel=0.01)
    assert win_rates([[1, 1]] * 400)[0].margin < swept.margin / 10
    assert win_rates([[2, 0]] * 3)[0].margin > 0.4


def test_the_scores_do_not_depend_on_the_number_of_processes():
    entrants = [entrant("reader"), entrant("novice")]
    assert contest(entrants, 21, 0, True, jobs=2) == contest(entrants, 22, 0, True, jobs=1)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("arena master", "2 to 4 players, not 1"),
        ("arena novice novice novice novice novice", "For more bots, use davinci league."),
        ("league novice", "2 to 32 bots, not 1"),
        ("league" + " novice" * 33, "2 to 32 bots, not 33"),
        ("league novice nobody.py", "no file “nobody.py”"),
        ("move --bot expert", "no bot called “expert”"),
        ("arena master expert", "no bot called “expert”"),
        ("play expert", "no bot called “expert”"),
        ("play novice novice novice novice", "2 to 4 players, not 5"),
    ],
)
def test_a_table_that_cannot_be_is_refused(arguments, complaint, capsys):
    assert main(["--language", "en", *arguments.split()]) == 2
    assert complaint in capsys.readouterr().err


def play(monkeypatch, capsys, arguments, answer):
    """The whole screen of a game in which `answer` replies to the screen so far."""
    screen = []

    def typed(prompt):
        screen.append(capsys.readouterr().out)
        assert len(screen) < 1000
        return answer(screen[-1])

    monkeypatch.setattr("builtins.input", typed)
    monkeypatch.setenv("COLUMNS", "200")
    assert main(arguments.split()) == 0
    return "".join(screen) + capsys.readouterr().out


def by_hints(screen):
    if hint := re.search(r"best guess is (.+) for (\w+):", screen):
        return f"{hint[2]} {hint[1].replace('the joker', '-')}"
    if example := re.search(r"Type its place, such as “(\w+)”", screen):
        return example[1]
    question = screen.splitlines()[-1]
    answers = {"Your turn": "white", "How should": "2", "Guess again": "s"}
    return next((answer for start, answer in answers.items() if question.startswith(start)), "h")


@pytest.mark.parametrize(
    "table", ["master", "novice novice --jokers", "novice novice novice --jokers"]
)
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_can_be_played_in_the_terminal(table, seed, monkeypatch, capsys):
    arguments = f"--language en play {table} --seed {seed} --reasons"
    screen = play(monkeypatch, capsys, arguments, by_hints)
    assert Game.parse(screen.splitlines()[-1]).winner is not None
    assert re.search(r"You win!|wins\.", screen)
    assert re.search(r"\n“.*\.”\n", screen)


def test_a_slip_of_the_keyboard_costs_no_move_and_shows_no_secret(monkeypatch, capsys):
    answers = iter(["", "x", "zwart", "s", "9 9", "1 99", "a1 1", "\x1b[2J", "1" * 5000, "q"])
    screen = play(monkeypatch, capsys, "--language nl play --seed 3", lambda _: next(answers))
    dealt = Match.by_lot([Seat(), Seat(bot="novice")], 3, jokers=False)
    assert screen.splitlines()[-1] == dealt.game.play("draw B").record
    during, _ = screen.split("Je hebt het spel verlaten")
    assert during.count("Dat antwoord begrijp ik niet.") == 3
    assert len(re.findall(r"\([ZW]\d+\)", during)) == 4 + 4 + 1


def test_the_end_of_the_input_leaves_the_game():
    done = davinci("play")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"You left the game." in done.stdout


def test_a_file_can_sit_at_the_table_in_the_terminal(tmp_path, monkeypatch, capsys):
    file = tmp_path / "ada.py"
    file.write_text("from davinci_core import default_move as move")
    screen = play(
        monkeypatch, capsys, f"--language en play {file} novice --seed 1 --reasons", by_hints
    )
    assert Game.parse(screen.splitlines()[-1]).winner is not None
    assert re.search(r"(?i)ada guessed", screen)
