"""Reading forgives, writing is clean, and whatever is unclear is refused with its reason."""

import contextlib
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from davinci_core import DavinciError, Game, NotationError, Position, View
from davinci_core.rules.notation import Text
from davinci_core.words import Words

RECORD = "jokers; B1 W4 B- W9 / B4 W6 B10 W10; draw B3; guess b1 - miss; show 2 B3; draw W0"
POSITION = "jokers; W1 B6 / B3 W?~4~- W5 / B9"
PIECES = [*"BWZbj?~-/|;,\n\r\t 0159\x00\ud800²٣İß／", "jokers", "draw", "hit", "keep 2", "9" * 30]


def mangled(text):
    edit = st.tuples(st.integers(0, len(text)), st.integers(0, 4), st.sampled_from(["", *PIECES]))

    def apply(edits):
        result = text
        for at, cut, piece in edits:
            result = result[:at] + piece + result[at + cut :]
        return result

    return st.lists(edit, min_size=1, max_size=3).map(apply)


@pytest.mark.parametrize(
    "typed",
    [
        RECORD.upper(),
        RECORD.replace("; ", "\r\n").replace(" / ", "\r\n"),
        "\ufeff" + RECORD.replace("; ", " ;;\n") + ";",
        RECORD.replace("B3", "3z").replace("b1 -", "b1, J").replace("B-", "B\u2212"),
        "".join(chr(ord(c) + 0xFEE0) if c != " " else "\u3000" for c in RECORD),
    ],
)
def test_a_record_is_read_as_forgivingly_as_a_position(typed):
    assert Game.parse(typed).record == RECORD


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("b7 w? 2z", "“b7” stands left of “2z”"),
        ("ｂ１２", "“ｂ１２” has a number that doesn’t exist"),
        ("B3 W", "“W” has no number"),
        ("B3W4", "“B3W4” is not a tile"),
        ("B٣", "“B٣” is not a tile"),
        ("jokers; " + "W? " * 14, "14 white tiles, but this game has only 13"),
        ("jokers;", "nothing to read"),
    ],
)
def test_a_refusal_quotes_what_was_typed(typed, said):
    with pytest.raises(NotationError) as refusal:
        Position.parse(typed)
    assert said in str(refusal.value)


@pytest.mark.parametrize(
    ("parse", "text", "limit"), [(Position.parse, POSITION, 4096), (Game.parse, RECORD, 65_536)]
)
def test_text_is_read_up_to_its_limit_and_no_further(parse, text, limit):
    assert parse(text.ljust(limit)) == parse(text)
    with pytest.raises(NotationError, match=f"the limit is {limit:,}"):
        parse(text.ljust(limit + 1))


@contextlib.contextmanager
def only_clear_refusals(text):
    try:
        yield
    except DavinciError as refusal:
        for language in ("en", "nl"):
            said = Words(language).say(refusal.message)
            assert said.isprintable()
            assert said.endswith(".")
        start, end = refusal.span or (0, 0)
        assert 0 <= start <= end <= len(text)


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(mangled(POSITION))
def test_a_mangled_position_is_read_or_clearly_refused(text):
    with only_clear_refusals(text):
        position = Position.parse(text)
        assert Position.parse(str(position)) == position


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(mangled(RECORD))
def test_a_mangled_record_is_read_or_clearly_refused(text):
    with only_clear_refusals(text):
        view = View.parse(text)
        assert View.parse(view.record) == view
    with only_clear_refusals(text):
        game = Game.parse(text)
        assert Game.parse(game.record) == game


def test_no_search_scans_ahead_from_a_character_that_it_then_skips(monkeypatch):
    """Such a search scans a long run again from each of its characters, in quadratic time."""
    patterns, find_all = set(), Text.find_all
    monkeypatch.setattr(Text, "find_all", lambda text, p: patterns.add(p) or find_all(text, p))
    Position.parse("B1 W?~3")
    Game.parse("B1 W4 B8 W9 / B4 W6 B10 W10; draw B3").play("guess b1 4")
    assert len(patterns) >= 4
    for pattern, letters in product(patterns, product(" \n;/~b1", repeat=4)):
        if re.match(pattern, "".join(letters)):
            assert re.match(pattern, letters[0]), (pattern, letters)
