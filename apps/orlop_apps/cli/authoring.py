"""`check` and `test`."""

import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click

import orlop
import orlop_dsl
from orlop import InputError, OrlopError
from orlop._base import LARGEST_FILE, Collector, counted, parse_document, read_bytes, read_source
from orlop._formats import prepare_case, read_cases, run_case
from orlop._registry import installed
from orlop._rules import RULES_SUFFIX
from orlop_apps.cli.options import explain_option, without_option
from orlop_apps.cli.output import complain, json_option, write_json

CASES = ".cases.yaml"
files_argument = click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))


@click.command()
@files_argument
@json_option
def check(files: tuple[Path, ...], as_json: bool) -> None:
    """Find the faults in FILES, without playing. They can be rules, scenarios or cases.

    Rule files that are named together are also checked for clashes with each other. Those in a
    folder are checked one by one.
    """
    named = [path for path in files if _is_rules(path) and not path.is_dir()]
    others = [path for path in in_folders(files, RULES_SUFFIX, ".yaml") if path not in named]
    for path in (*named, *others):
        read_bytes(path, LARGEST_FILE)  # A file that is not there is a wrong call, not a fault.
    collecting = Collector()
    warnings: list[OrlopError] = []
    for group in filter(None, [named, *([path] for path in others)]):
        with collecting:
            if _is_rules(group[0]):
                report = orlop_dsl.check([read_source(path) for path in group], installed())
                collecting.faults += report.faults
                warnings += report.warnings
                for path in group if not report.faults else ():
                    _check_cases(path, collecting)
            elif parse_document(read_source(group[0])).get("cases"):
                _check_cases(group[0], collecting)
            else:
                orlop.new_game(group[0], seed=1)  # Some rules object only as a game starts.
    faults = list({str(fault): fault for fault in collecting.faults}.values())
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
        click.echo(f"{found}{also} in {counted(len(named) + len(others), 'file')}.")
    raise SystemExit(1 if faults else 0)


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
        for path in in_folders(files, RULES_SUFFIX, CASES)
        for case in read_cases(path, registry)
    ]
    cases = [case for case in cases if (only or "").casefold() in case.name.casefold()]
    if not cases:
        raise InputError('There are no cases to run. A rule file gets one with: example "name":')
    outcomes = []
    for case in cases:
        outcomes.append(outcome := run_case(case, registry, without, trace=explain))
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


def in_folders(paths: Iterable[Path], *endings: str) -> Iterator[Path]:
    """The paths, with each folder replaced by its files that have one of these endings."""
    for path in paths:
        if path.is_dir():
            found = (each for each in path.rglob("*") if each.name.endswith(endings))
            yield from sorted(each for each in found if not _is_hidden(each.relative_to(path)))
        else:
            yield path


def _is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)


def _is_rules(path: Path) -> bool:
    return RULES_SUFFIX in map(str.lower, path.suffixes)


def _check_cases(path: Path, collecting: Collector) -> None:
    for case in read_cases(path, installed()):
        with collecting:
            prepare_case(case, installed())


def _located(fault: OrlopError) -> dict[str, Any]:
    where = fault.where
    place = {"file": where.source.name, "line": where.line, "column": where.column} if where else {}
    return place | {"message": fault.message}
