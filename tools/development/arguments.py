"""The command line of build.py."""

import argparse
from urllib.parse import urlsplit

from tools.paths import ROOT


def parse(words: list[str]) -> argparse.Namespace:
    """Read the arguments. Those meant for pytest or a benchmark end up in `passed_on`."""
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["build", *words]
    own = {"test": 1, "bench": 2}.get(words[0], len(words))
    return _parser().parse_args(words[:own], argparse.Namespace(passed_on=words[own:]))


def _parser() -> argparse.ArgumentParser:
    site = argparse.ArgumentParser(add_help=False)
    site.add_argument(
        "--site-url", type=_site_url, help="the public address, for shared links and previews"
    )
    site.add_argument("--no-single-file", action="store_true", help="skip dist/davinci.html")

    parser = argparse.ArgumentParser(
        prog="python3 build.py", description="Every command first installs what it needs."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("build", parents=[site], help="write the site to dist/ (the default)")
    serve = commands.add_parser("serve", parents=[site], help="build, then serve dist/ locally")
    serve.add_argument("--port", type=int, help="default: 8000, or a free port if that is taken")
    commands.add_parser("setup", help="only install: .venv and web/node_modules")
    commands.add_parser("check", help="run the linters and type checkers")
    commands.add_parser("test", help="check, build and run all tests; with arguments, only pytest")
    bench = commands.add_parser("bench", help="run benchmarks/NAME.py with the arguments after it")
    bench.add_argument("name", choices=_benchmarks())
    return parser


def _benchmarks() -> list[str]:
    scripts = sorted((ROOT / "benchmarks").glob("*.py"))
    return [script.stem for script in scripts if "__main__" in script.read_text(encoding="utf-8")]


def _site_url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a site's address, such as https://example.org/davinci/"
        )
    return text.rstrip("/") + "/"
