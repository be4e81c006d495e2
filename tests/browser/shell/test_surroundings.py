"""The page among what a browser or a phone does to it."""

import pytest
from playwright.sync_api import expect

from tests.browser.puzzling import open_puzzle

DAILY = "2026-12-25/easy"
SMALL_PHONE = {"width": 320, "height": 568}
# As Chrome's translator does: each text node makes way for a <font>, also those that come later.
TRANSLATE = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            const parent = text.parentElement;
            if (!parent.translate || parent.closest("font, script, noscript")) continue;
            const font = document.createElement("font");
            font.textContent = text.data.toUpperCase();
            text.replaceWith(font);
        }
    };
    translate();
    setInterval(translate, 50);
}"""


@pytest.fixture
def default_python():
    return "off"


def test_skip_to_the_page_shows_only_to_someone_who_tabs_to_it(page, site):
    page.goto(site + "#/puzzles")
    skip = page.get_by_role("button", name="Skip to the page")
    page.locator('main a[href^="#/puzzles/"]:not([href*="archive"])').first.click()
    expect(page.locator("main")).to_be_focused()
    expect(skip).not_to_be_in_viewport()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.keyboard.press("Tab")
    expect(skip).to_be_in_viewport()


def test_forced_dark_mode_leaves_white_tiles_white(new_page, site):
    page = new_page(color_scheme="dark")
    page.goto(site + "#/settings")
    page.get_by_label("Light", exact=True).check()
    open_puzzle(page, site, DAILY)
    tile = page.locator("[data-tile] .face.W").first
    page.evaluate("document.fonts.ready")
    before = tile.screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert tile.screenshot() == before


@pytest.mark.parametrize("forced", [True, False])
def test_white_tiles_are_turned_back_where_the_browser_allows_no_opt_out(new_page, site, forced):
    page = new_page(color_scheme="light")
    darken = {"enabled": forced}
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", darken)
    open_puzzle(page, site, DAILY)
    tile = page.locator("[data-tile] .face.W").first
    assert ("invert" in tile.evaluate("(face) => getComputedStyle(face).filter")) == forced


def test_a_translated_page_goes_on_working_and_tiles_are_not_translated(new_page, site):
    page = new_page(python="shared")
    page.goto(site + "#/solver/B3%20W%3F%20W5")
    main = page.locator("main")
    expect(main).to_contain_text("There are 2 ways")
    page.evaluate(TRANSLATE)
    page.get_by_role("textbox").fill("B3 W? W6")
    expect(main).to_contain_text("THERE ARE 3 WAYS")
    expect(main).not_to_contain_text("2 WAYS")
    expect(page.locator(".face font")).to_have_count(0)


def test_no_control_lies_under_a_notch(new_page, site):
    page = new_page(viewport={"width": 844, "height": 390})
    insets = {"left": 47, "right": 47, "top": 20, "bottom": 21}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    open_puzzle(page, site, DAILY)
    page.locator("[data-tile]:has(.hidden)").first.click()
    expect(page.locator('[data-value="11"]')).to_be_visible()
    for control in page.locator(":is(a, button, summary):visible:not(.skip)").all():
        box = control.bounding_box()
        assert box["x"] >= 47, control.text_content()
        assert box["x"] + box["width"] <= 844 - 47, control.text_content()
        assert box["y"] >= 20, control.text_content()


def test_on_a_small_phone_the_shell_takes_two_lines_and_loading_covers_nothing(new_page, site):
    page = new_page(viewport=SMALL_PHONE, locale="nl-NL")
    open_puzzle(page, site, DAILY)
    loading = page.get_by_text("Het spel wordt geladen").bounding_box()
    assert loading["width"] * loading["height"] <= 1
    assert page.locator("main").bounding_box()["y"] <= 90
    for control in page.locator(":is(header, aside) :is(a, button, summary):visible").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44, control.text_content()


def test_text_grows_on_a_projector(new_page, site):
    page = new_page(viewport={"width": 1920, "height": 1080})
    page.goto(site + "#/settings")
    size = page.locator("main").evaluate("(main) => parseFloat(getComputedStyle(main).fontSize)")
    assert size >= 22


@pytest.mark.parametrize(
    ("tag", "title"),
    [("en-US@posix", "Settings"), ("nl_BE.UTF-8", "Instellingen"), ("C", "Settings")],
)
def test_the_page_opens_whatever_the_browser_calls_its_language(page, site, tag, title):
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: ['{tag}'] }})")
    open_puzzle(page, site, DAILY)
    page.goto(site + "#/settings")
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
