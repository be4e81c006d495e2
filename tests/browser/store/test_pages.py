"""The settings and statistics pages, and the notices, as a player meets them."""

import json
import re
from datetime import UTC, datetime
from urllib.parse import unquote

from playwright.sync_api import expect

DAY_AFTER_SAMPLE = datetime(2026, 12, 6, 12, tzinfo=UTC)
PHONE = {"width": 320, "height": 568}
BLOCKED = """for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, {
    get() { throw new DOMException("Blocked", "SecurityError"); },
});"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose_file(page, file):
    with page.expect_file_chooser() as chooser:
        press(page, "Import progress")
    chooser.value.set_files(file)


def downloaded(scope, page, name):
    with page.expect_download() as download:
        press(scope, name)
    return download.value.path()


def with_sample(page, site, sample_path):
    page.clock.set_fixed_time(DAY_AFTER_SAMPLE)
    page.goto(site + "#/settings")
    choose_file(page, sample_path)
    expect(
        page.get_by_text("6 finished games, 1 game under way, 1 finished lesson")
    ).to_be_visible()
    return page


def text_file(name, text):
    return {"name": name, "mimeType": "application/json", "buffer": text.encode("utf-16")}


def test_statistics_of_the_sample(new_page, site, sample_path, sample, axe):
    page = with_sample(new_page(viewport=PHONE), site, sample_path)
    axe(page)
    page.goto(site + "#/stats")
    main = page.get_by_role("main")
    expect(main).to_contain_text("5 days in a row")
    expect(main).to_contain_text("5 days in the last 18 weeks")
    expect(page.get_by_role("radio", name="5 Easy")).to_be_checked()
    bars = "2 in 0 to 1 minutes; 1 in 1 to 2 minutes; 2 in 2 to 5 minutes"
    expect(page.get_by_role("img", name=bars)).to_be_visible()
    expect(page.get_by_role("definition").first).to_have_text("1:44")
    expect(page.get_by_role("heading", name="Worth practising: Only place")).to_be_visible()
    lesson = page.get_by_role("link", name="Take the lesson")
    expect(lesson).to_have_attribute("href", "#/learn/technique/only-place")
    expect(main).to_contain_text("Sparrow 2 of 2 wonWith help: 1 won, 0 lost")
    expect(main).to_contain_text("Squirrel 0 of 2 won")
    expect(page.get_by_role("img", name=re.compile("from 62% .* to 90%"))).to_be_visible()
    page.get_by_role("radio", name="By month").check()
    expect(page.get_by_role("img", name="62% (Nov 2026) to 82% (Dec 2026)")).to_be_visible()
    page.get_by_text("The figures").click()
    expect(main).to_contain_text("Dec 202682%Nov 202662%")
    expect(page.get_by_role("link", name="Zoë won against <img src=x>")).to_be_visible()
    given_up = page.get_by_role("link", name="Gave up against Squirrel").get_attribute("href")
    [game] = (record["value"] for record in sample["records"] if record["key"] == "finished/game-3")
    assert unquote(given_up) == "#/review/" + game["record"]
    axe(page)


def test_accuracies_of_the_two_methods_merge_and_are_never_mixed(
    new_page, site, sample_path, sample
):
    page = with_sample(new_page(), site, sample_path)
    key, game = next(
        (record["key"], record["value"])
        for record in sample["records"]
        if record["key"].startswith("finished/") and (record["value"]["accuracy"] or [0])[0]
    )
    reviewed = {"key": key, "value": game | {"accuracy": None, "winAccuracy": [0.33, 0.33]}}
    newer = json.dumps(sample | {"version": 2, "records": [reviewed]})
    page.locator("input[type=file]").set_input_files(text_file("newer.json", newer))
    page.goto(site + "#/stats")
    expect(page.get_by_role("img", name=re.compile(": 33%$"))).to_be_visible()
    earlier = page.get_by_role("region", name="By the earlier method")
    expect(earlier.get_by_role("img", name=re.compile("from 62% .* to 90%"))).to_be_visible()
    both = f"accuracy 33% · accuracy {game['accuracy'][0]:.0%} by the earlier method"
    expect(page.get_by_role("main")).to_contain_text(both)


def test_a_new_phone_gets_the_streak_and_keeps_its_own_games(new_page, site, sample_path, sample):
    page = with_sample(new_page(), site, sample_path)
    exported = downloaded(page, page, "Export progress")
    press(page, "Start afresh")
    press(page, "Erase everything")
    expect(page.get_by_text("Everything is erased")).to_be_visible()

    game = next(record for record in sample["records"] if record["key"].startswith("finished/"))
    own = sample | {"records": [game | {"key": "finished/own"}]}
    choose_file(page, text_file("own.json", json.dumps(own)))
    expect(page.get_by_text("Imported: 1 finished game.")).to_be_visible()
    choose_file(page, text_file("<b>cut.json", exported.read_text(encoding="ascii")[:-99]))
    expect(page.get_by_role("alert")).to_contain_text("“<b>cut.json” is cut off or garbled")
    choose_file(page, exported)
    expect(page.get_by_role("radio", name="Dark")).to_be_checked()

    page.goto(site + "#/stats")
    expect(page.get_by_text("5 days in a row")).to_be_visible()
    press(page, "Show older games")
    games = page.get_by_role("link", name=" against ")
    expect(games).to_have_count(7)
    expect(games.last).to_be_focused()


def test_settings_reach_another_tab_and_starting_afresh_asks_first(
    new_page, site, sample_path, axe
):
    page = new_page()
    with_sample(page, site, sample_path)
    other = page.context.new_page()
    other.goto(site + "#/stats")
    page.get_by_role("radio", name="Nederlands").check()
    page.get_by_role("radio", name="Licht").check()
    expect(other.get_by_text("5 dagen op rij")).to_be_visible()
    expect(other.locator("html")).to_have_attribute("data-theme", "light")
    axe(other)

    press(page, "Opnieuw beginnen")
    press(page, "Annuleren")
    expect(page.get_by_role("radio", name="Snel", exact=True)).to_be_checked()
    press(page, "Opnieuw beginnen")
    press(page, "Alles wissen")
    expect(page.get_by_text("Everything is erased")).to_be_visible()
    expect(page.get_by_role("button", name="Start afresh")).to_be_focused()
    expect(other.get_by_role("heading", name="A blank page")).to_be_visible()

    press(page, "Licences")
    expect(page.get_by_role("dialog")).to_contain_text("valibot")
    # The contrast check takes seconds for the whole text. What is left still has to be scrolled.
    page.locator("dialog pre").evaluate("(text) => text.firstChild.deleteData(4000, 1e6)")
    axe(page)


def test_entries_made_in_either_tab_survive(new_page, site):
    page = new_page()
    tabs = [page, page.context.new_page()]
    for tab in tabs:
        tab.goto(site + "#/daily/2026-12-01/easy")
    for place, tab in enumerate(tabs):
        tab.get_by_role("button", name=", hidden").nth(place).click()
        tab.keyboard.press("7")
    page.reload()
    for tab in tabs:
        expect(tab.get_by_role("button", name="written in as 7")).to_have_count(2)


def test_damaged_data_is_reported_until_seen_and_stays_to_download(new_page, site, tamper):
    page = new_page()
    page.goto(site + "#/settings")
    page.get_by_role("radio", name="Dark").check()
    page.wait_for_function("() => localStorage.length === 0")
    tamper(page, "records", "game/torn", {"save": 7})
    page.reload()
    notice = page.get_by_text("was damaged and has been set aside")
    expect(notice).to_be_visible()
    expect(page.get_by_role("radio", name="Dark")).to_be_checked()
    press(page, "Got it")
    file = downloaded(page, page, "Download what is set aside")
    assert json.loads(file.read_bytes())["setAside"] == [{"key": "game/torn", "found": {"save": 7}}]
    page.reload()
    expect(page.get_by_text("1 damaged piece of progress")).to_be_visible()
    expect(notice).to_be_hidden()


def test_data_of_a_newer_version_is_reported_and_left_alone(new_page, site):
    page = new_page()
    page.goto(site + "#/settings")
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    page.evaluate("""async () => {
        const [{ name }] = await indexedDB.databases();
        const request = indexedDB.open(name, 999);
        request.onupgradeneeded = () => request.result.createObjectStore("later").put("kept", 1);
        await new Promise((opened) => { request.onsuccess = opened; });
    }""")
    page.get_by_role("radio", name="Dark").check()
    expect(page.get_by_text("comes from a newer version")).to_be_visible()
    press(page, "Start afresh")
    press(page, "Erase everything")
    expect(page.get_by_role("alert")).to_contain_text("is still there")
    stores = json.loads(downloaded(page, page, "Download it").read_bytes())["stores"]
    assert (stores["later"], stores["records"]) == ([{"key": 1, "value": "kept"}], [])


def test_play_goes_on_when_storage_is_blocked(new_page, site, axe):
    page = new_page(python="shared")
    page.add_init_script(BLOCKED)
    page.goto(site + "#/play/first")
    expect(page.get_by_text("Your progress is not being saved")).to_be_visible()
    page.get_by_role("button", name="Draw black").click()
    expect(
        page.get_by_role("button", name="just drawn").or_(
            page.get_by_role("img", name="just drawn")
        )
    ).to_be_visible()
    axe(page)
    [game] = (
        record["value"]
        for record in json.loads(downloaded(page, page, "Export progress").read_bytes())["records"]
        if record["key"].startswith("game/")
    )
    assert game["step"] == 1


def test_an_imported_game_goes_on_in_two_tabs_and_ends_in_the_statistics(
    new_page, site, sample_path
):
    page = with_sample(new_page(python="shared"), site, sample_path)
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(site + "#/play")
    expect(other.get_by_role("button", name="Draw white")).to_be_visible()
    page.get_by_role("button", name="Draw white").click()
    expect(other.get_by_role("button", name="Draw white")).to_be_hidden()

    page.goto(site + "#/stats")
    press(other, "Menu")
    press(other, "Give up")
    press(other.get_by_role("dialog").last, "Give up")
    expect(page.get_by_role("link", name="Gave up against Sparrow")).to_be_visible()
    expect(page.get_by_text("2 of 3 won")).to_be_visible()
