"""The bot lab's files. They are fetched only when it is opened, and are not in the single file."""

from collections.abc import Collection

from tools.cache import Files
from tools.packing.python_runtime import guest_files
from tools.site.bundles import Bundle
from tools.site.html_page import digest

WORDS = "workbench"
"""The lab's part of the catalogues."""
SCRIPT = "src/pages/lab/Lab.tsx"
_AT_THE_TABLE = "src/shared/own-bots/table.ts"

# No request of any kind, from the frame or from a worker in it.
_FRAME = (
    '<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src \'none\'; '
    "script-src 'wasm-unsafe-eval' '{digest}'; worker-src blob:\"><script>{script}</script>"
)


def frame_digest(page: Bundle) -> str:
    """The frame inherits the page's policy too, which must allow its script."""
    return digest(page.files["guest-frame.js"].strip())


def lab_files(page: Bundle) -> Files:
    script = page.files["guest-frame.js"].strip().decode()
    files = guest_files() | {
        "frame.html": _FRAME.format(digest=frame_digest(page), script=script).encode(),
        "worker.js": page.files["guest-worker.js"],
    }
    return {f"lab/{name}": content for name, content in files.items()}


def entry_scripts(page: Bundle) -> list[str]:
    return [page.script_for(SCRIPT), page.script_for(_AT_THE_TABLE)]


def lab_paths(page: Bundle, main: str, paths: Collection[str]) -> set[str]:
    """Those of the site's paths that nothing but the lab uses."""
    scripts = set(page.reachable(main, ())) - set(page.reachable(main, entry_scripts(page)))
    return scripts | {path for path in paths if path.startswith("lab/") or f"/{WORDS}-" in path}
