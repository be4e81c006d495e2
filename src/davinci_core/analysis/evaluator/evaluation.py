"""The moves of one decision, each with its chance of winning."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from math import fsum

from davinci_core.analysis.evaluator.features import Ending, Leak, Setting
from davinci_core.analysis.evaluator.guessing import NAMED_DOUBT, Outlook, Situation, situation
from davinci_core.analysis.evaluator.model import SHIPPED, Model
from davinci_core.analysis.evaluator.own_row import Attacker, EndedRow, OwnRow
from davinci_core.analysis.evaluator.their_rows import Belief, TheirRows
from davinci_core.analysis.evaluator.turn import Turn, Valued, leak_features, winning
from davinci_core.analysis.row_fillings import Option
from davinci_core.counting import odds
from davinci_core.errors import DavinciError
from davinci_core.rules.moves import Draw, Guess, Keep, Move, Reveal, Show
from davinci_core.rules.table import Phase, TableTile, illegal, places_for
from davinci_core.rules.tiles import Tile, tile_set
from davinci_core.rules.view import View
from davinci_core.words import Message

NOISE = 0.02
"""The evaluator can't tell moves apart whose chances of winning are closer than this."""

_GUESSES, _WIDTHS, _ATTACKERS = 9, (2,), 16
_GUESSES_AFTER_DRAW, _ATTACKERS_AFTER_DRAW = 2, 6
"""A colour is valued by a quicker search for every tile that might come."""
_OTHER_HANDS = 14
_SAMPLES = 64
_LEAST_LEAK, _MOST_LEAK = 0.6, 12.0
"""A guess may give much away, but a strong opponent is not easily misled."""
_HEEDLESS = ("counter", "casual")
"""The styles that learn nothing from a guess, so that a bluff is wasted on them."""
_GOLDEN, _SILVER = 0.6180339887, 0.4142135624
"""Steps of these shares of a list spread a sample evenly over it, however many are taken."""


