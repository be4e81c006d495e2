"""A program written against the first release. It uses every public name, and never changes."""

from davinci_core import (
    JOKER,
    Address,
    Colour,
    DavinciError,
    Draw,
    Game,
    Guess,
    IllegalMoveError,
    Keep,
    Move,
    NotationError,
    Position,
    Reveal,
    Show,
    Stop,
    Tile,
    View,
    make_bot,
    next_step,
    odds,
)

tile, address = Tile(value=7, colour=Colour.WHITE), Address(row=1, place=1)
print(tile, tile.rank, tile.is_joker, Tile(JOKER, Colour.BLACK), Colour.BLACK.letter, address)

position = Position.parse("b0 | 3b w? w5")
print(position, position.jokers, len(position.rows), position.hidden(), position.known())
print(position.at(address).value, position.with_values({address: 4}), len(list(position.slots())))

found = odds(position)
print(found.arrangements, found.chance(address, 3), found.certain(), len(found.best_guesses()))
for candidate in found.candidates():
    print(candidate.address, candidate.value, candidate.arrangements, candidate.chance)
print(odds(Position.parse("jokers; B3 W? W5")).tiles[Address(0, 1)][JOKER].chance)
print(odds(Position.parse("B3 W?~3 W5")).best_guess().certain)

step = next_step(Position.parse("B0 / B3 W?~3 W5"), marks={})
technique, at, values, rests_on, message, chain = step
print(technique, step.technique.rung, at, values, step.value, *rests_on, chain)
print(str(step) == str(message) != "")

moves = [Draw(Colour.BLACK), Guess(address, JOKER), Keep(0), Show(1), Stop(), Reveal(address)]
print(*moves, all(isinstance(move, Move) for move in moves), sep="; ")

for players, jokers in ((2, False), (3, True), (4, False)):
    game, bot = Game.deal(players=players, seed=7, jokers=jokers), make_bot("counter", seed=1)
    print(len(game.pool), *game.legal_moves())
    while game.winner is None:
        game = game.play(bot.move(game.view(game.turn)))
    print(game.winner, game.record, Game.parse(game.record).winner)

view = View.parse("B1 W4 B8 W9 / B? W? B? W?; draw B3")
print(view.seat, view.record, view.position, len(view.legal_moves()))
for level in ("novice", "counter", "reader", "master"):
    decision = make_bot(name=level, seed=3).decide(view)
    print(level, decision.move in view.legal_moves(), decision.reason is not None)

for fail in (
    lambda: Position.parse("B5 B3"),
    lambda: Game.deal(2, 1).play("stop"),
    lambda: make_bot("nobody"),
):
    try:
        fail()
    except DavinciError as error:
        kinds = [isinstance(error, kind) for kind in (ValueError, NotationError, IllegalMoveError)]
        print(*kinds, error.span, str(error) == str(error.message))
