"""Progress is kept and counted truly when the browser, the clock or a second tab interferes."""

import json
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

WATCH_CONNECTIONS = """const transaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...given) {
    if (window.lost) throw new DOMException("Connection lost", "UnknownError");
    window.connection = this;
    return transaction.apply(this, given);
};"""
PERSISTENCE = """navigator.storage.persisted = async () => %(given)s && !!sessionStorage.asked;
navigator.storage.persist = async () => {
    sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
    return %(given)s;
};"""


@pytest.fixture
def page(new_page):
    page = new_page()
    page.clock.set_fixed_time(datetime(2026, 12, 6, 12, tzinfo=UTC))
    return page


def choose_import(page, site, records):
    export = {"format": "davinci-code-progress", "version": 1}
    export["records"] = [{"key": key, "value": value} for key, value in records.items()]
    file = {"name": "mine.json", "mimeType": "text/plain", "buffer": json.dumps(export).encode()}
    page.goto(site + "#/settings")
    page.locator("input[type=file]").set_input_files(file)


def import_records(page, site, records):
    choose_import(page, site, records)
    expect(page.get_by_text("Imported:")).to_be_visible()


def export_records(page):
    with page.expect_download() as download:
        page.get_by_role("main").get_by_role("button", name="Export progress").last.click()
    return json.loads(download.value.path().read_bytes())["records"]


@pytest.fixture(scope="module")
def records(sample):
    return {record["key"]: record["value"] for record in sample["records"]}


def test_a_closed_connection_is_opened_again_and_a_failed_read_is_no_export(page, site, records):
    page.add_init_script(WATCH_CONNECTIONS)
    import_records(page, site, records)
    page.evaluate("connection.close()")
    assert len(export_records(page)) == len(records)
    page.evaluate("window.lost = true")
    export_records(page)
    expect(page.get_by_role("alert")).to_contain_text("could not be read")
    expect(page.get_by_text("Exported:")).to_be_hidden()


@pytest.mark.parametrize("given", [False, True], ids=["refused", "given"])
def test_persistence_is_asked_once_there_is_progress_and_a_refusal_is_told_once(
    page, site, records, given
):
    page.add_init_script(PERSISTENCE % {"given": json.dumps(given)})
    page.goto(site + "#/settings")
    page.get_by_role("radio", name="Dark").check()
    assert page.evaluate("sessionStorage.asked") is None
    import_records(page, site, records)
    assert page.evaluate("sessionStorage.asked") == "1"
    expect(page.get_by_text("has agreed to keep" if given else "may erase what")).to_be_visible()
    advice = page.get_by_role("link", name="Keep a copy")
    page.goto(site + "#/stats")
    expect(page.get_by_text("days in a row")).to_be_visible()
    expect(advice).to_have_count(0 if given else 1)
    page.wait_for_function("() => !Object.values(localStorage).includes('refused')")
    page.reload()
    import_records(page, site, records)
    page.goto(site + "#/stats")
    expect(page.get_by_text("days in a row")).to_be_visible()
    expect(advice).to_be_hidden()
    assert page.evaluate("sessionStorage.asked") == "1"


def test_a_daily_counts_if_solved_on_its_date_or_the_day_before_or_after(page, site, records):
    solved = records["puzzle/2026-12-01/easy"]
    dailies = {
        f"puzzle/2026-12-0{day}/easy": solved | {"solvedOn": f"2026-12-0{solved_on}"}
        for day, solved_on in {1: 3, 2: 3, 3: 3, 4: 3}.items()
    }
    import_records(page, site, dailies)
    page.goto(site + "#/stats")
    expect(page.get_by_text("Longest: 3 days")).to_be_visible()
    mend = page.get_by_role("link", name="Yesterday still counts")
    expect(mend).to_have_attribute("href", "#/daily/2026-12-05")


