"""Copying state, and turning it into JSON and back."""

import typing
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import attrs

from orlop._base import RuleValue
from orlop._model.units import Unit

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")


def copy_state(state: T) -> T:
    """A deep copy of an attrs object. It shares whatever is immutable."""
    cls: type = type(state)
    return _copier(cls)(state)


def shallow_copy(state: T) -> T:
    """A copy of an attrs object that shares all its fields. It is far quicker than `evolve`."""
    cls: type = type(state)
    return _copier(cls, deep=False)(state)


@cache
def _copier(cls: type, deep: bool = True) -> Callable[[T], T]:
    """The copying function for a class, written out from its annotations for speed."""
    namespace: dict[str, Any] = {"new": object.__new__, "cls": cls}

    def code(hint: object, name: str, depth: int = 0) -> str:
        if not deep:
            return name
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if origin is Annotated:
            return code(arguments[0], name, depth)
        if origin in (dict, list, set):
            key, item = f"key{depth}", f"item{depth}"
            copied = code(arguments[-1], item, depth + 1)
            if copied == item:
                return f"{name}.copy()"
            if origin is dict:
                return f"{{{key}: {copied} for {key}, {item} in {name}.items()}}"
            return f"[{copied} for {item} in {name}]"
        if type(None) in arguments and (copied := code(arguments[0], name, depth)) != name:
            return f"(None if {name} is None else {copied})"
        if isinstance(hint, type) and attrs.has(hint) and not _frozen(hint):
            namespace[f"copy_{hint.__name__}"] = _copier(hint)
            return f"copy_{hint.__name__}({name})"
        return name

    hints = typing.get_type_hints(cls, include_extras=True)
    lines = [f"    twin.{name} = {code(hint, f'old.{name}')}" for name, hint in hints.items()]
    exec("\n".join(["def copy(old):", "    twin = new(cls)", *lines, "    return twin"]), namespace)
    copier: Callable[[T], T] = namespace["copy"]
    return copier


def _frozen(cls: type) -> bool:
    return cls.__setattr__ is not object.__setattr__  # type: ignore[comparison-overlap]


def to_json(value: object) -> Any:
    """State as JSON-ready data. A set is sorted, so that equal states give equal data."""
    return _converter().unstructure(value)


def from_json(data: object, cls: type[T]) -> T:
    return _converter().structure(data, cls)


_SCALARS = frozenset({str, int, float, bool, type(None)})
_SEQUENCES = (list, tuple, range)


def json_ready(value: object) -> Any:
    """A value as players and case files see it: JSON-ready, with each unit as its id."""
    if type(value) in _SCALARS:
        return value
    # Most collections hold only scalars, and so need no more than a copy.
    if isinstance(value, _SEQUENCES):
        flat = _SCALARS.issuperset(map(type, value))
        return [*value] if flat else [json_ready(item) for item in value]
    if isinstance(value, dict):
        for item in value.values():
            if type(item) not in _SCALARS:
                return {key: json_ready(each) for key, each in value.items()}
        return {**value}
    if isinstance(value, Unit):
        return value.id
    if isinstance(value, frozenset):
        return sorted(value)
    return value


def immutable(value: object) -> RuleValue:
    """A value as rules store it: with tuples for lists, and each unit as its id."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, Unit):
        return value.id
    if isinstance(value, dict):
        return {immutable(key): immutable(item) for key, item in value.items()}
    if isinstance(value, _SEQUENCES):
        return tuple(value if _SCALARS.issuperset(map(type, value)) else map(immutable, value))
    if isinstance(value, str):
        return value[:]  # Slicing makes a plain `str` of a subclass.
    if isinstance(value, int | float):
        return value if isinstance(value, bool) else +value  # The plus makes a plain number.
    return value


@cache
def _converter() -> "Converter":
    # Imported late: most commands never convert any state.
    from cattrs import Converter

    converter = Converter(unstruct_collection_overrides={frozenset: sorted}, forbid_extra_keys=True)
    converter.register_structure_hook_func(
        lambda hint: hint is Any, lambda data, _: immutable(data)
    )

    def keyed_by_tuples(hint: object) -> bool:
        if typing.get_origin(hint) is not dict:
            return False
        key = typing.get_args(hint)[0]
        if typing.get_origin(key) is Annotated:
            key = typing.get_args(key)[0]
        return typing.get_origin(key) is tuple

    # A JSON key must be text, so a mapping from positions becomes a list of pairs.
    converter.register_unstructure_hook_func(keyed_by_tuples, lambda data: sorted(data.items()))
    converter.register_structure_hook_func(keyed_by_tuples, lambda data, _: dict(immutable(data)))
    return converter
