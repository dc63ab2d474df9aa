"""The toggled rules' figures, as rows of an owner's table.

`RULE.PARAMETER` is a parameter's default, and `RULE.TABLE.ENTRY.COLUMN` a figure of an entry that
the rule adds or changes.
"""

import typing
from collections.abc import Iterator, Sequence

from attrs import evolve

from orlop._base import InputError, Node, slug, spelt, suggest
from orlop._model import json_ready
from orlop._rules.catalogues import Row
from orlop._rules.library import Library
from orlop._rules.parts import Part, RowChange
from orlop._rules.reader import KnownNames, Reader
from orlop._rules.rule import Rule
from orlop._rules.selection import default_settings


def rule_figures(library: Library) -> Iterator[tuple[str, object, str]]:
    """Each figure's name, usual value and provenance."""
    for param in library.ruleset.params:
        yield f"{library.ruleset.id}.{param.name}", param.default, param.provenance or "project"
    for rule in library.rules:
        for param in rule.params:
            yield f"{rule.id}.{param.name}", param.default, param.provenance or rule.provenance
        for name, value in _usual_entries(library, rule).items():
            yield name, json_ready(value), rule.provenance


def with_owners_entries(library: Library, rule: Rule, parts: Sequence[Part]) -> Sequence[Part]:
    """A rule's parts, with the owner's figures in the entries that it adds."""
    given = [
        (name, node)
        for name, node in library.rule_figures
        if name.text.count(".") > 1 and slug(name.text.partition(".")[0]) == rule.id
    ]
    if not given:
        return parts
    usual, changed = _usual_entries(library, rule), {}
    for name, node in given:
        if not (figure := spelt(name.text, usual)):
            raise InputError(
                f"There is no figure called '{name.text}'.{suggest(name.text, usual)}", name.where
            )
        # One that is as usual changes nothing, so an entry can still follow a parameter.
        if json_ready(value := _read(library, figure, node)) != json_ready(usual[figure]):
            changed[figure] = value
    return [
        evolve(
            part,
            columns={key: changed.get(_name(part, key), old) for key, old in part.columns.items()},
        )
        if isinstance(part, RowChange)
        else part
        for part in parts
    ]


def _usual_entries(library: Library, rule: Rule) -> dict[str, object]:
    if not any(isinstance(part, RowChange) for part in rule.parts):
        return {}
    parts = rule.build(library, default_settings(library, library.rules))
    return {
        _name(part, column): value
        for part in parts
        if isinstance(part, RowChange)
        for column, value in part.columns.items()
    }


def _name(entry: RowChange, column: str) -> str:
    return f"{entry.rule}.{entry.catalogue}.{entry.id}.{column}"


def _read(library: Library, figure: str, node: Node) -> object:
    _, table, *_, column = figure.split(".")
    vocabulary = library.ruleset.vocabulary
    hint = typing.get_type_hints(vocabulary.catalogues[table].row, include_extras=True)[column]
    entries = {
        name: {id: library.tables[name].get(id) or Row(id=id) for id in library.entries(name)}
        for name in vocabulary.catalogues
    }
    return Reader(vocabulary, KnownNames(entries)).read(node, vocabulary.kind_of(hint))
