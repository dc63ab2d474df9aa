"""`orlop test`: runs case files, and the examples in rule files."""

import textwrap
from pathlib import Path

import click

import orlop_dsl
from orlop import InputError, OrlopError
from orlop._base import Collector, read_source
from orlop._engine import WatchedHandler
from orlop._formats import Case, Outcome, read_cases, run_case, switched_off_in
from orlop._registry import installed
from orlop._rules import RULES_SUFFIX
from orlop_apps.checking.folders import in_folders
from orlop_apps.cli.shared.folders import files_argument
from orlop_apps.cli.shared.options import explain_option, without_option
from orlop_apps.cli.shared.output import complain, json_option, write_json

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
        case for path in in_folders(files, RULES_SUFFIX, _CASES_SUFFIX) for case in _cases_in(path)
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
            details = (*outcome.firings, *outcome.faults, *filter(None, [outcome.hint]))
            for detail in ["The same fault."] if _repeats_a_slip(outcomes) else details:
                click.echo(textwrap.indent(str(detail), " " * 5))
    failed = sum(not outcome.ok for outcome in outcomes)
    # With cases or rules left out, a handler may be idle for that reason alone.
    warnings = [] if only or without else _never_applied(cases, outcomes)
    if as_json:
        rows = [
            {"name": each.name, "ok": each.ok, "message": each.message}
            | ({"fired": list(map(str, each.firings))} if explain else {})
            for each in outcomes
        ]
        noted = {"warnings": list(map(str, warnings))} if warnings else {}
        write_json({"passed": len(outcomes) - failed, "failed": failed, "cases": rows} | noted)
    else:
        for warning in warnings:
            complain(OrlopError(f"warning: {warning.message}", warning.where))
        click.echo(f"\n{len(outcomes) - failed} passed, {failed} failed")
    raise SystemExit(1 if failed else 0)


def _repeats_a_slip(outcomes: list[Outcome]) -> bool:
    """Whether the last case is miswritten just as the one before, as one for several games is."""
    last = outcomes[-1]
    miswritten = any(isinstance(fault, InputError) for fault in last.faults)
    return miswritten and any(each.message == last.message for each in outcomes[-2:-1])


def _cases_in(path: Path) -> list[Case]:
    """A rule is compiled only when an example plays it, so a file with none is checked instead."""
    cases = read_cases(path, installed())
    if not cases:
        collecting = Collector()
        collecting.faults += orlop_dsl.check([read_source(path)], installed()).faults
        collecting.report()
    return cases


def _never_applied(cases: list[Case], outcomes: list[Outcome]) -> list[OrlopError]:
    """A warning for each handler in a file with examples that no case has seen do anything."""
    in_examples: dict[WatchedHandler, None] = {}
    applied = set()
    for case, outcome in zip(cases, outcomes, strict=True):
        applied |= {handler for handler, did in outcome.applied.items() if did}
        in_examples |= dict.fromkeys(outcome.applied if case.rule_file else ())
    return [
        OrlopError(
            f"'{handler.heading}' never applied in any example. If one should have set it off, "
            "see 'The order of a round' on the game's vocabulary page.",
            handler.where,
        )
        for handler in in_examples
        if handler not in applied
    ]
