"""A pupil's code, finding codes in text, and the class's table."""

import csv
import io
from random import Random
from urllib.parse import quote

import pytest

from davinci_core.api.set_results import give_report
from davinci_core.errors import DavinciError
from davinci_core.puzzles.kinds import read_puzzle
from davinci_core.puzzles.sets.collecting import TEXT_LIMIT, Named, collect
from davinci_core.puzzles.sets.links import write_set
from davinci_core.puzzles.sets.puzzle_set import PuzzleSet
from davinci_core.puzzles.sets.results import Result, Work, read_result, write_result
from davinci_core.words import Words

PUZZLES = [read_puzzle("crack", "B4 W? B5"), read_puzzle("odds", "B8 B? B?")] * 3
SET = PuzzleSet.of("Six", "", True, PUZZLES)
CLEAN = Work(True, 0, 0)
RESULT = Result(9001, 12, [CLEAN, Work(True, 2, 1), Work(False, 1, 0), CLEAN, None, None])
CODE = "136Y-9YVCX-90FHV-495CV"
LINK = "https://example.org/davinci/#/class/result/"


def outcome(text, known=()):
    counted, passed = collect(SET, known, text)
    return counted, [why.key.removeprefix("set.result.") for _, why, _ in passed]


def test_a_code_that_was_written_down_keeps_its_meaning():
    assert read_result(SET, CODE) == RESULT
    assert write_result(SET, RESULT) == CODE


@pytest.mark.parametrize(("puzzles", "most"), [(1, 14), (6, 19), (12, 26), (40, 56)])
def test_any_result_comes_back_from_a_short_code(puzzles, most):
    found, dice = SET._replace(puzzles=(PUZZLES * 7)[:puzzles]), Random(puzzles)
    for _ in range(100):
        works = [
            dice.choice([None, Work(dice.random() < 0.5, dice.randrange(5), dice.randrange(4))])
            for _ in range(puzzles)
        ]
        code = write_result(
            found, result := Result(dice.randrange(2**14), dice.randrange(128), works)
        )
        assert len(code.replace("-", "")) <= most
        assert read_result(found, code) == result
        assert collect(found, [], f"Hi! Sam: {code} bye") == ([Named("Sam", code)], [])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"Sam: {CODE}", "Sam"),
        (f"\ufeff3. Sam de Wit – {CODE.replace('-', '–')}.\r\n", "Sam de Wit"),
        (f"Sam\t{CODE.lower().replace('-', '')}", "Sam"),
        (f"Sam {CODE.replace('-', ' ').replace('1', 'l').replace('0', 'O')} thank you", "Sam"),
        (f"[10:42, 25/12/2026] J. Smit: here is mine {CODE}", "J. Smit"),
        (f"25-12-2026 10:42 - Amir: {CODE}", "Amir"),
        (f"12/25/26, 1:05 PM - Amy: {CODE}", "Amy"),
        (f"{CODE}, Sam", "Sam"),
        (f"=1+1: {CODE}", "=1+1"),
        (f"12: {CODE}", "12"),
        (CODE, ""),
        (f'"2026/12/25 10:42:11 AM CET","sam@example.org","Sam de Wit","{CODE}"', "Sam de Wit"),
        (f"7\t25-12-2026 10:42:11\tSam\tde Wit\t{CODE}", "Sam de Wit"),
        (f'"Sam";3;12;1;"4+";0;"{CODE}"', "Sam"),
        (f"| Sam | {CODE} |", "Sam"),
        (f"• Sam (7b) -> {CODE}", "Sam (7b)"),
        (f"{CODE} (Sam)", "Sam"),
        (f"Naam: Sam, code: {CODE}", "Sam"),
        (f"Tra My: here is my code: {CODE}", "Tra My"),
        (f"My code is {CODE}", ""),
        (f"\u200e[25/12/2026, 10:42:11] ~\u202fSam: look: {CODE}", "Sam"),
        (f"10:42:11 From Sam to Everyone: {CODE}", "Sam"),
        (f"Sam de Wit 10:42 AM\n{CODE}", "Sam de Wit"),
        (f"Sam — Today at 10:42\n\n{CODE}", "Sam"),
        (f"Sam:\n{CODE}", "Sam"),
        (f"Results:\n{CODE}", ""),
        (f"Sam:\nKim: {CODE}", "Kim"),
        (f"[10:42] Sam: Six · 3 of 6 solved\n{LINK}{CODE}", "Sam"),
        (f"Mum: see <{LINK}Zo%C3%AB%20%2F%201/{CODE}?utm_source=x>", "Zoë / 1"),
        (f"({LINK}{CODE}).", ""),
        (f"https://example.org/?url={quote(f'{LINK}Zo%C3%AB/{CODE}', safe='')}&id=1", "Zoë"),
    ],
)
def test_a_result_is_found_with_its_name_as_people_send_it(text, name):
    around = "Due 2026-12-25, call 06-1234-5678, a one-off-the-cuff idea.\n"
    assert outcome(f"{around}{text}\n{around}") == ([Named(name, CODE)], [])


