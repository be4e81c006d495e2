"""Writing, racing and mending a bot in the page."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from davinci_core.cli import main
from davinci_core.cli.arena import contest, entrant
from davinci_core.match.match import GUEST, Match, Seat
from tools.development.server import Server
from tools.paths import WEB

ANSWERS = WEB / "src" / "pages" / "lab" / "answers"
STARTER = (ANSWERS / "legal.py").read_text(encoding="utf-8")


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value


def test_edit_the_starter_race_it_open_a_lost_game_and_find_the_code_again(lab, axe, tmp_path):
    page = lab.page
    lab.click("Try challenge 1")
    expect(lab.result).to_have_attribute("data-result", "passed")
    lab.click("Next challenge")
    expect(page.get_by_role("heading", name="2. Mind the order")).to_be_visible()

    lab.editor.get_by_text("return tile.guess").click()
    for key in ("End", "Shift+Home"):
        page.keyboard.press(key)
    page.keyboard.type("print('<b>at</b>?', tile)\nreturn tile.guess(tile.low)")
    lab.race(games=20, opponent="Squirrel")
    axe(page)
    saved(page, "Save .py").save_as(tmp_path / "my_bot.py")
    [own, _] = contest([entrant(str(tmp_path / "my_bot.py")), entrant("counter")], 20, 0, False, 1)
    expect(lab.result).to_contain_text(f"My bot won {own.wins} of 20 games against Squirrel.")
    expect(lab.result).to_contain_text("<b>at</b>? b")

    lab.click("Game 1, lost", "link")
    expect(page).to_have_url(re.compile("#/review/"))
    expect(page.get_by_text("My bot").first).to_be_visible()
    for _ in ("draw", "guess"):
        lab.click("Next")
    expect(page.locator("[data-note]")).to_contain_text("<b>at</b>? b")
    page.go_back()
    expect(lab.result).to_contain_text("against Squirrel")
    lab.editor.press("ControlOrMeta+z")
    expect(lab.editor).not_to_contain_text("return tile.guess(tile.low)")
    lab.editor.press("ControlOrMeta+Shift+Z")

    page.reload()
    expect(lab.editor).to_contain_text("return tile.guess(tile.low)")
    expect(page.get_by_role("button", name="1. Make a legal guess: passed")).to_be_visible()
    page.evaluate("location.hash = '#/settings'")
    records = json.loads(Path(saved(page, "Export progress").path()).read_text())["records"]
    [bot] = (record["value"] for record in records if record["key"].startswith("bot/"))
    assert bot["code"] == (tmp_path / "my_bot.py").read_text(encoding="utf-8")


def test_mistakes_teach_and_an_endless_loop_can_be_stopped(lab, axe):
    page, marked = lab.page, lab.page.locator(".cm-line.mistake")

    def fails(code, said, line=None):
        lab.write(code)
        lab.race("failed")
        expect(lab.result.get_by_role("alert")).to_contain_text(said)
        expect(marked).to_have_text([line] if line else [])

    fails("import statistics\ndef move(view)\n", "SyntaxError", "def move(view)")
    fails("def move(view):\n    return 'stop'", "Legal here: “draw B” or “draw W”.")
    fails("def move(view):\n    while 1: print(1)", "100,000 characters", "while 1: print(1)")
    fails(STARTER.replace("hidden_tiles(view))", "[])"), "IndexError", "tile = random.choice([])")
    expect(lab.result.get_by_role("group", name="Traceback")).to_contain_text('"My bot.py", line 9')
    expect(lab.result.locator("[data-tile]")).to_have_count(8)
    axe(page)

    lab.write("def move(view):\n    while True: pass")
    lab.start_race()
    lab.click("Stop")
    expect(lab.result).to_have_attribute("data-result", "stopped", timeout=2000)
    expect(lab.editor).to_contain_text("while True: pass")
    lab.write(STARTER)
    lab.race()


@pytest.mark.exhaustive
def test_runaway_time_and_memory_are_stopped_without_a_hand_on_the_button(lab):
    marked = lab.page.locator(".cm-line.mistake")
    for line, said, has_line in [
        ("while True: pass", "more than 5 seconds", True),
        ("while True: kept.append(bytearray(10**7))", "used up its memory", True),
        ("sum(range(10**15))", "stopped answering", False),
    ]:
        lab.write(f"kept = []\ndef move(view):\n    {line}")
        lab.race("failed")
        expect(lab.result.get_by_role("alert")).to_contain_text(said)
        expect(marked).to_have_text([line] if has_line else [])
    lab.write(STARTER)
    lab.race()


@pytest.mark.exhaustive
def test_each_model_answer_passes_in_the_page(lab):
    for number, name in enumerate(("legal", "order", "crossing", "chances", "owl"), 1):
        lab.write((ANSWERS / f"{name}.py").read_text(encoding="utf-8"))
        lab.click(f"Try challenge {number}")
        expect(lab.result).to_have_attribute("data-result", "passed")
        if number < 5:
            lab.click("Next challenge")
    expect(lab.result).to_contain_text("You beat Owl!")


def test_a_bot_comes_as_a_wheel_and_a_bad_wheel_says_why(lab, wheel):
    page = lab.page
    lab.open_part("Libraries")
    source = f"import statistics, dice\nprint('imported', dice.SIDES)\n{STARTER}"
    lab.upload(
        wheel("ada_bot", source, "Requires-Dist: dice>=1", "Requires-Dist: davinci-core")
        | wheel("fast", "", tag="cp312-cp312-win_amd64")
        | wheel("later", "", "Requires-Python: >=4")
        | wheel("random", "")
        | {"torn-1.0-py3-none-any.whl": b"PK", "renamed.whl": b"PK"}
    )
    reasons = ["compiled code", "needs Python >=4", "module “random”", "damaged", "wheel’s name"]
    expect(page.get_by_role("alert")).to_contain_text([*reasons, "It needs dice>=1."])
    lab.upload({"dice-1.0-py3-none-any 2 - Copy (1).WHL": wheel("dice", "SIDES = 6").popitem()[1]})
    expect(page.get_by_text("Installed.", exact=True)).to_have_count(2)
    lab.click("Add to my bots")
    expect(lab.editor).to_have_text("from ada_bot import move")
    lab.race()
    expect(lab.result).to_contain_text("imported 6")


NOSY = """
import js
from pyodide.ffi import to_js
from davinci_core import default_move

