"""A ruleset's tables and its rules' figures, as a file for an owner to correct."""

from collections.abc import Mapping

from orlop._base import Cell, InputError, JsonObject, as_csv, as_workbook, spelt, suggest
from orlop._formats.generation import inline, scenario_text
from orlop._registry import Registry
from orlop._rules import RULE_FIGURES, Library, Ruleset, exported, rule_figures


def export_tables(registry: Registry, ruleset: Ruleset, table: str | None, kind: str) -> bytes:
    """One table or all, as `yaml`, `csv` or `xlsx`. `--tables` reads each of them back."""
    tables = exported(ruleset.id, registry.tables(ruleset))
    del tables["ruleset"]
    figures = list(rule_figures(Library(registry, ruleset)))
    tables.setdefault(
        RULE_FIGURES, {name: {"value": value, "provenance": mark} for name, value, mark in figures}
    )
    if table:
        if not (name := spelt(table, tables)):
            raise InputError(f"There is no table called '{table}'.{suggest(table, tables)}")
        tables = {name: tables[name]}
    if kind == "yaml":
        return _as_yaml(ruleset, tables, figures).encode()
    sheets = {name: _grid(rows) for name, rows in tables.items()}
    # With its byte-order mark, Excel knows that a CSV file is UTF-8.
    return as_workbook(sheets) if kind == "xlsx" else as_csv(sheets).encode("utf-8-sig")


def _as_yaml(ruleset: Ruleset, tables: JsonObject, figures: list[tuple[str, object, str]]) -> str:
    if RULE_FIGURES not in tables or RULE_FIGURES in ruleset.vocabulary.catalogues:
        return scenario_text({"ruleset": ruleset.id} | tables)
    others = {name: rows for name, rows in tables.items() if name != RULE_FIGURES}
    lines = [f"  {inline(name)}: {inline(value)}  # {mark}\n" for name, value, mark in figures]
    return "".join([scenario_text({"ruleset": ruleset.id} | others), f"{RULE_FIGURES}:\n", *lines])


def _grid(rows: Mapping[object, Mapping[str, object]]) -> list[list[Cell]]:
    found = dict.fromkeys(column for cells in rows.values() for column in cells)
    columns = sorted(found, key=lambda column: column == "provenance")
    return [
        ["id", *columns],
        *([_cell(id), *map(_cell, map(cells.get, columns))] for id, cells in rows.items()),
    ]


def _cell(value: object) -> Cell:
    return value if value is None or isinstance(value, str | int | float) else inline(value)
