"""A short visit in WebKit, which every iPhone uses, and in Firefox. `.ci/run` runs these."""

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.browser.puzzling import PUZZLES, answers
from tools.development import other_browsers
from tools.development.server import Server
from tools.site.assemble import build_site

pytestmark = [
    pytest.mark.other_browsers,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # within Selenium itself
]

PATIENCE_SECONDS = 90
DAILY = "2026-12-01/easy"
# B2 W3 B7 W10 / W1 B5 W5 B6, with a person to move against a bot.
DEAL = "6q3g9gmkjxtzr9d1zfeckqds"
# Put in front of the worker's script. It tells the host when the trampoline is put to use.
REPORT_TRAMPOLINE = b"""WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, given) {
        const instance = new Instance(...given);
        if (instance.exports.trampoline_call) {
            const request = new XMLHttpRequest();
            request.open("GET", "../trampoline", false);
            request.send();
        }
        return instance;
    },
});"""


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def driver(engine):
    """The browser's own calls to other hosts end at a local server that has nothing."""
    start = getattr(other_browsers, engine)
    with Server({}.get) as nothing, start(f"127.0.0.1:{nothing.server_port}") as driver:
        driver.set_window_size(1000, 900)
        yield driver


@pytest.fixture(params=["hosted", "file"])
def address(request, site, tmp_path):
    if request.param == "hosted":
        return site
    file = tmp_path / "davinci.html"
    file.write_bytes(build_site()[file.name])
    return file.as_uri()


def wait_for(driver, selector, act=lambda element: None):
    def found(driver):
        act(driver.find_element(By.CSS_SELECTOR, selector))
        return True

    wait = WebDriverWait(driver, PATIENCE_SECONDS, 0.1, [StaleElementReferenceException])
    wait.until(found, f"nothing matches {selector}")


def click(driver, selector):
    wait_for(driver, selector, lambda element: element.click())


def press(driver, key):
    ActionChains(driver).send_keys(key).perform()


def enter(driver, at, number):
    click(driver, f'[data-tile="{at}"]')
    click(driver, f'[data-value="{number}"]:enabled')


def test_a_daily_is_solved_and_a_game_played_and_both_survive_a_reload(driver, address):
    driver.get(f"{address}#/daily/{DAILY}")
    wait_for(driver, f'[data-core=ready] [data-puzzle="{DAILY}"]')
    for at, number in answers(PUZZLES[DAILY]).items():
        enter(driver, at, number)
    click(driver, "[data-puzzle] [data-primary]")
    wait_for(driver, "[data-solved]")

    driver.get(f"{address}#/play/{DEAL}")
    wait_for(driver, "[data-task=draw]")
    press(driver, "w")
    wait_for(driver, "[data-task=guess]")
    enter(driver, "b2", 5)
    wait_for(driver, "[data-task=choose]")

    driver.refresh()
    wait_for(driver, "[data-task=choose]")
    driver.get(f"{address}#/daily/{DAILY}")
    wait_for(driver, "[data-solved]")


def test_python_starts_without_the_wasm_gc_trampoline_on_webkit_alone(driver, engine, site_files):
    [worker] = (name for name in site_files if name.startswith("python/worker-"))
    files = site_files | {worker: REPORT_TRAMPOLINE + site_files[worker], "trampoline": b""}
    with Server(files.get) as host:
        driver.get(f"{host.url}#/play/{DEAL}")
        wait_for(driver, "[data-task=draw]")
    assert (("trampoline", 0) in host.sent) == (engine != "webkit")
