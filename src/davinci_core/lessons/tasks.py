"""What a step asks, and the reply to everything that the learner can try."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from davinci_core.lessons.files import refusal
from davinci_core.lessons.reasons import why_not, worked_out
from davinci_core.lessons.scene import Scene
from davinci_core.reasoning import Step
from davinci_core.reasoning.refuting import length
from davinci_core.reasoning.step import this_tile
from davinci_core.reasoning.techniques.count import by_count
from davinci_core.reasoning.ways import Ways, ways
from davinci_core.rules.notation import Text, read_slot
from davinci_core.rules.tiles import JOKER, Address, Tile, spoken_value, values
from davinci_core.words import Message, Param

Control: TypeAlias = Literal["gap", "value", "tile", "button"]


class Try(NamedTuple):
    """`reply` is None where the lesson's own words answer."""

    address: Address | None
    value: int
    """A tile's value, a gap's place, or the number on or of a button."""
    right: bool
    reply: Message | None = None
    why: Sequence[Step] = ()
    """A refutation, of which `reply` may be only the conclusion."""
    lit: tuple[Address, ...] = ()
    """The tiles that the reply points at."""
    ways: Ways | None = None
    """Laid out with the reply, with those that count lit."""


class Task(NamedTuple):
    control: Control
    tries: list[Try]
    needed: int = 1
    """How many right tries finish the step."""
    hint: Sequence[Step] = ()
    counted: Address | None = None
    """The tile whose ways it counts."""


def task_of(step: dict[str, Any], scene: Scene) -> Task:
    [name] = step.keys() & _TASKS.keys()
    task = _TASKS[name](scene, step[name])
    if not any(attempt.right for attempt in task.tries):
        raise refusal("no_answer", name=name)
    return task


def _about(scene: Scene, address: Address, value: int, key: str, **params: Param) -> Message:
    letter = scene.letters.get(address)
    this = f"{{{letter}}}" if letter else this_tile(scene.colour(address))
    return Message(f"lesson.{key}", this=this, value=spoken_value(value), **params)


def _impossible(scene: Scene, address: Address, value: int) -> Try:
    """The reason against a value: from the table if it can be, or else from who named it."""
    if why := why_not(scene, address, value):
        plain = len(why) == 1 and len(why[0].beats) == 1
        reply = why[0].message if plain else _about(scene, address, value, "not")
        return Try(address, value, False, reply, why)
    tile = Tile(value, scene.colour(address)).spoken
    doubted = value in scene.believed.at(address).misses
    reply = _about(scene, address, value, "named" if doubted else "unlikely", tile=tile)
    return Try(address, value, False, reply)


def _naming(scene: Scene, at: str, judge: Callable[[Address, int], Message | None]) -> list[Try]:
    """Every value for one tile, or for any. `judge` says what is wrong with a possible one."""

    def tries(address: Address) -> Iterator[Try]:
        possible = scene.values(address)
        for value in values(scene.position.jokers):
            if value in possible:
                fault = judge(address, value)
                yield Try(address, value, fault is None, fault)
            else:
                yield _impossible(scene, address, value)

    return [attempt for address in _targets(scene, at) for attempt in tries(address)]


def _targets(scene: Scene, at: str) -> list[Address]:
    if at != "any":
        return [scene.hidden(at)]
    rows = len(scene.game.rows) if scene.game else len(scene.position.rows)
    return [address for address in scene.believed.hidden() if address.row < rows]


def _name(scene: Scene, at: str) -> Task:
    def judge(address: Address, value: int) -> Message | None:
        others = [spoken_value(other) for other in scene.values(address) if other != value]
        key = "unproven.trust" if scene.trust else "unproven"
        return _about(scene, address, value, key, others=others[:1]) if others else None

    return _hinted(scene, Task("value", _naming(scene, at, judge)))


def _hinted(scene: Scene, task: Task) -> Task:
    """With the shortest proof of a right answer."""
    right = sorted({attempt.address for attempt in task.tries if attempt.right and attempt.address})
    proofs = (worked_out(scene, address) for address in right)
    shortest = min(filter(None, proofs), key=length, default=None)
    return task._replace(hint=shortest or ())


def _mark(scene: Scene, at: str) -> Task:
    needed = len(scene.values(scene.hidden(at)))
    return _hinted(scene, Task("value", _naming(scene, at, lambda *_: None), needed))


