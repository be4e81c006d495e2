"""A user's bot at the table. The deal stays in the site's own Python: only a view comes here."""

from contextlib import ExitStack
from typing import TypedDict

from davinci_core.api.lab.entrants import LabBot, MistakeData, Page, Printed, mistake_data, seated
from davinci_core.bots.arena import BotError, Player
from davinci_core.rules.view import View


class GuestMoveRequest(TypedDict):
    bot: LabBot
    view: str
    seed: int
    """The same throughout a game, and another in the next."""


class GuestMove(TypedDict):
    move: str | None
    mistake: MistakeData | None


class _Table:
    """Keeps the player from move to move, since a bot may remember things during a game."""

    def __init__(self) -> None:
        self.printed = Printed()
        self._loaded = ExitStack()
        self._players: dict[tuple[str, int], Player] = {}

    def player(self, body: GuestMoveRequest, page: Page) -> Player:
        key = (body["bot"]["code"], body["seed"])
        if key not in self._players:
            self._loaded.close()
            [entrant] = self._loaded.enter_context(seated([body["bot"]], page.host, self.printed))
            self._players = {key: entrant.make(body["seed"])}
        return self._players[key]

    def forget(self) -> None:
        self._players = {}


_table = _Table()


def move(body: GuestMoveRequest, page: Page) -> GuestMove:
    _table.printed.take()
    try:
        chosen = _table.player(body, page).move(View.parse(body["view"]))
    except BotError as error:
        _table.forget()
        mistake = mistake_data(error.mistake, _table.printed.take(), page.words)
        # The table would show the bot's tiles to its opponent.
        return {"move": None, "mistake": {**mistake, "table": None}}
    return {"move": str(chosen), "mistake": None}
