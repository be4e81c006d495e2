"""The page's types for the API's messages, from the annotations of the core's handlers."""

import json
from types import NoneType
from typing import Any, Literal, get_args, get_origin, is_typeddict

from davinci_core.api import HANDLERS
from davinci_core.api.site_data import lessons, plans, puzzles
from davinci_core.json_shapes import UNIONS, fields, signature

_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}


class Types:
    """TypeScript for Python annotations. It remembers each TypedDict that it meets."""

    def __init__(self) -> None:
        self.shapes: dict[str, Any] = {}
        self.interfaces: dict[str, str] = {}

    def of(self, shape: Any) -> str:
        origin, arguments = get_origin(shape), get_args(shape)
        if is_typeddict(shape):
            return self._interface(shape)
        if origin in UNIONS:
            return " | ".join(map(self.of, arguments))
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin is list:
            item = self.of(arguments[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is dict:
            return f"Record<string, {self.of(arguments[1])}>"
        return _PLAIN[shape]

    def _interface(self, shape: Any) -> str:
        name: str = shape.__name__
        if name not in self.shapes:
            self.shapes[name] = shape
            lines = [
                f"  {key}{'' if key in shape.__required_keys__ else '?'}: {self.of(field)};\n"
                for key, field in fields(shape).items()
            ]
            self.interfaces[name] = f"export interface {name} {{\n{''.join(lines)}}}\n"
        elif self.shapes[name] is not shape:
            raise TypeError(f"two of the API's messages are called {name}")
        return name


def typescript() -> str:
    types = Types()
    kinds = []
    for shape in (*puzzles.SHAPES, *lessons.SHAPES, *plans.SHAPES):
        types.of(shape)
    for kind, handler in sorted(HANDLERS.items()):
        request, reply = map(types.of, signature(handler))
        kinds.append(f"  {json.dumps(kind)}: {{ request: {request}; reply: {reply} }};\n")
    return "\n".join(
        [
            *(text for _, text in sorted(types.interfaces.items())),
            f"export interface Api {{\n{''.join(kinds)}}}\n",
        ]
    )
