"""The service worker: playing with no server, and going from one release to the next."""

import gzip
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

import tools.site.assemble
from tests.browser.puzzling import open_puzzle, solve
from tests.shipped import LIBRARY
from tools.development.chromium import launch
from tools.development.server import Server

RUNTIME = ("python/pyodide-", "python/stdlib-")
NO_DAILIES = r"Failed to load.*/data/\w+/\d"
"""Offline, the file of a day that wasn't kept fails before Python opens its text."""
CLEAR_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
COUNT_KEPT = """async () => {
    const [name] = await caches.keys();
    const kept = name ? await (await caches.open(name)).keys() : [];
    return kept.filter(({ url }) => !/data.(daily|mysteries).[0-9]/.test(url)).length;
}"""
HAS_KEPT = """(start) => {
    caches.keys().then(async ([name]) => {
        const kept = await (await caches.open(name)).keys();
        window.found = kept.filter(({ url }) => url.includes(start) && url.includes(".en-")).length;
    });
    return window.found;
}"""


def keep(page, address):
    """Visit, and wait until the offline copy is whole."""
    page.goto(address)
    page.evaluate("""() => new Promise((resolve) => {
        if (navigator.serviceWorker.controller) resolve();
        navigator.serviceWorker.oncontrollerchange = () => resolve();
    })""")


