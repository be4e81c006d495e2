"""The shipped puzzles, their files, and the commands that check and extend them."""

import cProfile
import json
import pstats
import subprocess
import sys
from datetime import date, timedelta
from hashlib import sha256

import pytest

from davinci_core.api.site_data.puzzles import repeats
from davinci_core.puzzles import grading
from davinci_core.puzzles.kinds.crack import Crack
from davinci_core.puzzles.library.checking import puzzle_faults
from davinci_core.puzzles.library.library import FIRST_DAY, SHIPPED, Library
from davinci_core.puzzles.library.seals import digest
from davinci_core.puzzles.packs import read_pack
from davinci_core.reasoning import Technique
from tests.shipped import LIBRARY
from tools.content.curate_packs import effort

LAST_DAY = date(2028, 12, 31)


def davinci(*arguments, stdin=""):
    command = [sys.executable, "-m", "davinci_core", "--language", "en", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", check=False)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def position_of(name):
    return str(next(puzzle for puzzle in LIBRARY.puzzles if puzzle.id == name).position)


@pytest.mark.exhaustive
def test_every_shipped_puzzle_and_lesson_is_sound():
    done = davinci("puzzles", "check")
    assert (done.returncode, done.stderr) == (0, "")
    assert f"All {len(LIBRARY.puzzles):,} puzzles are sound" in done.stdout
    assert str(LIBRARY.last_day) in done.stdout


def test_every_puzzle_is_sealed_and_the_first_seals_stay():
    lines = (SHIPPED / "sealed.txt").read_text(encoding="utf-8").splitlines()
    for file in LIBRARY.files:
        name = f"{file.path.parent.name}/{file.path.name}"
        assert f"{name} {len(file.puzzles)} {digest(file.puzzles)}" in lines
    assert sha256("\n".join(lines[:37]).encode()).hexdigest()[:16] == "c0ae96755d701443"


def test_every_date_has_puzzles_and_one_outside_the_library_is_a_repeat():
    assert LIBRARY.last_day >= LAST_DAY
    assert LIBRARY.source(LAST_DAY) == LAST_DAY
    assert LIBRARY.source(FIRST_DAY - timedelta(1)) == LAST_DAY
    for day in (date.min, date(1999, 12, 31), LIBRARY.last_day + timedelta(1), date.max):
        assert FIRST_DAY <= LIBRARY.source(day) <= LAST_DAY
        assert LIBRARY.daily(day, "hard").id == f"{day}/hard"


def test_the_packs_have_twelve_puzzles_each_and_get_harder():
    assert len(LIBRARY.packs) >= 12
    for pack in LIBRARY.packs[:12]:
        efforts = [effort(puzzle) for puzzle in pack.puzzles[:12]]
        assert len(efforts) == 12
        assert efforts == sorted(efforts)
        assert efforts[0] < efforts[-1]


def test_list_prints_one_line_of_json_a_puzzle(puzzles):
    status, output = puzzles("list", "--json")
    lines = [json.loads(line) for line in output.splitlines()]
    assert (status, len(lines)) == (0, 20)
    first = "2026-12-01/easy"
    assert lines[0] == {"id": first, "kind": "crack", "position": position_of(first)}


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("daily/2026-12.txt", position_of("2026-12-01/easy"), "B5 B2", "2026-12-01/easy: "),
        ("daily/2026-12.txt", position_of("2026-12-02/hard"), "B0 / W?", "02/hard: This table"),
        (
            "daily/2026-12.txt",
            position_of("2026-12-02/hard"),
            position_of("2026-12-09/medium"),
            "2026-12-02/hard: Its level is medium",
        ),
        (
            "daily/2026-12.txt",
            position_of("2026-12-02/easy"),
            position_of("2026-12-01/easy"),
            "2026-12-02/easy: It is the same puzzle as 2026-12-01/easy",
        ),
        ("daily/2026-12.txt", "2026-12-01/medium", "#", "2026-12-01/medium: This puzzle is miss"),
        ("packs/ties.txt", "3  crack", "3  riddle", "ties/3: “riddle” is not a kind"),
        ("packs/ties.txt", "3  crack", "33 crack", "ties/33: This puzzle should have the number 3"),
        ("packs/ties.txt", "title: Ties", "title: Ties\0", "plain text"),
        ("packs/ties.txt", "title:", "titel:", "titel: "),
        ("packs/ties.txt", "techniques: order", "techniques: group", "ties/1: Its proof doesn’t"),
    ],
)
def test_a_broken_puzzle_is_reported_by_file_and_id(folder, puzzles, file, old, new, complaint):
    edit(folder / file, old, new)
    status, output = puzzles("check")
    assert status == 2
    assert any(file in line and complaint in line for line in output.splitlines()), output


