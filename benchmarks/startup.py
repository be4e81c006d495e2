"""How soon the site is up, and after how many bytes, beside stock Pyodide.

The two start in turn, each time in a new browser with an empty profile, from a local server that
compresses and caches as GitHub Pages does.
"""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from statistics import median
from string import Template

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.budgets import Budget, enforce
from tools.cache import Files, read_folder
from tools.development.chromium import FLAGS, find_chromium
from tools.development.server import Server
from tools.packing.python_runtime import PYODIDE, core_wheel, micropip_wheel
from tools.site.assemble import build_site

PATIENCE_MS = 180_000
BUDGETS = {
    "First visit: download for the puzzle, kB": 100,
    "First visit: Python ready, % of stock": 40,
    "First visit: download with offline copy, kB": 5500,
    "Second visit: download, kB": 0,
}
NOTE_TIMES = """
    window.times = {};
    new MutationObserver(() => {
        if (document.querySelector("[data-puzzle] [data-tile]")) times.puzzle ??= performance.now();
        if (document.documentElement?.dataset.core === "ready") times.python ??= performance.now();
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-core"] });
"""


def stock_site() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        wheels = {"micropip": micropip_wheel(), "core": core_wheel(Path(folder))}
        files = read_folder(PYODIDE) | {path.name: path.read_bytes() for path in wheels.values()}
    files |= read_folder(Path(__file__).with_name("stock_pyodide"))
    names = {name: path.name for name, path in wheels.items()}
    files["worker.mjs"] = Template(files["worker.mjs"].decode()).substitute(names).encode()
    return files


@contextmanager
def visit(playwright: Playwright, profile: str, server: Server) -> Iterator[Page]:
    """A page with Python up, in a browser started for it."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), args=FLAGS
    )
    context.set_default_timeout(PATIENCE_MS)
    page = context.pages[0]
    page.add_init_script(NOTE_TIMES)
    page.wait_for_timeout(1500)  # the browser's own start is not what is measured
    server.sent.clear()
    page.goto(server.url)
    page.wait_for_selector("html:not([data-core=loading])", state="attached")
    if page.evaluate("times.python") is None:
        raise RuntimeError(f"Python did not start at {server.url}")
    yield page
    context.close()


def kilobytes(sent: list[tuple[str, int]]) -> float:
    return sum(size for _, size in sent) / 1000


def measure(playwright: Playwright, ours: Server, stock: Server) -> dict[str, float]:
    figures = {}
    with tempfile.TemporaryDirectory() as profile, visit(playwright, profile, stock) as page:
        stock_time = figures["Stock Pyodide: Python ready, ms"] = page.evaluate("times.python")
        figures["Stock Pyodide: download, kB"] = kilobytes(stock.sent)
    with tempfile.TemporaryDirectory() as profile:
        with visit(playwright, profile, ours) as page:
            page.wait_for_selector("[data-puzzle] [data-tile]")
            page.wait_for_function(
                "() => navigator.serviceWorker.controller?.state === 'activated'"
            )
            times = page.evaluate("times")
            # From workbox-window on, the downloads are for the offline copy.
            at_once = list(takewhile(lambda sent: "workbox-window" not in sent[0], ours.sent))
            for_puzzle = [entry for entry in at_once if not entry[0].startswith("python/")]
            figures["First visit: puzzle on screen, ms"] = times["puzzle"]
            figures["First visit: download for the puzzle, kB"] = kilobytes(for_puzzle)
            figures["First visit: Python ready, ms"] = times["python"]
            figures["First visit: Python ready, % of stock"] = 100 * times["python"] / stock_time
            figures["First visit: download until then, kB"] = kilobytes(at_once)
            figures["First visit: download with offline copy, kB"] = kilobytes(ours.sent)
        with visit(playwright, profile, ours) as page:
            figures["Second visit: Python ready, ms"] = page.evaluate("times.python")
            figures["Second visit: download, kB"] = kilobytes(ours.sent)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    with (
        Server(build_site(single_file=False).get, base="/davinci/", max_age=600) as ours,
        Server(stock_site().get, max_age=600) as stock,
        sync_playwright() as playwright,
    ):
        measure(playwright, ours, stock)  # lets the servers compress their files
        results = [measure(playwright, ours, stock) for _ in range(max(rounds, 1))]
    print(f"| Over {len(results)} rounds | Median | Range |\n|---|---:|---:|")
    for name in results[0]:
        values = [result[name] for result in results]
        print(f"| {name} | {median(values):,.0f} | {min(values):,.0f} to {max(values):,.0f} |")
    budgets = []
    for name, most in BUDGETS.items():
        what, unit = name.rsplit(", ", 1)
        budgets.append(Budget(f'"{what}"', median(result[name] for result in results), most, unit))
    enforce(budgets)


if __name__ == "__main__":
    main()
