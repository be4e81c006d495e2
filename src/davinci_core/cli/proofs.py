"""Printing steps. A terminal can't put letters on tiles, so each step begins with their key."""

import shutil
import textwrap
from collections.abc import Sequence

from davinci_core.reasoning import Step
from davinci_core.words import Words

_WIDEST = 100


def print_steps(steps: Sequence[Step], words: Words) -> None:
    """A line for each beat. Those within a what-if are indented."""
    for number, step in enumerate(steps, 1):
        by_letter = sorted((letter, address) for address, letter in step.letters.items())
        key = ", ".join(f"{letter} = {address}" for letter, address in by_letter)
        heading = words.say(step.technique.spoken) + (f" ({key})" if key else "")
        print_wrapped(f"{number:>2}. {step.address or ''!s:<3} ", heading)
        for beat in step.beats:
            within = beat.supposed and beat.cause != "suppose"
            print_wrapped(" " * (12 if within else 8), words.say(beat.message))


def print_wrapped(margin: str, text: str) -> None:
    width = max(min(shutil.get_terminal_size().columns, _WIDEST), len(margin) + 20)
    print(textwrap.fill(text, width, initial_indent=margin, subsequent_indent=" " * len(margin)))
