"""Filling in web/index.html, for the hosted site and for the single file."""

import base64
import hashlib
import json
from collections.abc import Iterable
from html import escape
from string import Template

from tools.codegen.catalogues import ENGLISH, Catalogue
from tools.paths import WEB

# What the first script may have to say when the page's own code cannot run.
_EARLY_KEYS = ("runtime.unsupported", "runtime.page_failed", "runtime.retry")


def html_page(
    *,
    policy: str,
    head: Iterable[str],
    body: Iterable[str] = (),
    release: dict[str, object],
    early_script: str,
    catalogues: dict[str, Catalogue],
) -> bytes:
    """`release` is what web/src/release/release.ts reads; the early words are added here."""
    words = {
        language: {key: catalogue[key] for key in _EARLY_KEYS}
        for language, catalogue in catalogues.items()
    }
    facts = json.dumps({**release, "words": words}, ensure_ascii=False, separators=(",", ":"))
    template = Template((WEB / "index.html").read_text(encoding="utf-8"))
    return template.substitute(
        policy=policy,
        description=escape(str(catalogues[ENGLISH]["runtime.description"])),
        no_script="".join(
            f'<p lang="{language}">{escape(str(catalogue["runtime.no_script"]))}</p>'
            for language, catalogue in catalogues.items()
        ),
        release=facts.replace("<", "\\u003c"),
        early=f"<script>{early_script}</script>",
        head="\n    ".join(head),
        body="\n".join(body),
    ).encode()


def digest(content: bytes) -> str:
    """The form that integrity checks and content security policies share."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
