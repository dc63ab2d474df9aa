"""`orlop tables`: shows where a ruleset's figures come from, or exports them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import click

from orlop import InputError, Param
from orlop._base import spelt, suggest
from orlop._formats import scenario_text
from orlop._model import label
from orlop._registry import installed
from orlop._rules import Library, Ruleset, exported
from orlop_apps.cli.shared.output import (
    as_typed,
    json_option,
    write_document,
    write_json,
    write_list,
    write_table,
)

_RULES = "rules"
_FIGURE_COLUMNS = ["id", "value", "provenance"]


@click.command()
@click.argument("ruleset")
@click.argument("table", required=False)
@click.option("--export", is_flag=True, help="Write a file to correct, and to load with --tables.")
@json_option
def tables(ruleset: str, table: str | None, export: bool, as_json: bool) -> None:
    """List RULESET's tables with the provenance of their figures, or show one TABLE.

    'source' is printed in the game's own text, 'secondary' is from another named place, and
    'project' was designed for Orlop. The TABLE 'rules' marks the figures of the rules that toggle.
    """
    game = installed().ruleset(ruleset)
    if table == _RULES and not export:
        write_list(list(_rule_figures(game)), _FIGURE_COLUMNS, as_json)
        return
    found = {name: each for name, each in installed().tables(game).items() if each.rows}
    if table:
        if not (name := spelt(table, found)):
            hint = (
                " A rule's figures are changed with --set."
                if table == _RULES
                else suggest(table, [*found, _RULES])
            )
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
    elif export:
        write_document(scenario_text(data))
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
