"""Timing door requests in real Chromium, on the built site.

with browser_door() as door:
    reply, milliseconds = door.ask(kind, body)
    results = door.timed(requests)
"""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tools.chromium import launch
from tools.door_in_browser import BrowserDoor
from tools.server import Server
from tools.site import build_site


@contextmanager
def browser_door() -> Iterator[BrowserDoor]:
    files = build_site(single_file=False)
    with Server(files.get) as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(service_workers="block")
        yield BrowserDoor(page, server.url)
