"""Memory and long tasks over many games in one tab, played through the page against a bot."""

import argparse
import json
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import CDPSession, Page, sync_playwright

from benchmarks.budgets import Budget, enforce
from tools.development.chromium import launch
from tools.development.server import Server
from tools.site.assemble import build_site

TRACED_GAMES = 10
TASK_MS = 50
WARM_GAMES, GROWTH_PERCENT = 50, 10
"""Memory is flat if it grows by no more than this after the first games, which fill caches."""
# Put in front of the worker's script: Python's memory is otherwise out of reach.
KEEP_MEMORY = b"""{
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (module, imports) => {
        const instance = await instantiate(module, imports);
        self.pythonMemory ??= imports?.env?.memory ?? instance.exports?.memory;
        return instance;
    };
}"""
PYTHON_OBJECTS = """() => {
    const gc = answer.__builtins__.get("__import__")("gc");
    gc.collect();
    const objects = gc.get_objects();
    const count = objects.length;
    objects.destroy();
    return count;
}"""
NOTE_LONG_TASKS = """() => {
    window.longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((t) => t.duration)))
        .observe({ type: "longtask" });
}"""


class Memory(NamedTuple):
    page_heap_mb: float
    nodes: int
    listeners: int
    python_mb: float
    python_objects: int


def read_memory(page: Page, session: CDPSession) -> Memory:
    worker = page.workers[0]
    tasks = page.evaluate("longTasks.length")
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")["usedSize"]
    counters = session.send("Memory.getDOMCounters")
    page.wait_for_timeout(200)
    page.evaluate("(tasks) => { longTasks.length = tasks; }", tasks)  # collecting is not play
    return Memory(
        round(heap / 1e6, 2),
        counters["nodes"],
        counters["jsEventListeners"],
        round(worker.evaluate("pythonMemory.buffer.byteLength") / 1e6, 2),
        worker.evaluate(PYTHON_OBJECTS),
    )


def growth(before: Memory, after: Memory) -> list[Budget]:
    """Nodes and listeners are left out: they follow whichever table is on screen."""
    grown = {
        "the page's heap": after.page_heap_mb / before.page_heap_mb,
        "Python's memory": after.python_mb / before.python_mb,
        "Python's objects": after.python_objects / before.python_objects,
    }
    return [
        Budget(f"the growth of {what}", 100 * (factor - 1), GROWTH_PERCENT, "%")
        for what, factor in grown.items()
    ]


def task_times(trace: bytes) -> list[float]:
    """Milliseconds of processor time for each task, which a busy machine hardly changes."""
    events = json.loads(trace)["traceEvents"]
    pages = {(e["pid"], e["tid"]) for e in events if e.get("args") == {"name": "CrRendererMain"}}
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in pages]
    return [task.get("tdur", 0) / 1000 for task in tasks]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--bot", type=int, choices=range(1, 5), default=4, help="level; 4: master")
    arguments = parser.parse_args()
    traced = min(TRACED_GAMES, arguments.games)
    play_one_game = Path(__file__).with_name("play_one_game.js").read_text(encoding="utf-8")
    files = build_site(single_file=False)
    [worker] = (name for name in files if name.startswith("python/worker-"))
    files[worker] = KEEP_MEMORY + files[worker]

    with Server(files.get) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page(service_workers="block", locale="en-GB")
        page.set_default_timeout(180_000)
        page.goto(f"{server.url}#/settings")
        page.get_by_label("Instant", exact=True).check()
        page.goto(f"{server.url}#/play")
        page.get_by_role("group", name="Seat 2").locator("label").nth(arguments.bot).click()
        page.get_by_role("button", name="Start the game").click()
        page.wait_for_selector("[data-task]")
        page.evaluate(NOTE_LONG_TASKS)
        session = page.context.new_cdp_session(page)
        print("| Games | Page heap, MB | Nodes | Listeners | Python, MB | Python objects |")
        print("|---:" * 6 + "|")
        browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
        for _ in range(traced):
            page.evaluate(play_one_game)
        times = task_times(browser.stop_tracing())
        memory = {}
        for games in range(traced, arguments.games + 1):
            if games > traced:
                page.evaluate(play_one_game)
            if games in (traced, arguments.games) or games % WARM_GAMES == 0:
                memory[games] = read_memory(page, session)
                print(f"| {games} | {' | '.join(map(str, memory[games]))} |", flush=True)
        tasks = page.evaluate("longTasks")
    longest = f", the longest {max(tasks):.0f} ms" if tasks else ""
    print(f"\nTasks over {TASK_MS} ms on the page's thread, by the clock: {len(tasks)}{longest}")
    print(
        f"By processor time, in the first {traced} games: {sum(t > TASK_MS for t in times)}"
        f" of {len(times)}, the longest {max(times):.0f} ms"
    )
    budgets = [Budget("the longest task's processor time", max(times), TASK_MS, "ms")]
    if arguments.games > WARM_GAMES:
        budgets += growth(memory[WARM_GAMES], memory[arguments.games])
    else:
        print(f"Memory was not judged: that takes more than {WARM_GAMES} games.")
    enforce(budgets)


if __name__ == "__main__":
    main()
