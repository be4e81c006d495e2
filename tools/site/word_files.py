"""Splitting the page's catalogues, so that each page downloads only the words that it uses."""

import json
import re
from collections.abc import Iterable

from tools.cache import Files
from tools.codegen.catalogues import ENGLISH, Catalogue

FIRST_PART = "first"
# "play.start", or the start of a template such as `play.say.${how}`.
_KEY = re.compile(r"""["'`](\w+\.[\w.-]*)(\$\{)?""")


def word_files(catalogues: dict[str, Catalogue], first: str, pages: dict[str, str]) -> Files:
    """JSON text by name, such as "words/nl/play.json", given the first screen's script and each
    other page's. A key that no script spells out goes with the first screen, to be safe."""
    keys = catalogues[ENGLISH].keys()
    in_first = _spelled_out(keys, first)
    parts = {page: _spelled_out(keys, script) - in_first for page, script in pages.items()}
    parts[FIRST_PART] = keys - set().union(*parts.values())
    return {
        f"words/{language}/{part}.json": json.dumps(
            {key: entry for key, entry in catalogue.items() if key in wanted},
            ensure_ascii=False,
            separators=(",", ":"),
        ).encode()
        for language, catalogue in catalogues.items()
        for part, wanted in parts.items()
    }


def _spelled_out(keys: Iterable[str], script: str) -> set[str]:
    found = _KEY.findall(script)
    whole = {text for text, template in found if not template}
    starts = tuple(text for text, template in found if template)
    return {key for key in keys if key in whole or key.startswith(starts)}
