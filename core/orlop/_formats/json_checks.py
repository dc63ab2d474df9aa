"""Checking JSON from a stored file against the types that it should hold, and locating faults."""

import json
import re
import types
import typing
from collections import abc
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache
from typing import Annotated

import attrs

from orlop._base import Location, Source, suggest
from orlop._model import Names

JsonPath = tuple[str | int, ...]
NameLister = Callable[[Names], Collection[object] | None]
"""Gives the names of a kind that a file may use, or None if any will do."""

_PLAIN = {int: "a whole number", float: "a number", bool: "true or false", str: "text"}
_LARGEST = 1e18
_PUNCTUATION = re.compile(r"[\s,:]*")


class BadValue(Exception):
    """A value that cannot be, and the keys that lead to it."""

    def __init__(self, path: JsonPath, message: str) -> None:
        super().__init__(f"{'.'.join(map(str, path))}: {message}")
        self.path = path

    def locate(self, source: Source) -> Location:
        """Where the value is in the file's text, or else the nearest thing that holds it."""
        text, decode = source.text, json.JSONDecoder().raw_decode

        def skip(start: int) -> int:
            return _PUNCTUATION.match(text, start).end()  # type: ignore[union-attr]

        start = skip(0)
        with suppress(ValueError):
            for wanted in self.path:
                at, key = skip(start + 1), -1
                while key != wanted:
                    at = at if key == -1 else skip(decode(text, at)[1])
                    key, at = decode(text, at) if text[start] == "{" else (key + 1, at)
                    at = skip(at)
                start = at
        column, width = start - text.rfind("\n", 0, start), decode(text, start)[1] - start
        return Location(source, text.count("\n", 0, start) + 1, column, width)


def check_data(
    data: object, hint: object, path: JsonPath, names: NameLister = lambda kind: None
) -> None:
    """Raise `BadValue` unless the data is what `to_json` could make of a value of this type."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is Annotated:
        check_data(data, arguments[0], path, names)
        if isinstance(kind := arguments[1], Names):
            check_name(data, kind.name, kind.members or names(kind), path)
    elif origin in (typing.Union, types.UnionType):
        if data is not None or types.NoneType not in arguments:
            _check_any_of(data, arguments, path, names)
    elif origin in (dict, abc.Mapping) and isinstance(data, list) and arguments[0] is not str:
        check_data(
            data, types.GenericAlias(list, types.GenericAlias(tuple, arguments)), path, names
        )
    elif origin in (dict, abc.Mapping):
        for key, item in _as_mapping(data, path).items():
            if typing.get_args(arguments[0])[:1] == (str,):
                check_data(key, arguments[0], (*path, key), names)
            check_data(item, arguments[1], (*path, key), names)
    elif origin in (list, tuple, set, frozenset, abc.Sequence):
        items = _as_list(data, path)
        fixed = origin is tuple and ... not in arguments
        if fixed and len(items) != len(arguments):
            raise BadValue(path, f"Expected a list of {len(arguments)}.")
        for place, item in enumerate(items):
            check_data(item, arguments[place if fixed else 0], (*path, place), names)
    elif isinstance(hint, type) and hint in _PLAIN and not _is_plain(data, hint):
        raise BadValue(path, f"Expected {_PLAIN[hint]}.")
    elif isinstance(hint, type) and attrs.has(hint):
        _check_record(_as_mapping(data, path), hint, path, names)


def check_name(name: object, what: str, known: Collection[object] | None, path: JsonPath) -> None:
    if known is not None and name not in list(known):
        raise BadValue(path, f"There is no {what} called '{name}'.{suggest(name, known)}")


def _check_any_of(
    data: object, hints: tuple[object, ...], path: JsonPath, names: NameLister
) -> None:
    for hint in hints[1:]:
        with suppress(BadValue):
            if hint is not types.NoneType:
                return check_data(data, hint, path, names)
    return check_data(data, hints[0], path, names)


def _check_record(data: dict[str, object], cls: type, path: JsonPath, names: NameLister) -> None:
    hints = _hints(cls)
    for key, value in data.items():
        check_name(key, "key", None if key in hints else hints, (*path, key))
        check_data(value, hints[key], (*path, key), names)
    for field in attrs.fields(cls):
        if field.default is attrs.NOTHING and field.name not in data:
            raise BadValue(path, f"This needs '{field.name}'.")


@cache
def _hints(cls: type) -> dict[str, object]:
    return typing.get_type_hints(cls, include_extras=True)


def _as_mapping(data: object, path: JsonPath) -> dict[str, object]:
    if not isinstance(data, dict):
        raise BadValue(path, "Expected keys and values.")
    return data


def _as_list(data: object, path: JsonPath) -> Sequence[object]:
    if not isinstance(data, list | tuple):
        raise BadValue(path, "Expected a list.")
    return data


def _is_plain(data: object, cls: type) -> bool:
    if cls in (str, bool):
        return isinstance(data, cls)
    # A seed may be any whole number. NaN fails the comparison.
    return isinstance(data, int) or (
        isinstance(data, float) and abs(data) < _LARGEST and (cls is float or data.is_integer())
    )