def test_every_slip_of_the_pen_is_pointed_out_and_not_counted():
    for at, right in enumerate(CODE):
        slips = [CODE[:at] + ("7" if right != "7" else "8") + CODE[at + 1 :]]
        slips += [CODE[:at] + CODE[at + 1 :], CODE[:at] + "7" + CODE[at:]]
        for slip in slips if right != "-" else ():
            for typed in (slip, slip.replace("-", " "), slip.replace("-", "")):
                assert outcome(f"Sam: {typed}") == ([], ["mistyped"]), typed


def test_another_set_s_result_and_a_repeat_are_pointed_out():
    other = write_result(SET._replace(title="Seven"), RESULT)
    text = f"Sam: {CODE}\nKim: {other}\nLee: {CODE.lower()}"
    assert outcome(text) == ([Named("Sam", CODE)], ["other_set", "repeated"])
    assert outcome(f"{LINK}Sam/{CODE}", [Named("Sam", CODE)])[1] == ["repeated"]


def test_equal_results_and_equal_names_both_count_but_a_pupil_s_earlier_result_does_not():
    twin = write_result(SET, RESULT._replace(pupil=5))
    later = write_result(SET, RESULT._replace(works=[*RESULT.works[:4], CLEAN, None]))
    for codes in ([CODE, twin, later], [later, twin, CODE]):
        counted, passed = outcome("\n".join(f"Sam: {code}" for code in codes))
        assert ({code for _, code in counted}, passed) == ({twin, later}, ["earlier"])


def test_a_pupil_who_gives_a_name_only_later_has_one_row():
    later = write_result(SET, RESULT._replace(works=[*RESULT.works[:4], CLEAN, None]))
    assert outcome(f"Sam: {CODE}", [Named("", CODE)]) == ([Named("Sam", CODE)], [])
    for first, second in (("", "Sam B."), ("Sam B.", "Sam"), ("Sam B.", "")):
        counted = outcome(f"{second}: {later}", [Named(first, CODE)])
        assert counted == ([Named("Sam B.", later)], ["earlier"])


def test_two_nameless_pupils_who_drew_one_number_both_count():
    other = write_result(SET, RESULT._replace(works=[CLEAN] * 6))
    assert outcome(f"{CODE}\n{other}") == ([Named("", CODE), Named("", other)], [])


def test_text_past_the_limit_is_refused():
    with pytest.raises(DavinciError, match="200,000"):
        collect(SET, [], "x" * (TEXT_LIMIT + 1))


def report(names, language="en", result=RESULT):
    results = [{"name": name, "result": write_result(SET, result)} for name in names]
    return give_report({"code": write_set(SET), "results": results}, Words(language))


def test_an_idea_is_as_hard_as_its_share_of_tries_with_trouble():
    result = RESULT._replace(works=[CLEAN, Work(True, 0, 1), Work(False, 0, 0), None, CLEAN, None])
    ideas = report(["Ann", "Bo"], result=result)["ideas"]
    assert [(i["technique"], i["puzzles"], i["troubled"], i["tries"]) for i in ideas] == [
        ("count", [2, 4, 6], 2, 2),
        ("order", [1, 3, 5], 2, 6),
    ]


@pytest.mark.parametrize("language", ["en", "nl"])
def test_no_name_becomes_a_formula_whichever_separator_a_spreadsheet_expects(language):
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "a;=1", 'a",=1', "Anne-Marie", 'Bo "B", jr']
    text = report(names, language)["csv"]
    for separator in ",;":
        cells = [c for row in csv.reader(io.StringIO(text), delimiter=separator) for c in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))]
    rows = list(csv.reader(io.StringIO(text), delimiter=",;"[language == "nl"]))
    assert {row[0].replace("'", "") for row in rows[1:]} == set(names)
    assert {"Anne-Marie", 'Bo "B", jr'} < {row[0] for row in rows}
