"""Setting a key of one unit from outside its scenario, as in `--set NAME.KEY=VALUE`."""

from collections.abc import Mapping

from attrs import evolve

from orlop._base import (
    InputError,
    Items,
    Node,
    Pairs,
    Scalar,
    Source,
    parse_document,
    slug,
    suggest,
)
from orlop._formats.generation import document_text


def unit_keys_among(settings: Mapping[str, object], source: Source) -> dict[str, object]:
    """The settings whose names begin with the name or the id of an entry in the scenario."""
    document = parse_document(source)
    return {name: value for name, value in settings.items() if _entries_named(name, document)}


def with_unit_keys(source: Source, settings: Mapping[str, object]) -> Source:
    """The scenario, written out again with these keys. A save then holds them like any others."""
    document = parse_document(source)
    for name, value in settings.items():
        entry, *others = _entries_named(name, document)
        if others:
            owner = name.rpartition(".")[0]
            raise InputError(f"More than one entry is called '{owner}'. Use an id.", entry.where)
        key = Scalar(name.rpartition(".")[2])
        changed = Pairs((*entry.without(key.text).pairs, (key, _value(name, value))))
        document = Pairs(
            tuple((title, _replaced(node, entry, changed)) for title, node in document.pairs)
        )
    return evolve(source, text=document_text(document))


def misspelt_unit(setting: str, source: Source) -> str:
    """A hint, if a setting nearly begins with the name of an entry."""
    owner, _, key = setting.rpartition(".")
    names = _entries_by("name", parse_document(source))
    return suggest(owner, (name for name, _ in names), or_list=False).replace("'?", f".{key}'?")


def _entries_named(setting: str, document: Pairs) -> list[Pairs]:
    owner = slug(setting.rpartition(".")[0])
    by_id, by_name = (
        [entry for name, entry in _entries_by(key, document) if slug(name) == owner]
        for key in ("id", "name")
    )
    return by_id or by_name


def _entries_by(key: str, document: Pairs) -> list[tuple[str, Pairs]]:
    """Each entry that has this key, in any of the scenario's lists, with its value."""
    return [
        (name.text, entry)
        for _, node in document.pairs
        if isinstance(node, Items)
        for entry in node.items
        if isinstance(entry, Pairs) and isinstance(name := entry.get(key), Scalar)
    ]


def _value(name: str, value: object) -> Node:
    ((_, node), *_) = parse_document(Source(name, f"value: {value}")).pairs
    return node


def _replaced(node: Node, old: Pairs, new: Pairs) -> Node:
    if not isinstance(node, Items):
        return node
    return Items(tuple(new if item is old else item for item in node.items))
