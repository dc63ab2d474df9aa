"""`orlop tables`: shows where a ruleset's figures come from, or exports them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from orlop import InputError, Param
from orlop._base import spelt, suggest
from orlop._formats import export_tables
from orlop._model import label
from orlop._registry import installed
from orlop._rules import Library, Ruleset, exported
from orlop_apps.cli.shared.files import exporting
from orlop_apps.cli.shared.output import (
    as_typed,
    json_option,
    write_json,
    write_list,
    write_table,
)

_RULES = "rules"
_KINDS = ("yaml", "csv", "xlsx")
_FIGURE_COLUMNS = ["id", "value", "provenance"]


@click.command()
@click.argument("ruleset")
@click.argument("table", required=False)
@click.option("--export", is_flag=True, help="Write a file to correct, and to load with --tables.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Export to this .xlsx, .csv or .yaml file.",
)
@click.option("--format", "kind", type=click.Choice(_KINDS), help="The kind of export.")
@json_option
def tables(
    ruleset: str,
    table: str | None,
    export: bool,
    output: Path | None,
    kind: str | None,
    as_json: bool,
) -> None:
    """List RULESET's tables with the provenance of their figures, or show one TABLE.

    'source' is printed in the game's own text, 'secondary' is from another named place, and
    'project' was designed for Orlop. The TABLE 'rules' marks the figures of the rules that toggle.
    """
    game = installed().ruleset(ruleset)
    if (export or output or kind) and not as_json:
        _export(game, table, output, kind)
        return
    if table == _RULES:
        write_list(list(_rule_figures(game)), _FIGURE_COLUMNS, as_json)
        return
    found = {name: each for name, each in installed().tables(game).items() if each.rows}
    if table:
        if not (name := spelt(table, found)):
            hint = suggest(table, [*found, _RULES])
            raise InputError(f"There is no table called '{table}'.{hint}")
        found = {name: found[name]}
    data = exported(game.id, found)
    if as_json:
        write_json(
            [
                {
                    "id": name,
                    "about": each.about,
                    "project_columns": each.project_columns,
                    "rows": data[name],
                }
                for name, each in found.items()
            ]
        )
    elif table:
        ((name, shown),) = found.items()
        click.echo(f"{shown.about}\n")
        for id, cells in data[name].items():
            rest = {column: value for column, value in cells.items() if column != "provenance"}
            click.echo(f"{cells['provenance']:<10} {id}: {label(rest)}")
    else:
        listed = [
            [name, _marks(each.rows.values(), each.project_columns), each.about]
            for name, each in found.items()
        ]
        toggles = Library(installed(), game).rules
        listed.append([_RULES, _marks(toggles), "The rules that toggle, and their parameters."])
        write_table(["table", "provenance", "about"], listed)


def _export(game: Ruleset, table: str | None, output: Path | None, kind: str | None) -> None:
    kind = kind or (output.suffix.lower().lstrip(".").replace("yml", "yaml") if output else "yaml")
    if kind not in _KINDS:
        raise InputError("End the name in .xlsx, .csv or .yaml, or give --format.")
    contents = export_tables(installed(), game, table, kind)
    if output is None:
        click.echo(contents, nl=False)
        return
    # An earlier export may hold the owner's corrections, so it is always backed up.
    with exporting(output, None) as file:
        file.buffer.write(contents)


def _marks(rows: Iterable[Any], project_columns: Iterable[str] = ()) -> str:
    counts = Counter(row.provenance for row in rows)
    marks = [f"{count} {mark}" for mark, count in counts.items()]
    return ", ".join(marks + [f"{column}: project" for column in project_columns])


def _rule_figures(game: Ruleset) -> Iterator[dict[str, str]]:
    yield from _figures(game.id, game.params, "project")
    for rule in Library(installed(), game).rules:
        # A rule's own mark covers its tables and its entries.
        yield {"id": rule.id, "value": "", "provenance": rule.provenance}
        yield from _figures(rule.id, rule.params, rule.provenance)


def _figures(owner: str, params: Iterable[Param], usual: str) -> Iterator[dict[str, str]]:
    for param in params:
        yield {
            "id": f"{owner}.{param.name}",
            "value": as_typed(param.default),
            "provenance": param.provenance or usual,
        }
