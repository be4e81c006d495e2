"""What comes out of a printer with its default settings, which leave background graphics out."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser.puzzling import open_puzzle

SCALE = 3
DARK = 110
WITH_A_MISSED_11 = "2026-12-25"
TITLES = {f"daily/{WITH_A_MISSED_11}": "25 December 2026", "pack/ties": "Ties"}


def printed(page, paper="A4", **options):
    return pypdfium2.PdfDocument(page.pdf(format=paper, print_background=False, **options))


def first_sheet(page):
    return printed(page, page_ranges="1")[0]


def text_of(sheet):
    return " ".join(sheet.get_textpage().get_text_range().split())


def greys(sheet):
    """The sheet's rows of dots, from 0 for black to 255 for white."""
    picture = sheet.render(scale=SCALE, grayscale=True)
    dots = bytes(picture.buffer)
    return [dots[y * picture.stride :][: picture.width] for y in range(picture.height)]


def ink_of(page, shown, element):
    """The dots of the box in which an element leaves ink. `shown` is the first sheet's greys."""
    element.evaluate("(element) => { element.style.visibility = 'hidden' }")
    hidden = greys(first_sheet(page))
    element.evaluate("(element) => { element.style.visibility = '' }")
    pairs = [(row, other) for row, other in zip(shown, hidden, strict=True) if row != other]
    columns = [x for row, other in pairs for x in range(len(row)) if abs(row[x] - other[x]) > 40]
    return [row[min(columns) : max(columns) + 1] for row, _ in pairs]


def assert_struck(miss):
    """An 11 has a clear gap down its middle, unless a stroke joins its digits."""
    assert all(min(column) < DARK + 60 for column in list(zip(*miss, strict=True))[2:-2])


def dark_share(dots):
    return sum(dot < DARK for row in dots for dot in row) / sum(map(len, dots))


def open_worksheet(page, site, name):
    page.goto(f"{site}#/worksheet/{name}")
    expect(page.get_by_role("heading", name=f"Answers · {TITLES[name]}")).to_be_visible()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_printed_miss_has_a_stroke_and_black_and_white_have_a_key(new_page, site, theme):
    page = new_page(color_scheme=theme)
    open_worksheet(page, site, f"daily/{WITH_A_MISSED_11}")
    first = first_sheet(page)
    shown = greys(first)
    assert_struck(ink_of(page, shown, page.locator(".sheet-puzzles .tile s", has_text="11").first))
    assert "black: face up, hidden" in text_of(first)
    assert "white: face up, hidden" in text_of(first)
    assert dark_share(shown) < 0.2
    black, white = (page.locator(f".sheet-puzzles .face.open.{colour}").first for colour in "BW")
    assert dark_share(ink_of(page, shown, black)) > 0.6
    assert dark_share(ink_of(page, shown, white)) < 0.3


def test_a_worksheet_has_no_blank_page_and_its_answers_start_a_page(new_page, site):
    page = new_page(color_scheme="dark")
    for name in TITLES:
        open_worksheet(page, site, name)
        for paper in ("A4", "Letter"):
            texts = [text_of(sheet) for sheet in printed(page, paper)]
            assert all(texts), (name, paper)
            assert sum(text.startswith("Answers") for text in texts) == 1
    page.get_by_label("With worked answers").uncheck()
    assert all(text_of(sheet) for sheet in printed(page))


def test_a_puzzle_and_the_rules_print_dark_on_white_in_the_dark_theme(new_page, site):
    page = new_page(color_scheme="dark", python="off")
    open_puzzle(page, site, f"{WITH_A_MISSED_11}/easy")
    [sheet] = printed(page)
    assert_struck(ink_of(page, greys(sheet), page.locator(".tile s", has_text="11").first))
    assert "Work out every hidden tile." in text_of(sheet)
    assert "Pencil" not in text_of(sheet)

    page.goto(site + "#/learn/rules")
    heading = page.locator("h1")
    expect(heading).to_contain_text("rules", ignore_case=True)
    sheets = printed(page)
    shown = greys(sheets[0])
    assert dark_share(ink_of(page, shown, heading)) > 0.1
    assert all(text_of(sheet) for sheet in sheets)
    assert dark_share(shown) < 0.2
