"""Time a strong bot's moves in Chromium, in every variant, as the page asks for them.

Only moves that take thought are timed, since the others would flatter the median. One opponent
stops after most hits, which makes for long rows with many hidden tiles.
"""

import argparse
import sys
from collections.abc import Iterator
from statistics import median

from benchmarks.budgets import Budget, enforce, variant_name
from benchmarks.in_browser import browser_api
from benchmarks.rivals import Casual
from davinci_core.bots.reasons import Why
from davinci_core.match.match import Match, Seat
from davinci_core.match.saves import write_save
from davinci_core.rules.table import HAND_SIZES

MEDIAN_MS, WORST_MS = 300, 1500
THOUGHTFUL = (Why.BEST_COLOUR, Why.BEST_PLACE, Why.LEAST_SECRET)


def requests(level: str, players: int, jokers: bool, seed: int) -> Iterator[dict[str, object]]:
    """The request for each decision of the bots in a game against one casual person."""
    match = Match.by_lot([Seat(), *[Seat(bot=level)] * (players - 1)], seed, jokers)
    match = match.set_out() if match.opening else match
    while not match.over:
        if match.actor in match.people:
            match = match.play(Casual(seed).move(match.game.view(match.actor)))
            continue
        bot = match.bot(match.actor)
        assert bot
        move, reason = bot.decide(match.game.view(match.actor))
        if reason.chance is not None or reason.why in THOUGHTFUL:
            body = {"save": write_save(match), "holder": None, "step": match.step, "action": "on"}
            yield {"kind": "play.act", "language": "en", "body": body}
        match = match.play(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="of each variant")
    parser.add_argument("--bot", default="champion", choices=["champion", "master"])
    arguments = parser.parse_args()
    print("| Players | Jokers | Moves | Median | Worst |\n|--:|---|--:|--:|--:|")
    budgets = []
    with browser_api() as api:
        for players in HAND_SIZES:
            for jokers in (False, True):
                games = (
                    requests(arguments.bot, players, jokers, s) for s in range(arguments.games)
                )
                timed = [reply for game in games for reply in api.timed(game)]
                if refusals := [reply for reply, _ in timed if "ok" not in reply]:
                    sys.exit(f"The core refused a move: {refusals[0]}")
                times = [milliseconds for _, milliseconds in timed]
                cells = f"{len(times)} | {median(times):.0f} ms | {max(times):.0f} ms"
                print(f"| {players} | {'yes' if jokers else 'no'} | {cells} |", flush=True)
                name = variant_name(players, jokers)
                budgets += [
                    Budget(f"the median move for {name}", median(times), MEDIAN_MS, "ms"),
                    Budget(f"the worst move for {name}", max(times), WORST_MS, "ms"),
                ]
    enforce(budgets)


if __name__ == "__main__":
    main()
