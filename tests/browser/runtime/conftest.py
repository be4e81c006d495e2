"""A host whose files a test may change, and just enough play to show that a game goes on."""

import pytest
from playwright.sync_api import expect

from tools.development.server import Server


@pytest.fixture
def default_python():
    return "own"


@pytest.fixture
def files(site_files):
    return dict(site_files)


@pytest.fixture
def host(files):
    with Server(files.get, base="/davinci/", max_age=600) as server:
        yield server


@pytest.fixture(scope="session")
def player():
    return Player


class Player:
    def __init__(self, page):
        self.page = page
        self.game = page.locator("[data-step]")

    def start(self):
        """Leaves the game at the player's first draw."""
        self.page.evaluate("location.hash = '#/settings'")
        self.page.get_by_label("Instant", exact=True).check()
        self.page.go_back()
        self.page.get_by_role("button", name="Start the game").click()
        self.await_turn()

    def await_turn(self):
        # A bot that starts can, once in a long while, win before the player has moved.
        draw = self.page.get_by_role("button", name="Draw black")
        rematch = self.page.get_by_role("button", name="Rematch")
        expect(draw.or_(rematch)).to_be_visible()
        if rematch.is_visible():
            rematch.click()
            expect(rematch).to_be_hidden()
            self.await_turn()

    def draw(self):
        self.page.get_by_role("button", name="Draw black").click()

    def expect_drawn(self):
        expect(self.game).to_have_attribute("data-task", "guess")

    def tiles(self):
        return self.page.locator("[data-tile]").all_inner_texts()
