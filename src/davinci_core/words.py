"""Sentences as data, and their wording from the catalogues in `locales/`.

A catalogue entry is a template, or one template a plural form, chosen by the parameter `count`.
A placeholder may carry styles: `{tiles:and}`, `{values:or}`, `{chance:percent}`, `{tile:capital}`.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

LOCALES = Path(__file__).parent / "locales"
_PLACEHOLDER = re.compile(r"\{(\w+)((?::\w+)*)\}")

Param: TypeAlias = "str | float | Message | Sequence[Param]"


class Message:
    """Something to say, in no language yet: a catalogue key and its parameters."""

    __slots__ = ("key", "params")

    def __init__(self, key: str, /, **params: Param) -> None:
        self.key = key
        self.params = params

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.params!r})"

    def __str__(self) -> str:
        return Words().say(self)


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that have a catalogue."""
    return tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))


@cache
def _catalogue(language: str) -> dict[str, str | dict[str, str]]:
    entries: dict[str, str | dict[str, str]] = {}
    for file in sorted((LOCALES / language).iterdir()):
        if file.suffix == ".json":
            entries |= json.loads(file.read_text(encoding="utf-8-sig"))
    return entries


class Words:
    """Words messages in one language. A language without a catalogue gets English."""

    def __init__(self, language: str = "en") -> None:
        self.language = language if language in languages() else "en"
        self._entries = _catalogue(self.language)

    def __call__(self, key: str, /, **params: Param) -> str:
        return self.say(Message(key, **params))

    def say(self, message: Message) -> str:
        entry = self._entries[message.key]
        if isinstance(entry, dict):
            entry = entry.get(self._plural_form(message.params["count"]), entry["other"])
        return _PLACEHOLDER.sub(
            lambda found: self._styled(message.params[found[1]], found[2].split(":")), entry
        )

    def _plural_form(self, count: Param) -> str:
        patterns = self._entries["language.plurals"]
        assert isinstance(patterns, dict)
        return next(form for form, digits in patterns.items() if re.fullmatch(digits, str(count)))

    def _styled(self, param: Param, styles: Sequence[str] = ()) -> str:
        if isinstance(param, Message):
            text = self.say(param)
        elif isinstance(param, str):
            text = param
        elif isinstance(param, int | float):
            text = self._percent(param) if "percent" in styles else self._number(param)
        else:
            text = self._list([self._styled(item) for item in param], styles)
        return text[:1].upper() + text[1:] if "capital" in styles else text

    def _list(self, items: list[str], styles: Sequence[str]) -> str:
        """A list with no style is a run of sentences."""
        conjunction = next((style for style in styles if style in ("and", "or")), None)
        if conjunction is None or len(items) < 2:
            return " ".join(items)
        return self(f"language.{conjunction}", rest=", ".join(items[:-1]), last=items[-1])

    def _number(self, number: float) -> str:
        text = f"{number:,}" if isinstance(number, int) else f"{number:,.1f}"
        if text.isdigit():
            return text
        marks = {",": self("language.thousands"), ".": self("language.decimal")}
        return "".join(marks.get(character, character) for character in text)

    def _percent(self, chance: float) -> str:
        """Only the impossible reads 0%, and only the certain 100%."""
        points = int(chance * 100 + 0.5)
        if 0 < chance < 1:
            points = min(max(points, 1), 99)
        return self("language.percent", points=points)
