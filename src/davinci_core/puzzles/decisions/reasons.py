"""Why a decision's best move is best: what counting says of each option, and the idea in that."""

from collections.abc import Callable, Iterator, Sequence
from math import fsum
from typing import NamedTuple

from davinci_core.puzzles.decisions.duel import Duel, RivalGuess
from davinci_core.puzzles.decisions.options import letters_for
from davinci_core.rules.moves import Draw, Guess, Move
from davinci_core.rules.table import Phase
from davinci_core.rules.tiles import Colour, Tile, spoken_value
from davinci_core.rules.view import View
from davinci_core.words import Message, Param

RIVAL = "master"
"""The bot whose animal sits opposite."""
_MARKED, _SLIGHT = 0.15, 0.1
"""Differences between chances that a person can call large, and small."""


class Reasons(NamedTuple):
    facts: list[list[Message]]
    """For each option. They are true whichever is best."""
    idea: Message | None
    """The lesson to draw. None if the facts don't show why the best move is best."""


def said(key: str, **params: Param) -> Message:
    return Message(f"decision.{key}", rival=Message(f"bot.{RIVAL}.name"), **params)


def reasons_for(view: View, moves: Sequence[Move], best: Move) -> Reasons:
    return TOPICS[view.table.phase](Duel.of(view), moves, best)


# Go on or stop


def _stopping(duel: Duel, moves: Sequence[Move], best: Move) -> Reasons:
    stopped = duel.stopped()
    keeps = [said("stop.keeps", tile=tile.spoken)] if (tile := _drawn(duel)) else []
    facts = [
        [*_chance_of(duel, move, moves), *_cost_of(duel, move)]
        if isinstance(move, Guess)
        else [*keeps, _threat(stopped)]
        for move in moves
    ]
    guess = next(move for move in (best, *moves) if isinstance(move, Guess))
    idea = _stopping_idea(duel, guess, goes_on=guess == best)
    return Reasons(facts, None if idea is None else said(f"idea.{idea}"))


def _stopping_idea(duel: Duel, guess: Guess, goes_on: bool) -> str | None:
    if len(duel.hitting(guess)) == len(duel.ways):
        return None if goes_on or not duel.table.drawn else "save_sure"
    threat, missed = duel.stopped().threat(), duel.missed(guess)
    cost = (missed.threat() if missed else 1) - threat
    if not goes_on:
        return "too_costly" if cost >= _MARKED else None
    if threat >= 0.6:
        return "now_or_never"
    if cost <= _SLIGHT:
        return "cheap_miss"
    return "near_win" if len(duel.ways) == 2 else None


def _drawn(duel: Duel) -> Tile | None:
    return duel.table.drawn.slot.tile if duel.table.drawn else None


def _threat(duel: Duel) -> Message:
    threat = duel.threat()
    return said("threat.sure") if threat == 1 else said("threat", chance=threat)


def _chance_of(duel: Duel, guess: Guess, moves: Sequence[Move]) -> Iterator[Message]:
    ways, hitting = len(duel.ways), len(duel.hitting(guess))
    tile, value = letters_for(moves)[guess.address], spoken_value(guess.value)
    if hitting == ways:
        yield said("guess.sure", tile=tile, value=value, count=ways)
        return
    yield said("guess.ways", tile=tile, value=value, count=hitting, ways=ways)
    if hitting == 1 and duel.table.phase is Phase.CHOOSE:
        yield said("guess.wins")


def _cost_of(duel: Duel, guess: Guess) -> Iterator[Message]:
    if len(duel.hitting(guess)) == len(duel.ways):
        return
    if (missed := duel.missed(guess)) is None:
        yield said("miss.loses")
        return
    yield said("miss.shows", tile=tile.spoken) if (tile := _drawn(duel)) else said("miss.reveals")
    if lost := sorted(missed.given_away() - duel.stopped().given_away()):
        yield said("miss.gives_away", tiles=[tile.spoken for tile in lost])
    yield _threat(missed)


# Which colour


class _Prospect(NamedTuple):
    """Means over the tiles that a colour may bring."""

    finish: float
    """The chance of naming the rival's whole row in this turn."""
    threat: float

    @classmethod
    def of(cls, duel: Duel, colour: Colour, keeps: bool) -> "_Prospect":
        draws = list(duel.after_draws(colour))
        threats = (c * (after.stopped() if keeps else after.shown()).threat() for c, after in draws)
        finish = fsum(chance / len(after.ways) for chance, after in draws)
        return cls(round(finish, 9), round(fsum(threats), 9))


