"""What a person can see of a page with a board, without scrolling."""

from playwright.sync_api import TimeoutError as WaitTimedOut

SMALL_PHONE = {"width": 320, "height": 568}
PHONE = {"width": 375, "height": 667}
PHONE_ON_ITS_SIDE = {"width": 568, "height": 320}

LIT_TILES = ".tile:is([aria-pressed=true], .focus, .right, .wrong, .moved) .face"
_OUT_OF_SIGHT = """(selectors) => selectors.flatMap(([selector, needed]) => {
    const found = [...document.querySelectorAll(selector)];
    if (needed && found.length === 0) return [`there is no ${selector}`];
    return found.filter((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const whole = element.closest(".tile") ?? element;
        const points = [[0.5, 0.04], [0.5, 0.96], [0.1, 0.5], [0.9, 0.5]];
        return !points.every(([x, y]) =>
            whole.contains(document.elementFromPoint(left + x * width, top + y * height)));
    }).map((element) => `${selector}: ${element.closest("[data-tile]")?.dataset.tile ?? ""}`);
})"""


def set_text_size(page, percent):
    """As the browser's setting for the size of text does."""
    page.evaluate("(size) => { document.documentElement.style.fontSize = size }", f"{percent}%")


def assert_in_sight(page, *selectors, lit=LIT_TILES):
    """What the prompt speaks of is uncovered and in view.

    That is every chosen or lit tile, and everything that matches one of `selectors`, each of which
    must match something.
    """
    wanted = [(lit, False), *((selector, True) for selector in selectors)]
    try:
        page.wait_for_function(
            f"(w) => ({_OUT_OF_SIGHT})(w).length === 0", arg=wanted, timeout=5000
        )
    except WaitTimedOut:
        unseen = page.evaluate(_OUT_OF_SIGHT, wanted)
        raise AssertionError(f"out of sight at {page.viewport_size}: {unseen}") from None
