"""Draws the PNG files of web/public anew: `.venv/bin/python -m tools.pictures`.

They are committed, so that a build needs no browser.
"""

from playwright.sync_api import sync_playwright

from tools.chromium import launch
from tools.paths import WEB

PUBLIC = WEB / "public"
# Phones cut their own shape out of an icon, so the tiles keep clear of its edge.
ICON_PAGE = '<body style="margin:0;background:#f4ecdc"><div style="padding:11vw;display:grid">{}'


def main() -> None:
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.set_content(ICON_PAGE.format((PUBLIC / "icon.svg").read_text(encoding="utf-8")))
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=PUBLIC / f"icon-{size}.png")
        page.set_viewport_size({"width": 1200, "height": 630})
        page.goto((WEB / "art" / "preview.html").as_uri())
        page.screenshot(path=PUBLIC / "preview.png")


if __name__ == "__main__":
    main()
