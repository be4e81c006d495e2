"""Lessons: what the shipped ones state is true, and a faulty one is refused with its reason."""

import contextlib
import re
import tomllib
from random import Random

import pytest

from davinci_core import odds
from davinci_core.api.site_data.lessons import files
from davinci_core.lessons.course import Course
from davinci_core.lessons.files import CHAPTERS
from davinci_core.puzzles.library.library import SHIPPED, Library
from davinci_core.reasoning import Technique
from davinci_core.words import Words, languages
from tests.shipped import LIBRARY

COURSE = Course.read(LIBRARY)
HEAD = 'language = "en"\nchapter = "chance"\ntitle = "Class 5"\nabout = "A test"\n[[step]]\n'
TABLE = "B? B? B3 / W4 W?~5 W7"
PLAIN = {"order", "seen", "misses", "one-left"}
MYSTERY = """position = "B3 W? W5 / B4 W? B7"
cast = "fox owl"
clues = "start: knows b a2"
say = "{B} fits {fits b2}, and is {can b2}."
name = "b2"
done = "Yes."
"""


@pytest.fixture(scope="module")
def shipped():
    """For each language, every step as the page gets it, with its lesson, in the course's order."""
    data = files()
    return {
        language: [
            (lesson, step)
            for lesson in data[f"lessons/{language}"]
            for step in data[f"lesson/{language}/{lesson['id']}"]["steps"]
        ]
        for language in languages()
    }


def sentences(step):
    replies = (f"{tried.get('label', '')} {tried['reply']}" for tried in step["tries"])
    return " ".join([step["say"], *replies])


def worked(folder, step, head=HEAD):
    (folder / "lessons/mine.toml").write_text(head + step, encoding="utf-8")
    return Course.read(Library.load(folder))


def saying(sentence):
    return f'position = "{TABLE}"\nsay = "{sentence}"\nname = "b2"\ndone = "Yes."'


def test_each_technique_has_a_lesson_that_leads_on_to_a_pack_about_it():
    assert not COURSE.faults
    assert {lesson.chapter for lesson, *_ in COURSE.lessons} == set(CHAPTERS)
    packs = {pack.id: pack.techniques for pack in LIBRARY.packs}
    taught = {lesson.technique: lesson.pack for lesson, *_ in COURSE.lessons}
    for technique in Technique:
        assert technique in packs[taught[technique]]


def test_the_last_step_of_a_technique_s_lesson_that_gives_a_hint_needs_that_technique():
    for lesson, exercises, _ in COURSE.lessons:
        if lesson.chapter == "deduction":
            hints = [exercise.task.hint for exercise in exercises if exercise.task.hint]
            assert hints[-1][-1].technique is lesson.technique, lesson.id


def test_a_named_tile_is_right_only_if_it_is_certain_and_each_wrong_try_has_a_reason():
    for lesson, exercises, texts in COURSE.lessons:
        for number, fields, scene, task, *_ in exercises:
            right = {(t.address, t.value) for t in task.tries if t.right}
            if "name" in fields and not (scene.supposed or scene.trust or scene.unfolding):
                assert right <= odds(scene.position).certain().items(), (lesson.id, number)
            for wrong in (t for t in task.tries if not t.right):
                for language in languages():
                    own = texts[language].get(f"{number}.reply.{wrong.value}")
                    assert own or Words(language).say(wrong.reply)


def test_a_technique_s_lesson_has_the_technique_s_name(shipped):
    for language, steps in shipped.items():
        for lesson in (lesson for lesson, _ in steps if lesson["technique"]):
            assert lesson["title"] == Words(language).say(Technique(lesson["technique"]).spoken)


def test_no_hint_or_refusal_uses_a_technique_that_is_taught_later(shipped):
    taught = set(PLAIN)
    for lesson, step in shipped["en"]:
        taught.add(lesson["technique"])
        proofs = [step["hint"], *(tried.get("why", []) for tried in step["tries"])]
        assert {line["technique"] for proof in proofs for line in proof} <= taught, step["say"]


