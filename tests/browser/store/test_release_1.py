"""What the first release left in a browser opens whole. The fixtures were made by playing it."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

LAST_DAY_PLAYED = datetime(2026, 12, 23, 18, tzinfo=UTC)
RESTORE = """async ({ name, version, stores }) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
        for (const [name, { autoIncrement, indexes, entries }] of Object.entries(stores)) {
            const store = request.result.createObjectStore(name, { autoIncrement });
            for (const index of Object.entries(indexes)) store.createIndex(...index);
            for (const { key, value } of entries) store.put(value, key);
        }
    };
    await new Promise((opened) => { request.onsuccess = opened; });
    window.database = request.result;
}"""


@pytest.fixture
def old_tab(new_page, site, released):
    """Opens a tab that holds the first release's database open, as a frozen tab does."""

    def open_tab(**options):
        page = new_page(**options)
        page.route("**/old.html", lambda route: route.fulfill(content_type="text/html", body=""))
        page.goto(site + "old.html")
        page.evaluate(RESTORE, json.loads((released / "database.json").read_bytes()))
        return page

    return open_tab


def expect_statistics(page, site):
    page.goto(site + "#/stats")
    main = page.get_by_role("main")
    # The first release showed 2 days: it did not count the puzzle of the 21st, solved on the 22nd.
    expect(main).to_contain_text("4 days in a row")
    expect(main).to_contain_text("5 solved in all")
    expect(main).to_contain_text("Sparrow 1 of 1 won")
    expect(page.get_by_role("link", name="Won against Sparrow")).to_be_visible()


def expect_all_to_go_on(page, site):
    expect_statistics(page, site)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.goto(site + "#/daily/2026-12-23/medium")
    expect(page.get_by_role("button", name="written in as")).to_have_count(2)
    page.goto(site + "#/learn")
    expect(page.locator(".lessons .done")).to_have_count(1)
    page.goto(site + "#/learn/turn")
    expect(page.locator("[data-lesson]")).to_have_attribute("data-step", "2")
    page.goto(site + "#/play")
    game = page.locator(".game")
    expect(game).to_have_attribute("data-step", "2")
    page.locator('[data-tile="b2"]').click()
    page.locator('.picker [data-value="4"]').click()
    expect(game).to_have_attribute("data-step", "3")


def test_its_database_and_journal_open_whole(old_tab, site, released):
    page = old_tab(python="shared")
    page.clock.set_fixed_time(LAST_DAY_PLAYED)
    notes = json.loads((released / "journal.json").read_bytes())
    page.evaluate("(notes) => { Object.assign(localStorage, notes); database.close(); }", notes)
    expect_all_to_go_on(page, site)
    page.goto(site + "#/daily/2026-12-23/hard")
    expect(page.get_by_role("button", name="written in as 7")).to_have_count(1)
    page.goto(site + "#/settings")
    expect(page.get_by_role("radio", name="Fast", exact=True)).to_be_checked()
    expect(page.get_by_text("1 damaged piece of progress")).to_be_visible()
    expect(page.get_by_text("was damaged and has been set aside")).to_be_hidden()
    assert not notes.keys() & page.evaluate("Object.keys(localStorage)")


def test_its_export_opens_whole(new_page, site, released):
    page = new_page(python="shared")
    page.clock.set_fixed_time(LAST_DAY_PLAYED)
    page.goto(site + "#/settings")
    page.locator("input[type=file]").set_input_files(released / "export.json")
    expect(page.get_by_text("Imported:")).to_be_visible()
    expect_all_to_go_on(page, site)


def test_a_tab_that_blocks_the_upgrade_is_named_and_nothing_is_lost(old_tab, site):
    old = old_tab()
    old.clock.install(time=LAST_DAY_PLAYED)
    page = old.context.new_page()
    page.add_init_script("""const open = indexedDB.open.bind(indexedDB);
        indexedDB.open = (...given) =>
            Object.assign(open(...given), { onblocked() { window.blocked = true; } });""")
    page.goto(site + "#/settings")
    page.wait_for_function("() => window.blocked")
    page.clock.fast_forward(5000)
    notice = page.get_by_text("an older version of this game is open in another tab")
    expect(notice).to_be_visible()
    page.get_by_role("radio", name="Light").check()
    old.close()
    expect(notice).to_be_hidden()
    expect_statistics(page, site)
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
