"""Lessons: what the shipped ones state is true, and a faulty one is refused with its reason."""

import contextlib
import tomllib
from random import Random

import pytest

from davinci_core import odds
from davinci_core.lessons.course import Course
from davinci_core.lessons.files import CHAPTERS
from davinci_core.puzzles.library.library import SHIPPED, Library
from davinci_core.reasoning import Technique
from davinci_core.words import Words, languages

LIBRARY = Library.load()
COURSE = Course.read(LIBRARY)
HEAD = 'language = "en"\nchapter = "chance"\ntitle = "Class 5"\nabout = "A test"\n[[step]]\n'
TABLE = "B? B? B3 / W4 W?~5 W7"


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
            if "name" in fields and not (scene.supposed or scene.trust):
                assert right <= odds(scene.position).certain().items(), (lesson.id, number)
            for wrong in (t for t in task.tries if not t.right):
                for language in languages():
                    own = texts[language].get(f"{number}.reply.{wrong.value}")
                    assert own or Words(language).say(wrong.reply)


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
