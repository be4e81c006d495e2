"""A set's worksheets, the tiles and the plans, as PDFs on A4 and Letter."""

from itertools import pairwise

import pypdfium2
import pytest
from playwright.sync_api import expect

from davinci_core.puzzles.sets.links import read_set
from tests.browser.classroom.teaching import MARKUP, code_of, scanned
from tests.browser.puzzling import PUZZLES

PAPERS = ("A4", "Letter")
HEADS = ("Da Vinci Code", "Answers")
MARGIN_POINTS = 36


def printed(page, paper):
    """Each sheet's text and picture. Nothing may stand in a margin."""
    sheets = []
    for sheet in pypdfium2.PdfDocument(page.pdf(format=paper, print_background=False)):
        picture = sheet.render(scale=2, grayscale=True).to_pil()
        left, top, right, bottom = picture.point(lambda grey: 255 * (grey < 200)).getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) >= 2 * MARGIN_POINTS
        sheets.append((" ".join(sheet.get_textpage().get_text_range().split()), picture))
    return sheets


def test_versions_a_and_b_and_their_answers_each_start_a_page(page, site):
    puzzles = [PUZZLES[name] for name in ("misses/2", "sure-things/1", "who-knows-what/1")]
    page.goto(f"{site}#/worksheet/set/{code_of(puzzles, MARKUP, '<u>Show your work</u>')}")
    expect(page.locator(".sheet-answers .board")).to_have_count(6)
    for paper in PAPERS:
        texts = [text for text, _ in printed(page, paper)]
        titles = [f"{head} · {MARKUP} · Version {v}" for head in HEADS for v in "AB"]
        starts = [[text.startswith(title) for text in texts].index(True) for title in titles]
        assert starts == sorted(starts)
        assert starts[0] == 0
        a, b, *answers = (" ".join(texts[i:j]) for i, j in pairwise([*starts, None]))
        assert "<u>Show your work</u>" in b
        assert "D is odd" in a
        assert "is even" in b
        assert "That means" not in a + b
        for own, first in zip(answers, (puzzles[0], puzzles[0].mirrored()), strict=True):
            assert str(first.solution()[0]) in own


def test_the_tiles_fit_one_page_and_black_ones_are_black(new_page, site):
    page = new_page(color_scheme="dark", python="off")
    page.goto(site + "#/class/tiles")
    expect(page.locator(".paper-tiles svg")).to_have_count(26)
    for paper in PAPERS:
        [(text, picture)] = printed(page, paper)
        numbers = "".join([*map(str, range(12)), "–"])
        assert text.replace(" ", "").endswith(numbers * 2)
        shades = picture.histogram()
        # Thirteen black tiles, each with two faces of 20 by 22 mm, less their marks.
        black_square_mm = sum(shades[:60]) * (25.4 / 144) ** 2
        assert 0.85 < black_square_mm / (13 * 2 * 20 * 22) < 1.3


@pytest.mark.parametrize("locale", ["en-GB", "nl-NL"])
def test_each_plan_is_one_page_whose_qr_code_opens_its_set(new_page, site, locale):
    page = new_page(locale=locale, python="off")
    for name in ("order", "proof", "chance"):
        page.goto(site + "#/class/tiles")
        page.goto(f"{site}#/class/plan/{name}")
        expect(page.locator("svg.qr-code")).to_be_visible()
        for paper in PAPERS:
            [(text, picture)] = printed(page, paper)
            [address] = scanned(picture)
            assert text.startswith(read_set(address.removeprefix(site + "#/set/")).title)
            assert "–45" in text
            assert ("Doel:" if locale == "nl-NL" else "Goal:") in text
