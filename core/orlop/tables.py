"""Reading a catalogue's data file, and applying rules' changes to it."""

from collections.abc import Mapping, Sequence
from typing import Any

import attrs
from attrs import frozen

from orlop.catalogues import Catalogue, Provenance
from orlop.documents import Pairs, Scalar, as_pairs, parse_document
from orlop.errors import RuleError, listing, suggest
from orlop.files import read_source
from orlop.kinds import Record, Unread
from orlop.parts import RowChange
from orlop.reader import Reader
from orlop.vocabulary import Vocabulary


@frozen
class _TableFile:
    about: str
    provenance: Provenance
    rows: Unread
    project_columns: tuple[str, ...] = ()
    """Columns that this project designed, whatever the provenance of their rows."""


def read_table(vocabulary: Vocabulary, catalogue: Catalogue[Any]) -> dict[Any, Any]:
    """A table's entries by id. A row has the file's provenance unless it gives its own."""
    reader = Reader(vocabulary)
    document = parse_document(read_source(catalogue.table, catalogue.table.name))
    file = reader.read(document, Record(_TableFile))
    inherited = Pairs(((Scalar("provenance"), Scalar(file.provenance)),))
    rows = [
        reader.read(
            Pairs(((Scalar("id"), id), *as_pairs(row).pairs), row.where).over(inherited),
            Record(catalogue.row),
        )
        for id, row in as_pairs(file.rows).pairs
    ]
    return {row.id: row for row in rows}


def changed_table(
    catalogue: Catalogue[Any], rows: Mapping[Any, Any], changes: Sequence[RowChange]
) -> dict[Any, Any]:
    table = dict(rows)
    added: dict[Any, RowChange] = {}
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
    cells: dict[tuple[Any, str], RowChange] = {}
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


def _new_row(catalogue: Catalogue[Any], table: Mapping[Any, Any], change: RowChange) -> Any:
    inherited = {}
    if change.like is not None:
        model = _existing(catalogue, table, change.like, change)
        inherited = attrs.asdict(model, recurse=False) | {"title": "", "aliases": ()}
    return _row(catalogue, inherited | {"id": change.id}, change)


def _row(catalogue: Catalogue[Any], old: dict[str, Any], change: RowChange) -> Any:
    columns = old | {"provenance": "rule"} | dict(change.columns)
    fields = attrs.fields(catalogue.row)
    what = f"The {catalogue.name} '{change.id}' of the rule '{change.rule}'"
    needed = [each.name for each in fields if each.default is attrs.NOTHING]
    if missing := [name for name in needed if name not in columns]:
        raise RuleError(f"{what} needs its {listing(missing)}.", change.where)
    try:
        return catalogue.row(**columns)
    except (TypeError, ValueError) as error:
        raise RuleError(f"{what} is wrong: {error.args[0]}.", change.where) from None


def _existing(
    catalogue: Catalogue[Any], table: Mapping[Any, Any], id: Any, change: RowChange
) -> Any:
    if id not in table:
        raise RuleError(
            f"The rule '{change.rule}' needs the {catalogue.name} '{id}', which is not in this "
            f"game.{suggest(id, table)}",
            change.where,
        )
    return table[id]
