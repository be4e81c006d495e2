"""The store by itself in a blank page, for what a player cannot bring about by tapping."""

import itertools
import json
import subprocess
from pathlib import Path

import pytest

from tools.codegen.generate import generate
from tools.development.server import Server
from tools.paths import WEB

BUNDLE = """
const { outputFiles } = require("esbuild").buildSync({
  stdin: {
    contents: ["index", "transfer", "export-file", "format", "past-games", "records", "database",
      "tally"]
      .map((name) => `export * from "./src/store/${name}";`).join(""),
    resolveDir: ".",
  },
  bundle: true, write: false, globalName: "store", loader: { ".css": "empty" },
});
process.stdout.write(outputFiles[0].text);
"""
BLANK = b"""<!doctype html><link rel="icon" href="data:,">
<script id="release" type="application/json">{"hashes": {}, "words": {"en": {}}}</script>
<script src="store.js"></script>"""
RELEASED = Path(__file__).parents[2] / "released" / "version-1"
FIXED_CLOCK = """Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : [Date.now()])); }
    static now = () => %d;
}"""


class Tab:
    """A tab with the store open. `tab.saveGame(game)` calls the store's function and awaits it."""

    def __init__(self, page, address, before=""):
        self.page = page
        page.goto(address)
        page.evaluate(f"() => {{ {before} }}")
        self.openStore()

    def __getattr__(self, name):
        call = """async ([name, given]) => {
            const result = await store[name](...given);
            return result instanceof Map ? Object.fromEntries(result) : result;
        }"""
        return lambda *given: self.page.evaluate(call, [name, given])

    def value(self, signal):
        return self.page.evaluate(f"store.{signal}.value")

    def set_clock(self, time):
        self.page.evaluate(f"() => {{ {FIXED_CLOCK % (time.timestamp() * 1000)} }}")

    def reload(self, time=None):
        self.page.reload()
        if time:
            self.set_clock(time)
        self.openStore()

    def another(self, address=None):
        return Tab(self.page.context.new_page(), address or self.page.url)

    def import_text(self, text):
        return self.page.evaluate("(text) => store.importProgress(new Blob([text]))", text)

    def export_text(self):
        with self.page.expect_download() as download:
            self.exportProgress()
        return download.value.path().read_text(encoding="ascii")


@pytest.fixture(scope="session")
def blank_files():
    generate()
    script = subprocess.run(["node", "-e", BUNDLE], cwd=WEB, check=True, stdout=subprocess.PIPE)
    return {"index.html": BLANK, "store.js": script.stdout}


@pytest.fixture(scope="session")
def blank_site(blank_files):
    """Serves the blank page in any folder."""
    with Server(lambda path: blank_files.get(path.rpartition("/")[2])) as server:
        yield server.url


@pytest.fixture(scope="module")
def warm_page(blank_browser):
    context = blank_browser.new_context(timezone_id="Europe/Amsterdam")
    yield context.new_page()
    context.close()


@pytest.fixture(scope="session")
def folders(blank_site):
    return (f"{blank_site}{number}/" for number in itertools.count())


@pytest.fixture
def new_tab(warm_page, folders):
    """A tab with an empty store: each folder has its own, which is cheaper than a fresh profile.
    `before` is a script to run before the store opens."""
    errors = []

    def note(failure):
        errors.append(failure.error)

    warm_page.context.on("weberror", note)
    yield lambda before="", address=None: Tab(warm_page, address or next(folders), before)
    warm_page.context.remove_listener("weberror", note)
    for other in warm_page.context.pages[1:]:
        other.close()
    assert not errors


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def default_python():
    """Settings, statistics and stored data must not wait for Python."""
    return "off"


@pytest.fixture(scope="session")
def released():
    """The folder of what the first release wrote."""
    return RELEASED


@pytest.fixture(scope="session")
def sample_path():
    return RELEASED / "export-version-1.json"


@pytest.fixture(scope="session")
def sample(sample_path):
    return json.loads(sample_path.read_text(encoding="ascii"))


@pytest.fixture(scope="session")
def tamper():
    """`tamper(page, shelf, key, value)` writes to the page's database behind the store's back."""
    script = """async ([shelf, key, value]) => {
        const name = `davinci:${location.pathname}`;
        const database = await new Promise((opened) => {
            indexedDB.open(name).onsuccess = ({ target }) => opened(target.result);
        });
        const transaction = database.transaction(shelf, "readwrite");
        transaction.objectStore(shelf).put(value, key);
        await new Promise((done) => { transaction.oncomplete = done; });
        database.close();
    }"""
    return lambda page, *change: page.evaluate(script, change)
