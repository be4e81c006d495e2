"""A teacher at the class's pages."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from davinci_core.puzzles.kinds import read_puzzle
from davinci_core.puzzles.sets.links import write_set
from davinci_core.puzzles.sets.puzzle_set import PuzzleSet

MARKUP = "<img src=x onerror=alert(1)> & <b>co</b>"


def code_of(puzzles, title="Group 7", notes="", hints=True):
    read = [read_puzzle(*one.split(" ", 1)) if isinstance(one, str) else one for one in puzzles]
    return write_set(PuzzleSet.of(title, notes, hints, read))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def items(page, count):
    """The lines of the set that is being made, once it has this many."""
    expect(page.locator("[data-item]")).to_have_count(count)
    return page.locator("[data-item]").evaluate_all("(all) => all.map((one) => one.dataset.item)")


def waiting_link(page):
    return page.locator("[data-link]").get_attribute("data-link")


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.suggested_filename, download.value.path().read_bytes()


def scanned(picture):
    """What a reader that shares nothing with the page's library finds in a picture."""
    image = Image.open(io.BytesIO(picture)) if isinstance(picture, bytes) else picture
    return [code.text for code in zxingcpp.read_barcodes(image.convert("L"))]
