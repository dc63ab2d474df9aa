"""Reading a catalogue's data file, and applying an owner's and rules' changes to it."""

from collections.abc import Mapping, Sequence
from typing import Any

import attrs
from attrs import frozen

from orlop._base import (
    InputError,
    Items,
    JsonObject,
    Node,
    Pairs,
    RuleError,
    RuleValue,
    Scalar,
    as_pairs,
    listing,
    parse_document,
    read_source,
    spelt,
    suggest,
)
from orlop._model import RecordOf, Unread, json_ready
from orlop._rules.catalogues import Catalogue, Provenance, Row, RowId, Rows
from orlop._rules.parts import RowChange
from orlop._rules.reader import KnownNames, Reader
from orlop._rules.vocabulary import Vocabulary


@frozen
class _TableFile:
    about: str
    provenance: Provenance
    rows: Unread
    project_columns: tuple[str, ...] = ()


@frozen
class DataTable:
    about: str
    rows: Mapping[Any, Any]
    project_columns: tuple[str, ...] = ()
    """Columns that this project designed, whatever the provenance of their rows."""


def read_tables(vocabulary: Vocabulary) -> dict[str, DataTable]:
    """Every table. A column can name the entries of a table that was declared before its own."""
    tables: dict[str, DataTable] = {}
    for name, catalogue in vocabulary.catalogues.items():
        earlier = KnownNames({name: table.rows for name, table in tables.items()})
        tables[name] = _read_table(Reader(vocabulary, earlier), catalogue)
    return tables


def _read_table(reader: Reader, catalogue: Catalogue[Row]) -> DataTable:
    """A table's entries by id. A row has the file's provenance unless it gives its own."""
    document = parse_document(read_source(catalogue.table, catalogue.table.name))
    file = reader.read(document, RecordOf(_TableFile))
    rows = [
        _read_row(reader, catalogue, id, as_pairs(row), {"provenance": file.provenance})
        for id, row in as_pairs(file.rows).pairs
    ]
    return DataTable(file.about, {row.id: row for row in rows}, file.project_columns)


def exported(ruleset: str, tables: Mapping[str, DataTable]) -> JsonObject:
    """Tables as the data of a file that `overridden` reads."""
    return {"ruleset": ruleset} | {
        name: {row.id: _cells(row) for row in table.rows.values()}
        for name, table in tables.items()
        if table.rows
    }


def overridden(
    vocabulary: Vocabulary,
    tables: Mapping[str, Rows],
    document: Pairs,
    provenance: str = "owner",
) -> dict[str, dict[RowId, Row]]:
    """Tables with an owner's figures in them. A row gives only the columns that differ."""
    result = {name: dict(rows) for name, rows in tables.items()}
    reader = Reader(vocabulary, KnownNames(result))
    for key, rows in document.without("ruleset").pairs:
        if not (name := spelt(key.text, tables)):
            raise InputError(
                f"There is no table called '{key.text}'.{suggest(key.text, tables)}", key.where
            )
        for id, node in as_pairs(rows).pairs:
            old_id = _id_meant(id.text, tables[name])
            old = None if old_id is None else tables[name][old_id]
            known = Scalar(str(old.id), id.where) if old else id
            cells = as_pairs(node).without("provenance")
            try:
                new = _read_row(
                    reader, vocabulary.catalogues[name], known, cells, _cells(old) if old else {}
                )
            except InputError as error:
                if old or not error.message.startswith("This needs"):
                    raise
                message = (
                    f"There is no {name} called '{id.text}'.{suggest(id.text, tables[name])} As "
                    f"a new one: {error.message}"
                )
                raise InputError(message, id.where) from None
            if new != old:
                result[name][new.id] = attrs.evolve(new, provenance=provenance)
    return result


def _id_meant(typed: str, rows: Rows) -> RowId | None:
    if (id := spelt(typed, rows)) is not None:
        return id
    return next((id for id, row in rows.items() if spelt(typed, row.aliases)), None)


