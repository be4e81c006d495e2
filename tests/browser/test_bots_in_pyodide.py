"""One seed gives one game, in CPython and in the browser."""

import pytest

from davinci_core.bots import LEVELS
from davinci_core.match.match import Match, Seat
from davinci_core.match.saves import write_save


@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.parametrize("levels", [("master", "master"), LEVELS[-3:], LEVELS[:4]], ids=len)
def test_bots_make_the_same_moves_in_pyodide(packed_api, levels, jokers):
    requests, expected = [], []
    match = Match.by_lot([Seat(bot=level) for level in levels], 1, jokers)
    while not match.over:
        body = {"save": write_save(match), "holder": None, "step": match.step, "action": "on"}
        requests.append({"kind": "play.act", "language": "en", "body": body})
        match = match.play_on()
        expected.append({"ok": {"save": write_save(match), "step": match.step}})
    assert packed_api(requests) == expected
