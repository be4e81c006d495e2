"""The whole site as one HTML file that runs from file://."""

import base64
import functools
import gzip

from tools.cache import Files
from tools.codegen.catalogues import Catalogue
from tools.paths import WEB
from tools.site.bundles import bundle
from tools.site.html_page import digest, html_page

SINGLE_FILE = "davinci.html"
_POLICY = (
    "default-src 'none'; script-src 'wasm-unsafe-eval' '{early}' '{script}'; style-src '{style}'; "
    "worker-src blob:; connect-src data:; img-src data:; font-src data:; "
    "base-uri 'none'; form-action 'none'"
)


def single_file_page(
    named: Files, site_url: str | None, early_script: str, catalogues: dict[str, Catalogue]
) -> bytes:
    """`named` holds what the hosted page would download; here it is carried in the page."""
    page = bundle("single")
    # esbuild escapes a closing tag, but an opening comment also changes how HTML reads a script.
    script = page.files["main.js"].replace(b"<!--", b"\\x3C!--")
    style = page.files.get("main.css", b"")
    icon = base64.b64encode((WEB / "public" / "icon.svg").read_bytes()).decode()
    return html_page(
        policy=_POLICY.format(
            early=digest(early_script.encode()), script=digest(script), style=digest(style)
        ),
        head=[
            f'<link rel="icon" href="data:image/svg+xml;base64,{icon}">',
            f"<style>{style.decode()}</style>",
        ],
        body=[
            *(
                f'<script type="text/plain" id="file:{name}">{_carried(content)}</script>'
                for name, content in named.items()
            ),
            f"<script>{script.decode()}</script>",
        ],
        release={"siteUrl": site_url, "singleFile": None}
        | {table: {} for table in ("hashes", "tenDays", "sizes", "pageScripts")},
        early_script=early_script,
        catalogues=catalogues,
    )


@functools.cache
def _carried(content: bytes) -> str:
    return base64.b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()
