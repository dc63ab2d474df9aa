"""`orlop rules`: lists a ruleset's rules and presets, or shows one."""

import inspect

import click

from orlop import Param, Rule
from orlop._base import Scalar
from orlop._registry import installed
from orlop._rules import Library, Preset, Request, select
from orlop_apps import catalogue
from orlop_apps.cli.shared.output import as_typed, console, json_option, write_json, write_table


@click.command()
@click.argument("ruleset")
@click.option(
    "--show", metavar="ID", help="Show one rule or preset: its text, parameters and source."
)
@json_option
def rules(ruleset: str, show: str | None, as_json: bool) -> None:
    """List the rules that can be switched on or off for RULESET, and its presets.

    RULESET can also be a family of games. A family's rules are listed for each member too.
    """
    library = Library(installed(), installed().ruleset_or_family(ruleset))
    if show:
        _show(library.open(Scalar(show))[0], as_json)
        return
    standard = {rule.id for rule in select(library, []).rules}
    if as_json:
        write_json(
            [catalogue.described(rule) | {"default": rule.id in standard} for rule in library.rules]
        )
        return
    by_heading: dict[str, list[list[str]]] = {"rule": []}
    for rule in library.rules:
        family = library.ruleset.family(rule.ruleset)
        params = ", ".join(f"{param.name}={as_typed(param.default)}" for param in rule.params)
        row = [rule.id, "on" if rule.id in standard else "", rule.title, params]
        by_heading.setdefault(f"{family.id} rule" if family else "rule", []).append(row)
    for heading, rows in by_heading.items():
        if rows:
            write_table([heading, "", "title", "parameters"], rows)
            click.echo()
    # A family has no `all` of its own: in play, that is each game's.
    presets = [
        [each.id, each.title, len(select(library, [Request.of([each.id], (), {})]).rules)]
        for each in library.known.values()
        if isinstance(each, Preset) and (each.where or not library.ruleset.is_family)
    ]
    if presets:
        write_table(["preset", "title", "rules"], presets)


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
            [each.name, as_typed(each.default), _allowed(each), each.about] for each in rule.params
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
