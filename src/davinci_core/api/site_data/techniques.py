"""Each technique's name and idea, in every language, for pages that need no Python."""

from davinci_core.reasoning import Technique
from davinci_core.words import Words, languages


def files() -> dict[str, object]:
    return {f"techniques/{language}": _described(Words(language)) for language in languages()}


def _described(words: Words) -> dict[str, dict[str, str]]:
    return {
        technique: {"name": words.say(technique.spoken), "idea": words.say(technique.idea)}
        for technique in Technique
        if technique is not Technique.COUNT
    }
