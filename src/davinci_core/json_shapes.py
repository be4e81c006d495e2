"""Checking that JSON has the shape which a handler's annotations give it."""

import json
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from davinci_core.errors import DavinciError
from davinci_core.words import Message, Words

Handlers = dict[str, Callable[[Any, Words], object]]
"""A module's part of the API, by kind of request."""

UNIONS = (Union, UnionType)
_SAFE_INTEGER = 2**53

fields: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


def signature(handler: Callable[..., object]) -> tuple[Any, Any]:
    """The shapes of a handler's body and of its reply."""
    hints = fields(handler)
    return hints["body"], hints["return"]


def read_json(text: str, limit: int, shape: Any, path: str) -> Any:
    if len(text) > limit:
        raise DavinciError(Message("notation.too_long", length=len(text), limit=limit))
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        raise DavinciError(Message("api.not_json")) from None
    check(value, shape, path)
    return value


def check(value: object, shape: Any, path: str) -> None:
    if (fault := _fault(value, shape, path)) is not None:
        raise DavinciError(Message("api.misshapen", path=fault))


def _fault(value: object, shape: Any, path: str) -> str | None:
    """The path of the first part that has the wrong shape."""
    origin, arguments = get_origin(shape), get_args(shape)
    if origin in UNIONS:
        return path if all(_fault(value, option, path) for option in arguments) else None
    if is_typeddict(shape) and isinstance(value, dict):
        if missing := sorted(shape.__required_keys__ - value.keys()):
            return f"{path}.{missing[0]}"
        parts = [(value[k], part, f"{path}.{k}") for k, part in fields(shape).items() if k in value]
    elif origin is list and isinstance(value, list):
        parts = [(item, arguments[0], f"{path}.{i}") for i, item in enumerate(value)]
    elif origin is dict and isinstance(value, dict):
        parts = [(item, arguments[1], path) for item in value.values()]
    else:
        return None if _is_plain(value, shape) else path
    return next(filter(None, (_fault(*part) for part in parts)), None)


def _is_plain(value: object, shape: Any) -> bool:
    if get_origin(shape) is Literal:
        return any(type(value) is type(option) and value == option for option in get_args(shape))
    if type(value) is int or type(value) is float:
        return shape in (type(value), float, object) and abs(value) <= _SAFE_INTEGER
    return shape is object or (shape in (str, bool, NoneType) and type(value) is shape)