class Evaluation:
    """The decision of the seat to move, in its own view. The same view gives the same figures."""

    def __init__(self, view: View, model: Model = SHIPPED) -> None:
        self.table = table = view.table
        if table.phase is Phase.OVER:
            raise illegal("phase.over")
        self.counted = odds(view.position)
        if not self.counted.arrangements:
            raise DavinciError(Message("bot.impossible"))
        history, seen = table.history(), view.position.known()
        self._model = model
        self._theirs = theirs = TheirRows(view, history, self.counted, model)
        self.hit_chances = theirs.hit_chances
        """Each hidden tile's chances as read. They have the same values as `counted`."""
        self.styles = theirs.styles
        """For each opponent who is still in, the chance that it plays in each style."""
        heedless = [style.get(name, 0) for style in self.styles.values() for name in _HEEDLESS]
        self._own = OwnRow(history, model, 1 - fsum(heedless) / len(self.styles))
        self._belief = theirs.belief(theirs.fillings.all, theirs.fillings.options)
        self._unseen = [tile for tile in tile_set(table.jokers) if tile not in seen]
        self._drawn = table.drawn.slot.tile if table.drawn else None
        self._pool = sum(table.pool) - (table.phase is Phase.DRAW)
        self._attackers = list(self._sample_attackers())
        self._valued: dict[Move, Valued] = {}
        self._ended_rows: dict[Move, EndedRow | None] = {}

    @cached_property
    def moves(self) -> list[Valued]:
        """The sensible moves, best first."""
        table = self.table
        moves: list[Move] = table.legal_moves()
        if table.phase in (Phase.GUESS, Phase.CHOOSE):
            options = self._belief.sure_guesses() + self._belief.unsure_guesses()[:_GUESSES]
            moves = [Guess(self._theirs.addresses[o[0]], o[1] >> 1) for o in options]
            moves += self._bluffs() if table.phase is Phase.GUESS else table.endings()
        return sorted(map(self.value, moves), key=lambda valued: (-valued.winning, -valued.hit))

    @property
    def best(self) -> Valued:
        return self.moves[0]

    def value(self, move: Move) -> Valued:
        """Any legal move. One that isn't in `moves` may come out a little above `best`."""
        if move not in self._valued:
            match move:
                case Draw(colour):
                    draws = [d for tile, d in self.draws.items() if tile.colour == colour]
                    mean = fsum(c * w for c, w in draws) / (fsum(c for c, _ in draws) or 1)
                    self._valued[move] = Valued(move, mean)
                case Guess():
                    self._valued[move] = self._value_guess(move)
                case _:
                    self._valued[move] = self._value_ending(move)
        return self._valued[move]

    @cached_property
    def draws(self) -> dict[Tile, tuple[float, float]]:
        """Before a draw: each tile's chance of coming if its colour is chosen, and the chance of
        winning with it."""
        theirs, pool = self._theirs, self.table.pool
        found = {}
        for tile in self._unseen:
            if pool[tile.colour] and (possible := theirs.fillings.without([tile.rank])):
                belief = theirs.belief(possible, theirs.fillings.options)
                chance = possible.bit_count() / theirs.fillings.size / pool[tile.colour]
                found[tile] = chance, self._winning_with(tile, belief)
        return found

    def _winning_with(self, tile: Tile, belief: Belief) -> float:
        fitting = [a for a in self._attackers if tile.rank not in a.tiles]
        attackers = fitting[:_ATTACKERS_AFTER_DRAW] or [Attacker(b"", None)]
        row = self.table.rows[self.table.turn]
        places = places_for(row, TableTile(0, tile.colour, tile.value))
        place = places[len(places) // 2]
        kept, shown = (
            self._own.kept(tile, place, attackers),
            self._own.shown(tile, place, attackers),
        )
        turn, best = Turn(self._setting(tile), kept, shown, ()), 0.0
        for option in belief.sure_guesses()[:1] + belief.unsure_guesses()[:_GUESSES_AFTER_DRAW]:
            chance = (belief.possible & option[2]).bit_count() / belief.size
            missed = turn.if_missed(belief.after_miss(option), option[1], 1.0)
            best = max(best, chance * turn.if_hit(belief, option, 1.0) + (1 - chance) * missed)
        return best

    def _value_guess(self, guess: Guess) -> Valued:
        belief, rank = self._belief, 2 * guess.value + self.table.at(guess.address).colour
        column = self._theirs.addresses.index(guess.address)
        listed = [option for _, option in belief.counts if option[:2] == (column, rank)]
        option: Option = listed[0] if listed else (column, rank, 0)
        chance = self.hit_chances[guess.address].get(guess.value, 0.0)
        bluff, leak = rank in self._own.truth, self._leak(guess, rank)
        after, ending, missed = belief.after_miss(option), None, 0.0
        if self._missed:
            exposure = self._missed.exposure(rank)
            leaked = leak_features(leak, exposure)
            ending = Ending(
                after.progress, after.crowd, exposure, leaked, self._setting(self._drawn)
            )
            missed = winning(after, ending)
        # A guess too unlikely to be listed is taken to gain what the likeliest one would.
        hit = (
            self._turn.if_hit(belief, option if listed else belief.counts[0][1], leak)
            if chance
            else 0
        )
        return Valued(
            guess, chance * hit + (1 - chance) * missed, chance, hit, missed, ending, bluff
        )

    def _value_ending(self, move: Move) -> Valued:
        if (row := self._ended_row(move)) is None:
            return Valued(move, 0.0)
        belief, setting = self._belief, self._setting(self._drawn)
        ending = Ending(belief.progress, belief.crowd, row.exposure(), Leak(), setting)
        chance = winning(belief, ending)
        return Valued(move, chance, if_ended=chance, ending=ending)

    def _ended_row(self, move: Move) -> EndedRow | None:
        if move not in self._ended_rows:
            own, attackers, drawn = self._own, self._attackers[:_ATTACKERS], self._drawn
            match move:
                case Keep(place) if drawn:
                    row: EndedRow | None = own.kept(drawn, place, attackers)
                case Show(place) if drawn:
                    row = own.shown(drawn, place, attackers)
                case Reveal(address):
                    row = own.revealed(address.place, attackers)
                case _:
                    row = own.unchanged(attackers)
            self._ended_rows[move] = row
        return self._ended_rows[move]

    def _safest(self, endings: Sequence[Move]) -> EndedRow | None:
        if len(endings) == 1:
            return self._ended_row(endings[0])
        return self._ended_row(max(endings, key=lambda move: self.value(move).winning))

    @cached_property
    def _missed(self) -> EndedRow | None:
        phase = Phase.SHOW if self._drawn else Phase.REVEAL
        return self._safest(self.table._replace(phase=phase).legal_moves())

    @cached_property
    def _turn(self) -> Turn:
        stopped = self._safest(self.table.endings())
        assert stopped
        return Turn(self._setting(self._drawn), stopped, self._missed, _WIDTHS)

    def _setting(self, drawn: Tile | None) -> Setting:
        jokers = sum(tile.is_joker and tile != drawn for tile in self._unseen)
        return Setting(self._pool, 1 / (1 + self._pool), self._pool == 1, self.table.jokers, jokers)

    @cached_property
    def _situation(self) -> Situation:
        return situation(self.table, self._model)

    def _bluffs(self) -> list[Move]:
        """Each secret of one's own, named where an onlooker would best believe it."""
        options = sorted(self._situation.options, key=lambda o: o.chance)
        return list({o.rank: o.guess for o in options if o.rank in self._own.truth}.values())

    def _leak(self, guess: Guess, rank: int) -> float:
        """How many times likelier an onlooker finds this guess with the true hand than with
        another, apart from the doubt that falls on any named tile."""
        if not self._own.heeded:
            return 1.0
        now = self._situation
        index = now.index.get(guess)
        true, *others = [
            now.by_style(now.methods(outlook, index))[0]
            for i, outlook in enumerate(self._outlooks)
            if i == 0 or rank not in outlook.hand
        ]
        if not others:
            return 1.0
        leak = true * len(others) / fsum(others) * (NAMED_DOUBT if rank in self._own.truth else 1)
        return float(min(max(leak, _LEAST_LEAK), _MOST_LEAK) ** self._own.heeded)

    @cached_property
    def _outlooks(self) -> list[Outlook]:
        """That of the true hand, and then of other hands that the opponents think possible."""
        own, now = self._own, self._situation
        drawn = bytes([self._drawn.rank] if self._drawn else [])
        others = (
            filling
            for i, attacker in enumerate(self._attackers)
            if (filling := own.entries[int((i + 0.5) * _SILVER % 1 * len(own.entries))])
            != own.truth
            and set(filling).isdisjoint(attacker.hand + drawn)
        )
        hands = [filling + drawn for filling in (own.truth, *islice(others, _OTHER_HANDS))]
        outlooks = {hand: now.outlook(hand) for hand in set(hands)}
        return [outlooks[hand] for hand in hands]

    def _sample_attackers(self) -> Iterator[Attacker]:
        """Opponents in turn, with hands as read, each drawing a colour that the seat hides."""
        theirs, truth = self._theirs, self._own.truth
        seats, unseen = list(theirs.styles), [tile.rank for tile in self._unseen]
        for i in range(_SAMPLES):
            filling = theirs.entries[int((i + 0.5) * _GOLDEN % 1 * len(theirs.entries))]
            seat = seats[i % len(seats)]
            hand = bytes(
                [r for r, at in zip(filling, theirs.addresses, strict=True) if at.row == seat]
            )
            pool = [rank for rank in unseen if rank not in filling] if self._pool else []
            colour = truth[i // len(seats) % len(truth)] & 1
            pool = [rank for rank in pool if rank & 1 == colour] or pool
            yield Attacker(hand, pool[int((i + 0.5) * _SILVER % 1 * len(pool))] if pool else None)
