"""CSV and .xlsx files, as sheets of text cells."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from importlib.util import find_spec

from attrs import field, frozen

from orlop._base.errors import InputError, Location, Source, refusing
from orlop._base.files import decode, plain_text

SPREADSHEETS = (".csv", ".tsv", ".xlsx")
MOST_CELLS = 200_000
_LARGEST_WORKBOOK = 30_000_000
"""Once it is unzipped."""
_FORMULA_STARTS = ("=", "+", "-", "@")
NO_VALUE, A_DATE = "\0formula ", "\0date "
"""What a cell starts with if it is no use as a figure. It is a fault only where one is wanted."""

Cell = str | int | float | bool | None


@frozen
class Sheet:
    file: str
    name: str
    """In a workbook. A CSV file's only sheet has none."""
    rows: list[list[str]]
    decimal_comma: bool = False
    """Whether it was saved where a comma marks decimals, as semicolons between cells suggest."""

    def at(self, row: int, column: int) -> "CellLocation":
        """Rows and columns count from 0 here."""
        return CellLocation(Source(self.file, ""), row + 1, column + 1, sheet=self.name)


@frozen
class CellLocation(Location):
    sheet: str = field(default="", kw_only=True)

    def __str__(self) -> str:
        return f"{self.source.name}, {self.in_words}"

    @property
    def in_words(self) -> str:
        sheet = f"sheet '{self.sheet}', " if self.sheet else ""
        return f"{sheet}row {self.line}, column {_letters(self.column)}"


def read_sheets(name: str, data: bytes) -> list[Sheet]:
    if name.lower().endswith(".xlsx"):
        return _read_workbook(name, data)
    return [_read_csv(name, decode(data, name))]


def as_csv(sheets: Mapping[str, Sequence[Sequence[Cell]]]) -> str:
    """Each sheet under a row with its name. An apostrophe keeps text from running as a formula."""
    writer = csv.writer(text := io.StringIO())
    for name, rows in sheets.items():
        for row in ([name], *rows, []):
            writer.writerow(
                f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
                for cell in row
            )
    return text.getvalue()


def as_workbook(sheets: Mapping[str, Sequence[Sequence[Cell]]]) -> bytes:
    _require_openpyxl()
    import openpyxl

    workbook = openpyxl.Workbook()
    workbook.remove(workbook.worksheets[0])
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(list(row))
        for column in sheet.columns:
            for cell in column:
                if isinstance(cell.value, str):
                    cell.data_type, cell.number_format = "s", "@"  # Never a formula or a date.
            widest = max(len(str(cell.value or "")) for cell in column)
            sheet.column_dimensions[_letters(column[0].column or 1)].width = min(widest + 2, 40)
        sheet.freeze_panes = "B2"
    workbook.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _read_csv(name: str, text: str) -> Sheet:
    declared = re.match(r'"?sep=(.)"?\s*[\r\n]', text)
    try:
        readings = {
            delimiter: list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
            for delimiter in (declared[1] if declared else "\t;,")
        }
    except (csv.Error, ValueError) as error:
        raise InputError(f"'{name}' cannot be read as CSV: {error}.") from None
    delimiter = max(readings, key=lambda each: sum(len(row) > 1 for row in readings[each]))
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    try:
        list(reader)
    except csv.Error:
        where = Location(Source(name, text), reader.line_num)
        raise InputError("A quotation mark here or above has no partner.", where) from None
    rows = [[_unguarded(_tidied(cell)) for cell in row] for row in readings[delimiter]]
    return Sheet(name, "", rows[bool(declared) :], delimiter == ";")


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(_FORMULA_STARTS) else cell


def _tidied(text: str) -> str:
    return " ".join(plain_text(text).split())


def _read_workbook(name: str, data: bytes) -> list[Sheet]:
    _require_openpyxl()
    import openpyxl

    with refusing(f"'{name}' is not an .xlsx workbook, or is damaged."), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # About styles and other things that it does not read.
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts) > _LARGEST_WORKBOOK:
            raise InputError(f"'{name}' unzips to over the limit of {_LARGEST_WORKBOOK:,} bytes.")
        values, formulas = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
            for data_only in (True, False)
        )
        sheets, cells = [], 0
        for shown, typed in zip(values.worksheets, formulas.worksheets, strict=True):
            if shown.sheet_state != "visible":
                continue
            sheets.append(sheet := Sheet(name, shown.title, []))
            for each in (shown, typed):
                each.reset_dimensions()  # Some programs misstate them.
            for row in zip(shown.values, typed.values, strict=True):
                if (cells := cells + max(1, len(row[0]))) > MOST_CELLS:
                    raise InputError(f"'{name}' has more than the limit of {MOST_CELLS:,} cells.")
                sheet.rows.append(list(_texts(*row)))
        return sheets


def _texts(values: Sequence[object], formulas: Sequence[object]) -> Iterator[str]:
    for value, formula in zip(values, formulas, strict=True):
        if value is None and formula is not None:
            yield f"{NO_VALUE}{formula}"
        elif isinstance(value, datetime.date | datetime.time):
            yield f"{A_DATE}{value}"
        elif isinstance(value, float):
            yield f"{value:.12g}"
        else:
            yield "" if value is None else _tidied(str(value))


def _letters(column: int) -> str:
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters


def _require_openpyxl() -> None:
    if not find_spec("openpyxl"):
        raise InputError(
            "This copy of Orlop cannot read or write .xlsx files. Use .csv instead.",
            for_commands="An .xlsx file needs the 'xlsx' extra: pip install \".[xlsx]\"",
        )
