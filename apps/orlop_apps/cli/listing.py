"""`rulesets`, `rules`, `scenarios` and `tables`."""

import inspect
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import click

from orlop import InputError, Param, Rule
from orlop._base import Scalar, spelt, suggest
from orlop._formats import scenario_text
from orlop._model import label
from orlop._registry import installed
from orlop._rules import Library, Preset, Request, Ruleset, exported, select
from orlop_apps import catalogue
from orlop_apps.cli.output import console, json_option, write_document, write_json, write_table

_RULES = "rules"
_FIGURE_COLUMNS = ["id", "value", "provenance"]


@click.command()
@json_option
def rulesets(as_json: bool) -> None:
    """List the installed game systems."""
    found = [
        {"id": each.id, "title": each.title, "about": each.about}
        for each in installed().working_rulesets()
    ]
    _list(found, ["id", "title", "about"], as_json)


@click.command()
@click.argument("ruleset")
@click.option(
    "--show", metavar="ID", help="Show one rule or preset: its text, parameters and source."
)
@json_option
def rules(ruleset: str, show: str | None, as_json: bool) -> None:
    """List the rules that can be switched on or off for RULESET, and its presets."""
    library = Library(installed(), installed().ruleset(ruleset))
    if show:
        _show(library.open(Scalar(show))[0], as_json)
        return
    standard = {rule.id for rule in select(library, []).rules}
    if as_json:
        write_json(
            [catalogue.described(rule) | {"default": rule.id in standard} for rule in library.rules]
        )
        return
    write_table(
        ["rule", "", "title", "parameters"],
        (
            [
                rule.id,
                "on" if rule.id in standard else "",
                rule.title,
                ", ".join(f"{param.name}={_typed(param.default)}" for param in rule.params),
            ]
            for rule in library.rules
        ),
    )
    click.echo()
    presets = [each for each in library.known.values() if isinstance(each, Preset)]
    write_table(
        ["preset", "title", "rules"],
        (
            [each.id, each.title, len(select(library, [Request.of([each.id], (), {})]).rules)]
            for each in presets
        ),
    )


@click.command()
@click.argument("ruleset", required=False)
@json_option
def scenarios(ruleset: str | None, as_json: bool) -> None:
    """List the bundled scenarios, of one RULESET or of all."""
    registry = installed()
    games = [registry.ruleset(ruleset)] if ruleset else registry.working_rulesets()
    found = [each for game in games for each in catalogue.scenarios(registry, game)]
    _list(found, ["id", "title"], as_json)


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
        _list(list(_rule_figures(game)), _FIGURE_COLUMNS, as_json)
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
            "value": _typed(param.default),
            "provenance": param.provenance or usual,
        }


def _show(rule: Rule | Preset, as_json: bool) -> None:
    name, source = _source(rule)
    if as_json:
        facts = (
            catalogue.described(rule)
            if isinstance(rule, Rule)
            else {"id": rule.id, "title": rule.title}
        )
        write_json(facts | {"file": name, "source": source})
        return
    from rich.syntax import Syntax

    from orlop_dsl import RulesLexer

    screen = console()
    screen.print(f"{rule.title} ({rule.id})", style="bold")
    screen.print(f"{rule.about}\n")
    if isinstance(rule, Rule) and rule.params:
        rows = (
            [each.name, _typed(each.default), _allowed(each), each.about] for each in rule.params
        )
        write_table(["parameter", "default", "allowed", ""], rows)
        screen.print()
    screen.print(name, style="dim")
    lexer = RulesLexer() if rule.where else "python"
    code = Syntax(source, lexer, theme="ansi_dark").highlight(source)
    screen.print(code, soft_wrap=True, end="")


def _source(rule: Rule | Preset) -> tuple[str, str]:
    if rule.where:
        return rule.where.source.name, rule.where.source.text
    for part in rule.parts if isinstance(rule, Rule) else ():
        if module := inspect.getmodule(getattr(part, "function", None)):
            return module.__name__, inspect.getsource(module)
    return "It is declared in Python.", ""


def _allowed(param: Param) -> str:
    if param.bounds:
        return f"{param.bounds[0]:g} to {param.bounds[1]:g}"
    return ", ".join(param.choices) or ("true, false" if isinstance(param.default, bool) else "any")


def _list(things: list[dict[str, str]], columns: list[str], as_json: bool) -> None:
    if as_json:
        write_json(things)
    else:
        write_table(columns, ([thing[column] for column in columns] for thing in things))


def _typed(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
