"""True sentences about a decision, for the coach and the review, each with its picture.

All are counted from the view of the seat to move. Only a figure with "about" or "estimated" comes
from the evaluator.
"""

from collections.abc import Callable, Iterable, Sequence
from math import fsum, inf
from typing import NamedTuple

from davinci_core.analysis.evaluator import Valued
from davinci_core.analysis.named_tiles import named_clues
from davinci_core.analysis.onlooker import Secret, secrets
from davinci_core.analysis.voice import Voice, rivals
from davinci_core.counting import Odds, odds
from davinci_core.reasoning import Beat, Letters, Step, Technique, proof, refutation
from davinci_core.reasoning.beats import Candidates
from davinci_core.reasoning.step import step_of
from davinci_core.reasoning.techniques.count import counted as counted_step
from davinci_core.rules.moves import Guess, Keep, Move, Reveal, Show
from davinci_core.rules.notation import Slot
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import Address, Colour, Tile, spoken_value, values
from davinci_core.rules.view import View
from davinci_core.words import Message

CLEAR_GAP = 0.05
"""Two chances of a hit that are closer than this are not worth a sentence."""
_FAR_FEWER = 0.7
"""A hit tells clearly more than another if it leaves at most this share of the other's ways."""
_PRESSING = 0.25
"""An opponent with this chance of finding a whole row in one turn is a reason to hurry."""
_EASY_TO_FIND = 2
"""A secret tile with no more possibilities than this is hardly worth keeping."""


class Picture(NamedTuple):
    """Steps to be drawn like a proof's, on this table."""

    table: Table
    steps: list[Step]


class Fact(NamedTuple):
    says: Message
    draw: Callable[[], Picture] | None = None
    """A proof can take a search, so a picture is made only when it is asked for."""


