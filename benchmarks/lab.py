"""A race in the lab against the same race on one core of the command line."""

import argparse
import time
from collections.abc import Callable
from urllib.parse import unquote

from playwright.sync_api import Page, sync_playwright

from benchmarks.budgets import Budget, enforce
from davinci_core.bots.arena import deal_games, deal_seeds
from davinci_core.cli.arena import contest, entrant
from tools.development.chromium import launch
from tools.development.server import Server
from tools.paths import WEB
from tools.site.assemble import build_site

GAMES = 200
MOST_TIMES_SLOWER = 4
STARTER = WEB / "src" / "pages" / "lab" / "answers" / "legal.py"
_PATIENCE_MS = 180_000
# From the press of the button until the result is on the page.
_RACE = """async () => {
    const start = performance.now();
    document.querySelector(".lab-form").requestSubmit();
    await new Promise((done) => {
        new MutationObserver(() => document.querySelector("[data-result]") && done())
            .observe(document.body, { subtree: true, attributes: true, childList: true });
    });
    return (performance.now() - start) / 1000;
}"""


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _records_in(page: Page) -> set[str]:
    """Those of all the race's games, from their links to the review."""
    links: list[str] = []
    for outcome in ("Lost", "Won"):
        page.get_by_role("radio", name=outcome).check()
        while (more := page.locator(".race-games button")).count():
            more.dispatch_event("click")
        links += page.locator(".race-games a").evaluate_all("(all) => all.map((a) => a.hash)")
    return {unquote(link.split("/")[2]) for link in links}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="races on each side (default: 3)")
    rounds = parser.parse_args().rounds
    bots = [entrant(str(STARTER)), entrant("counter")]
    in_page, in_terminal = [], []
    with Server(build_site(single_file=False).get) as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(service_workers="block", locale="en-GB")
        page.set_default_timeout(_PATIENCE_MS)
        page.goto(server.url + "#/lab")
        loading = _seconds(page.locator("[data-guest=ready]").wait_for)
        page.locator("[data-core=ready]").wait_for()
        page.get_by_role("combobox", name="Opponent").select_option("counter")
        page.get_by_role("combobox", name="Games").select_option(str(GAMES))
        for _ in range(rounds):
            # As `davinci arena --jobs 1`, without the time that the command takes to start.
            in_terminal.append(_seconds(lambda: contest(bots, GAMES, 0, jokers=False, jobs=1)))
            in_page.append(page.evaluate(_RACE))
        records = _records_in(page)
        fetched = sum(size for name, size in server.sent if name.startswith(("lab/", "assets/Lab")))
    deals = (deal_games(bots, seed, jokers=False) for seed in deal_seeds(0, GAMES, len(bots)))
    differing = sum(played.game.record not in records for deal in deals for played in deal)
    # Each race is set against the one just before it, which had the machine in the same state.
    slower = max(own / other for own, other in zip(in_page, in_terminal, strict=True))
    print(f"The lab fetched {fetched / 1e6:.1f} MB, and was ready after {loading:.1f} s.")
    print(f"{GAMES} games on the command line:", ", ".join(f"{s:.2f} s" for s in in_terminal))
    print(f"{GAMES} games in the page:", ", ".join(f"{s:.2f} s" for s in in_page))
    print(f"In its worst round, the page took {slower:.1f} times as long.")
    print(f"{GAMES - differing} games are the same, move for move.")
    enforce(
        [
            Budget("the page's time", slower, MOST_TIMES_SLOWER, "times as long"),
            Budget("the number of games that differ", differing, 0, "games"),
        ]
    )


if __name__ == "__main__":
    main()
