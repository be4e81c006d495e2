"""The product from file://."""

import pytest
from playwright.sync_api import expect

from tests.browser.puzzling import open_puzzle, solve
from tools.site.assemble import build_site, write_site

NO_WAY_TO_SHARE = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist") / "my games"
    write_site(build_site(), folder)
    return folder


def shared_deal(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Share this deal").click()
    return page.get_by_role("dialog").get_by_role("textbox").input_value()


def test_the_single_file_says_that_it_has_no_lab(new_page, dist):
    assert b"cm-scroller" not in (dist / "davinci.html").read_bytes()
    page = new_page(python="off")
    page.goto((dist / "davinci.html").as_uri() + "#/lab")
    expect(page.get_by_role("alert")).to_contain_text("too large for this single file")


def test_the_index_forwards_to_a_game_that_survives_a_reload(new_page, dist, player):
    # Before it forwards, the browser may already refuse the hosted page's scripts.
    page = new_page(expected_errors=r"/index\.html|/assets/")
    page.add_init_script(NO_WAY_TO_SHARE)
    page.goto((dist / "index.html").as_uri() + "#/play", wait_until="commit")
    expect(page).to_have_url((dist / "davinci.html").as_uri() + "#/play")
    person = player(page)
    person.start()
    person.draw()
    person.expect_drawn()
    tiles = person.tiles()
    page.reload()
    person.expect_drawn()
    assert person.tiles() == tiles
    text = shared_deal(page)
    assert "#/play/" in text
    assert "file:" not in text
    assert "games" not in text


def test_a_puzzle_is_solved_and_a_lesson_opens(page, dist):
    file = (dist / "davinci.html").as_uri()
    solve(page, open_puzzle(page, file, "2028-02-29/easy"))
    page.goto(file + "#/learn/sorting")
    expect(page.locator(".gap")).to_have_count(4)


def test_the_file_alone_shares_its_public_address(page, tmp_path, player):
    alone = tmp_path / "renamed.html"
    alone.write_bytes(build_site("https://example.org/coda/")["davinci.html"])
    page.add_init_script(NO_WAY_TO_SHARE)
    page.goto(alone.as_uri() + "#/play")
    player(page).start()
    assert "https://example.org/coda/#/play/" in shared_deal(page)
