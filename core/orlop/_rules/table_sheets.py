"""Finding a ruleset's tables in a spreadsheet, as people lay them out."""

import re
import typing
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from pathlib import PurePath

from attrs import evolve

from orlop._base import (
    A_DATE,
    NO_VALUE,
    InputError,
    Items,
    Location,
    Node,
    Pairs,
    Scalar,
    Sheet,
    Source,
    parse_document,
    slug,
    spelt,
    suggest,
)
from orlop._model import DECIMAL, TEXT, WHOLE, Kind, ListOf, MapOf, Maybe, RecordOf
from orlop._rules.vocabulary import Vocabulary

RULE_FIGURES = "rules"
"""The table of the toggled rules' figures, each of which has only a value."""
GUESSED = "By its columns, this is the"
_REMARKS = ("provenance", "note", "notes", "comment", "comments", "remark", "remarks", "about")
_TOTALS = ("total", "totals", "sum")
_EXPONENT = re.compile(r"[-+]?\d+([.,]\d+)?[eE][-+]?\d\d?")
_NUMBER = re.compile(r"[-+]?\d+[.,]\d+")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")

_Columns = Mapping[str, Kind | None]


def tables_in(sheet: Sheet, vocabulary: Vocabulary, notices: list[str]) -> Pairs:
    """A sheet's tables, in the shape that a YAML file gives them. Any guess joins `notices`.

    A table begins at a header: a row with a cell that says `id` or the table's name.
    """
    tables = _columns_by_table(vocabulary)
    found: list[tuple[Scalar, Node]] = []
    titles = [sheet.name, PurePath(sheet.file).stem]
    header: _Header | None = None
    for number, row in enumerate(sheet.rows):
        filled = [cell for cell in row if cell]
        if (key := _key_column(row, tables, header)) is not None:
            name = _table_named([row[key], *titles], tables)
            if not (name := name or _table_guessed(sheet, number, tables, notices)):
                break
            header = _Header(sheet, number, key, name, tables[name])
        elif len(filled) == 1 and not (header and header.is_meant_for_figures(number)):
            titles.insert(0, filled[0])
        elif filled and header and slug(filled[0]) not in _TOTALS:
            found.append((Scalar(header.table), Pairs((header.entry(number),))))
    return Pairs(tuple(found), sheet.at(0, 0)) if header else Pairs(())


def _columns_by_table(vocabulary: Vocabulary) -> dict[str, _Columns]:
    tables: dict[str, _Columns] = {RULE_FIGURES: {"value": None}}
    for name, catalogue in vocabulary.catalogues.items():
        hints = typing.get_type_hints(catalogue.row, include_extras=True)
        tables[name] = {key: vocabulary.kind_of(hints[key]) for key in hints.keys() - {"id"}}
    return tables


def _key_column(
    row: list[str], tables: Mapping[str, _Columns], above: "_Header | None"
) -> int | None:
    """If the row is a header, which of its cells heads the ids."""
    names = [slug(cell) for cell in row]
    if sum(map(bool, names)) < 2:
        return None
    if "id" in names:
        return names.index("id")
    first = next(column for column, name in enumerate(names) if name)
    table = spelt(row[first], tables)
    # An entry may be called after a table, so beneath a header a column has to be named too.
    if table and (above is None or any(spelt(cell, tables[table]) for cell in row[first + 1 :])):
        return first
    return None


def _table_named(titles: list[str], tables: Mapping[str, _Columns]) -> str | None:
    forms = (form for title in titles for form in (title, title.lower().removesuffix("s")))
    return next(filter(None, (spelt(form, tables) for form in forms)), None)


def _table_guessed(
    sheet: Sheet, number: int, tables: Mapping[str, _Columns], notices: list[str]
) -> str | None:
    """The only table that has all these columns. A workbook's sheet that fits none is skipped."""
    wanted = {slug(cell) for cell in sheet.rows[number] if cell} - {"id", *_REMARKS}
    fitting = [name for name, columns in tables.items() if wanted <= set(map(slug, columns))]
    if len(fitting) == 1:
        notices.append(f"{sheet.at(number, 0)}: {GUESSED} {fitting[0]} table.")
        return fitting[0]
    if sheet.name and not fitting:
        notices.append(f"Skipped the sheet '{sheet.name}' of {sheet.file}: it fits no table.")
        return None
    raise InputError(
        "Say which table this is, in the name of its sheet or file, or in a row above it."
        f"{suggest('', fitting or tables)}",
        sheet.at(number, 0),
    )


