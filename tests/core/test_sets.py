"""Sets: their links and files, mirror images, and building a puzzle."""

from itertools import combinations
from random import Random

import pytest

from davinci_core.cli import main
from davinci_core.counting import count, odds
from davinci_core.errors import DavinciError
from davinci_core.link_codes import CodeFormat, Writer
from davinci_core.puzzles.generating.variations import variation
from davinci_core.puzzles.grading import grade
from davinci_core.puzzles.kinds import read_puzzle
from davinci_core.puzzles.library.files import NAME
from davinci_core.puzzles.packs import read_pack
from davinci_core.puzzles.sets.building import LaidTile, changed, lay_out, smallest_change
from davinci_core.puzzles.sets.links import read_set, write_set
from davinci_core.puzzles.sets.pack_files import FILE_LIMIT, read_file, write_file
from davinci_core.puzzles.sets.puzzle_set import MOST_PUZZLES, PuzzleSet
from davinci_core.rules.tiles import tile_set
from tests.shipped import LIBRARY

FILE = "title: Zoë’s café – één\nabout: “Think” first.\n\n1 crack B4 W? B5\n2 odds B8 B? B?\n"
OF_EVERY_FORM = (
    "crack jokers; W0 B5 B6 W?~7 B9 W11 / B0 W1 W2 B3 W5 W8 W? W9",
    "sure B? W2 B3 W? B?~8 W8 / B0 W1 W5 B7 B9 / W4",
    "odds B8 B? B?",
    (
        "decision B? W? B? W? / B3 W5 W10 B11; draw W?; guess b4 11 hit; guess b3 10 hit; "
        "guess b2 9 miss; show 2 W1; draw B5; guess a1 0 hit; guess a5 11 miss; show 2 B5; "
        "draw B?; guess b3 6 miss; show 3 B2; draw W9; guess a6 8 hit; guess a5 8 miss; "
        "show 4 W9; draw B?; guess b3 7 miss; show 2 B1; draw B10; guess a6 7 hit; "
        "option: guess a5 2 wins 71; option: keep 5 wins 32; games: 120"
    ),
    "crack B0 W0 B1 W1 B2 W2 B3 W3 B4 W? B5 W5 B6 W6",
    (
        "mystery W6 B? W9 B10 / W? B3 W? W? / W3 W? B? B8; start: unsure b c2; start: odd b4; "
        "b4: gap a2 c3 1; a2: evens b 2; c3: lacks b 2; b1: sum b3 c2 15; "
        "cast: owl squirrel sparrow; title: shrug b museum"
    ),
)
HANDED_OUT = (
    "1ct0Z4naLSCJZRp1wBhrjRGFDIh1kmjgC7fhvojGLTzSA3MKZ7yLVzKrDyQqj34JR3OcsDG0XbtQxzAmDE5WCmeoOz"
    "GmRzcBRdrOwV7RQx3DVEe5s6ZAVp023Is2eLsVdVewE0kn5ooYbYSzErXMVrkovHi3vYRGSRB5QvBVODImjsZCDuV3"
    "UyyH5l"
)


def lines(found):
    return [f"{puzzle.kind} {puzzle.text}" for puzzle in found.puzzles]


def set_of(*typed, title="T", notes="", hints=True):
    return PuzzleSet.of(title, notes, hints, [read_puzzle(*one.split(" ", 1)) for one in typed])


def test_a_link_that_was_handed_out_keeps_its_meaning_and_its_id():
    found = read_set(HANDED_OUT)
    assert (found.title, found.notes, found.hints) == ("Groep 7 · één", "🦉 <b>", False)
    assert (lines(found), found.id) == (list(OF_EVERY_FORM), "set_5bc3dea50becbd54")


def code_length(puzzles, title=""):
    found = PuzzleSet.of(title, "", True, puzzles)
    code = write_set(found)
    assert lines(read_set(code)) == lines(found)
    return len(code)