def test_a_pack_is_translated_or_says_that_it_has_one_language(folder, puzzles):
    pack = folder / "packs/mine.txt"
    pack.write_text("title: Mijn\nabout: Van mij\n1 crack B4 W? B5\n", encoding="utf-16")
    status, output = puzzles("check")
    assert status == 2
    assert "locales/nl.toml needs a text for packs.mine." in output
    pack.write_text("language: nl\r\n" + pack.read_text(encoding="utf-16"), encoding="utf-8-sig")
    assert puzzles("check")[0] == 0
    library = Library.load(folder)
    assert library.texts_of(library.packs[-1])["en"]["title"] == "Mijn"


def test_reading_a_pack_takes_work_in_proportion_to_its_length():
    def calls(lines):
        text = "title: T\nabout: A\n" + "".join(f"{n + 1} crack B4 W? B5\n" for n in range(lines))
        with cProfile.Profile() as profile:
            pack, faults = read_pack("long", text)
        assert (len(pack.puzzles), faults) == (lines, [])
        return pstats.Stats(profile).total_calls

    assert calls(1000) < 11 * calls(100)


def test_a_pack_may_need_a_technique_that_dailies_are_not_graded_with(monkeypatch):
    monkeypatch.setattr(grading, "GRADING_V1", grading.GRADING_V1 - {Technique.WHAT_IF})
    [pack] = (pack for pack in LIBRARY.packs if pack.id == "what-if")
    puzzle = Crack(pack.puzzles[0].position)
    assert puzzle_faults(puzzle, pack.techniques) == []
    assert next(puzzle.daily_faults(FIRST_DAY, "hard")).key == "check.beyond_techniques"


def test_the_page_is_told_which_date_any_other_date_repeats():
    dates = repeats(LIBRARY)["dates"]
    for day in (date.min, date(1969, 12, 31), FIRST_DAY - timedelta(1), date(2101, 3, 1)):
        assert dates[(day - date(1970, 1, 1)).days % len(dates)] == str(LIBRARY.source(day))


def test_generating_appends_and_seals_and_a_sealed_puzzle_cannot_change(folder, puzzles):
    month = folder / "daily/2026-12.txt"
    before = month.read_text(encoding="utf-8")
    assert puzzles("generate", "--until", "2026-12-03")[0] == 0
    assert month.read_text(encoding="utf-8").startswith(before)
    assert Library.load(folder).last_day == date(2026, 12, 3)
    assert puzzles("check")[0] == 0

    edit(month, position_of("2026-12-01/easy"), position_of("2027-01-01/easy"))
    status, output = puzzles("check")
    assert status == 2
    assert "published, and must not change" in output


def test_the_daily_command_takes_answers_and_labels_a_repeat():
    puzzle = LIBRARY.daily(date(2027, 3, 14), "easy")
    answers = "".join(f"{at} {value}\n" for at, value in puzzle.odds.certain().items())
    done = davinci("daily", "easy", "--date", "2027-03-14", stdin=f"hint\n{answers}")
    assert done.returncode == 0
    assert "Cracked!" in done.stdout
    assert "repeats of 2028-12-31" in davinci("daily", "--date", "2026-11-30").stdout
