"""The store by itself in a blank page, for what a player cannot bring about by tapping."""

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
    contents: ["index", "transfer", "export-file", "merge", "records", "database", "tally"]
      .map((name) => `export * from "./src/store/${name}";`).join(""),
    resolveDir: ".",
  },
  bundle: true, write: false, globalName: "store", loader: { ".css": "empty" },
});
process.stdout.write(outputFiles[0].text);
"""
BLANK = b'<!doctype html><link rel="icon" href="data:,"><script src="store.js"></script>'


class Tab:
    """A tab with the store open. `tab.saveGame(game)` calls the store's function and awaits it."""

    def __init__(self, page, address):
        self.page = page
        page.goto(address)
        self.openStore()

    def __getattr__(self, name):
        call = """async ([name, given]) => {
            const result = await store[name](...given);
            return result instanceof Map ? Object.fromEntries(result) : result;
        }"""
        return lambda *given: self.page.evaluate(call, [name, given])

    def value(self, signal):
        return self.page.evaluate(f"store.{signal}.value")

    def reload(self):
        self.page.reload()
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


@pytest.fixture
def new_tab(new_page, blank_site):
    """A tab in a fresh profile. `before` is a script to run ahead of the page's."""

    def open_tab(before="", address=blank_site, **options):
        page = new_page(**options)
        page.context.add_init_script(before)
        return Tab(page, address)

    return open_tab


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture(scope="module")
def shared_tab(browser, blank_site):
    """One tab for many tests that store nothing."""
    page = browser.new_page()
    yield Tab(page, blank_site)
    page.close()


@pytest.fixture(scope="session")
def sample_path():
    return Path(__file__).with_name("export-version-1.json")


@pytest.fixture(scope="session")
def sample(sample_path):
    return json.loads(sample_path.read_text(encoding="ascii"))


@pytest.fixture(scope="session")
def tamper():
    """`tamper(page, shelf, key, value)` writes to the page's database behind the store's back."""
    script = """async ([shelf, key, value]) => {
        const [{ name }] = await indexedDB.databases();
        const database = await new Promise((opened) => {
            indexedDB.open(name).onsuccess = ({ target }) => opened(target.result);
        });
        const transaction = database.transaction(shelf, "readwrite");
        transaction.objectStore(shelf).put(value, key);
        await new Promise((done) => { transaction.oncomplete = done; });
        database.close();
    }"""
    return lambda page, *change: page.evaluate(script, change)
