"""Checking the word catalogues, and telling TypeScript the keys of the page's."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from tools.programs import BuildError

Entry = str | dict[str, str]
Catalogue = dict[str, Entry]

ENGLISH = "en"
_PLACEHOLDER = re.compile(r"\{(\w+)(?::[^{}]*)?\}")
_PLURAL_RULES = "language.plurals"


def load(locales: Path) -> dict[str, Catalogue]:
    """Every language's merged catalogue, English first. Refuses any that differs from English."""
    others = sorted({path.parent.name for path in locales.glob("*/*.json")} - {ENGLISH})
    catalogues = {language: _merge(locales / language) for language in [ENGLISH, *others]}
    faults = [
        f"{locales / language}: {fault}"
        for language in others
        for fault in _differences(catalogues[ENGLISH], catalogues[language])
    ]
    if faults:
        raise BuildError("\n".join(faults))
    return catalogues


def typescript(catalogues: dict[str, Catalogue]) -> str:
    """The module that lists the page's keys and languages. The words themselves are data."""
    names = {
        language: words.get("language.name", language) for language, words in catalogues.items()
    }
    keys = "".join(f"\n  | {_json(key)}" for key in catalogues[ENGLISH])
    return (
        f"export type Key ={keys};\n"
        f"export const languageNames: Record<string, string> = {_json(names)};\n"
    )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)


def _merge(folder: Path) -> Catalogue:
    catalogue: Catalogue = {}
    for path in sorted(folder.glob("*.json")):
        for key, entry in _entries(path):
            if key in catalogue:
                raise BuildError(f"{path}: the key {key} occurs twice")
            catalogue[key] = entry
    return catalogue


def _entries(path: Path) -> Iterator[tuple[str, Entry]]:
    try:
        # Objects are read as tuples of pairs, since a dict would hide a repeated key.
        pairs = json.loads(path.read_text(encoding="utf-8-sig"), object_pairs_hook=tuple)
    except ValueError as error:
        raise BuildError(f"{path}: not JSON in UTF-8: {error}") from error
    if not isinstance(pairs, tuple):
        raise BuildError(f"{path}: a catalogue is an object of keys and texts")
    for key, entry in pairs:
        if isinstance(entry, str):
            yield key, entry
        elif isinstance(entry, tuple) and all(isinstance(form, str) for _, form in entry):
            yield key, dict(entry)
        elif key != _PLURAL_RULES:
            raise BuildError(f"{path}: {key} is neither a text nor an object of plural forms")


def _differences(english: Catalogue, translation: Catalogue) -> Iterator[str]:
    for key in sorted((english.keys() | translation.keys()) - {_PLURAL_RULES}):
        if key not in translation:
            yield f"{key} is not translated"
        elif key not in english:
            yield f"{key} does not exist in English"
        elif (found := _placeholders(translation[key])) != (wanted := _placeholders(english[key])):
            yield f"{key} has the placeholders {found}, and in English {wanted}"


def _placeholders(entry: Entry) -> list[str]:
    text = entry if isinstance(entry, str) else " ".join(entry.values())
    return sorted(set(_PLACEHOLDER.findall(text)))
