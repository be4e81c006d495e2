"""A game by link on one device: starting it, taking a seat, and catching up with a link."""

from collections.abc import Sequence
from random import Random
from typing import Literal, TypeAlias

from davinci_core.errors import DavinciError
from davinci_core.link_codes import BY_HAND, Writer
from davinci_core.match.links import write_order
from davinci_core.match.match import NAME_LIMIT, ByLink, Match, Seat
from davinci_core.match.saves import with_hands_sorted
from davinci_core.rules.deal import Deal
from davinci_core.rules.table import illegal
from davinci_core.words import Message, Words

Standing: TypeAlias = Literal["newer", "same", "older", "contradicts"]
"""How a link stands to the game that a device knows."""

_ID_PRIME = 2**61 - 1


def link_of(match: Match) -> ByLink:
    if match.link is None:
        raise DavinciError(Message("friend.not_by_link"))
    return match.link


def start(seats: Sequence[Seat], seed: int, jokers: bool, score: Sequence[int] = ()) -> Match:
    """The first seat is taken on this device, and starts."""
    lots = Random(seed)
    deal = Deal.shuffle(len(seats), lots.getrandbits(64), jokers)
    match = Match.start(deal, seats, lots.getrandbits(32))
    if len(match.people) < 2 or match.people[0] != 0:
        raise DavinciError(Message("friend.two_people"))
    return match._replace(link=ByLink(tuple(score) or (0,) * len(seats), seat=0))


def rematch(match: Match, seat: int, seed: int, words: Words) -> Match:
    """The same table, turned so that this seat starts, with the score so far."""
    if seat not in match.people:
        raise illegal("not_yours")
    seats, score = _named_for_good(match, words), running_score(match)
    return start(seats[seat:] + seats[:seat], seed, match.deal.jokers, score[seat:] + score[:seat])


def _named_for_good(match: Match, words: Words) -> tuple[Seat, ...]:
    """Seats are numbered in their order, so turning the table would make Player 2 into Player 1."""
    # A number can push a name past the limit. It stays, and the end of the name makes room.
    fitting = (
        name if len(name) <= NAME_LIMIT else name[: NAME_LIMIT - 2] + name[-2:]
        for name in match.names(words)
    )
    named = zip(match.seats, fitting, strict=True)
    return tuple(seat if seat.bot else Seat(name) for seat, name in named)


def running_score(match: Match) -> tuple[int, ...]:
    """Giving up is a win for the other of two seats, and for nobody at a larger table."""
    winner = match.game.winner
    if match.resigned is not None and len(match.seats) == 2:
        winner = 1 - match.resigned
    return tuple(wins + (seat == winner) for seat, wins in enumerate(link_of(match).score))


def game_id(match: Match) -> str:
    """The same in every link of one game, and on every device."""
    writer = Writer()
    write_order(writer, with_hands_sorted(match.deal))
    return f"link-{BY_HAND.spell(writer.packed % _ID_PRIME)}"


def after_last_move(match: Match, seat: int | None) -> int:
    """How many events there had been when this seat last moved."""
    events = match.game.table.events
    return max((i + 1 for i, event in enumerate(events) if event.seat == seat), default=0)


def take_seat(match: Match, seat: int | None) -> Match:
    """What happened since that seat's last turn is then replayed. None leaves the seat."""
    link = link_of(match)
    if seat is not None and seat not in match.people:
        raise illegal("not_yours")
    unseen = 0 if seat is None else len(match.moves) - after_last_move(match, seat)
    restarts = link.restarts + (link.seat is not None)
    return match._replace(link=ByLink(link.score, seat, unseen, restarts))


def standing(known: Match, arrived: Match) -> Standing:
    if not _could_be_one_game(known, arrived):
        return "contradicts"
    if _progress(arrived) == _progress(known):
        return "same"
    return "newer" if _progress(arrived) > _progress(known) else "older"


def catch_up(known: Match, arrived: Match) -> Match:
    """The known game with all that the link adds. A link never takes a move back."""
    if standing(known, arrived) != "newer":
        return known
    link = link_of(known)
    if arrived.resigned is not None and len(arrived.moves) <= len(known.moves):
        # They may have given up before this device's last turn had reached them.
        return known._replace(resigned=arrived.resigned)
    seen = max(len(known.moves) - link.unseen, after_last_move(arrived, link.seat))
    unseen = 0 if link.seat is None else len(arrived.moves) - seen
    return arrived._replace(seed=known.seed, link=link._replace(unseen=unseen))


def follow(known: Match, arrived: Match) -> Match:
    """Give up the known course of the game for that of a link which contradicts it."""
    link = link_of(arrived)._replace(restarts=link_of(known).restarts + 1)
    seat = link_of(known).seat if known.seats == arrived.seats else None
    return take_seat(arrived._replace(seed=known.seed, link=link), seat)


def _progress(match: Match) -> tuple[int, ...]:
    """Giving up ends a game, also if someone who didn't know of it yet has moved since."""
    return (1,) if match.over else (0, len(match.moves), match.ready)


def _could_be_one_game(a: Match, b: Match) -> bool:
    """Whether the events of one are the start of the other's, at the same table."""
    still_to_set_out = a.people[min(a.ready, b.ready) :]
    settled = [seat for seat in range(len(a.seats)) if seat not in still_to_set_out]
    events = zip(a.game.table.events, b.game.table.events, strict=False)
    return (
        a.seats == b.seats
        and with_hands_sorted(a.deal) == with_hands_sorted(b.deal)
        and all(a.deal.hands[seat] == b.deal.hands[seat] for seat in settled)
        and all(mine == theirs for mine, theirs in events)
    )
