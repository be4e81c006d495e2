"""Controls that change under the finger, and keys on any keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.puzzling import answers, open_puzzle

DAILY = "2026-12-25/easy"
# A page with one button, which the test replaces as any page of the site might.
SHOW_BUTTON = """(label) => {
    document.getElementById("probe")?.remove();
    const button = Object.assign(document.createElement("button"), { id: "probe" });
    button.textContent = label;
    button.style.cssText = "position:fixed;top:300px;left:300px;width:99px;height:99px;z-index:999";
    button.onclick = () => (window.taps ??= []).push(button.textContent);
    document.querySelector("main").append(button);
}"""
SPOT = (350, 350)


@pytest.fixture
def default_python():
    return "off"


@pytest.fixture
def page(new_page):
    return new_page(tap_guard=True)


@pytest.fixture
def still_page(page, site):
    """Time stands still, so that each tap comes at once after the last change."""
    page.clock.install()
    page.goto(site + "#/settings")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    return page, lambda: devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})


def test_the_second_half_of_a_double_tap_misses_the_button_that_came_instead(still_page):
    page, let_time_pass = still_page
    page.evaluate(SHOW_BUTTON, "Hand in")
    page.mouse.click(*SPOT)
    page.evaluate(SHOW_BUTTON, "Next")
    page.mouse.click(*SPOT)
    assert page.evaluate("taps") == ["Hand in"]
    let_time_pass()
    page.get_by_role("button", name="Next").click()
    assert page.evaluate("taps") == ["Hand in", "Next"]


def test_a_button_that_replaces_another_by_itself_misses_the_tap_meant_for_that_one(still_page):
    page, _ = still_page
    page.evaluate(SHOW_BUTTON, "Pause")
    page.evaluate(SHOW_BUTTON, "Draw")
    page.mouse.click(*SPOT)
    assert page.evaluate("window.taps") is None


def test_quick_taps_on_one_control_all_count(still_page):
    page, _ = still_page
    for step in range(3):
        page.evaluate(SHOW_BUTTON, f"Next {step}")
        page.mouse.click(*SPOT)
    assert page.evaluate("taps") == ["Next 0", "Next 1", "Next 2"]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def first_hidden_tile(page, site):
    [(at, number), *_] = answers(open_puzzle(page, site, DAILY)).items()
    return page.locator(f'[data-tile="{at}"]'), number


def test_a_quick_tap_on_a_tile_and_then_on_a_number_counts(page, site):
    tile, number = first_hidden_tile(page, site)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.mouse.click(*centre(tile))
    page.mouse.click(*centre(page.locator(f'[data-value="{number}"]')))
    expect(tile.locator(".face")).to_have_text(str(number))


SHIFT = {"key": "Shift", "code": "ShiftLeft", "shiftKey": True}


@pytest.mark.parametrize(
    ("keys", "number"),
    [
        (
            [
                SHIFT,
                {"key": "1", "code": "Digit1", "shiftKey": True},
                SHIFT,
                {"key": "0", "code": "Digit0", "shiftKey": True},
            ],
            "10",
        ),
        ([{"key": "è", "code": "Digit7"}], "7"),
        ([{"key": "\N{CYRILLIC SMALL LETTER IE}", "code": "KeyT"}], "10"),
        ([{"key": "\N{EXTENDED ARABIC-INDIC DIGIT NINE}", "code": "Numpad9"}], "9"),
    ],
    ids=["French", "French without Shift", "Russian", "Persian"],
)
def test_a_number_is_typed_on_any_keyboard(page, site, keys, number):
    tile, _ = first_hidden_tile(page, site)
    tile.click()
    for key in keys:
        tile.dispatch_event("keydown", key)
    expect(tile.locator(".face")).to_have_text(number)