def _cells(row: Row) -> dict[str, object]:
    """A row's columns, without those that are as they would be anyway."""
    usual = {each.name: each.default for each in attrs.fields(type(row))}
    usual["title"] = str(row.id).replace("-", " ")
    cells = attrs.asdict(row, recurse=False)
    return {
        name: json_ready(value)
        for name, value in cells.items()
        if name != "id" and value != usual[name]
    }


def _read_row(
    reader: Reader,
    catalogue: Catalogue[Row],
    id: Scalar,
    cells: Pairs,
    defaults: Mapping[str, object],
) -> Row:
    def node(value: object) -> Node:
        if isinstance(value, list):
            return Items(tuple(map(node, value)))
        if isinstance(value, dict):
            return Pairs(tuple((Scalar(str(key)), node(item)) for key, item in value.items()))
        return Scalar("" if value is None else str(value), quoted=value is not None)

    inherited = Pairs(tuple((Scalar(name), node(value)) for name, value in defaults.items()))
    given = Pairs(((Scalar("id"), id), *cells.without("id").pairs), cells.where)
    row: Row = reader.read(given.over(inherited), RecordOf(catalogue.row))
    return row


def changed_table(
    catalogue: Catalogue[Row], rows: Rows, changes: Sequence[RowChange]
) -> dict[RowId, Row]:
    table = dict(rows)
    added: dict[RowId, RowChange] = {}
    # An entry that is like another waits for it, and copies it before anything changes it.
    for change in sorted(changes, key=lambda each: each.like is not None and each.like not in rows):
        if not change.new:
            continue
        if change.id in table:
            owner = added[change.id].cited if change.id in added else "the ruleset"
            raise RuleError(
                f"{change.cited} adds the {catalogue.name} '{change.id}', but so does {owner}. "
                "Use 'change' to alter it.",
                change.where,
            )
        added[change.id] = change
        table[change.id] = _new_row(catalogue, table, change)
    cells: dict[tuple[RowId, str], RowChange] = {}
    for change in changes:
        if change.new:
            continue
        for column, value in change.columns.items():
            first = cells.setdefault((change.id, column), change)
            if first.columns[column] != value:
                raise RuleError(
                    f"{first.cited} and {change.cited} disagree about the {column} of the "
                    f"{catalogue.name} '{change.id}'. Switch one off.",
                    change.where,
                )
        row = _existing(catalogue, table, change.id, change)
        table[change.id] = _row(catalogue, attrs.asdict(row, recurse=False), change)
    return table


def _new_row(catalogue: Catalogue[Row], table: Rows, change: RowChange) -> Row:
    inherited = {}
    if change.like is not None:
        model = _existing(catalogue, table, change.like, change)
        inherited = attrs.asdict(model, recurse=False) | {"title": "", "aliases": ()}
    return _row(catalogue, inherited | {"id": change.id}, change)


def _row(catalogue: Catalogue[Row], old: dict[str, RuleValue], change: RowChange) -> Row:
    columns: dict[str, RuleValue] = old | {"provenance": "rule"} | dict(change.columns)
    fields = attrs.fields(catalogue.row)
    what = f"The {catalogue.name} '{change.id}' of the rule '{change.rule}'"
    needed = [each.name for each in fields if each.default is attrs.NOTHING]
    if missing := [name for name in needed if name not in columns]:
        raise RuleError(f"{what} needs its {listing(missing)}.", change.where)
    try:
        return catalogue.row(**columns)
    except (TypeError, ValueError) as error:
        raise RuleError(f"{what} is wrong: {error.args[0]}.", change.where) from None


def _existing(catalogue: Catalogue[Row], table: Rows, id: RowId, change: RowChange) -> Row:
    if id not in table:
        raise RuleError(
            f"The rule '{change.rule}' needs the {catalogue.name} '{id}', which is not in this "
            f"game.{suggest(id, table)}",
            change.where,
        )
    return table[id]
