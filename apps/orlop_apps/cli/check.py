"""`orlop check`: finds the faults in rule, scenario and case files, without playing."""

from pathlib import Path
from typing import Any

import click

from orlop import OrlopError
from orlop._base import (
    counted,
)
from orlop._registry import installed
from orlop_apps.checking.files import faults_in
from orlop_apps.cli.shared.folders import files_argument
from orlop_apps.cli.shared.output import complain, json_option, write_json


@click.command()
@files_argument
@json_option
def check(files: tuple[Path, ...], as_json: bool) -> None:
    """Find the faults in FILES, without playing: rules, scenarios, cases, tables or packs.

    Rule files that are named together are also checked for clashes with each other. Those in a
    folder are checked one by one. The sides that a rule names are checked against any scenario.
    """
    faults, warnings, checked = faults_in(files, installed())
    if as_json:
        write_json(
            {"faults": list(map(_located, faults)), "warnings": list(map(_located, warnings))}
        )
    else:
        for fault in faults:
            complain(fault)
        for warning in warnings:
            complain(OrlopError(f"warning: {warning.message}", warning.where))
        found = counted(len(faults), "fault") if faults else "No faults"
        also = f", {counted(len(warnings), 'warning')}" if warnings else ""
        click.echo(f"{found}{also} in {counted(checked, 'file')}.")
    raise SystemExit(1 if faults else 0)


def _located(fault: OrlopError) -> dict[str, Any]:
    where = fault.where
    place = {"file": where.source.name, "line": where.line, "column": where.column} if where else {}
    return place | {"message": fault.message}
