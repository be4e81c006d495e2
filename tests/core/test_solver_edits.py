"""What one tap does to the solver's position."""

import pytest

from davinci_core.api.solver_edits import edit
from davinci_core.errors import DavinciError


def tapped(text, *taps):
    """Each tap is an edit, an address, and perhaps a number or a colour."""
    draft = {"text": text, "keptMisses": {}}
    for tap in taps:
        kind, at, what = (*tap.split(), "B")[:3]
        extra = {"value": int(what)} if what.isdigit() else {"colour": what}
        body = {"draft": draft, "edit": kind, "at": at, "colour": "B", "value": 0} | extra
        draft = edit(body, None)["draft"]
    return draft["text"]


@pytest.mark.parametrize(
    ("text", "tap", "result"),
    [
        ("", "append a1 W", "W?"),
        ("B1 W?", "append a1 B", "B1 W? B?"),
        ("B1", "append c1 W", "B1 / W?"),
        ("B1 B5", "add a1 W", "B1 W? B5"),
        ("B1 W?~0", "left a2", "W?~0 B1"),
        ("B1 / W? / B5", "remove b1", "B1 / B5"),
        ("B1", "remove a1", ""),
        ("B? W? / B1 B5 W9 / W5", "place b1", "B? W? / B1 B5 W5 W9"),
        ("W1 W5 / B? / B0", "place a1", "B0 W1 W5 / B?"),
        ("B- W1 W5 / B? / B5", "place a1", "jokers; B- W1 B5 W5 / B?"),
        ("W1 W5 / B? / W-", "place a1", "jokers; W1 W5 W- / B?"),
    ],
)
def test_a_tap_changes_the_position(text, tap, result):
    assert tapped(text, tap) == result


def test_misses_stay_with_their_tile_while_it_has_a_number():
    assert tapped("B0 / W?~2~3", "value b1 5") == "B0 / W5"
    moving_about = ("value b1 5", "add b1 B", "left b2", "remove a1", "value a2 6", "value a2 6")
    assert tapped("B0 / W?~2~3", *moving_about) == "B? W?~2~3"


@pytest.mark.parametrize("text", ["B1 W? / B5", "B1 / W?", "B1 / B5 W6", "B1"])
def test_only_a_drawn_tile_is_placed_and_only_in_a_known_row(text):
    with pytest.raises(DavinciError, match="no drawn tile"):
        tapped(text, "place a1")


def test_jokers_stay_off_when_a_tile_with_a_missed_joker_is_hidden_again():
    assert tapped("B0 / W?~2~-", "value b1 5", "jokers b1", "value b1 5") == "B0 / W?~2"
