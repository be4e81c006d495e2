"""How fast pages open, and data moves, after one day and after ten years of daily play."""

import argparse
import json
import statistics
import tempfile
import time
import uuid
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.budgets import Budget, enforce
from davinci_core.bots import make_bot
from davinci_core.rules.game import Game
from tools.development.chromium import FLAGS, find_chromium
from tools.development.server import Server
from tools.site.assemble import build_site

GAMES_A_DAY = 3
# Pages must open as fast as on the first day. The margin is for noise between openings.
RATIO_BUDGET = 1.25
RATING_BUDGET_MS = 1000
HIDDEN_TILES = {"easy": 6, "medium": 11, "hard": 14, "table": 1}
BOTS = ("novice", "counter", "reader", "master")
PAGES = {"#/daily": "[data-tile]", "#/stats": ".stats-past a", "#/settings": ".settings"}

# Notes when the element that the address's page is known by first stands in the document.
WATCH = """(pages) => new MutationObserver((_, observer) => {
    if (!document.querySelector(pages[location.hash])) return;
    window.shownAfter = performance.now();
    observer.disconnect();
}).observe(document, { childList: true, subtree: true })"""


def played(seed: int) -> Game:
    game, bot = Game.deal(2, seed), make_bot("novice", seed)
    while game.winner is None:
        game = game.play(bot.move(game.view(game.turn)))
    return game


def solved(day: date, level: str, now: int, dice: Random) -> dict[str, object]:
    addresses = [f"{'ab'[tile % 2]}{tile // 2 + 1}" for tile in range(HIDDEN_TILES[level])]
    hints = dice.choice([0, 0, 0, 1, 2])
    return {
        "kind": "sure" if level == "table" else "crack",
        "level": level,
        "entries": {address: dice.randrange(12) for address in addresses},
        "marks": {address: dice.sample(range(12), 3) for address in addresses[::2]},
        "seconds": round(dice.lognormvariate(4 + len(addresses) / 6, 0.6)),
        "mistakes": dice.choice([0, 0, 1]),
        "hints": hints,
        "helpedWith": {dice.choice(["order", "only-place", "group"]): hints} if hints else {},
        "solvedOn": day.isoformat(),
        "changed": dict.fromkeys([*addresses, "solvedOn"], now),
    }


def finished(game: Game, now: int, dice: Random) -> dict[str, object]:
    return {
        "finished": now,
        "record": game.record,
        "save": dice.randbytes(500).hex(),
        "seats": [{"name": "", "bot": None}, {"name": "", "bot": dice.choice(BOTS)}],
        "jokers": False,
        "winner": game.winner,
        "resigned": None,
        "helped": dice.random() < 0.2,
        "accuracy": None,
        "winAccuracy": [dice.uniform(0.6, 1), dice.uniform(0.6, 1)],
    }


def history(days: int) -> Iterator[tuple[str, object]]:
    """Every day up to yesterday: all four dailies, and some reviewed games."""
    dice, games = Random(1), [played(seed) for seed in range(20)]
    for ago in range(days, 0, -1):
        day = date.today() - timedelta(ago)
        noon = round(datetime(day.year, day.month, day.day, 12).timestamp() * 1000)
        for level in HIDDEN_TILES:
            yield f"puzzle/{day}/{level}", solved(day, level, noon, dice)
        for number in range(GAMES_A_DAY):
            name = uuid.UUID(int=dice.getrandbits(128))
            yield f"finished/{name}", finished(dice.choice(games), noon + number, dice)
            yield f"closed/{name}", True


def export_of(days: int) -> str:
    records = [{"key": key, "value": value} for key, value in history(days)]
    export = {"format": "davinci-code-progress", "version": 1, "records": records}
    return json.dumps(export, separators=(",", ":"))


def player(playwright: Playwright, site: str, days: int, folder: Path) -> Page:
    """A profile on disk, since a private one keeps its database in memory, with a history."""
    context = playwright.chromium.launch_persistent_context(
        folder / f"profile-{days}",
        executable_path=find_chromium(),
        args=FLAGS,
        locale="en-GB",
        service_workers="block",
    )
    context.set_default_timeout(300_000)
    context.add_init_script(f"({WATCH})({json.dumps(PAGES)})")
    file = folder / f"{days}.json"
    file.write_text(export_of(days), encoding="ascii")
    page = context.new_page()
    page.goto(site + "#/settings")
    page.locator("html[data-core=ready]").wait_for()
    start = time.perf_counter()
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_text("Imported:").wait_for()
    imported = time.perf_counter()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export progress").click()
    megabytes = download.value.path().stat().st_size / 1e6
    print(
        f"{days} days: {megabytes:.2f} MB, import {imported - start:.1f} s, "
        f"export {time.perf_counter() - imported:.1f} s"
    )
    return page


def opening_ms(page: Page, address: str) -> float:
    page.goto(address)
    shown_after = float(page.wait_for_function("() => window.shownAfter").json_value())
    page.goto("about:blank")
    return shown_after


def rating_ms(page: Page, site: str) -> float:
    """From following the link to the statistics, with Python up, until the rating is drawn."""
    page.goto(site + "#/settings")
    page.locator("html[data-core=ready]").wait_for()
    start = time.perf_counter()
    page.goto(site + "#/stats")
    page.wait_for_function("() => document.querySelector('.rating-chart')")
    shown_after = 1000 * (time.perf_counter() - start)
    page.goto("about:blank")
    return shown_after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=3653, help="the length of the long history")
    parser.add_argument("--runs", type=int, default=15, help="openings of each page")
    arguments = parser.parse_args()
    with (
        Server(build_site(single_file=False).get, max_age=600) as server,
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
    ):
        pages = [player(playwright, server.url, days, Path(folder)) for days in (1, arguments.days)]
        for page in pages:
            page.goto("about:blank")
        print(f"Median of {arguments.runs} openings, in turn: 1 day, {arguments.days} days, ratio")
        slow = []
        for route in PAGES:
            address = server.url + route
            runs = [[opening_ms(page, address) for page in pages] for _ in range(arguments.runs)]
            first, last = map(statistics.median, zip(*runs, strict=True))
            print(f"{route:12} {first:5.0f} ms {last:5.0f} ms {last / first:5.2f}")
            if last / first > RATIO_BUDGET:
                slow.append(route)
        runs = [[rating_ms(page, server.url) for page in pages] for _ in range(arguments.runs)]
        first, last = map(statistics.median, zip(*runs, strict=True))
        print(f"{'The rating':12} {first:5.0f} ms {last:5.0f} ms")
        for page in pages:
            page.context.close()
    if slow:
        raise SystemExit(f"Over the budget of {RATIO_BUDGET} times: {', '.join(slow)}")
    enforce([Budget("the rating of the long history", last, RATING_BUDGET_MS, "ms")])


if __name__ == "__main__":
    main()
