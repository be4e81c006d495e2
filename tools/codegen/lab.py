"""The bot lab's types and constants, in a module that only the lab loads."""

import json

from davinci_core.api.lab import leagues, races, table, wheels
from davinci_core.json_shapes import signature
from davinci_core.lab.challenges import CHALLENGES
from davinci_core.lab.league import HANGS_IN_A_ROW, MOST_ENTRANTS
from davinci_core.lab.limits import MOVE_SECONDS
from davinci_core.lab.own_bot import SOURCE_LIMIT
from tools.codegen.api_types import Types

_REQUESTS = {
    "race": (races.race, races.RaceProgress),
    "league": (leagues.league, leagues.LeagueProgress),
    "move": (table.move, object),
    "install": (wheels.install, object),
}
"""Each kind's handler, and what that reports on the way."""
_CONSTANTS = {
    "CHALLENGES": CHALLENGES,
    "HANGS_IN_A_ROW": HANGS_IN_A_ROW,
    "MOST_ENTRANTS": MOST_ENTRANTS,
    "MOVE_SECONDS": MOVE_SECONDS,
    "SOURCE_LIMIT": SOURCE_LIMIT,
    "WHEEL_MEGABYTES": wheels.WHEEL_MEGABYTES,
}


def typescript() -> str:
    types = Types()
    kinds = []
    for kind, (handler, progress) in _REQUESTS.items():
        request, reply, report = map(types.of, (*signature(handler), progress))
        kinds.append(f"  {kind}: {{ request: {request}; report: {report}; reply: {reply} }};\n")
    return "\n".join(
        [
            *(f"export const {name} = {json.dumps(v)} as const;" for name, v in _CONSTANTS.items()),
            *types.interfaces.values(),
            f"export interface LabApi {{\n{''.join(kinds)}}}\n",
        ]
    )
