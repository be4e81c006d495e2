"""Putting the site together from its parts."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from html import escape
from pathlib import Path, PurePosixPath

from tools.cache import Files, read_folder, short_hash, write_if_changed
from tools.codegen.catalogues import Catalogue
from tools.codegen.generate import generate
from tools.packing.python_runtime import runtime_files
from tools.paths import WEB
from tools.site import lab
from tools.site.bundles import Bundle, bundle
from tools.site.data_files import data_files
from tools.site.html_page import digest, html_page
from tools.site.licences import licences
from tools.site.single_file import SINGLE_FILE, single_file_page
from tools.site.word_files import word_files

_PREVIEW = "preview.png"
_TEN_DAYS = re.compile(r"data/\w+/(\d{4}-\d\d-\d)")
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{early}' '{frame}'; "
    "worker-src 'self' blob:; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'"
)


def build_site(site_url: str | None = None, *, single_file: bool = True) -> Files:
    """Every file of the site, by its path in dist/."""
    words = generate()
    with ThreadPoolExecutor() as pool:
        packing = pool.submit(runtime_files)
        page, pyodide = bundle("hosted"), bundle("runtime")
        main = page.script_for("src/main.tsx")
        texts = data_files() | _words_by_page(page, main, words)
        data = {f"data/{name}": content for name, content in texts.items()}
        runtime = packing.result() | pyodide.files | {"worker.js": page.files["worker.js"]}
    named = data | {f"python/{name}": content for name, content in runtime.items()}
    named["licences.txt"] = licences(page.sources() | pyodide.sources())
    for_lab = lab.lab_files(page)
    hashes = _hashes(named | for_lab)

    style = page.style_for(main)
    hashed = {
        _hashed_path(name, hashes[name]): content for name, content in (named | for_lab).items()
    } | {
        path: content
        for path, content in page.files.items()
        if path.startswith("assets/") and (path == style or not path.endswith(".css"))
    }
    early_script = page.files["early.js"].decode().strip()
    plain = read_folder(WEB / "public")
    plain["index.html"] = html_page(
        policy=_POLICY.format(early=digest(early_script.encode()), frame=lab.frame_digest(page)),
        head=[*_loading_tags(page, main, style), *_sharing_tags(site_url)],
        release={
            "siteUrl": site_url,
            "singleFile": SINGLE_FILE,
            **_hash_tables(hashes),
            "sizes": {f"python/{name}": len(content) for name, content in runtime.items()}
            | {"lab/stdlib.bin": len(for_lab["lab/stdlib.bin"])},
            "pageScripts": _page_scripts(page, main),
        },
        early_script=early_script,
        catalogues=words,
    )
    files = hashed | plain
    lab_paths = lab.lab_paths(page, main, hashed)
    files["service-worker.js"] = (
        _precache_list(hashed, plain, lab_paths) + page.files["service-worker.js"]
    )
    if single_file:
        carried = {name: data for name, data in named.items() if f"/{lab.WORDS}." not in name}
        files[SINGLE_FILE] = single_file_page(carried, site_url, early_script, words)
    return files


def write_site(files: Files, folder: Path) -> None:
    """Make `folder` hold these files and no others."""
    for name, content in files.items():
        write_if_changed(folder / name, content)
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_file() and path.relative_to(folder).as_posix() not in files:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def _hashes(named: Files) -> dict[str, str]:
    """The dailies' files share one hash, since hundreds of them would double the page's size."""
    own = {name: short_hash(content) for name, content in named.items()}
    dailies = [name for name in own if _TEN_DAYS.match(name)]
    return own | dict.fromkeys(dailies, short_hash("".join(own[name] for name in dailies).encode()))


def _hash_tables(hashes: dict[str, str]) -> dict[str, object]:
    """As `Release` in web/src/release/release.ts, which is short however many dailies there are."""
    by_pattern = {}
    ten_days: dict[str, list[str]] = {}
    for name, its_hash in hashes.items():
        pattern = name
        if found := _TEN_DAYS.match(name):
            pattern = name.replace(found[1], "*")
            ten_days.setdefault(pattern, []).append(found[1])
        by_pattern[pattern] = its_hash
    return {"hashes": by_pattern, "tenDays": ten_days}


def _hashed_path(name: str, its_hash: str) -> str:
    """As `pathOf` in web/src/release/release.ts."""
    path = PurePosixPath(name)
    return str(path.with_stem(f"{path.stem}-{its_hash}"))


def _loading_tags(page: Bundle, main: str, style: str | None) -> list[str]:
    tags = [f'<script type="module" src="{main}"></script>']
    tags += [f'<link rel="modulepreload" href="{path}">' for path in page.needed_by(main)[1:]]
    if style:
        tags.append(f'<link rel="stylesheet" href="{style}">')
        tags += [
            f'<link rel="preload" href="{path}" as="font" type="font/woff2" crossorigin>'
            for path in page.needed_by(style)
            if path.startswith("assets/common-")  # the rest of the font comes only if needed
        ]
    return tags


def _lazy_pages(page: Bundle) -> dict[str, str]:
    """The script of each route that is no part of the first screen."""
    routes = (WEB / "src" / "app" / "routes.ts").read_text(encoding="utf-8")
    return {
        route: page.script_for(f"src/{module}.tsx")
        for route, module in re.findall(r'(\w+): \(\) => import\("\.\./([\w/]+)"\)', routes)
    }


def _page_scripts(page: Bundle, main: str) -> dict[str, list[str]]:
    """What each route will import, so that the first script can fetch it alongside the shell."""
    shell = page.needed_by(main)
    return {
        route: [path for path in page.needed_by(script) if path not in shell]
        for route, script in _lazy_pages(page).items()
    }


def _words_by_page(page: Bundle, main: str, words: dict[str, Catalogue]) -> Files:
    # These come after the first screen, and ask for their words as a page does.
    explaining = page.script_for("src/pages/puzzles/explaining/Explanations.tsx")
    decision = page.script_for("src/pages/puzzles/kinds/decision.tsx")
    scripts = _lazy_pages(page) | {"explaining": explaining, "decision": decision}
    pages = {route: page.code_of(path, page.needed_by(main)) for route, path in scripts.items()}
    workbench = page.script_for(lab.SCRIPT)
    pages["lab"] = page.code_of(scripts["lab"], [*page.needed_by(main), workbench])
    pages[lab.WORDS] = page.code_of(workbench, page.needed_by(main))
    return word_files(words, page.code_of(main, scripts.values()), pages)


def _sharing_tags(site_url: str | None) -> list[str]:
    tags = [
        '<link rel="icon" href="icon.svg" type="image/svg+xml">',
        '<link rel="apple-touch-icon" href="icon-192.png">',
        '<link rel="manifest" href="manifest.webmanifest">',
        f'<meta property="og:image" content="{escape(site_url or "")}{_PREVIEW}">',
        '<meta name="twitter:card" content="summary_large_image">',
    ]
    # No og:url: it would replace a shared link, and so drop the puzzle after its #.
    return [*tags, f'<link rel="canonical" href="{escape(site_url)}">'] if site_url else tags


def _precache_list(hashed: Files, plain: Files, lab_paths: set[str]) -> bytes:
    """With every file's digest, so that a release half-way through its upload is not taken.
    The dailies' files are listed apart, with their dates less the last digit, and the lab's too."""
    dailies = {path: found[1] for path in hashed if (found := _TEN_DAYS.match(path))}
    entries = [
        {
            "url": path,
            "revision": None if path in hashed else short_hash(content),
            "integrity": digest(content),
        }
        for path, content in (hashed | plain).items()
        if path != _PREVIEW and path not in dailies and path not in lab_paths
    ]
    lab_files = {path: digest(hashed[path]) for path in sorted(lab_paths)}
    lists = {"precacheList": entries, "dailyFiles": dailies, "labFiles": lab_files}
    lines = (
        f"self.{name}={json.dumps(own, separators=(',', ':'))};\n" for name, own in lists.items()
    )
    return "".join(lines).encode()