def test_a_pack_or_twelve_sundays_come_back_whole_from_at_most_600_characters():
    sundays = [p for p in LIBRARY.dailies.values() if p.kind == "mystery"][2::7]
    for puzzles in [sundays, *(pack.puzzles for pack in LIBRARY.packs)]:
        assert code_length(puzzles[:12], "Group 7, on Tuesday") <= 600


@pytest.mark.exhaustive
def test_the_twelve_longest_puzzles_in_the_library_take_at_most_600_characters():
    longest = sorted(LIBRARY.puzzles, key=lambda puzzle: code_length([puzzle]))[-12:]
    assert code_length(longest, "Group 7, the week of May 12") <= 600


def test_a_mystery_whose_clues_are_in_any_order_is_still_packed():
    untidy = OF_EVERY_FORM[-1].replace("sum b3 c2", "sum c2 b3").replace("odd b4", "odd a2")
    assert code_length(set_of(untidy).puzzles) < 40


def test_a_code_with_a_right_checksum_and_nonsense_in_it_is_read_or_refused():
    refused = 0
    for seed in range(300):
        writer = Writer()
        writer.below(0, 2 * 64 * 128 * 1024)  # one puzzle, and no words
        writer.below(Random(seed).getrandbits(seed), 2**300)
        try:
            read_set(CodeFormat("set", 1, 600).write(writer))
        except DavinciError as error:
            refused += error.message.key.startswith("code.")
    assert refused > 250


def test_the_id_follows_from_all_the_content_and_is_no_pack_s_name():
    one, other = OF_EVERY_FORM[:2]
    same = [set_of(one, other), set_of(one.lower(), other, title=" T\n")]
    others = [
        set_of(other, one),
        *(
            set_of(one, other, **part)
            for part in ({"title": "U"}, {"notes": "N"}, {"hints": False})
        ),
    ]
    assert len({found.id for found in same}) == 1
    assert len({found.id for found in [*same, *others]}) == 5
    assert not NAME.fullmatch(same[0].id)


def test_a_set_at_every_limit_has_a_link_and_one_past_a_limit_is_refused():
    full = set_of(*[OF_EVERY_FORM[-1]] * MOST_PUZZLES, title="🦉" * 80, notes="語" * 600)
    assert read_set(write_set(full)).id == full.id
    with pytest.raises(DavinciError, match="at most 40 puzzles, and this has 41"):
        set_of(*["crack B4 W? B5"] * 41)
    with pytest.raises(DavinciError, match="601 characters"):
        set_of("crack B4 W? B5", notes="n" * 601)


def test_a_saved_set_is_a_pack_and_opens_as_the_same_set():
    found = set_of(*OF_EVERY_FORM, title="# one: two", notes="a\nb\u2028c", hints=False)
    text = write_file(found, "nl")
    pack, faults = read_pack("mine", text)
    assert (faults, pack.texts, lines(pack)) == (
        [],
        {"title": "# one: two", "about": "a b c"},
        lines(found),
    )
    assert read_file(text.encode(), "mine")[0].id == found.id


@pytest.mark.parametrize(
    ("start", "encoding", "ending"),
    [
        *(("", "utf-8", ending) for ending in ("\r\n", "\r")),
        *(
            ("\N{BYTE ORDER MARK}", encoding, ending)
            for encoding in ("utf-8", "utf-16-le", "utf-16-be")
            for ending in ("\r\n", "\r")
        ),
        ("", "cp1252", "\r\n"),
        ("", "mac-roman", "\r"),
    ],
)
def test_a_file_from_notepad_or_word_opens_like_a_clean_one(start, encoding, ending):
    typed = FILE.replace("title", "Title").replace("1 crack", "1.\tCrack").replace("2 ", "2)\xa0")
    found, faults = read_file((start + typed.replace("\n", ending)).encode(encoding), "mine")
    assert (found.title, found.notes) == ("Zoë’s café – één", "“Think” first.")
    assert (found.id, faults) == (read_file(FILE.encode(), "mine")[0].id, [])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("title", ["€", "Çelik €", "“Groep … ©", "María", "é"])
