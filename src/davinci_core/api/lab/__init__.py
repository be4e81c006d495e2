"""The guest Python's way in: JSON text in and out, as in `api`, with reports on the way.

Users' code runs here, so the page takes all that comes back as no more than text to show.
"""

import json
from collections.abc import Callable
from typing import Any

from davinci_core.api.lab import leagues, races, table, wheels
from davinci_core.api.lab.entrants import Host, Page
from davinci_core.errors import DavinciError
from davinci_core.words import Words

HANDLERS: dict[str, Callable[[Any, Page], Any]] = {
    "race": races.race,
    "league": leagues.league,
    "move": table.move,
    "install": wheels.install,
}


async def answer(text: str, host: Host) -> str:
    request = json.loads(text)
    page = Page(host, Words(request["language"]))
    try:
        reply = HANDLERS[request["kind"]](request["body"], page)
        return json.dumps({"ok": await reply if request["kind"] == "install" else reply})
    except DavinciError as error:
        return json.dumps({"error": page.words.say(error.message)})
