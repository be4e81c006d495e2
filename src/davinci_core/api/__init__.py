"""The page's one way to reach the core: JSON text in, JSON text out.

A request is `{"kind", "language", "body"}`, and its reply `{"ok": ...}` or `{"error": sentence}`.
The API keeps no state that matters. A handler takes a typed body and `Words`; its annotations are
what requests are checked against, and what the page's types are generated from.
"""

import json
from typing import TypedDict

from davinci_core.api import (
    challenges,
    coach,
    friends,
    grades,
    guests,
    ladder,
    mistakes,
    play,
    puzzles,
    review,
    set_results,
    sets,
    solver,
)
from davinci_core.errors import DavinciError
from davinci_core.json_shapes import Handlers, check, read_json, signature
from davinci_core.words import Message, Words

REQUEST_LIMIT = 1_000_000

HANDLERS: Handlers = {
    **challenges.HANDLERS,
    **coach.HANDLERS,
    **friends.HANDLERS,
    **guests.HANDLERS,
    **grades.HANDLERS,
    **ladder.HANDLERS,
    **mistakes.HANDLERS,
    **play.HANDLERS,
    **review.HANDLERS,
    **puzzles.HANDLERS,
    **set_results.HANDLERS,
    **sets.HANDLERS,
    **solver.HANDLERS,
}


class _Request(TypedDict):
    kind: str
    language: str
    body: object


def answer(text: str) -> str:
    words = Words()
    try:
        request: _Request = read_json(text, REQUEST_LIMIT, _Request, "request")
        words = Words(request["language"])
        if (handler := HANDLERS.get(request["kind"])) is None:
            raise DavinciError(Message("api.misshapen", path="request.kind"))
        check(request["body"], signature(handler)[0], "body")
        reply = {"ok": handler(request["body"], words)}
    except DavinciError as error:
        reply = {"error": words.say(error.message)}
    return json.dumps(reply, separators=(",", ":"))