class _Header:
    def __init__(self, sheet: Sheet, number: int, key: int, table: str, kinds: _Columns) -> None:
        self.table, self._sheet, self._key, self._kinds = table, sheet, key, kinds
        self._columns: dict[int, str] = {}
        self._remarks = {key}
        for column, title in enumerate(sheet.rows[number]):
            name, where = spelt(title, kinds), sheet.at(number, column)
            if column == key or not title:
                continue
            if name in self._columns.values():
                raise InputError(f"The column '{title}' is here twice.", where)
            if name and name != "provenance":
                self._columns[column] = name
            elif slug(title) in _REMARKS:
                self._remarks.add(column)
            else:
                hint = suggest(title, sorted(kinds))
                raise InputError(f"The {table} table has no column '{title}'.{hint}", where)

    def is_meant_for_figures(self, number: int) -> bool:
        """Whether a row of one cell is no title, but a lone figure or cells run together."""
        row = self._sheet.rows[number]
        return any(re.search(r"[;,]\d", cell) for cell in row) or any(
            cell and column in self._columns for column, cell in enumerate(row)
        )

    def entry(self, number: int) -> tuple[Scalar, Node]:
        """A row's id and figures. An empty cell leaves its figure as it was."""
        cells: list[tuple[Scalar, Node]] = []
        row = self._sheet.rows[number]
        id = self._cell(number, self._key, TEXT) if self._key < len(row) else Scalar("")
        if not (isinstance(id, Scalar) and id.text):
            raise InputError("This row has figures, but no id.", self._sheet.at(number, self._key))
        if sum(map(bool, row)) == 1:
            raise InputError(
                "These cells have run together. Separate them as the header's are.", id.where
            )
        for column, text in enumerate(row):
            if text and (name := self._columns.get(column)):
                figure = self._cell(number, column, self._kinds[name])
                cells.append((Scalar(name, figure.where), figure))
            elif text and column not in self._remarks:
                raise InputError("This cell is under no heading.", self._sheet.at(number, column))
        if self.table == RULE_FIGURES:
            return id, cells[0][1] if cells else Scalar("", id.where)
        return id, Pairs(tuple(cells), id.where)

    def _cell(self, number: int, column: int, kind: Kind | None) -> Node:
        text, where = self._sheet.rows[number][column], self._sheet.at(number, column)
        if text.startswith(NO_VALUE):
            raise InputError("This formula has no value yet. Open the file and save it.", where)
        if text.startswith(A_DATE):
            raise InputError("This has become a date. Format it as text, and type it again.", where)
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
            raise InputError("Text cannot hold control characters.", where)
        kind = kind.item if isinstance(kind, Maybe) else kind
        if kind in (WHOLE, DECIMAL) and _EXPONENT.fullmatch(text):
            return Scalar(f"{Decimal(text.replace(',', '.')).normalize():f}", where)
        if kind in (WHOLE, DECIMAL, None) and _NUMBER.fullmatch(text):
            return Scalar(self._number(text, where), where)
        if isinstance(kind, ListOf | MapOf | RecordOf | None) and text.startswith(("[", "{")):
            return _bracketed(text, where)
        return Scalar(text, where, quoted=kind in (TEXT, None))

    def _number(self, text: str, where: Location) -> str:
        if _THOUSANDS.fullmatch(text) and ("," in text) != self._sheet.decimal_comma:
            raise InputError(
                f"'{text}' could be a decimal or thousands. Write it without a separator, "
                "or with another number of decimals.",
                where,
            )
        return re.sub(r"\.0+$", "", text.replace(",", "."))


def _bracketed(text: str, where: Location) -> Node:
    """A list or a mapping in one cell, as YAML writes it."""

    def moved(node: Node) -> Node:
        if isinstance(node, Items):
            return Items(tuple(map(moved, node.items)), where)
        if isinstance(node, Pairs):
            return Pairs(tuple((evolve(k, where=where), moved(v)) for k, v in node.pairs), where)
        return evolve(node, where=where)

    try:
        return moved(parse_document(Source("cell", f"cell: {text}")).pairs[0][1])
    except InputError as error:
        raise InputError(error.message, where) from None
