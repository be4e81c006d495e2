"""Timing requests to the core's API in real Chromium, on the built site.

with browser_api() as api:
    reply, milliseconds = api.ask(kind, body)
    results = api.timed(requests)
"""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tools.development.api_in_browser import BrowserApi
from tools.development.chromium import launch
from tools.development.server import Server
from tools.site.assemble import build_site


@contextmanager
def browser_api() -> Iterator[BrowserApi]:
    files = build_site(single_file=False)
    with Server(files.get) as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(service_workers="block")
        yield BrowserApi(page, server.url)
