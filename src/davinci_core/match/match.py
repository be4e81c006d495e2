"""A match: a game, the people and bots at its table, and whose hands the device is in."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import count
from random import Random
from typing import NamedTuple

from davinci_core.bots import Bot, make_bot
from davinci_core.errors import DavinciError, IllegalMoveError
from davinci_core.rules.deal import Deal
from davinci_core.rules.game import Game
from davinci_core.rules.moves import Move
from davinci_core.rules.table import Phase, illegal
from davinci_core.rules.tiles import Colour, Tile, tile_set
from davinci_core.rules.view import View
from davinci_core.words import Message, Words

NAME_LIMIT = 24
GUEST = "guest"
"""In place of a level: a user's own bot, known by the seat's name. Its moves come from outside."""
_STEPS_PER_RESTART = 1000
"""More steps than any game has."""

_BLACK, _WHITE = Colour
_FIRST_HANDS = (
    (Tile(0, _WHITE), Tile(2, _BLACK), Tile(6, _BLACK), Tile(6, _WHITE)),
    (Tile(0, _BLACK), Tile(3, _WHITE), Tile(8, _BLACK), Tile(11, _WHITE)),
)
"""The guided game's deal. It shows a tie, and rewards the advice to try an end tile first."""


class Seat(NamedTuple):
    """A person, who may have given a name, or a bot of some level."""

    name: str = ""
    bot: str | None = None


def seat_names(seats: Sequence[Seat], words: Words) -> list[str]:
    """A name for each seat, numbered where two would read the same."""
    person = "match.player" if sum(seat.bot is None for seat in seats) > 1 else "match.you"
    plain = [
        " ".join(seat.name.split()) or words(f"bot.{seat.bot}.name" if seat.bot else person)
        for seat in seats
    ]
    taken = [name.casefold() for name in plain]
    names = []
    for name in plain:
        if taken.count(name.casefold()) > 1:
            numbered = (words("match.numbered", name=name, number=n) for n in count(1))
            names.append(next(one for one in numbered if one.casefold() not in taken))
            taken.append(names[-1].casefold())
        else:
            names.append(name)
    return names


def check_seats(seats: Sequence[Seat]) -> None:
    for seat in seats:
        if len(seat.name) > NAME_LIMIT:
            raise DavinciError(Message("match.long_name", limit=NAME_LIMIT))
        if seat.bot is not None and not (seat.bot == GUEST and seat.name.strip()):
            make_bot(seat.bot)


class ByLink(NamedTuple):
    """What a game by link adds to a match. Only `score` travels; the rest is one device's own."""

    score: tuple[int, ...]
    """Each seat's wins in the games before this one."""
    seat: int | None = None
    """The seat that was taken on this device."""
    unseen: int = 0
    """How many of the last events came with a link, and are still to be replayed."""
    restarts: int = 0
    """How often this device went back, to another seat or course. `step` grows even then."""


