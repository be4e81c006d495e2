"""A game told in sentences, for the page's log and for the terminal."""

from collections.abc import Sequence

from davinci_core.rules.moves import Draw, Guess, Keep, Reveal, Show
from davinci_core.rules.table import Event, Table
from davinci_core.rules.tiles import Tile, ordinal, spoken_value
from davinci_core.words import Message, Param


def tell(
    table: Table, names: Sequence[Param], you: int | None = None, *, colours: bool = False
) -> list[Message]:
    """One message an event. The seat `you` is spoken to; the others are named. With `colours` a
    guess is "white 5" and not "5", for a reader who didn't see it being made."""
    return [
        Message("told", sentences=_sentences(after, names, you, colours))
        for after in table.history()[1:]
    ]


def _sentences(
    after: Table, names: Sequence[Param], you: int | None, colours: bool
) -> list[Message]:
    def about(seat: int, key: str, **params: Param) -> Message:
        return Message(
            f"told.{key}.{'you' if seat == you else 'other'}", name=names[seat], **params
        )

    event = after.events[-1]
    move = event.move
    if isinstance(move, Guess):
        owner = move.address.row
        tile = about(owner, "tile", place=ordinal(move.address.place))
        named = Tile(move.value, after.at(move.address).colour)
        value = named.spoken if colours else spoken_value(move.value)
        said = about(event.seat, "guess", tile=tile, value=value)
        sentences = [said, Message("told.hit" if event.hit else "told.miss")]
    else:
        owner = event.seat
        key, params = _deed(event)
        sentences = [about(owner, key, **params)]
    if after.is_out(owner) and len(after.rows) > 2:
        sentences.append(about(owner, "out"))
    if after.winner is not None:
        sentences.append(about(after.winner, "wins"))
    return sentences


def _deed(event: Event) -> tuple[str, dict[str, Param]]:
    tile = event.shown.tile if event.shown else None
    match event.move:
        case Draw() | Show() | Reveal() if tile:
            return type(event.move).__name__.lower(), {"tile": tile.spoken}
        case Draw(colour):
            return "draw", {"tile": Message(f"told.secret.{colour.letter}")}
        case Keep(place):
            return "keep", {"place": ordinal(place)}
    return "stop", {}