def look_for_a_release(page):
    return page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing?.state === "installing") {
            await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        }
        return installing?.state;
    }""")


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


@pytest.fixture(scope="module")
def next_release():
    """A build with other bytes for the core, and with a canonical address to know it by."""
    runtime = tools.site.assemble.runtime_files()
    runtime["core.bin"] = gzip.compress(gzip.decompress(runtime["core.bin"]), compresslevel=1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tools.site.assemble, "runtime_files", lambda: runtime)
        return tools.site.assemble.build_site("https://example.org/next/", single_file=False)


def test_after_one_visit_the_site_works_with_no_server(new_page, site_files, player):
    page = new_page(service_workers="allow", expected_errors=NO_DAILIES)
    files = dict(site_files)
    with Server(files.get, base="/davinci/") as host:
        keep(page, host.url)
    files.clear()  # for connections that the browser has kept open
    page.context.set_offline(True)

    later = page.context.new_page()
    later.goto(host.url + "?from=home-screen")
    solve(later, open_puzzle(later, host.url, "2028-12-31/easy"))
    solve(later, open_puzzle(later, host.url, "2028-12-25/mystery"))
    assert "No. 756" in later.locator("main").inner_text()
    later.goto(host.url + "#/learn/bluffing")
    expect(later.locator("[data-lesson]")).to_be_visible()
    later.goto(host.url + "#/play")
    person = player(later)
    person.start()
    person.draw()
    person.expect_drawn()


def test_the_coming_dailies_are_kept_so_that_offline_they_need_no_python(new_page, site_files):
    page = new_page(python="shared", service_workers="allow", expected_errors=NO_DAILIES)
    files, today = dict(site_files), datetime.now(UTC).date()
    name = f"{LIBRARY.source(today + timedelta(14))}/mystery"
    with Server(files.get, base="/davinci/") as host:
        keep(page, host.url + "#/settings")
        # Past the library's end no day has a file of its own, and one that was opened is kept.
        if not name.startswith(str(today + timedelta(14))):
            open_puzzle(page, host.url, name)
        page.wait_for_function(HAS_KEPT, arg=f"mysteries/{name[:9]}")
    files.clear()
    page.context.set_offline(True)
    later = page.context.new_page()
    later.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")
    solve(later, open_puzzle(later, host.url, name))


def test_a_release_is_offered_and_taken_whole_with_a_game_under_way(
    page, host, files, next_release, player, axe
):
    keep(page, host.url + "#/play")
    person = player(page)
    person.start()
    other_tab = page.context.new_page()
    other_tab.goto(host.url + "#/settings")
    files.clear()
    files.update(next_release)
    host.sent.clear()

    assert look_for_a_release(page) == "installed"
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    expect(other_tab.get_by_text("A new version is ready")).to_be_visible()
    axe(other_tab)
    person.draw()
    person.expect_drawn()
    tiles = person.tiles()
    mark = "link[rel=canonical]"
    expect(page.locator(mark)).to_have_count(0)

    page.get_by_role("button", name="Update").click()
    expect(page.locator(mark)).to_have_count(1)
    person.expect_drawn()
    assert person.tiles() == tiles
    fetched = [name for name, _ in host.sent]
    assert [name for name in fetched if name.startswith("python/core-")]
    assert not [name for name in fetched if name.startswith(RUNTIME)]

    expect(other_tab.locator(mark)).to_have_count(0)
    other_tab.get_by_role("link", name="Play", exact=True).first.click()
    expect(other_tab.locator(mark)).to_have_count(1)


def test_a_release_that_is_half_uploaded_is_not_taken(new_page, host, files, next_release):
    page = new_page(
        python="shared", service_workers="allow", expected_errors="integrity|Failed to fetch"
    )
    keep(page, host.url + "#/play")
    files.update(next_release | {"index.html": files["index.html"]})
    assert look_for_a_release(page) == "redundant"
    files.update(next_release)
    assert look_for_a_release(page) == "installed"


def wait_until_kept(page, count):
    page.evaluate(
        f"""async () => {{
            const deadline = Date.now() + 60_000;
            while (await ({COUNT_KEPT})() < {count} && Date.now() < deadline) {{
                await new Promise((resolve) => setTimeout(resolve, 100));
            }}
        }}"""
    )
    assert page.evaluate(COUNT_KEPT) == count


def test_a_visit_restores_a_copy_that_another_site_has_cleared(new_page, host, files):
    page = new_page(service_workers="allow", expected_errors=NO_DAILIES)
    keep(page, host.url + "#/settings")
    whole = page.evaluate(COUNT_KEPT)
    page.evaluate(CLEAR_CACHES)
    page.reload()
    wait_until_kept(page, whole)
    expect(page.get_by_text("Ready: the game works here without internet")).to_be_visible()
    files.clear()
    page.context.set_offline(True)
    later = page.context.new_page()
    solve(later, open_puzzle(later, host.url, "2028-12-31/easy"))


def test_the_site_opens_when_its_copy_was_cleared_and_the_host_has_a_new_release(
    new_page, files, next_release
):
    page = new_page(
        python="shared", service_workers="allow", expected_errors="integrity|Failed to fetch"
    )
    with Server(files.get) as host:
        keep(page, host.url)
        page.evaluate(CLEAR_CACHES)
        files.clear()
        files.update(next_release)
        page.reload()
        expect(page.locator("link[rel=canonical]")).to_have_count(1)


def test_a_copy_that_was_cut_short_is_finished_when_the_network_is_back(new_page, files):
    page = new_page(
        python="shared", service_workers="allow", expected_errors="integrity|Failed to fetch|404"
    )
    last = max(name for name in files if name.startswith("data/pack/"))
    content = files.pop(last)
    page.add_init_script("""const register = navigator.serviceWorker.register;
        window.failed = new Promise((resolve) => {
            navigator.serviceWorker.register = async function (...given) {
                const registration = await register.apply(this, given);
                registration.installing?.addEventListener("statechange", () => resolve());
                return registration;
            };
        });""")
    with Server(files.get) as host:
        page.goto(host.url)
        page.evaluate("failed")
        assert page.evaluate("navigator.serviceWorker.controller") is None
        files[last] = content
        page.context.set_offline(True)
        page.context.set_offline(False)
        page.wait_for_function("() => navigator.serviceWorker.controller")


def test_two_copies_on_one_origin_keep_their_own_caches(new_page, files):
    page = new_page(python="shared", service_workers="allow")
    with Server(lambda path: files.get(path.partition("/")[2]), max_age=600) as host:
        keep(page, host.url + "one/")
        keep(page, host.url + "two/")
        folders = page.evaluate("""async () => Promise.all((await caches.keys()).map(async (name) =>
            (await (await caches.open(name)).keys())
                .filter(({ url }) => !/data.(daily|mysteries).[0-9]/.test(url))
                .map(({ url }) => url.split("/")[3])))""")
    assert [set(kept) for kept in folders] == [{"one"}, {"two"}]
    assert len(folders[0]) == len(folders[1])


def test_the_site_can_be_installed(playwright, site):
    with launch(playwright) as whole_browser:  # the headless shell never sees an obstacle
        page = whole_browser.new_page()
        page.goto(site)
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []
        obstacles = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
