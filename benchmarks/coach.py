"""Time the coach's overlays, its advice and the review in Chromium, in every variant.

Overlays are timed through the API, at every guess of a person who stops after most hits, which
makes for many hidden tiles. The review is timed on the page, with Python up: from following its
link to the table on screen, and to the last grade. Meanwhile the page must show its progress,
answer a press of Next and keep drawing. Each figure is the worst that was seen.
"""

import argparse
import sys
from collections.abc import Iterator
from urllib.parse import quote

from playwright.sync_api import sync_playwright

from benchmarks.budgets import Budget, enforce, variant_name
from benchmarks.in_browser import browser_api
from benchmarks.rivals import Casual
from davinci_core import Game, make_bot
from davinci_core.bots import LEVELS
from davinci_core.match.match import Match, Seat
from davinci_core.match.saves import write_save
from davinci_core.rules.table import HAND_SIZES, Phase
from tools.development.chromium import launch
from tools.development.server import Server
from tools.site.assemble import build_site

OVERLAY_MS, ADVICE_MS = 50, 1500
FIRST_SCREEN_MS, DUEL_REVIEW_MS, FREEZE_MS = 1000, 5000, 200
WAIT_MS = 1000
"""While a review is judged: for its progress bar to advance, and for Next to show a move."""
REVIEWS, MID_GAME = 5, 8
"""So many casual games open at the deal, and so many of the strongest bot at this move."""
OVERLAYS, ADVICE = ("coach.chances", "coach.exposure"), "coach.advice"
VARIANTS = [(players, jokers) for players in HAND_SIZES for jokers in (False, True)]
OPEN_REVIEW = """async ([hash, step]) => {
    const find = (selector) => document.querySelector(selector);
    const gaveUp = performance.now() + 120_000;
    let [frame, stall, progress, advanced] = [0, 0, undefined, 0];
    const until = async (done) => {
        while (!done()) {
            const before = performance.now();
            await new Promise(requestAnimationFrame);
            const now = performance.now();
            const refusal = find("main [role=alert]")?.textContent;
            if (refusal || now > gaveUp) throw new Error(refusal || `No review at ${hash}`);
            frame = Math.max(frame, now - before);
            if (find(".review [aria-busy=true]")) stall = Math.max(stall, now - advanced);
            const value = find(".review progress")?.value;
            if (value !== progress) [progress, advanced] = [value, now];
        }
        return performance.now();
    };
    location.hash = "#/settings";
    await until(() => !find(".review"));
    const start = performance.now();
    location.hash = `${hash}/move/${step}`;
    const shown = await until(() => find(".review [data-tile]") && find(".review .commentary"));
    [frame, stall, advanced] = [0, 0, shown];
    find(".review-steps [data-primary]").click();
    const stepped = await until(() => find(`.review[data-step="${step + 1}"]`));
    const judged = await until(() => find(".review-performances[aria-busy=false]"));
    return [shown - start, judged - start, stall, stepped - shown, frame];
}"""


def game(players: int, jokers: bool, seed: int) -> Iterator[Match]:
    """A game of one casual person and casual rivals, after each move."""
    match = Match.by_lot([Seat(), *[Seat(bot="counter")] * (players - 1)], seed, jokers)
    match = match.set_out() if match.opening else match
    while not match.over:
        match = match.play(Casual(seed).move(match.game.view(match.actor)))
        yield match


def strong_game(players: int, jokers: bool, seed: int) -> Game:
    played, bot = Game.deal(players, seed, jokers=jokers), make_bot(LEVELS[-1], seed)
    while played.winner is None:
        played = played.play(bot.move(played.view(played.turn)))
    return played


def requests(matches: list[Match]) -> Iterator[dict[str, object]]:
    for match in matches:
        phase, body = match.game.table.phase, {"save": write_save(match), "holder": None}
        overlays = OVERLAYS if phase in (Phase.GUESS, Phase.CHOOSE) else ()
        advice = (ADVICE,) if phase in (Phase.DRAW, Phase.CHOOSE) else ()
        # The page has looked at a screen before it asks the coach.
        for kind in ("play.look", *overlays, *advice) if match.actor in match.people else ():
            yield {"kind": kind, "language": "en", "body": body}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="of each variant")
    seeds = range(parser.parse_args().games)
    games = {variant: [list(game(*variant, seed)) for seed in seeds] for variant in VARIANTS}
    times = {}
    with browser_api() as api:
        for variant, played in games.items():
            asked = [request for matches in played for request in requests(matches)]
            timed = [t for matches in played for t in api.timed(requests(matches))]
            if refusals := [reply for reply, _ in timed if "ok" not in reply]:
                sys.exit(f"The core refused a request: {refusals[0]}")
            times[variant] = [
                max(ms for one, (_, ms) in zip(asked, timed, strict=True) if one["kind"] == kind)
                for kind in (*OVERLAYS, ADVICE)
            ]

    review = "Review: first screen | Whole review | Progress stands still | A step | Longest frame"
    print(f"| Players | Jokers | Chances | What they know | Advice | {review} |")
    print("|--:|---" + "|--:" * 8 + "|")
    budgets = []
    with Server(build_site(single_file=False).get) as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(service_workers="block")
        page.goto(server.url)
        page.wait_for_selector("html[data-core=ready]")
        # A visit's first tap starts the audio device, and a player has tapped before any review.
        page.locator("h1").click()
        for (players, jokers), played in games.items():
            casual = [matches[-1].game for matches in played[:REVIEWS]]
            strong = [strong_game(players, jokers, seed) for seed in seeds[:REVIEWS]]
            links = [*((one, 0) for one in casual), *((one, MID_GAME) for one in strong)]
            opened = [
                page.evaluate(OPEN_REVIEW, [f"#/review/{quote(one.record, safe='')}", step])
                for one, step in links
            ]
            first, whole, stall, step, frame = worst = list(map(max, zip(*opened, strict=True)))
            *overlays, advice = times[players, jokers]
            cells = " | ".join(f"{ms:,.0f} ms" for ms in (*overlays, advice, *worst))
            print(f"| {players} | {'yes' if jokers else 'no'} | {cells} |", flush=True)
            name = variant_name(players, jokers)
            budgets += [
                Budget(f"the worst overlay for {name}", max(overlays), OVERLAY_MS, "ms"),
                Budget(f"the slowest advice for {name}", advice, ADVICE_MS, "ms"),
                Budget(f"a review's first screen for {name}", first, FIRST_SCREEN_MS, "ms"),
                Budget(f"a review without progress for {name}", stall, WAIT_MS, "ms"),
                Budget(f"a step while judging for {name}", step, WAIT_MS, "ms"),
                Budget(f"a review's longest frame for {name}", frame, FREEZE_MS, "ms"),
            ]
            if players == 2:
                budgets.append(Budget(f"a whole review for {name}", whole, DUEL_REVIEW_MS, "ms"))
    enforce(budgets)


if __name__ == "__main__":
    main()