def request(url):
    sent = js.XMLHttpRequest.new()
    sent.open("GET", url, False)
    sent.send()

js.fetch(SITE + "by-fetch").catch(lambda error: None)
attempts = {
    "database": lambda: js.indexedDB.open(DATABASE),
    "erase": lambda: js.indexedDB.deleteDatabase(DATABASE),
    "notes": lambda: js.localStorage.length,
    "caches": lambda: js.caches.keys(),
    "page": lambda: js.parent.document,
    "request": lambda: request(SITE + "by-request"),
}
for name, attempt in attempts.items():
    try:
        attempt()
        print(name, "worked")
    except Exception:
        print(name, "failed")
move = default_move
"""


def test_a_bot_reaches_neither_the_storage_nor_the_server(new_page, lab_on, site_files):
    asked = []

    def read(name):
        asked.append(name)
        return site_files.get(name)

    def exported():
        page.evaluate("location.hash = '#/settings'")
        text = Path(saved(page, "Export progress").path()).read_text()
        page.go_back()
        return text

    with Server(read, base="/davinci/") as host:
        page = new_page(expected_errors="by-fetch|by-request")
        lab = lab_on(page).open(host.url)
        lab.click("Try challenge 1")
        expect(lab.result).to_have_attribute("data-result", "passed")
        [database] = page.evaluate("indexedDB.databases()")
        lab.write(f"SITE, DATABASE = {host.url!r}, {database['name']!r}{NOSY}")
        before = exported()
        lab.race()
        printed = lab.result.get_by_role("group", name="Printed in game 1").inner_text()
        assert printed.split()[1::2] == ["failed"] * 6
        assert "challenge/legal" in before
        assert exported() == before
    assert "index.html" in asked
    assert [name for name in asked if name.startswith("by-")] == []


def test_a_bot_from_a_link_or_a_file_is_shown_and_does_not_run(lab):
    page = lab.page
    code = f"# één\n{STARTER}"
    lab.upload({"Ada.py": f"\ufeff{code}".replace("\n", "\r\n").encode(), "ad.py": b"\xff\xfe#\0"})
    expect(page.get_by_role("alert")).to_contain_text("“ad.py” can’t be read as text")
    assert Path(saved(page, "Save .py").path()).read_text(encoding="utf-8") == code

    page.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text } }")
    lab.click("Rename, share or delete this bot")
    lab.click("Share a link")
    address = page.wait_for_function("() => window.shared").json_value().split()[-1]
    lab.click("Delete")
    lab.click("Delete")
    page.goto(address[:-9])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.goto(address + ".")
    expect(page.get_by_role("group", name="The code of Ada")).to_contain_text("# één")
    lab.click("Add to my bots")
    expect(lab.editor).to_contain_text("# één")
    expect(lab.result).to_have_count(0)


def test_a_bot_at_the_table_gets_its_view_and_can_be_mended_during_the_game(lab):
    page, seats = lab.page, [Seat(), Seat("My bot", GUEST)]
    seed = next(seed for seed in range(9) if Match.by_lot(seats, seed, False).guest_view)
    view = Match.by_lot(seats, seed, False).guest_view
    page.evaluate(f"() => {{ crypto.getRandomValues = (numbers) => numbers.fill({seed}) }}")
    lab.write("def move(view):\n    raise ValueError(view.record)")
    lab.click("Play against it")
    lab.click("Next")
    expect(page.get_by_role("alert")).to_contain_text(f"Line 2: ValueError: {view.record} ")
    lab.click("Open the lab", "link")
    lab.write(STARTER)
    page.go_back()
    expect(page.locator(".stage-dock")).to_contain_text("My bot guessed")
    lab.click("Pause")
    page.evaluate("localStorage.clear()")  # as in a browser that has imported this game
    page.reload()
    lab.click("Next")
    expect(page.get_by_role("alert")).to_contain_text("has not run in this browser")


def test_two_tabs_share_the_code_and_a_league_tells_equal_names_apart(lab, lab_on, site):
    page = lab.page
    lab.write("def move(view):\n    return 1 / 0\n")
    other = lab_on(page.context.new_page())
    other.page.goto(site + "#/lab")
    expect(other.editor).to_contain_text("1 / 0")
    other.editor.press("ControlOrMeta+Home")
    other.page.keyboard.insert_text("# there\n")
    expect(lab.editor).to_contain_text("# there")
    page.keyboard.type("# here")
    expect(other.editor).to_contain_text("return 1 / 0# here")
    other.page.close()

    lab.open_part("League")
    for number in ("20", "30"):
        lab.upload({"My bot.py": STARTER.replace("hidden_tiles(view)", number).encode()})
    lab.click("Start the league (2 bots)")
    expect(lab.result).to_have_attribute("data-result", "finished")
    expect(lab.result.locator("details", has_text="My bot:")).to_contain_text("choice(20)")
    expect(lab.result.locator("details", has_text="My bot 2:")).to_contain_text("choice(30)")


def league_files(**more):
    files = {name: (ANSWERS / f"{name}.py").read_bytes() for name in ("legal", "chances")}
    return {f"{name}.py": content for name, content in (files | more).items()}


def run_league(lab, files, games):
    lab.open_part("League")
    lab.upload(files)
    lab.page.get_by_label("Squirrel").check()
    lab.page.get_by_role("combobox", name="Games for each pair").select_option(str(games))
    lab.click(f"Start the league ({len(files) + 1} bots)")
    expect(lab.result).to_have_attribute("data-result", "finished")
    return Path(saved(lab.page, "Save as CSV").path()).read_bytes()


@pytest.mark.exhaustive
def test_a_league_gives_the_same_csv_as_the_command_line(lab, axe, tmp_path):
    files = league_files(crash=b"def move(view):\n    return 1 / 0")
    in_page = run_league(lab, files, 10)
    expect(lab.result).to_contain_text("crash: ZeroDivisionError")
    axe(lab.page)
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    bots = [*(str(tmp_path / name) for name in files), "counter"]
    options = ["--games", "10", "--csv", str(tmp_path / "league.csv")]
    assert main(["--language", "en", "league", *bots, *options]) == 0
    assert in_page.replace(b"Squirrel", b"counter") == (tmp_path / "league.csv").read_bytes()


@pytest.mark.exhaustive
def test_a_league_goes_on_after_a_bot_has_hung_its_python(lab):
    rows = run_league(lab, league_files(hangs=b"def move(view):\n    sum(range(10**15))"), 2)
    assert rows.splitlines()[-1].startswith(b"4,hangs,0,6,6,")
    expect(lab.result).to_contain_text("It hung in 3 games in a row")


@pytest.mark.exhaustive
def test_the_lab_is_fetched_only_when_opened_and_then_works_offline(new_page, lab_on, site_files):
    page = new_page(service_workers="allow", expected_errors=r"/data/\w+/\d")
    files = dict(site_files)
    with Server(files.get, base="/davinci/") as host:
        page.goto(host.url + "#/settings")
        expect(page.get_by_text("Ready: the game works here without internet.")).to_be_visible()
        assert [name for name, _ in host.sent if re.match(r"lab/|assets/Lab-", name)] == []
        lab = lab_on(page).open(host.url)
        wanted = files["service-worker.js"].splitlines()[2].count(b"sha256-")
        page.wait_for_function(LAB_IS_KEPT, arg=wanted)
        files.clear()
        page.reload()
        lab.await_python()
        lab.race()


LAB_IS_KEPT = """(wanted) => {
    caches.keys().then(async (names) => {
        const name = names.find((name) => name.includes("-lab-"));
        window.kept = name && (await (await caches.open(name)).keys()).length;
    });
    return window.kept === wanted;
}"""
