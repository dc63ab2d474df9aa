"""`orlop test`: runs case files, and the examples in rule files."""

import textwrap
from pathlib import Path

import click

from orlop import InputError
from orlop._formats import read_cases, run_case, switched_off_in
from orlop._registry import installed
from orlop._rules import RULES_SUFFIX
from orlop_apps.cli.shared.folders import files_argument, in_folders
from orlop_apps.cli.shared.options import explain_option, without_option
from orlop_apps.cli.shared.output import json_option, write_json

_CASES_SUFFIX = ".cases.yaml"


@click.command()
@files_argument
@without_option
@click.option("-k", "--only", metavar="TEXT", help="Run only the cases with this in their name.")
@explain_option
@json_option
def test(
    files: tuple[Path, ...],
    without: tuple[str, ...],
    only: str | None,
    explain: bool,
    as_json: bool,
) -> None:
    """Run the cases in FILES: case files, rule files with examples, or folders of them."""
    registry = installed()
    cases = [
        case
        for path in in_folders(files, RULES_SUFFIX, _CASES_SUFFIX)
        for case in read_cases(path, registry)
    ]
    cases = [case for case in cases if (only or "").casefold() in case.name.casefold()]
    if not cases:
        raise InputError('There are no cases to run. A rule file gets one with: example "name":')
    outcomes = []
    for case, off in zip(cases, switched_off_in(cases, without, registry), strict=True):
        outcomes.append(outcome := run_case(case, registry, off, trace=explain))
        if not as_json:
            mark = click.style("ok  ", fg="green") if outcome.ok else click.style("FAIL", fg="red")
            click.echo(f"{mark} {outcome.name}")
            for detail in (*outcome.firings, *outcome.faults):
                click.echo(textwrap.indent(str(detail), " " * 5))
    failed = sum(not outcome.ok for outcome in outcomes)
    if as_json:
        rows = [
            {"name": each.name, "ok": each.ok, "message": each.message}
            | ({"fired": list(map(str, each.firings))} if explain else {})
            for each in outcomes
        ]
        write_json({"passed": len(outcomes) - failed, "failed": failed, "cases": rows})
    else:
        click.echo(f"\n{len(outcomes) - failed} passed, {failed} failed")
    raise SystemExit(1 if failed else 0)
