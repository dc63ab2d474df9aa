"""`orlop check`: finds the faults in rule, scenario and case files, without playing."""

from pathlib import Path
from typing import Any, NamedTuple

import click

import orlop
import orlop_dsl
from orlop import InputError, OrlopError, Setup
from orlop._base import (
    LARGEST_FILE,
    SPREADSHEETS,
    Collector,
    Scalar,
    counted,
    parse_document,
    read_bytes,
    read_source,
)
from orlop._formats import prepare_case, read_cases
from orlop._registry import installed
from orlop._rules import (
    RULES_SUFFIX,
    ComposedRulebook,
    Library,
    Request,
    documents_in,
    holds_figures,
    read_figures,
    select,
)
from orlop_apps.cli.shared.folders import files_argument, in_folders
from orlop_apps.cli.shared.output import complain, json_option, write_json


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
    for group in filter(None, [named, *([path] for path in others)]):
        with collecting:
            if _is_rules(group[0]):
                report = orlop_dsl.check([read_source(path) for path in group], installed())
                collecting.faults += report.faults
                warnings += report.warnings
                reports += [report] * (group is named)
                for path in group if not report.faults else ():
                    _check_cases(path, collecting)
            elif _is_tables(group[0]):
                _check_tables(group[0])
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


def _is_tables(path: Path) -> bool:
    return path.suffix.lower() in SPREADSHEETS or holds_figures(parse_document(read_source(path)))


def _check_tables(path: Path) -> None:
    """A spreadsheet does not name its game, so it passes if any game takes it."""
    figures, faults = read_figures(path), []
    for ruleset in installed().working_rulesets():
        has_the_columns = False
        try:
            has_the_columns = bool(list(documents_in(figures, ruleset.vocabulary)))
            _try_figures(Library(installed(), ruleset, figures))
        except InputError as fault:
            # The game that it is meant for is the one that reads furthest.
            place = (fault.where.line, fault.where.column) if fault.where else (0, 0)
            faults.append(((has_the_columns, place), fault))
        else:
            return
    raise max(faults, key=lambda each: each[0])[1]


def _try_figures(library: Library) -> None:
    """A rule's figures are read only when it is on, so each is switched on in turn."""
    library.allows_missing_rules = True  # Some may be for a house rule.
    for rule in dict.fromkeys(name.text.partition(".")[0] for name, _ in library.rule_figures):
        on = [Scalar(rule)] if rule in library.known else []
        ComposedRulebook(library, select(library, [Request(on)]))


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
