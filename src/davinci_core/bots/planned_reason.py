"""The reason for a guess or a stop, from a bot that reads its opponents and looks ahead."""

from collections.abc import Container

from davinci_core.analysis.named_tiles import clues_for
from davinci_core.analysis.weighed_fillings import Chances
from davinci_core.bots.reasons import Reason, Why
from davinci_core.counting import Odds
from davinci_core.rules.moves import Guess, Move
from davinci_core.rules.table import Phase
from davinci_core.rules.view import View


def planned_reason(
    view: View, move: Move, bluff: bool, read: Chances, counted: Odds, bluffers: Container[int]
) -> Reason:
    """`bluffers` are the seats whose guesses the bot doesn't take at their word."""
    seen = {
        Guess(address, value): chance
        for address, tile in read.items()
        for value, chance in tile.items()
    }
    likeliest = max(seen, key=seen.__getitem__)
    guess = move if isinstance(move, Guess) else likeliest
    chance, plain = seen.get(guess, 0.0), counted.chance(guess.address, guess.value)
    if guess is not move:
        why = Why.SAFER
    elif bluff:
        why = Why.BLUFF
    elif plain == 1:
        why = Why.CERTAIN
    else:
        why = Why.LIKELIEST if chance > seen[likeliest] - 0.005 else Why.BEST_TO_WIN
    clues = tuple(clue._replace(bluffs=clue.seat in bluffers) for clue in clues_for(view, guess))
    went_on = view.table.phase is Phase.CHOOSE and why is not Why.SAFER
    return Reason(why, chance, plain, went_on, clues)