def solve_step(page, step):
    for tried in [tried for tried in step["tries"] if tried["right"]][: step["needed"]]:
        if tried["at"]:
            page.click(f'[data-tile="{tried["at"]}"]')
        if step["control"] != "tile":
            page.click(f'[data-value="{tried["value"]}"]')
    page.click(".stage-dock .primary")


def test_of_one_lesson_in_two_tabs_the_furthest_stands(page, site, site_files):
    [lesson] = (site_files[name] for name in site_files if "/lesson/en/order-" in name)
    first, second, *_ = json.loads(lesson)["steps"]
    behind = page.context.new_page()
    for tab in (page, behind):
        tab.goto(site + "#/learn/order")
        expect(tab.locator("[data-lesson]")).to_have_attribute("data-step", "0")
    solve_step(page, first)
    solve_step(page, second)
    # A later moment, so that the copy of the tab behind is also the newer one.
    page.clock.set_fixed_time(datetime(2026, 12, 6, 13, tzinfo=UTC))
    solve_step(behind, first)
    behind.reload()
    expect(behind.locator("[data-lesson]")).to_have_attribute("data-step", "2")


def test_counts_of_games_match_what_happened(page, site, records):
    game, person = records["finished/game-2"], {"name": "", "bot": None}
    owl, fox = ({"name": "", "bot": bot} for bot in ("reader", "master"))
    games = {
        "finished/shared": game | {"seats": [person, person, owl], "accuracy": None},
        "game/shared": records["game/game-7"],
        "finished/watched": game | {"seats": [fox, fox]},
    }
    import_records(page, site, games)
    export_records(page)
    expect(page.get_by_text("Exported:")).to_contain_text("Exported: 2 finished games.")
    page.goto(site + "#/stats")
    expect(page.get_by_text("1 played · 1 watched")).to_be_visible()
    against_owl = page.get_by_role("listitem").filter(has_text="Owl").first
    expect(against_owl).to_have_text("Owl 1 game with other people at the table")


# The transaction with the 300th puzzle is heard to end only on `resume()`: the import waits there.
PAUSED_IMPORT = """const { put } = IDBObjectStore.prototype;
const { addEventListener: listen } = EventTarget.prototype;
const resumed = new Promise((resume) => { window.resume = resume; });
let writes = 0;
IDBObjectStore.prototype.put = function (record, key) {
    if (key.startsWith("puzzle/") && ++writes === 300) this.transaction.slow = true;
    return put.call(this, record, key);
};
IDBTransaction.prototype.addEventListener = function (type, hear) {
    listen.call(this, type, (event) => (this.slow ? resumed.then(() => hear(event)) : hear(event)));
};"""


def test_a_long_import_shows_progress_lets_play_go_on_and_tells_its_outcome(page, site, records):
    days = [date(2026, 11, 30) - timedelta(ago) for ago in range(500)]
    solved = records["puzzle/2026-12-01/easy"]
    history = {f"puzzle/{day}/easy": solved | {"solvedOn": str(day)} for day in days}
    page.add_init_script(PAUSED_IMPORT)
    progress = page.get_by_role("progressbar", name="Importing")
    choose_import(page, site, history)
    expect(progress).to_have_attribute("value", "0.4")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("“mine.json” has not finished")

    choose_import(page, site, history)
    expect(progress).to_have_attribute("value", "0.4")
    page.goto(site + "#/daily")
    expect(page.locator("[data-puzzle]")).to_be_visible()
    expect(progress).to_be_visible()
    page.evaluate("resume()")
    expect(page.get_by_text("Imported: 500 solved puzzles.")).to_be_visible()
    page.reload()
    expect(page.locator("[data-puzzle]")).to_be_visible()
    expect(page.get_by_text("has not finished")).to_be_hidden()


def test_settings_says_when_the_offline_copy_is_ready(new_page, site):
    page = new_page(python="shared", service_workers="allow")
    page.goto(site + "#/settings")
    ready = page.get_by_text("Ready: the game works here without internet")
    expect(ready).to_be_visible()
    page.context.set_offline(True)
    page.reload()
    expect(ready).to_be_visible()