class Facts:
    """Each method gives a fact about this decision, or None where it doesn't hold."""

    def __init__(self, view: View, counted: Odds, voice: Voice) -> None:
        self.view, self.table, self.seat = view, view.table, view.table.turn
        self.counted, self.voice = counted, voice

    def by_count(self, guess: Guess) -> float:
        return self.counted.chance(guess.address, guess.value)

    def chance(self, guess: Guess, read: float) -> Message:
        """A guess's chance: the exact count, and the chance as read if that is another."""
        counted = self.by_count(guess)
        key = "why.chance.read" if abs(read - counted) >= CLEAR_GAP else "why.chance"
        return Message(key, counted=counted, read=read)

    def odds_of(self, guess: Guess, read: float) -> Fact:
        """To follow the sentence that names the guess."""
        if self.by_count(guess) == 1:
            return Fact(Message("why.certain"), lambda: self._proof(guess))
        says = Message("why.odds", chance=self.chance(guess, read))
        return Fact(says, lambda: self.ways([guess]))

    def impossible(self, guess: Guess) -> Fact:
        """Of several causes, the picture shows the one that the sentence gives."""
        tile, key, causes = self.named(guess), "why.impossible", frozenset(Technique)
        if tile in self.view.position.known():
            key, causes = "why.impossible.seen", frozenset([Technique.SEEN])
        elif guess.value in self.table.at(guess.address).slot.misses:
            key, causes = "why.impossible.missed", frozenset([Technique.MISSES])

        def draw() -> Picture:
            position, letters = self.view.position, self.voice.letters()
            steps = refutation(position, guess.address, guess.value, causes, letters)
            return Picture(self.table, steps or [])

        return Fact(Message(key, tile=tile.spoken), draw)

    def bluffed(self, guess: Guess) -> Fact:
        tile, row = self.named(guess).spoken, self.voice.row(self.seat)
        return self.impossible(guess)._replace(says=Message("why.bluffed", tile=tile, row=row))

    def bluff(self, guess: Guess) -> Fact:
        """What a bluff is good for."""
        tile, row = self.named(guess).spoken, self.voice.row(self.seat)
        return Fact(Message("why.bluff", tile=tile, row=row))

    def _after_hit(self, guess: Guess) -> Odds:
        return odds(self.view.position.with_values({guess.address: guess.value}))

    def learns_more(self, better: Guess, worse: Guess) -> Fact | None:
        """A hit with one guess tells clearly more about the other tiles than a hit with another."""
        more, less = self._after_hit(better), self._after_hit(worse)
        follows, would_follow = more.best_guess(), less.best_guess()
        if not (follows and would_follow):
            return None
        left = less.arrangements
        if follows.chance - would_follow.chance >= 2 * CLEAR_GAP:
            says = Message("why.follows", chance=follows.chance, other=would_follow.chance)
        elif more.arrangements <= _FAR_FEWER * left:
            says = Message("why.learns", count=more.arrangements, left=left)
        else:
            return None
        return Fact(says, lambda: self.ways([worse, better]))

    def wins_with_a_hit(self, guess: Guess) -> Fact | None:
        if self._after_hit(guess).arrangements != 1:
            return None
        key = "why.all_certain" if self.counted.arrangements == 1 else "why.hit_wins"
        return Fact(Message(key))

    def settled_by_a_miss(self, guess: Guess) -> Fact | None:
        chances = self.counted.tiles[guess.address]
        return Fact(Message("why.settles")) if len(chances) == 2 else None

    def named_by_holder(self, guess: Guess) -> Fact | None:
        """The row's holder has named this very tile, which speaks against their having it."""
        holder, tile = guess.address.row, self.named(guess)
        if not any(clue.seat == holder and tile in clue.named for clue in named_clues(self.view)):
            return None
        key, name = f"why.named.{self.voice.about(holder)}", self.voice.names[holder]
        return Fact(Message(key, name=name, tile=tile.spoken))

    def alternative_named(self, guess: Guess) -> Fact | None:
        """The holder has named another tile that would fit there, which speaks for this guess."""
        others = [value for value in self.counted.tiles[guess.address] if value != guess.value]
        named = (self.named_by_holder(Guess(guess.address, value)) for value in others)
        return next(filter(None, named), None)

    def named(self, guess: Guess) -> Tile:
        return Tile(guess.value, self.table.at(guess.address).colour)

    def naming_tells(self, guess: Guess, better: Guess) -> Fact | None:
        """An onlooker thought that the seat might hold the tile that it names, and learns more
        from that than from the tile that the better guess names."""
        found = secrets(self.table, self.seat)

        def narrowest(tile: Tile) -> Secret | None:
            doubted = [
                secret
                for secret in found.by_serial.values()
                if secret.tile.colour == tile.colour and tile.value in secret.fitting
            ]
            return min(doubted, key=lambda secret: len(secret.fitting), default=None)

        tile = self.named(guess)
        secret, other = narrowest(tile), narrowest(self.named(better))
        others = len(other.fitting) if other else inf
        if not (secret and found.exact and len(secret.fitting) < others):
            return None
        says = Message("why.naming", tile=tile.spoken, row=self.voice.row(self.seat))
        left = secret._replace(fitting=tuple(v for v in secret.fitting if v != tile.value))
        ending = "why.picture.named"
        return Fact(says, lambda: self._narrowing(self.table, secret, left, ending, tile))

    def cost_of_a_miss(self, guess: Guess) -> Fact:
        table = self.table
        if table.drawn is None or (tile := table.drawn.slot.tile) is None:
            count, row = len(table.face_down(self.seat)), self.voice.row(self.seat)
            return Fact(Message("why.miss.reveal", count=count, row=row))
        shown = self.voice.own(self.seat, tile)
        # With a choice of places, a loss in one of them might be avoided in another.
        if len(places := table.places()) == 1:
            after = table.after(guess, hit=False).after(Show(places[0]))
            if loss := self._loss(table, after, tile):
                return loss._replace(says=Message("why.miss.and", tile=shown, loss=loss.says))
        return Fact(Message("why.miss", tile=shown))

    def _if_kept(self, stop: Move) -> Secret | None:
        """The drawn tile as an onlooker will see it, if that can be counted exactly."""
        if not (isinstance(stop, Keep) and self.table.drawn):
            return None
        found = secrets(self.table.after(stop), self.seat)
        secret = found.by_serial[self.table.drawn.serial]
        return secret if found.exact or secret.certain else None

    def for_stopping(self, going: Valued, stop: Valued) -> Fact:
        """What a miss gives away, or else what the drawn tile is worth as a secret."""
        assert isinstance(going.move, Guess)
        cost = self.cost_of_a_miss(going.move)
        kept = None if cost.draw else self._if_kept(stop.move)
        if not kept or len(kept.fitting) <= _EASY_TO_FIND:
            return cost
        return Fact(Message("why.miss.secret", miss=cost.says, count=len(kept.fitting)))

    def for_going_on(self, going: Valued, stop: Valued) -> Fact:
        """Why a guess is worth its risk."""
        guess = going.move
        assert isinstance(guess, Guess)
        if urgent := self.wins_with_a_hit(guess) or self.hurry(stop):
            return urgent
        if (kept := self._if_kept(stop.move)) and len(kept.fitting) <= _EASY_TO_FIND:
            own, who = self.voice.own(self.seat, kept.tile), self.voice.rival(self.table)
            return Fact(Message("why.hides_little", who=who, tile=own, count=len(kept.fitting)))
        figures = {"hit": going.if_hit, "miss": going.if_ended, "stop": stop.winning}
        return self.settled_by_a_miss(guess) or Fact(Message("why.worth", **figures))

    def worse_ending(self, worse: Move, better: Move) -> Fact | None:
        """What one place for a tile, or one tile to turn up, gives away and another doesn't."""
        if isinstance(better, Reveal):
            secret = secrets(self.table, self.seat).by_serial[self.table.at(better.address).serial]
            if secret.certain:
                own, who = self.voice.own(self.seat, secret.tile), self.voice.rival(self.table)
                return Fact(Message("why.already", who=who, tile=own))
        loss = self._loss(self.table.after(better), self.table.after(worse), None)
        return loss and loss._replace(says=Message("why.ending", loss=loss.says))

    def _loss(self, before: Table, after: Table, shown: Tile | None) -> Fact | None:
        """The secret tile that is hemmed in most on the second table, compared with the first."""
        old, new = secrets(before, self.seat), secrets(after, self.seat)
        narrowed = [
            (old.by_serial[serial], secret)
            for serial, secret in new.by_serial.items()
            if serial in old.by_serial and len(secret.fitting) < len(old.by_serial[serial].fitting)
        ]
        if not narrowed:
            return None
        was, secret = min(narrowed, key=lambda pair: len(pair[1].fitting) / len(pair[0].fitting))
        own, who = self.voice.own(self.seat, secret.tile), self.voice.rival(self.table)
        if certain := [pair for pair in narrowed if pair[1].certain]:
            was, secret = certain[0]
            tiles = [self.voice.own(self.seat, known.tile) for _, known in certain]
            says = Message("why.loss.certain", who=who, tiles=tiles)
        elif old.exact and new.exact:
            left, of = len(secret.fitting), len(was.fitting)
            says = Message("why.loss.fewer", tile=own, left=left, of=of)
        else:
            return None
        ending = "why.picture.shown" if shown else "why.picture.ending"
        return Fact(says, lambda: self._narrowing(after, was, secret, ending, shown))

    def hurry(self, stop: Valued) -> Fact | None:
        """Why waiting is dangerous."""
        who, row = self.voice.rival(self.table), self.voice.row(self.seat)
        found = secrets(self.table, self.seat).by_serial.values()
        if all(secret.certain for secret in found):
            return Fact(Message("why.hurry.known", who=who, row=row))
        danger = stop.ending.exposure.at_once if stop.ending else 0
        if danger >= _PRESSING and len(rivals(self.table)) == 1:
            return Fact(Message("why.hurry", who=who, row=row, chance=min(danger, 0.99)))
        return None

    def colour(self, colour: Colour) -> Fact | None:
        """What speaks for drawing this colour."""
        other = Colour(1 - colour)
        for key, tiles, more in (
            ("why.colour.theirs", self.table.targets(), colour),
            ("why.colour.own", self.table.face_down(self.seat), other),
        ):
            lit = [address for address in tiles if self.table.at(address).colour == more]
            if 2 * len(lit) > len(tiles):
                says = Message(
                    f"{key}.all" if len(lit) == len(tiles) else key,
                    row=self.voice.row(self.seat),
                    colour=more.spoken,
                    count=len(lit),
                    all=len(tiles),
                )
                return self.lighting(says, lit)
        chance, less = self._chance_after_drawing(colour), self._chance_after_drawing(other)
        if chance - less < CLEAR_GAP / 2:
            return None
        return Fact(Message("why.colour.helps", colour=colour.spoken, chance=chance, other=less))

    def _chance_after_drawing(self, colour: Colour) -> float:
        """The likeliest guess's chance by count, as a mean over the tiles that may come."""
        position, weighed = self.view.position, []
        hidden = [at for at in self.counted.tiles if position.at(at).colour == colour]
        for value in values(self.table.jokers):
            if Tile(value, colour) in position.known():
                continue
            rows = (*position.rows, (Slot(colour, value),))
            if likeliest := odds(position._replace(rows=rows)).best_guess():
                in_pool = 1 - fsum(self.counted.chance(at, value) for at in hidden)
                weighed.append(in_pool * likeliest.chance)
        return fsum(weighed) / self.table.pool[colour]

    def lighting(self, says: Message, tiles: Iterable[Address]) -> Fact:
        beat = Beat("count", (says,), sources=tuple(tiles))
        return Fact(says, lambda: Picture(self.table, [_counting([beat], Letters())]))

    def ways(self, guesses: Sequence[Guess]) -> Picture:
        """For each guess: all ways to fill in the hidden tiles, and those in which it hits."""
        position, letters, steps = self.view.position, self.voice.letters(), []
        for guess in guesses:
            ending = [Message("why.picture.chance", chance=self.by_count(guess))]
            opening = Message("step.count.open")
            step = counted_step(
                position, self.counted, guess.address, guess.value, letters, opening, ending
            )
            steps.append(step.with_beats(step.beats[1:]))
        return Picture(self.table, steps)

    def _proof(self, guess: Guess) -> Picture:
        steps = proof(self.view.position, guess.address, self.voice.letters())
        return Picture(self.table, steps or [])

    def _narrowing(
        self, table: Table, was: Secret, secret: Secret, ending: str, tile: Tile | None
    ) -> Picture:
        """The table as an onlooker sees it, and values being struck out for one secret tile."""
        letters, address, colour = Letters(), secret.address, secret.tile.colour
        letter, onlooker = letters.of(address), View(None, table.seen_by(None))
        opening = Message(
            "why.picture.before", letter=letter, values=list(map(spoken_value, was.fitting))
        )
        closing = Message(
            ending,
            letter=letter,
            values=list(map(spoken_value, secret.fitting)),
            tile=tile.spoken if tile else "",
        )
        source = onlooker.position.known().get(tile) if tile else None
        anything = tuple(values(table.jokers))
        beats = [
            Beat("count", (opening,), Candidates(address, colour, anything, was.fitting)),
            Beat(
                "count",
                (closing,),
                Candidates(address, colour, was.fitting, secret.fitting),
                sources=(source,) if source else (),
            ),
        ]
        return Picture(onlooker.table, [_counting(beats, letters)])


def _counting(beats: Sequence[Beat], letters: Letters) -> Step:
    return step_of(Technique.COUNT, beats, letters)
