"""The words of packs and lessons in other languages: one file a language, in `locales/`."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

from davinci_core.errors import DavinciError
from davinci_core.puzzles.library.files import fault, read_toml
from davinci_core.puzzles.listing import WHOLE
from davinci_core.words import Message, languages

ENGLISH = "en"
Texts: TypeAlias = dict[str, str]


class Translations(NamedTuple):
    entries: dict[str, Texts]
    """By language, with whole keys such as `lessons.order.2.say`."""

    @classmethod
    def read(cls, folder: Path) -> "Translations":
        entries = {}
        for language in set(languages()) - {ENGLISH}:
            path = folder / "locales" / f"{language}.toml"
            try:
                entries[language] = dict(_flat(read_toml(path), "")) if path.exists() else {}
            except DavinciError as error:
                raise DavinciError(fault(path, WHOLE, error.message)) from None
        return cls(entries)

    def of(self, section: str, name: str, texts: Texts, only: str | None) -> dict[str, Texts]:
        """The texts in every language. Those that exist in `only` one are the same in all."""
        if only is not None:
            if only not in languages():
                raise DavinciError(Message("library.no_language", known=languages()))
            return dict.fromkeys(languages(), texts)
        found = {ENGLISH: texts}
        prefix = f"{section}.{name}."
        for language, entries in sorted(self.entries.items()):
            own = {k.removeprefix(prefix): v for k, v in entries.items() if k.startswith(prefix)}
            if odd := sorted({key for key in own if own[key]} ^ texts.keys()):
                key = "untranslated" if odd[0] in texts else "translated_extra"
                raise DavinciError(
                    Message(f"library.{key}", name=prefix + odd[0], language=language)
                )
            found[language] = {key: own[key] for key in texts}
        return found


def _flat(value: object, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, part in value.items():
            yield from _flat(part, f"{key}.{name}" if key else name)
    elif isinstance(value, str):
        yield key, " ".join(value.split())
    else:
        raise DavinciError(Message("library.not_text", name=key[:60]))
