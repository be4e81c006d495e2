"""A person who plays by link, and a watch on all that their page ever holds."""

import re

from playwright.sync_api import expect

from davinci_core.match.turn_codes import read_turn
from tests.browser.gaming import SAME_SEEDS, Sitting

WATCH = r"""
window.everShown = new Set();
new MutationObserver(() => {
    if (document.querySelector(".game[data-task=over]")) return;
    const page = document.documentElement.cloneNode(true);
    for (const all of page.querySelectorAll("[data-tracker], .picker, script, style")) all.remove();
    for (const face of page.querySelectorAll(".board .face")) {
        const colour = face.classList.contains("W") ? "white" : "black";
        const figure = face.textContent;
        if (figure !== "?") everShown.add(`${colour} ${/\d/.test(figure) ? figure : "joker"}`);
    }
    for (const [tile] of page.outerHTML.matchAll(/(black|white) (\d+\b|joker)/gi)) {
        everShown.add(tile.toLowerCase());
    }
}).observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
"""


def match_in(link):
    return read_turn(link.rpartition("/")[2], seed=0)


def may_know(match, seat):
    """The tiles that a seat, or with None an onlooker, has seen: "black 5", "white joker"."""
    known = match.game.view(seat).position.known()
    return {re.sub("^(the|a) ", "", str(tile.spoken)) for tile in known}


class Friend(Sitting):
    def __init__(self, page, name):
        self.page, self.called = page, name
        self.game = page.locator(".game")
        self.dock = page.locator(".stage-dock")
        page.add_init_script(WATCH)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def task(self):
        """Hurries the bots and replays along."""
        while (task := self.game.get_attribute("data-task")) == "wait":
            self.stepped(lambda: self.page.keyboard.press("n"))
        return task

    def start(self, site, others, jokers=False):
        """Sets up a game with these other people, of whom "novice" is that bot."""
        page = self.page
        page.add_init_script(SAME_SEEDS)
        page.goto(f"{site}#/play")
        page.get_by_role("link", name="Play a friend by link").click()
        for seat, name in enumerate([self.called, *others], 1):
            if seat > 2:
                self.button("Add a player").click()
            if name == "novice":
                page.get_by_role("group", name=f"Seat {seat}").get_by_label("Sparrow").check()
            else:
                page.get_by_label(f"Name for seat {seat}").fill(name)
        page.get_by_label("Play with jokers").set_checked(jokers)
        self.button("Take the first turn").click()
        expect(self.game).to_be_visible()
        self.deal = match_in(page.url).deal

    def open(self, link):
        """Opens a link, and takes the seat if it is asked for. Tells whether it was."""
        self.deal = match_in(link).deal
        before = self.page.query_selector(".game")
        self.page.goto(link)
        if before:
            before.wait_for_element_state("hidden")
        if asked := self.game.get_attribute("data-task") == "handover":
            self.assert_never_shown_more(link, None)
            take = re.compile(f"I am {re.escape(self.called)}")
            self.stepped(self.page.get_by_role("button", name=take).click)
        return asked

    def take_turn(self, hits, then_miss=False):
        """Plays until there is a link to send, and returns it."""
        made = 0
        while (task := self.task()) not in ("send", "over"):
            if task in ("guess", "choose") and made < hits:
                made += 1
                self.hit()
            elif task == "guess" or (task == "choose" and then_miss):
                self.miss()
            elif task == "choose":
                self.keep()
            else:
                self.press(".pile, .stage-dock .primary")
        link = self.dock.locator("[data-link]").get_attribute("data-link")
        seats = match_in(link).seats
        self.assert_never_shown_more(link, [seat.name for seat in seats].index(self.called))
        return link

    def assert_never_shown_more(self, link, seat):
        shown = set(self.page.evaluate("[...everShown]"))
        assert shown <= may_know(match_in(link), seat)
        assert shown or seat is None
