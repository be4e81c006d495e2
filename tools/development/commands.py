"""What each command of build.py does. Runs inside the virtual environment."""

import argparse
import contextlib
import os
import sys
import threading

from tools.codegen.generate import generate
from tools.development.arguments import parse
from tools.development.chromium import find_chromium
from tools.development.server import Server, folder_reader
from tools.paths import DIST, PYTHON, ROOT, WEB
from tools.programs import BuildError, run
from tools.site.assemble import build_site, write_site

USUAL_PORT = 8000


def build(site_url: str | None = None, *, single_file: bool = True) -> None:
    files = build_site(site_url, single_file=single_file)
    write_site(files, DIST)
    print(f"Built {len(files)} files in {DIST}", flush=True)


def serve(port: int | None) -> None:
    try:
        server = Server(folder_reader(DIST), port=USUAL_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise BuildError(f"Cannot serve on port {port}: {error}") from error
        server = Server(folder_reader(DIST))
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Play at {server.url} (Ctrl+C stops the server)", flush=True)
        while not threading.Event().wait(1):  # an endless wait would ignore Ctrl+C on Windows
            pass


def check() -> None:
    """Run every checker, also after one has failed, so that one run shows all faults."""
    generate()
    failures = []
    for folder, program, arguments in (
        (ROOT, PYTHON, "-m ruff check"),
        (ROOT, PYTHON, "-m ruff format --check"),
        (ROOT, PYTHON, "-m mypy"),
        (ROOT, PYTHON.with_stem("lint-imports"), "--no-cache --no-logo"),
        (WEB, "npm", "run --silent lint"),
        (WEB, "npm", "run --silent types"),
    ):
        try:
            run(program, *arguments.split(), cwd=folder)
        except BuildError as error:
            failures.append(str(error))
    if failures:
        raise BuildError("\n".join(failures))


def test(pytest_arguments: list[str]) -> None:
    if not pytest_arguments:
        check()
        build()
        find_chromium()  # installed once, and not by each of pytest's processes
        # One more than there are cores, since a browser test spends part of its time waiting.
        processes = min((os.cpu_count() or 1) + 1, 5)
        pytest_arguments = [f"--numprocesses={processes}", "--dist=worksteal"]
    run(PYTHON, "-m", "pytest", *pytest_arguments)


def main(arguments: argparse.Namespace) -> None:
    match arguments.command:
        case "build" | "serve":
            build(arguments.site_url, single_file=not arguments.no_single_file)
            if arguments.command == "serve":
                serve(arguments.port)
        case "check":
            check()
        case "test":
            test(arguments.passed_on)
        case "bench":
            run(PYTHON, "-m", f"benchmarks.{arguments.name}", *arguments.passed_on)


if __name__ == "__main__":
    try:
        main(parse(sys.argv[1:]))
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
