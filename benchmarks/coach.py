"""Time the coach's overlays and the review in Chromium, in every variant.

Overlays are timed through the API, at every guess of a person who stops after most hits, which
makes for many hidden tiles. The review is timed on the page, with Python up: from following its
link to the table on screen, and to the last verdict. Each figure is the worst that was seen.
"""

import argparse
import sys
from collections.abc import Iterator
from urllib.parse import quote

from playwright.sync_api import sync_playwright

from benchmarks.budgets import Budget, enforce, variant_name
from benchmarks.in_browser import browser_api
from benchmarks.rivals import Casual
from davinci_core.match.match import Match, Seat
from davinci_core.match.saves import write_save
from davinci_core.rules.table import HAND_SIZES, Phase
from tools.development.chromium import launch
from tools.development.server import Server
from tools.site.assemble import build_site

OVERLAY_MS, REVIEW_MS = 50, 1000
VARIANTS = [(players, jokers) for players in HAND_SIZES for jokers in (False, True)]
OPEN_REVIEW = """async (hash) => {
    const until = async (selector, there = true) => {
        while (Boolean(document.querySelector(selector)) !== there) {
            await new Promise(requestAnimationFrame);
        }
    };
    location.hash = "#/settings";
    await until(".review", false);
    const start = performance.now();
    location.hash = hash;
    await until(".review [data-tile]");
    const first = performance.now() - start;
    await until(".review progress", false);
    return [first, performance.now() - start];
}"""


def game(players: int, jokers: bool, seed: int) -> Iterator[Match]:
    """A game of one casual person and casual rivals, after each move."""
    match = Match.by_lot([Seat(), *[Seat(bot="counter")] * (players - 1)], seed, jokers)
    match = match.set_out() if match.opening else match
    while not match.over:
        match = match.play(Casual(seed).move(match.game.view(match.actor)))
        yield match


def overlays(matches: list[Match]) -> Iterator[dict[str, object]]:
    for match in matches:
        if match.actor in match.people and match.game.table.phase in (Phase.GUESS, Phase.CHOOSE):
            body = {"save": write_save(match), "holder": None}
            # The page has looked at a screen before it asks for its overlay.
            for kind in ("play.look", "coach.chances", "coach.exposure"):
                yield {"kind": kind, "language": "en", "body": body}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="of each variant")
    seeds = range(parser.parse_args().games)
    games = {variant: [list(game(*variant, seed)) for seed in seeds] for variant in VARIANTS}
    times = {}
    with browser_api() as api:
        for variant, played in games.items():
            timed = [t for matches in played for t in api.timed(overlays(matches))]
            if refusals := [reply for reply, _ in timed if "ok" not in reply]:
                sys.exit(f"The core refused a request: {refusals[0]}")
            times[variant] = [max(ms for _, ms in timed[kind::3]) for kind in (1, 2)]

    print("| Players | Jokers | Chances | What they know | Review: first screen | Whole review |")
    print("|--:|---|--:|--:|--:|--:|")
    budgets = []
    with Server(build_site(single_file=False).get) as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(service_workers="block")
        page.goto(server.url)
        page.wait_for_selector("html[data-core=ready]")
        for (players, jokers), played in games.items():
            links = [f"#/review/{quote(matches[-1].game.record)}" for matches in played[:5]]
            first, whole = map(
                max, zip(*(page.evaluate(OPEN_REVIEW, x) for x in links), strict=True)
            )
            own = times[players, jokers]
            cells = " | ".join(f"{ms:,.0f} ms" for ms in (*own, first, whole))
            print(f"| {players} | {'yes' if jokers else 'no'} | {cells} |", flush=True)
            name = variant_name(players, jokers)
            budgets += [
                Budget(f"the worst overlay for {name}", max(own), OVERLAY_MS, "ms"),
                Budget(f"a review's first screen for {name}", first, REVIEW_MS, "ms"),
            ]
    enforce(budgets)


if __name__ == "__main__":
    main()
