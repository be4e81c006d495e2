"""Downloads that fail, workers that die, and browsers that cannot run the site."""

import fnmatch

import pytest
from playwright.sync_api import expect

NOT_FOUND = "404|MIME type"


def named(files, pattern):
    [name] = fnmatch.filter(files, pattern)
    return name


@pytest.mark.parametrize(
    ("pattern", "kept"),
    [
        ("python/*.wasm", None),
        ("python/*.wasm", 100_000),
        ("python/core-*", 1000),
        ("python/pyodide-*.js", None),
        ("python/worker-*.js", None),
    ],
)
def test_a_missing_or_cut_off_file_is_named_and_a_retry_works(
    new_page, host, files, player, pattern, kept
):
    name = named(files, pattern)
    whole = files.pop(name)
    if kept:
        files[name] = whole[:kept]  # the browser caches this, and the retry must get past it
    page = new_page(expected_errors=NOT_FOUND)
    page.goto(host.url + "#/play")
    page.get_by_role("button", name="Start the game").click()
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("did not download")
    expect(alert).to_contain_text(name.split("-")[0])
    expect(page.locator("html")).to_have_attribute("data-core", "failed")

    files[name] = whole
    alert.get_by_role("button", name="Try again").click()
    expect(player(page).game).to_be_visible()  # what was asked before the failure is answered
    expect(alert).to_have_count(0)


def test_the_failure_notice_is_accessible_on_a_small_phone(new_page, host, files, axe):
    del files[named(files, "python/*.wasm")]
    page = new_page(expected_errors=NOT_FOUND, viewport={"width": 320, "height": 568})
    page.goto(host.url + "#/play")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("heading", level=1)).to_be_attached()
    axe(page)


def test_the_failure_notice_leaves_the_table_until_python_is_needed(new_page, host, files):
    del files[named(files, "python/*.wasm")]
    page = new_page(expected_errors=NOT_FOUND, viewport={"width": 320, "height": 568})
    page.goto(host.url + "#/daily/2026-12-21/mystery")
    page.get_by_role("alert").get_by_role("button", name="Later").click()
    page.locator('[data-tile][aria-disabled="false"]').first.click()
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_role("alert")).to_contain_text("did not download")


def test_a_stalled_download_is_given_up(page, site):
    page.clock.install()
    page.route("**/*.wasm", lambda route: None)
    page.goto(site + "#/play")
    expect(page.get_by_text("Loading the game")).to_be_visible()
    page.clock.run_for(31_000)
    expect(page.get_by_role("alert")).to_contain_text("stalled")


@pytest.mark.parametrize("pattern", ["assets/main-*.js", "data/words/nl/first-*"])
def test_a_page_that_does_not_arrive_says_so_in_the_visitors_language(
    new_page, host, files, pattern
):
    name = named(files, pattern)
    script = files.pop(name)
    page = new_page(expected_errors=f"{NOT_FOUND}|dynamically imported", locale="nl-NL")
    page.goto(host.url + "#/play")
    expect(page.get_by_role("alert")).to_contain_text("niet helemaal geladen")
    files[name] = script
    page.get_by_role("button", name="Probeer opnieuw").click()
    expect(page.get_by_role("navigation").first).to_be_visible()


@pytest.mark.parametrize("feature", ["window.WebAssembly", "CSS.registerProperty"])
def test_a_browser_that_lacks_a_feature_is_told_so(page, host, feature):
    page.add_init_script(f"delete {feature}")
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot run the game")
    expect(page.locator("html")).to_have_attribute("data-core", "failed")
    assert not [name for name, _ in host.sent if name.startswith("python/")]


@pytest.mark.parametrize(
    ("mishap", "seconds"),
    [
        ("() => { answer = () => { close(); throw new Error('out of memory'); }; }", 0),
        ("() => { onmessage = () => close(); }", 5),
        ("() => { answer = () => { for (;;); }; }", 21),
    ],
    ids=["crashed", "killed", "hung"],
)
def test_the_game_goes_on_after_its_worker_is_lost(page, host, player, mishap, seconds):
    page.clock.install()
    page.goto(host.url + "#/play")
    person = player(page)
    person.start()
    page.workers[0].evaluate(mishap)
    host.sent.clear()
    with page.expect_worker():
        person.draw()
        page.clock.run_for(seconds * 1000)
    person.expect_drawn()
    assert not [name for name, _ in host.sent if name.startswith("python/")]


def test_an_exception_in_the_core_is_a_message_and_the_move_can_be_tried_again(
    new_page, site, player
):
    page = new_page(expected_errors="The core failed on play.act")
    page.goto(site + "#/play")
    person = player(page)
    person.start()
    page.workers[0].evaluate("""() => {
        const real = answer;
        answer = (text) => (text.includes("play.act") ? (answer = real)(0) : real(text));
    }""")
    person.draw()
    expect(page.get_by_role("alert")).to_contain_text("Something went wrong inside the game")
    person.draw()
    person.expect_drawn()


def test_the_policy_blocks_a_script_written_into_the_page(new_page, site):
    page = new_page(expected_errors="Content Security Policy")
    page.goto(site)
    blocked = page.evaluate("""() => new Promise((resolve) => {
        window.ran = () => resolve("nothing");
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        document.head.appendChild(document.createElement("script")).text = "ran()";
    })""")
    assert blocked == "script-src-elem"
