"""Printing steps. A terminal can't light a tile, so each line begins with an address."""

import shutil
import textwrap
from collections.abc import Sequence

from davinci_core.reasoning import Step, Technique
from davinci_core.words import Words

_WIDEST = 100


def print_steps(steps: Sequence[Step], words: Words) -> None:
    for number, step in enumerate(steps, 1):
        name = words.say(step.technique.spoken)
        print_wrapped(f"{number:>2}. {step.address or ''!s:<3} ", f"{name}. {_text(step, words)}")
        for line in step.chain:
            print_wrapped(f"        {line.address or ''!s:<3} ", _text(line, words))


def print_wrapped(margin: str, text: str) -> None:
    width = max(min(shutil.get_terminal_size().columns, _WIDEST), len(margin) + 20)
    print(textwrap.fill(text, width, initial_indent=margin, subsequent_indent=" " * len(margin)))


def _text(step: Step, words: Words) -> str:
    text = words.say(step.message)
    if step.chain or step.technique is Technique.COUNT or not step.rests_on:
        return text
    return words("proof.uses", text=text, tiles=[str(address) for address in step.rests_on])
