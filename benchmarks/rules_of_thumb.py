"""Measure what each rule of thumb is worth in games won. Fails if a lesson's figure is off."""

import argparse
import sys
from typing import NamedTuple

from benchmarks.rule_follower import EVEN_CHANCE, Habits, RuleFollower
from davinci_core.bots.arena import Entrant, WinRate, deal_seeds, play_deal, win_rates
from davinci_core.lessons.rules_of_thumb import WINS

GAMES = 10_000
_FIRST_DEAL = 0
"""The rules were chosen on deals from 500,000 up."""


class Match(NamedTuple):
    player: Habits
    rival: Habits


MATCHES = {
    "stop": Match(Habits(), Habits(goes_on="always")),
    "go-on": Match(Habits(), Habits(goes_on="if sure")),
    "colour": Match(Habits(), Habits(picks_colour=False)),
    "listen": Match(Habits(), Habits(listens=False)),
    "all": Match(Habits(), Habits("always", picks_colour=False, listens=False)),
    "bluff": Match(Habits(bluffs_under=EVEN_CHANCE), Habits()),
    "bluff-unheard": Match(Habits(listens=False, bluffs_under=EVEN_CHANCE), Habits(listens=False)),
    "bluff-often": Match(Habits(bluffs_under=1), Habits()),
}


def measured(match: Match, games: int) -> WinRate:
    """Both players draw the same lots, so a deal on which their habits never differ ends one all.
    That leaves only the noise of the games that the rule changed."""

    def wins(deal: int) -> list[int]:
        def entrant(habits: Habits) -> Entrant:
            return Entrant(str(habits), lambda _: RuleFollower(deal, habits))

        return play_deal([entrant(habits) for habits in match], deal, jokers=False)

    return win_rates([wins(deal) for deal in deal_seeds(_FIRST_DEAL, games, 2)])[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"only these: {', '.join(MATCHES)}"
    )
    parser.add_argument("--games", type=int, default=GAMES, help="of each match")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - MATCHES.keys():
        parser.error(f"no such match: {', '.join(sorted(unknown))}")
    print("| Name | Wins | The lessons say |\n|---|--:|--:|")
    untrue = []
    for name in arguments.names or MATCHES:
        found = measured(MATCHES[name], arguments.games)
        print(
            f"| `{name}` | {found.rate:.1%} ± {100 * found.margin:.1f} | {WINS[name]} |", flush=True
        )
        if abs(100 * found.rate - WINS[name]) > max(100 * found.margin, 0.5):
            untrue.append(name)
    if untrue:
        sys.exit(f"The lessons' figure is outside the margin for: {', '.join(untrue)}")


if __name__ == "__main__":
    main()