def _colour(duel: Duel, moves: Sequence[Move], best: Move) -> Reasons:
    assert isinstance(best, Draw)
    # With a sure hit in hand the new tile can be kept. Without one it is likely to be shown.
    keeps = any(len(set(column)) == 1 for column in zip(*duel.ways, strict=True))
    prospects = {colour: _Prospect.of(duel, colour, keeps) for colour in Colour}
    hidden = [duel.table.at(address).colour for address in duel.table.face_down(duel.rival)]

    def facts(colour: Colour) -> Iterator[Message]:
        finish, threat = prospects[colour]
        hides = "hides" if colour in hidden else "hides.none"
        yield said(f"draw.{hides}.{colour.letter}", count=hidden.count(colour))
        if finish == 1:
            yield said("draw.finish.sure")
        else:
            yield said("draw.finish", chance=finish)
            yield said(f"draw.threat.{'kept' if keeps else 'shown'}", chance=threat)

    chosen, other = prospects[best.colour], prospects[Colour(1 - best.colour)]
    idea = None
    if chosen.finish - other.finish >= _SLIGHT:
        idea = said("idea.learn", colour=best.colour.spoken)
    elif other.threat - chosen.threat >= _MARKED:
        idea = said(f"idea.{'hide' if keeps else 'show'}", colour=best.colour.spoken)
    return Reasons([list(facts(move.colour)) for move in moves if isinstance(move, Draw)], idea)


# Reading a guess or a bluff


def _reading(duel: Duel, moves: Sequence[Move], best: Move) -> Reasons:
    assert isinstance(best, Guess)
    guesses = [move for move in moves if isinstance(move, Guess)]
    facts = {guess: [*_chance_of(duel, guess, moves)] for guess in guesses}
    doubts = {guess: doubt for guess in guesses if (doubt := _doubt(duel, guess, moves))}
    others = [guess for guess in guesses if guess != best]
    idea = None
    if best in doubts:
        if len(doubts) == 1 and (caught := duel.caught_bluffs()):
            idea = said("idea.bluffer", tiles=[t.spoken for t in caught], count=len(caught))
            for guess in others:
                facts[guess].append(said("read.trusting"))
    elif all(guess in doubts for guess in others):
        idea = said("idea.named")
    elif past := _telling_guess(duel, best, [guess for guess in others if guess not in doubts]):
        idea = said("idea.passed_over")
        for guess in guesses:
            if guess not in doubts:
                facts[guess].append(_looked(duel, past, guess, moves))
    for guess, doubt in doubts.items():
        facts[guess].append(doubt)
    return Reasons(list(facts.values()), idea)


def _doubt(duel: Duel, guess: Guess, moves: Sequence[Move]) -> Message | None:
    """What speaks against a value that is only right if the rival named a tile of its own."""
    ways = duel.hitting(guess)
    if not ways or duel.hitting(guess, duel.trusted()):
        return None
    tile = Tile(guess.value, duel.table.at(guess.address).colour)
    named = [past.named for past in duel.rival_guesses()]
    serial = duel.table.at(guess.address).serial
    if any(past.named == tile and serial in past.held for past in duel.rival_guesses()):
        return said("read.named", named=tile.spoken)
    held = sorted({tile for tile in named if any(tile.rank in way for way in ways)})
    letter, value = letters_for(moves)[guess.address], spoken_value(guess.value)
    return said("read.implies", tile=letter, value=value, named=[tile.spoken for tile in held])


def _telling_guess(duel: Duel, best: Guess, others: Sequence[Guess]) -> RivalGuess | None:
    """The rival's latest guess that was its likeliest if `best` hits, and poor if another does."""

    def given_up(past: RivalGuess, guess: Guess) -> float:
        made, likeliest = duel.as_it_looked(past, duel.hitting(guess))
        return likeliest - made

    if not all(duel.hitting(guess) for guess in (best, *others)):
        return None
    telling = (
        past
        for past in reversed(duel.rival_guesses())
        if given_up(past, best) == 0 and all(given_up(past, other) >= _MARKED for other in others)
    )
    return next(telling, None)


def _looked(duel: Duel, past: RivalGuess, guess: Guess, moves: Sequence[Move]) -> Message:
    made, likeliest = duel.as_it_looked(past, duel.hitting(guess))
    return said(
        f"read.{'likeliest' if made == likeliest else 'passed_over'}",
        tile=letters_for(moves)[guess.address],
        value=spoken_value(guess.value),
        named=past.named.spoken,
        made=made,
        likeliest=likeliest,
    )


TOPICS: dict[Phase, Callable[[Duel, Sequence[Move], Move], Reasons]] = {
    Phase.CHOOSE: _stopping,
    Phase.DRAW: _colour,
    Phase.GUESS: _reading,
}
