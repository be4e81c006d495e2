"""Sending requests to the core as it runs in the built site's own worker."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from playwright.sync_api import Page

_TIMED = """(requests) => requests.map((request) => {
    const start = performance.now();
    return [answer(request), performance.now() - start];
})"""


class Timed(NamedTuple):
    reply: Any
    """The whole reply: {"ok": ...} or {"error": ...}."""
    milliseconds: float


class BrowserApi:
    def __init__(self, page: Page, site: str) -> None:
        # A page that asks the core nothing, or its watchdog could restart the busy worker.
        page.goto(f"{site}#/settings")
        page.wait_for_selector("html:not([data-core=loading])", timeout=180_000)
        if page.locator("html").get_attribute("data-core") != "ready":
            raise RuntimeError(f"Python did not start: {page.get_by_role('alert').inner_text()}")
        self._worker = page.workers[0]

    def answer(self, request: str) -> str:
        """From JSON text to JSON text, as `davinci_core.api.answer`."""
        return str(self._worker.evaluate("(request) => answer(request)", request))

    def timed(self, requests: Iterable[Mapping[str, object]]) -> list[Timed]:
        """Each request is {"kind", "language", "body"}."""
        results = self._worker.evaluate(_TIMED, [json.dumps(request) for request in requests])
        return [Timed(json.loads(reply), milliseconds) for reply, milliseconds in results]

    def ask(self, kind: str, body: object, language: str = "en") -> Timed:
        return self.timed([{"kind": kind, "language": language, "body": body}])[0]