def test_ways_are_counted_before_the_first_percentage_and_shown_with_each(shipped):
    for steps in shipped.values():
        counted = False
        for _, step in steps:
            if "%" in sentences(step):
                assert counted, step["say"]
                for tried in (t for t in step["tries"] if "%" in step["say"] + t["reply"]):
                    assert step["ways"] or tried["ways"]
            counted |= step["counting"] and bool(step["ways"])


@pytest.mark.parametrize(
    ("word", "explanation"),
    [
        ("pool", "that is the pool"),
        ("clues?", "a clue is always true"),
        ("tracker", "crosses off every tile"),
        ("bluff", "it is called a bluff"),
    ],
)
def test_a_word_is_explained_where_it_first_appears(shipped, word, explanation):
    texts = (sentences(step) for _, step in shipped["en"])
    assert explanation in next(text for text in texts if re.search(rf"\b{word}\b", text))


def test_the_first_miss_on_a_table_is_explained(shipped):
    def has_miss(step):
        return any(tile["misses"] for row in step["table"]["rows"] for tile in row["tiles"])

    assert "crossed out" in next(step for _, step in shipped["en"] if has_miss(step))["say"]


def test_the_tracker_stays_from_the_step_that_introduces_it(shipped):
    steps = [step for _, step in shipped["en"]]
    first = next(index for index, step in enumerate(steps) if "tile tracker" in step["say"])
    assert [bool(step["tracker"]) for step in steps] == [i >= first for i in range(len(steps))]


def test_nobody_is_sent_looking_for_a_certain_tile_where_there_is_none():
    for lesson, exercises, _ in COURSE.lessons:
        for exercise in (e for e in exercises if e.fields.get("name") == "any"):
            assert exercise.task.hint, (lesson.id, exercise.number)


def test_a_hint_ends_on_the_answer():
    for lesson, exercises, _ in COURSE.lessons:
        for number, fields, scene, task, *_ in exercises:
            if task.hint and "best" not in fields:
                last = task.hint[-1]
                assert last.values == scene.values(last.address), (lesson.id, number)


def test_a_refusal_calls_a_row_what_the_board_does(shipped):
    for _, step in shipped["en"]:
        assert not (step["seats"] and re.search(r"row \d", sentences(step))), step["say"]


def test_clues_decide_what_is_right_and_give_the_reasons(folder):
    [(_, [exercise], texts)] = worked(folder, MYSTERY).lessons
    assert texts["en"]["1.say"] == "{B} fits 4 or 6, and is 4."
    assert [tried.value for tried in exercise.task.tries if tried.right] == [4]
    assert exercise.task.tries[6].why[-1].technique is Technique.KNOWLEDGE
    assert "Owl knew A" in str(exercise.task.hint[-1])


