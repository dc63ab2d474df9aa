"""`orlop check`: finds the faults in rule, scenario and case files, without playing."""

from pathlib import Path
from typing import Any, NamedTuple

import click

import orlop
import orlop_dsl
from orlop import OrlopError, Setup
from orlop._base import (
    LARGEST_FILE,
    SPREADSHEETS,
    Collector,
    counted,
    is_pack,
    parse_document,
    read_bytes,
    read_source,
)
from orlop._formats import prepare_case, read_cases
from orlop._registry import installed
from orlop._rules import RULES_SUFFIX, Library
from orlop_apps.cli.shared.folders import files_argument, in_folders, offering
from orlop_apps.cli.shared.output import complain, json_option, write_json
from orlop_apps.cli.shared.table_checks import check_tables, holds_tables


class Findings(NamedTuple):
    faults: list[OrlopError]
    warnings: list[OrlopError]
    files: int


@click.command()
@files_argument
@json_option
def check(files: tuple[Path, ...], as_json: bool) -> None:
    """Find the faults in FILES, without playing: rules, scenarios, cases, tables or packs.

    Rule files that are named together are also checked for clashes with each other. Those in a
    folder are checked one by one. The sides that a rule names are checked against any scenario.
    """
    faults, warnings, checked = faults_in(files)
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


def faults_in(files: tuple[Path, ...]) -> Findings:
    """A pack is checked as it would be used, with all its rules on offer."""
    with offering(filter(is_pack, files)):
        return _faults_in(files)


def _faults_in(files: tuple[Path, ...]) -> Findings:
    named = [path for path in files if _is_rules(path) and not path.is_dir()]
    others = [
        path
        for path in in_folders(files, RULES_SUFFIX, ".yaml", ".yml", *SPREADSHEETS)
        if path not in named
    ]
    for path in (*named, *others):
        read_bytes(path, LARGEST_FILE)  # A file that is not there is a wrong call, not a fault.
    collecting = Collector()
    warnings: list[OrlopError] = []
    reports: list[orlop_dsl.Report] = []
    scenarios: list[Setup] = []
    with collecting:
        for ruleset in installed().working_rulesets() if installed().packs else ():
            Library(installed(), ruleset)  # Two of a pack's rules may share an id.
    for group in filter(None, [named, *([path] for path in others)]):
        with collecting:
            if _is_rules(group[0]):
                report = orlop_dsl.check([read_source(path) for path in group], installed())
                collecting.faults += report.faults
                warnings += report.warnings
                reports += [report] * (group is named)
                for path in group if not report.faults else ():
                    _check_cases(path, collecting)
            elif holds_tables(group[0]):
                warnings += check_tables(group[0], installed())
            elif parse_document(read_source(group[0])).get("cases"):
                _check_cases(group[0], collecting)
            else:
                scenarios.append(setup := orlop.prepare(group[0]))
                _check_sides(_own_rules(setup), [setup], collecting, warnings)
                orlop.new_game(setup, seed=1)  # Some rules object only as a game starts.
    _check_sides(reports, scenarios, collecting, warnings)
    warnings = list({str(warning): warning for warning in warnings}.values())
    faults = list({str(fault): fault for fault in collecting.faults}.values())
    return Findings(faults, warnings, len(named) + len(others))


def _is_rules(path: Path) -> bool:
    return RULES_SUFFIX in map(str.lower, path.suffixes)


def _own_rules(scenario: Setup) -> list[orlop_dsl.Report]:
    """The rules that a scenario holds or takes from files, and that are not installed."""
    known = installed().rules(scenario.rulebook.ruleset)
    own = (rule for rule in scenario.rulebook.in_force if known.get(rule.id) is not rule)
    sources = dict.fromkeys(rule.source for rule in own if rule.source)
    return [orlop_dsl.check([source], installed()) for source in sources]


def _check_sides(
    reports: list[orlop_dsl.Report],
    scenarios: list[Setup],
    collecting: Collector,
    warnings: list[OrlopError],
) -> None:
    for report in reports:
        faults, doubts = report.unknown_sides(scenarios)
        collecting.faults += faults
        warnings += doubts


def _check_cases(path: Path, collecting: Collector) -> None:
    for case in read_cases(path, installed()):
        with collecting:
            prepare_case(case, installed())


def _located(fault: OrlopError) -> dict[str, Any]:
    where = fault.where
    place = {"file": where.source.name, "line": where.line, "column": where.column} if where else {}
    return place | {"message": fault.message}