def _best(scene: Scene, at: str) -> Task:
    found, position, targets = scene.odds, scene.believed, _targets(scene, at)
    if scene.supposed or not targets:
        raise refusal("no_answer", name="best")
    likeliest = {a: max(guess.weight for guess in found.tiles[a].values()) for a in targets}
    best = max(targets, key=likeliest.__getitem__)

    def judge(address: Address, value: int) -> Message | None:
        guess = found.tiles[address][value]
        key = "unlikelier" if at == "any" else "unlikelier.here"
        fault = _about(scene, address, value, key, share=guess.arrangements, all=found.arrangements)
        return None if guess.weight == likeliest[best] else fault

    tries = [
        t._replace(ways=ways(position, found, t.address, t.value)) if t.address and not t.why else t
        for t in _naming(scene, at, judge)
    ]
    hint = [] if scene.trust else [by_count(position, found, best, scene.new_letters())]
    return Task("value", tries, hint=hint, counted=None if at == "any" else best)


def _guess(scene: Scene, typed: str) -> Task:
    """A guess that the story needs. It may be a bluff."""
    address, wanted = scene.entry(typed)
    asked = spoken_value(wanted)
    tries = _naming(scene, str(address), lambda a, v: _about(scene, a, v, "other", asked=asked))
    return Task("value", [Try(address, wanted, True) if t.value == wanted else t for t in tries])


def _find(scene: Scene, typed: str) -> Task:
    """The hidden tile that can be a given tile, or the one for which nothing is left."""
    tile = None if typed == "stuck" else read_slot(Text.of(typed)).tile
    if tile is None and typed != "stuck":
        raise refusal("no_answer", name="find")

    def tried(address: Address) -> Try:
        left = scene.values(address)
        if tile is None:
            still = _about(scene, address, 0, "still", values=[spoken_value(v) for v in left])
            return Try(address, 0, not left, still if left else None)
        if tile.colour != scene.colour(address):
            return Try(address, tile.value, False, Message("lesson.colour", tile=tile.spoken))
        if tile.value in left:
            return Try(address, tile.value, True)
        return _impossible(scene, address, tile.value)

    task = Task("tile", [tried(address) for address in _targets(scene, "any")])
    return _hinted(scene, task) if tile else task


def _place(scene: Scene, _: bool) -> Task:
    tile = scene.drawn
    seat = len(scene.position.rows) - 2 if scene.game is None else scene.game.turn
    row = [slot.tile for slot in scene.position.rows[seat]]

    def tried(place: int) -> Try:
        for index in sorted(range(len(row)), key=lambda index: abs(index + 0.5 - place)):
            other = row[index]
            if (
                other
                and JOKER not in (tile.value, other.value)
                and (other > tile) == (index < place)
            ):
                side = "left" if index < place else "right"
                key = f"lesson.{'tie' if other.value == tile.value else 'order'}.{side}"
                reply = Message(key, tile=tile.spoken, other=other.spoken)
                return Try(None, place, False, reply, lit=(Address(seat, index),))
        return Try(None, place, True)

    return Task("gap", [tried(place) for place in range(len(row) + 1)])


def _count(scene: Scene, typed: str) -> Task:
    """How many arrangements there are, in all or with one value on one tile."""
    found = scene.odds
    answer, lit = found.arrangements, None
    if typed != "all":
        address, value = scene.entry(typed)
        if not found.arrangements:
            raise refusal("no_answer", name="count")
        candidate = found.tiles[address].get(value)
        answer = candidate.arrangements if candidate else 0
        lit = ways(scene.believed, found, address, value)

    def tried(number: int) -> Try:
        key = f"lesson.{'more' if answer > number else 'fewer'}{'.lit' if lit else ''}"
        reply = None if number == answer else Message(key, count=number)
        return Try(None, number, number == answer, reply, ways=lit)

    first = max(1, answer - 4)
    tries = [tried(number) for number in range(first, first + 6)]
    return Task("button", tries, counted=lit.address if lit else None)


def _choose(_: Scene, options: list[dict[str, Any]]) -> Task:
    tries = [Try(None, n, option.get("right", False)) for n, option in enumerate(options, 1)]
    return Task("button", tries)


_TASKS: dict[str, Callable[[Scene, Any], Task]] = {
    "place": _place,
    "name": _name,
    "mark": _mark,
    "best": _best,
    "guess": _guess,
    "find": _find,
    "count": _count,
    "choose": _choose,
}
