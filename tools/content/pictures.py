"""Draws the PNG files of web/public and docs anew: `.venv/bin/python -m tools.content.pictures`.

They are committed, so that a build needs no browser.
"""

from playwright.sync_api import Browser, sync_playwright

from davinci_core.puzzles.library.library import Library
from tools.development.chromium import launch
from tools.development.server import Server
from tools.paths import ROOT, WEB
from tools.site.assemble import build_site

PUBLIC = WEB / "public"
SETTLE_MS = 2000
MYSTERY_DAY = "2026-12-09"
# Phones cut their own shape out of an icon, so the tiles keep clear of its edge.
ICON_PAGE = '<body style="margin:0;background:#f4ecdc"><div style="padding:11vw;display:grid">{}'


def _screenshots(browser: Browser, site: str) -> None:
    """A mystery's proof on a desktop, and a game with the coach's chances on a dark phone."""
    page = browser.new_page(viewport={"width": 1280, "height": 800}, locale="en-GB")
    page.clock.set_fixed_time(f"{MYSTERY_DAY}T12:00Z")
    page.goto(f"{site}#/daily/{MYSTERY_DAY}/mystery")
    library = Library.load()
    for step in library.dailies[f"{MYSTERY_DAY}/mystery"].solution()[:3]:
        page.click(f"[data-tile={step.address}]")
        page.click(f'[data-value="{step.value}"]')
    for name in ("Hint", "More help", "More help", "Next step"):
        page.get_by_role("button", name=name, exact=True).click()
    page.wait_for_timeout(SETTLE_MS)
    page.screenshot(path=ROOT / "docs" / "puzzle.png")

    page = browser.new_page(
        viewport={"width": 360, "height": 640}, device_scale_factor=2, color_scheme="dark"
    )
    page.goto(f"{site}#/play/first")
    page.get_by_role("button", name="Draw white").click()
    page.get_by_role("button", name="Chances").click()
    page.click("[data-tile=b1]")
    page.wait_for_timeout(SETTLE_MS)
    page.screenshot(path=ROOT / "docs" / "game.png")


def main() -> None:
    with Server(build_site(single_file=False).get) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        _screenshots(browser, server.url)
        page = browser.new_page()
        page.set_content(ICON_PAGE.format((PUBLIC / "icon.svg").read_text(encoding="utf-8")))
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=PUBLIC / f"icon-{size}.png")
        page.set_viewport_size({"width": 1200, "height": 630})
        page.goto((WEB / "art" / "preview.html").as_uri())
        page.screenshot(path=PUBLIC / "preview.png")


if __name__ == "__main__":
    main()
