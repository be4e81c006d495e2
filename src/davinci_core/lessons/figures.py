"""The numbers in a lesson's sentences. A sentence has no digits of its own: each value, count and
chance is a placeholder that the core works out from the table, or refuses."""

import re

from davinci_core.counting import odds
from davinci_core.lessons.files import refusal
from davinci_core.lessons.rules_of_thumb import WINS
from davinci_core.lessons.scene import RIVAL, Scene
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import NUMBERS, Address, Colour, Tile, spoken_value, values
from davinci_core.words import Message, Words

PLACEHOLDER = re.compile(r"\{([^{}]{1,40})\}")
_COLOURS = {colour.letter.lower(): colour for colour in Colour}


def worded(text: str, scene: Scene, words: Words) -> str:
    """A placeholder that starts with a capital gives words that do. A tile's letter keeps its
    braces, so that the page can tell it from the word "A"."""
    if stray := re.search(r"\S*[\d{}%]\S*", PLACEHOLDER.sub("", text)):
        raise refusal("stray", typed=stray[0][:60])

    def fill(found: re.Match[str]) -> str:
        if found[1] in scene.letters.values():
            return found[0]
        said = words.say(_figure(found[1], scene))
        return said[:1].upper() + said[1:] if found[1][0].isupper() else said

    return PLACEHOLDER.sub(fill, text)


def _figure(typed: str, scene: Scene) -> Message:
    match typed.lower().split():
        case [letter] if len(letter) == 1:
            raise refusal("no_letter", typed=typed)
        case ["rival"]:
            return Message(f"bot.{RIVAL}.name")
        case ["lowest" | "highest" as end]:
            return spoken_value(NUMBERS[0 if end == "lowest" else -1])
        case ["wins", rule] if rule in WINS:
            return _number(WINS[rule])
        case ["ways"] if not scene.supposed:
            return _number(scene.odds.arrangements)
        case ["count", letter] if letter in _COLOURS:
            return _number(sum(s.colour == _COLOURS[letter] for _, s in scene.position.slots()))
        case ["unseen", letter] if letter in _COLOURS:
            known, all_values = scene.position.known(), values(scene.position.jokers)
            unseen = tuple(v for v in all_values if Tile(v, _COLOURS[letter]) not in known)
            return _listed("and", unseen, typed)
        case ["tile", at]:
            return _tile(scene, at, typed).spoken
        case [at]:
            return spoken_value(_tile(scene, at, typed).value)
        case ["missed", at]:
            return _listed(
                "and", (scene.game or scene.position).at(scene.address(at)).misses, typed
            )
        case ["can" | "fits" | "order" as kind, at]:
            return _listed("or", _values(scene, kind, scene.hidden(at)), typed)
        case ["best", at] if not scene.supposed:
            chances = (found.chance for found in scene.odds.tiles[scene.hidden(at)].values())
            return Message("lesson.percent", chance=max(chances))
        case ["maybe" | "not" | "ways" | "chance" as kind, at, value]:
            return _claim(scene, kind, *scene.entry(f"{at} {value}"), typed)
    raise refusal("placeholder", typed=typed)


def _number(number: int) -> Message:
    return Message("value.number", value=number)


def _listed(joined: str, found: tuple[int, ...], typed: str) -> Message:
    if not found:
        raise refusal("untrue", typed=typed)
    return Message(f"lesson.{joined}", values=[spoken_value(value) for value in found])


def _tile(scene: Scene, at: str, typed: str) -> Tile:
    """A tile that is in sight, supposed or certain."""
    if at == "new":
        return scene.drawn
    address = scene.address(at)
    if tile := scene.believed.at(address).tile:
        return tile
    if len(found := scene.values(address)) != 1:
        raise refusal("untrue", typed=typed)
    return Tile(found[0], scene.colour(address))


def _values(scene: Scene, kind: str, address: Address) -> tuple[int, ...]:
    position = scene.position
    if kind == "order":
        row = tuple(slot._replace(misses=()) for slot in position.rows[address.row])
        return tuple(odds(Position((row,), position.jokers)).tiles[Address(0, address.place)])
    return scene.fitting(address) if kind == "fits" else scene.values(address)


def _claim(scene: Scene, kind: str, address: Address, value: int, typed: str) -> Message:
    if (value in scene.values(address)) == (kind == "not"):
        raise refusal("untrue", typed=typed)
    if kind in ("maybe", "not"):
        return spoken_value(value)
    if scene.supposed:
        raise refusal("untrue", typed=typed)
    found = scene.odds.tiles[address][value]
    if kind == "ways":
        return _number(found.arrangements)
    return Message("lesson.percent", chance=found.chance)