@pytest.mark.parametrize(
    ("sentence", "filled"),
    [
        ("{b2} {Tile b2} {tile a3}", "6 White 6 black 3"),
        ("{can a1}; {order b2}; {fits a2}; {missed b2}", "0 or 1; 5 or 6; 1 or 2; 5"),
        ("{ways a1 0} of {ways}: {chance a1 0}, {best a2}", "2 of 3: 67%, 67%"),
        ("{maybe a1 1}, {not a1 2}, {count W}, {lowest}", "1, 2, 3, 0"),
    ],
)
def test_the_core_fills_in_every_figure(folder, sentence, filled):
    [lesson] = worked(folder, saying(sentence)).lessons
    assert lesson.texts["en"]["1.say"] == lesson.texts["nl"]["1.say"] == filled


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        (saying("It is 6."), "“6.” has a figure that can’t be checked"),
        (saying("{a1}"), "“a1” doesn’t hold"),
        (saying("{maybe a1 2}"), "“maybe a1 2” doesn’t hold"),
        (saying("{not a1 1}"), "“not a1 1” doesn’t hold"),
        (saying("{chance b2 5}"), "“chance b2 5” doesn’t hold"),
        (saying("{A}"), "No tile has the letter “A”"),
        (MYSTERY.replace("knows b a2", "above b2 a2; start: odd b2"), "no way to fill in"),
        (MYSTERY.replace("knows b", "sings b"), "is not a clue"),
        (MYSTERY.replace("fox owl", "fox fox"), "a different animal for each row"),
        (MYSTERY.replace("{can b2}", "{ways}"), "no chances"),
        (MYSTERY + 'secret = "b2"', "whose numbers are written out"),
        (saying("{c9}"), "no tile at c9"),
        (saying("{what now then else}"), "not a placeholder"),
        (saying("Go").replace('"b2"', '"a1"'), "Step 1: “name” has no right answer"),
        (saying("Go").replace("name", "nmae"), "no setting “nmae”"),
        (saying("Go").replace("~5", "~5~6"), "no way to fill in"),
        (saying("Go") + '\nmark = "a1"', "exactly one of"),
        (saying("Go") + '\nthen = "keep 1"', "set by a “record”"),
        (saying("Go") + "\nlight = 3", "“light” must be text"),
        (saying("Go") + "\n[[", "This is not TOML"),
        ('say = "Go"\nname = "a1"\ndone = "Yes"', "needs a “position”"),
    ],
)
def test_a_faulty_lesson_is_refused_by_file_and_cause(folder, puzzles, step, complaint):
    worked(folder, step)
    status, output = puzzles("check")
    assert status == 2
    assert "lessons/mine.toml" in output
    assert complaint in output


@pytest.mark.parametrize(
    ("dutch", "complaint"),
    [
        ("", "needs a text for lessons.mine.1.say"),
        ('1.say = "{can a2}"', "placeholders differ"),
        ('1.say = "{can a1}, niet 5"', "can’t be checked"),
        ('1.say = "{can a1}"\n2.say = "Nog een"', "translates lessons.mine.2.say"),
    ],
)
def test_a_translation_must_be_whole_and_state_the_same(folder, dutch, complaint):
    with (folder / "locales/nl.toml").open("a", encoding="utf-8") as file:
        file.write(f'[lessons.mine]\ntitle = "Mijn"\nabout = "Test"\n1.done = "Ja"\n{dutch}\n')
    [fault] = worked(folder, saying("{can a1}"), HEAD.partition("\n")[2]).faults
    assert complaint in str(fault)


def test_the_lesson_in_the_manual_works(folder):
    manual = (SHIPPED.parent / "docs/lessons.md").read_text(encoding="utf-8")
    course = worked(folder, manual.split("```toml\n")[1].split("```")[0], head="")
    assert (len(course.lessons), course.faults) == (1, [])


def test_a_lesson_with_lines_of_other_lessons_is_read_or_clearly_refused(folder):
    dice, library, outcomes = Random(1), Library.load(folder), set()
    texts = [path.read_text(encoding="utf-8") for path in sorted(SHIPPED.glob("lessons/*"))]
    lessons = [
        [line for line in text.splitlines() if not line.startswith("pack")] for text in texts
    ]
    spare = [line for lesson in lessons for line in lesson if " = " in line]
    for _ in range(300):
        lines = ['language = "en"', *dice.choice(lessons)]
        at = dice.randrange(6, len(lines))
        lines[at : at + dice.randrange(2)] = [dice.choice(spare)]
        with contextlib.suppress(tomllib.TOMLDecodeError):
            tomllib.loads("\n".join(lines))
            (folder / "lessons/mine.toml").write_text("\n".join(lines), encoding="utf-8")
            course = Course.read(library)
            assert all("mine.toml" in str(fault) for fault in course.faults)
            outcomes.add((len(course.lessons), len(course.faults)))
    assert outcomes == {(1, 0), (0, 1)}
