"""A person at the game page. The test knows the deal, so it can hit or miss at will."""

import re

from playwright.sync_api import expect

from davinci_core.match.links import write_code
from davinci_core.rules.deal import Deal
from davinci_core.rules.tiles import Colour, Tile, tile_set, values

SAME_SEEDS = "let seeds = 0; crypto.getRandomValues = (numbers) => numbers.fill(++seeds);"
SCREEN = """() => {
    const { step, task } = document.querySelector(".game").dataset;
    return step + task;
}"""
READ_TILES = """(tiles) => tiles.map((tile) => ({
    at: tile.dataset.tile,
    serial: Number(tile.dataset.key),
    looks: [...tile.querySelector(".face").classList],
    figure: tile.querySelector(".face").textContent,
    name: tile.ariaLabel ?? tile.querySelector(".spoken").textContent,
    pickable: tile.getAttribute("aria-disabled") === "false",
}))"""


def deal_of(hands, pool="", jokers=False):
    """`deal_of("B0 B1 B2 B3 / W0 W1 W2 W3", "B7")`. The rest of the pool ascends."""
    named = {str(tile): tile for tile in tile_set(jokers)}
    rows = tuple(tuple(named.pop(name) for name in row.split()) for row in hands.split("/"))
    first = [named.pop(name) for name in pool.split()]
    return Deal(rows, (*first, *named.values()), jokers)


class Sitting:
    def __init__(self, page, site, deal, bots, speed="Instant"):
        self.page, self.deal = page, deal
        self.game = page.locator(".game")
        self.dock = page.locator(".stage-dock")
        page.add_init_script(SAME_SEEDS)
        page.goto(f"{site}#/settings")
        page.get_by_label(speed, exact=True).check()
        page.goto(f"{site}#/play/{write_code(deal, bots)}")
        expect(self.game).to_be_visible()

    def task(self):
        """Waits until the bots have moved."""
        return self.page.locator(".game:not([data-task=wait])").get_attribute("data-task")

    def tiles(self):
        """What the page says of each tile, and what the tile really is."""
        tiles = self.page.locator(".board [data-key]").evaluate_all(READ_TILES)
        dealt = [tile for hand in self.deal.hands for tile in hand]
        pool = list(self.deal.pool)
        for tile in sorted(tiles, key=lambda tile: tile["serial"]):
            if tile["serial"] < len(dealt):
                tile["truth"] = dealt[tile["serial"]]
            else:
                colour = Colour("W" in tile["looks"])
                tile["truth"] = next(one for one in pool if one.colour == colour)
                pool.remove(tile["truth"])
        return tiles

    def targets(self):
        return [tile for tile in self.tiles() if tile["pickable"]]

    def stepped(self, act):
        """Does something, and waits for the next screen."""
        before = self.page.evaluate(SCREEN)
        act()
        self.page.wait_for_function(f"(before) => ({SCREEN})() !== before", arg=before)

    def press(self, selector):
        self.stepped(self.page.locator(selector).first.click)

    def name(self, at, value):
        self.page.click(f'[data-tile="{at}"]')
        self.page.click(f'.picker [data-value="{value}"]')

    def hit(self):
        tile = self.targets()[0]
        self.stepped(lambda: self.name(tile["at"], tile["truth"].value))

    def miss(self):
        """Names a tile that is in sight, which takes a word from the coach."""
        seen = {t["truth"] for t in self.tiles() if "hidden" not in t["looks"]}
        at, value = next(
            (tile["at"], value)
            for tile in self.targets()
            for value in values(self.deal.jokers)
            if Tile(value, tile["truth"].colour) in seen
        )
        self.name(at, value)
        self.press("dialog .cluster .button:not(.primary)")

    def play(self, guess, watch=lambda task: None):
        """Plays to the end. `guess(task)` is called for each guess and choice."""
        while (task := self.task()) != "over":
            watch(task)
            if task in ("guess", "choose"):
                guess(task)
                continue
            if task == "reveal":
                self.page.click(f'[data-tile="{self.targets()[0]["at"]}"]')
            self.press(".pile, .handover .primary, .stage-dock .primary")

    def keep(self):
        """Ends the turn after a hit."""
        if self.deal.jokers and self.page.locator(".drawn").count():
            self.page.click(".end-turn")
        self.press(".stage-dock .primary")

    def assert_no_secret_shows(self, seat):
        """Hidden tiles show no value, and only this seat's row has tiles shown in secret."""
        row = "abcd"[seat]
        for tile in self.tiles():
            if "hidden" in tile["looks"]:
                told = re.sub(r"^.*?: |, missed with .*", "", tile["name"])
                assert tile["figure"] == "?"
                assert not re.search(r"\d|joker", told), tile
            elif "secret" in tile["looks"]:
                assert tile["at"] is None or tile["at"][0] == row, tile