def test_a_title_with_too_few_letters_to_tell_its_language_is_not_garbled(title, encoding):
    data = f"title: {title}\r\n1 crack B4 W? B5\r\n".encode(encoding)
    assert read_file(data, "mine")[0].title == title


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\3\4\0\0word/document.xml", "Plain Text"),
        (b"{\\rtf1 1 crack B4 W? B5}", "Plain Text"),
        (FILE.encode("utf-16")[:-1], "Plain Text"),
        (b"title: Nothing yet", "at least one puzzle"),
        (b" " * (FILE_LIMIT + 1), "longer than"),
    ],
    ids=["docx", "rtf", "cut short", "empty", "long"],
)
def test_a_file_that_is_no_set_is_refused_with_its_cause(data, cause):
    with pytest.raises(DavinciError, match=cause):
        read_file(data, "mine")


def test_the_command_names_each_bad_puzzle_and_links_the_rest(tmp_path, capsys):
    path = tmp_path / "mine.txt"
    path.write_text(FILE, encoding="utf-8")
    assert main(["--language", "en", "puzzles", "link", str(path)]) == 0
    clean = capsys.readouterr().out
    assert lines(read_set(clean.strip().removeprefix("#/set/"))) == [
        "crack B4 W? B5",
        "odds B8 B? B?",
    ]
    bad = "3 crack B4 B? B5\n4 crack B4 W? B6\n5 crack B5 B4\ntitel: Typo\n"
    path.write_text(FILE + bad, encoding="utf-8")
    assert main(["--language", "en", "puzzles", "link", str(path)]) == 2
    printed, complaints = capsys.readouterr()
    assert printed == clean
    for named in (
        "Puzzle 3: This is not a puzzle",
        "Puzzle 4: This table can’t",
        "Puzzle 5",
        "titel",
    ):
        assert named in complaints


def test_a_mirror_image_is_as_hard_and_has_other_answers():
    for pack in LIBRARY.packs:
        for puzzle in pack.puzzles[::4]:
            (twin := puzzle.mirrored()).check()
            assert (twin.level, twin.mirrored().text) == (puzzle.level, puzzle.text)
            assert count(twin.position) == count(puzzle.position)
            if puzzle.kind == "decision":
                continue  # its answer is a move, not a number
            own, other = (
                sorted(value for _, value, outcome in one.outcomes() if outcome == "right")
                for one in (puzzle, twin)
            )
            assert other == sorted(12 if value == 12 else 11 - value for value in own)


def test_a_variation_is_a_new_puzzle_of_the_same_level_about_the_same_idea():
    packs = {pack.id: pack for pack in LIBRARY.packs}
    for name in ("seen", "misses", "groups", "what-if"):
        # Some models have no near neighbours. The page tries any of a level's four.
        models, ideas = packs[name].puzzles[4:8], packs[name].techniques
        tries = ((model, variation(model, ideas, Random(1))) for model in models)
        model, made = next((model, made) for model, made in tries if made)
        made.check()
        assert made.identity != model.identity
        assert list(made.pack_faults(ideas)) == []
        assert grade(made.position).rung == grade(model.position).rung


@pytest.mark.parametrize("seed", range(25))
def test_the_smallest_change_leaves_one_solution_and_no_fewer_tiles_would(seed):
    dice = Random(seed)
    tiles = dice.sample(tile_set(False), dice.randint(6, 22))
    hidden = dice.randint(1, 6)
    laid = [LaidTile(tile, dice.randrange(3), place < hidden) for place, tile in enumerate(tiles)]
    position, at = lay_out(laid)
    answer = {address: at[address].value for address in position.hidden()}
    changes = smallest_change(position, answer)
    after = odds(changed(position, answer, changes))
    assert after.arrangements == 1
    assert after.tiles
    assert after.certain().items() <= answer.items()
    if touched := len({address for address, _ in changes}):
        for fewer in combinations(answer.items(), touched - 1):
            assert count(position.with_values(dict(fewer))) > 1