class Match(NamedTuple):
    deal: Deal
    seats: tuple[Seat, ...]
    seed: int
    """The seed of the bots."""
    game: Game
    ready: int = 0
    """How many people have set out their opening hand."""
    resigned: int | None = None
    link: ByLink | None = None

    @classmethod
    def start(cls, deal: Deal, seats: Sequence[Seat], seed: int) -> "Match":
        check_seats(seats)
        return cls(deal, tuple(seats), seed, Game.start(deal))

    @classmethod
    def by_lot(cls, seats: Sequence[Seat], seed: int, jokers: bool) -> "Match":
        lots = Random(seed)
        deal = Deal.shuffle(len(seats), lots.getrandbits(64), jokers)
        return cls.start(deal, lots.sample(seats, len(seats)), lots.getrandbits(32))

    @classmethod
    def guided(cls, seed: int) -> "Match":
        pool = [tile for tile in tile_set(jokers=False) if not any(tile in h for h in _FIRST_HANDS)]
        Random(seed).shuffle(pool)
        deal = Deal(_FIRST_HANDS, tuple(pool), jokers=False)
        return cls.start(deal, [Seat(), Seat(bot="novice")], seed)

    @property
    def people(self) -> list[int]:
        return [s for s, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def step(self) -> int:
        """Grows with everything that happens, so that a stale action can be told from a new one."""
        step = self.ready + len(self.moves) + (self.resigned is not None)
        if self.link:
            seen = 0 if self.link.seat is None else len(self.moves) - self.unseen
            step += seen + self.link.restarts * _STEPS_PER_RESTART
        return step

    @property
    def moves(self) -> list[Move]:
        return [event.move for event in self.game.table.events]

    @property
    def unseen(self) -> int:
        return self.link.unseen if self.link else 0

    @property
    def over(self) -> bool:
        return self.resigned is not None or self.game.winner is not None

    @property
    def opening(self) -> bool:
        """With jokers in play every person sets out their hand, so that doing so tells nothing.
        By link each does it at their first turn, so that no link is sent without a move."""
        waiting = self.people[self.ready :] if self.deal.jokers and not self.over else []
        return self.game.turn in waiting if self.link else bool(waiting)

    @property
    def has_set_out_in_time(self) -> bool:
        """Whether `ready` fits the moves, as it must in a save or a link."""
        if not self.deal.jokers:
            return self.ready == 0
        waiting = set(self.people[self.ready :])
        movers = {event.seat for event in self.game.table.events}
        too_soon = waiting & movers if self.link else waiting and movers
        return 0 <= self.ready <= len(self.people) and not too_soon

    @property
    def unarranged(self) -> list[int]:
        """The seats whose rows nobody else may see yet, since a joker would be seen to move."""
        return self.people[self.ready :] if self.opening and not self.link else []

    @property
    def actor(self) -> int:
        """The seat that must do something now."""
        return self.people[self.ready] if self.opening and not self.link else self.game.turn

    @property
    def automatic(self) -> bool:
        """Whether the next move needs no one. With jokers a person places every tile, even one
        with a single place, or their pause would show when they had a choice."""
        if self.unseen:
            return True
        if self.over or self.opening or (self.link and self.link.seat is None):
            return False
        forced = self.game.table.phase is Phase.SHOW and not self.deal.jokers
        return forced or self.seats[self.actor].bot is not None

    def viewer(self, holder: int | None) -> int | None:
        """Whose secrets the screen may show. People who share it see theirs on their own turn only,
        once they have said that they hold the device."""
        if self.link:
            return self.link.seat
        if len(self.people) == 1:
            return self.people[0]
        return holder if holder in self.people and holder == self.actor and not self.over else None

    def bot(self, seat: int) -> Bot | None:
        level = self.seats[seat].bot
        return None if level is None or level == GUEST else make_bot(level, self.seed + seat)

    @property
    def guest_view(self) -> View | None:
        """The view of a user's own bot, if it is to move."""
        waits = self.automatic and self.seats[self.actor].bot == GUEST
        return self.game.view(self.actor) if waits else None

    def names(self, words: Words) -> list[str]:
        return seat_names(self.seats, words)

    def offered_place(self) -> int:
        """Where the drawn tile is first tried. It is any legal place with equal chance, so that a
        person who just accepts it tells nothing, and it is the same after a reload."""
        return Random(self.seed * 1000 + self.step).choice(self.game.table.places())

    def play(self, move: Move) -> "Match":
        if self.resigned is not None:
            raise illegal("phase.over")
        if self.opening:
            raise illegal("not_ready")
        return self._replace(game=self.game.play(move))

    def with_moves(self, moves: Iterable[Move]) -> "Match":
        """The deal played from its start with these moves."""
        return self._replace(game=reduce(Game.play, moves, Game.start(self.deal)))

    def with_unseen(self, unseen: int) -> "Match":
        return self._replace(link=self.link and self.link._replace(unseen=unseen))

    def as_seen(self) -> "Match":
        """The match as far as its replay has come."""
        if not self.unseen:
            return self
        return self.with_moves(self.moves[: -self.unseen])._replace(resigned=None)

    def play_on(self) -> "Match":
        """Make the move that needs no one, or replay the next that was made elsewhere."""
        if self.unseen:
            return self.with_unseen(self.unseen - 1)
        if not self.automatic or self.guest_view:
            raise illegal("not_automatic")
        view = self.game.view(self.actor)
        bot = self.bot(self.actor)
        return self.play(bot.move(view) if bot else view.legal_moves()[0])

    def shift_joker(self, place: int, by: int) -> "Match":
        """Swap a joker in the opening hand with its neighbour."""
        if (place, by) not in self.joker_shifts():
            raise illegal("opening")
        return self._shifted(place, by)

    def joker_shifts(self) -> list[tuple[int, int]]:
        """Each joker's place with each direction in which it can move."""
        hand = self.deal.hands[self.actor] if self.opening else ()
        jokers = [place for place, tile in enumerate(hand) if tile.is_joker]
        shifts = [(place, by) for place in jokers for by in (-1, 1) if 0 <= place + by < len(hand)]
        return [shift for shift in shifts if not self.moves or self._goes_unnoticed(*shift)]

    def _shifted(self, place: int, by: int) -> "Match":
        hand = list(self.deal.hands[self.actor])
        hand[place], hand[place + by] = hand[place + by], hand[place]
        deal = self.deal.with_hand(self.actor, tuple(hand))
        return self._replace(deal=deal).with_moves(self.moves)

    def _goes_unnoticed(self, place: int, by: int) -> bool:
        """By link, others have already played against the row as it was dealt. A shift must leave
        every colour that they saw, and every hit and miss, as it was."""
        try:
            return self._shifted(place, by).game.view(None) == self.game.view(None)
        except IllegalMoveError:
            return False

    def set_out(self) -> "Match":
        if not self.opening:
            raise illegal("opening")
        return self._replace(ready=self.people.index(self.actor) + 1)

    def resign(self, seat: int | None) -> "Match":
        if self.over:
            raise illegal("phase.over")
        if seat not in self.people:
            raise illegal("not_yours")
        return self._replace(resigned=seat).with_unseen(0)
