"""The refusals of the core. Each carries a message that can be worded in any language."""

from davinci_core.words import Message


class DavinciError(ValueError):
    """Bad input. `str()` gives the reason in English; `message` gives it as data."""

    def __init__(self, message: Message, span: tuple[int, int] | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.span = span
        """Where the fault stands in the text that was read, if it has one place."""


class NotationError(DavinciError):
    """Text that is not a position, a move or a record."""


class IllegalMoveError(DavinciError):
    """A move that the rules do not allow now."""
