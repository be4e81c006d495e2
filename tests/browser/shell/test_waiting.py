"""Work that waits for Python: its order, what is dropped, and how the wait shows."""

import json

from playwright.sync_api import expect

from tests.browser.puzzling import open_puzzle

NOTE_REQUESTS = """window.asked = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
    if (message.type === "request") asked.push(message.text);
    post.call(this, message);
};"""
JOKERS_NEVER_END = """() => {
    const real = answer;
    answer = (text) => { while (text.includes("jokers;")); return real(text); };
}"""


def solved_texts(page):
    requests = map(json.loads, page.evaluate("asked"))
    return [request["body"]["text"] for request in requests if request["kind"] == "solver.solve"]


def test_taps_while_python_loads_apply_in_the_order_tapped(new_page, site):
    page, held = new_page(python="own"), []
    page.route("**/*.wasm", lambda route: held.append(route.continue_))
    page.goto(site + "#/solver")
    for colour in ("black", "black", "white", "white"):
        page.get_by_role("button", name=f"New row: add a {colour} tile").click()
    held[0]()
    expect(page.locator(".solver")).to_have_attribute("data-position", "B? B? W? W?")


def test_outdated_work_is_marked_and_dropped_and_nothing_is_asked_twice(new_page, site):
    page = new_page(python="own")
    page.add_init_script(NOTE_REQUESTS)
    page.goto(site + "#/solver")
    field, solver = page.get_by_role("textbox"), page.locator(".solver")
    for text in ("B0 W?", "B1 W?", "B0 W?"):
        field.fill(text)
        expect(solver).to_have_attribute("data-position", text)
    assert solved_texts(page) == ["B0 W?", "B1 W?"]

    page.workers[0].evaluate(JOKERS_NEVER_END)
    field.fill("jokers; B? W?")
    expect(page.get_by_text("Working it out")).to_be_visible()
    expect(solver).not_to_contain_text("%")
    open_puzzle(page, site, "2026-12-25/easy")
    page.get_by_role("button", name="Hint").click()
    page.wait_for_function("() => asked.at(-1).includes('puzzle.hint')")
    assert solved_texts(page).count("jokers; B? W?") == 1


def test_a_wait_for_python_shows_how_far_its_download_is(new_page, site):
    page = new_page(python="off")
    page.goto(site + "#/solver/B0%20W%3F")
    expect(page.get_by_role("progressbar", name="still loading")).to_be_visible()
