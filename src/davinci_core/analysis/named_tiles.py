"""The simplest reading of a miss: whoever names a tile is unlikely to hold it."""

from collections.abc import Iterator

from davinci_core.bots.reasons import Clue
from davinci_core.counting.walk import WEIGHT_SHIFT, Walk
from davinci_core.rules.moves import Draw, Guess
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import JOKER, TILES, Tile
from davinci_core.rules.view import View


def _namings(table: Table) -> Iterator[tuple[int, Tile, int]]:
    """Each miss: who named which tile, and how many tiles had come into play by then."""
    colours = {tile.serial: tile.colour for row in table.rows for tile in row}
    in_play = sum(map(len, table.dealt))
    for seat, move, serial, _, hit in table.events:
        if isinstance(move, Draw):
            in_play += 1
        elif isinstance(move, Guess) and serial is not None and not hit:
            yield seat, Tile(move.value, colours[serial]), in_play


def doubted_slots(table: Table) -> tuple[tuple[tuple[int, int], ...], ...]:
    """For each row, the pairs of a face-down slot, counted from the left, and the rank of a tile
    that the holder named while that slot was there."""
    doubted: list[list[tuple[int, int]]] = [[] for _ in table.rows]
    for seat, named, in_play in _namings(table):
        for slot, tile in enumerate([tile for tile in table.rows[seat] if not tile.face_up]):
            if tile.serial < in_play and tile.colour == named.colour:
                doubted[seat].append((slot, named.rank))
    return tuple(map(tuple, doubted))


def named_clues(view: View) -> list[Clue]:
    """For each opponent who is still in and has guessed, the tiles out of sight that it named."""
    table, seen = view.table, view.position.known()
    named: dict[int, set[Tile]] = {
        event.seat: set() for event in table.events if isinstance(event.move, Guess)
    }
    for seat, tile, _ in _namings(table):
        if tile not in seen:
            named[seat].add(tile)
    return [
        Clue(seat, tuple(sorted(tiles)))
        for seat, tiles in named.items()
        if seat != view.seat and not table.is_out(seat)
    ]


def chances_doubting(view: View, doubt: float) -> dict[Guess, float]:
    """The exact chance of each possible guess, if an arrangement's weight is multiplied by `doubt`
    for each tile that a seat held when naming it. Rounded, so that equal chances compare equal."""
    walk = Walk(view.position)
    doubted = [0] * len(TILES)
    for seat, tile, in_play in _namings(view.table):
        for bit, address in walk.addresses.items():
            slot = view.table.at(address)
            if address.row == seat and slot.serial < in_play and slot.colour == tile.colour:
                doubted[tile.rank] |= bit

    # The walk has found the states. Link them as a graph, with one node a state and rank.
    root = (-1, 0)
    links: list[tuple[tuple[int, int], tuple[int, int], float, list[int], int]] = []
    for state, tally in walk.starts.items():
        jokers = [bit for bit in walk.addresses if not state & bit]
        weight = float(tally >> WEIGHT_SHIFT)
        for bit in jokers:
            weight *= doubt if bit & (doubted[-1] | doubted[-2]) else 1
        links.append((root, (0, state), weight, jokers, JOKER))
    depth = 0
    for rank, fits in enumerate(walk.fits):
        if not fits:
            continue
        for state in walk.layers[rank]:
            links.append(((depth, state), (depth + 1, state), 1.0, [], 0))
            fronts = state & ~(state - walk.lowest) & fits
            while bit := fronts & -fronts:
                fronts ^= bit
                weight = doubt if bit & doubted[rank] else 1.0
                links.append(((depth, state), (depth + 1, state ^ bit), weight, [bit], rank >> 1))
        depth += 1

    reach, finish = {root: 1.0}, {(depth, walk.guards): 1.0}
    for source, target, weight, _, _ in links:
        reach[target] = reach.get(target, 0.0) + reach[source] * weight
    found: dict[tuple[int, int], float] = {}
    for source, target, weight, bits, value in reversed(links):
        if onward := finish.get(target, 0.0) * weight:
            finish[source] = finish.get(source, 0.0) + onward
            for bit in bits:
                found[bit, value] = found.get((bit, value), 0.0) + reach[source] * onward
    return {
        Guess(walk.addresses[bit], value): round(weight / finish[root], 12)
        for (bit, value), weight in sorted(found.items())
    }
