"""Checking files of any kind: rules, scenarios, cases, figures and packs."""

import copy
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import orlop
import orlop_dsl
from orlop import OrlopError, Registry, Setup
from orlop._base import (
    LARGEST_FILE,
    SPREADSHEETS,
    Collector,
    is_pack,
    parse_document,
    read_bytes,
    read_source,
)
from orlop._formats import Outcome, prepare_case, read_cases, run_case
from orlop._rules import RULES_SUFFIX, Library
from orlop_apps.checking.figures import check_tables, holds_tables
from orlop_apps.checking.folders import in_folders


class Findings(NamedTuple):
    faults: list[OrlopError]
    warnings: list[OrlopError]
    files: int


def with_packs(registry: Registry, packs: Sequence[Path]) -> Registry:
    """A copy that offers these packs in place of its own."""
    # The two share the installed rules, which must not be read in the light of these packs.
    for ruleset in (*registry.working_rulesets(), *registry.working_families()):
        registry.rules(ruleset)
    trial = copy.copy(registry)
    trial.packs = list(packs)
    return trial


def case_outcomes(pack: Path, registry: Registry) -> list[Outcome]:
    """What comes of running all a pack's cases and examples."""
    paths = in_folders([pack], RULES_SUFFIX, ".cases.yaml")
    return [run_case(case, registry) for path in paths for case in read_cases(path, registry)]


def faults_in(files: Sequence[Path], registry: Registry) -> Findings:
    """A pack is checked as it would be used, with all its rules on offer."""
    if packs := list(filter(is_pack, files)):
        registry = with_packs(registry, [*registry.packs, *packs])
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
        for ruleset in registry.working_rulesets() if registry.packs else ():
            Library(registry, ruleset)  # Two of a pack's rules may share an id.
    for group in filter(None, [named, *([path] for path in others)]):
        with collecting:
            if _is_rules(group[0]):
                report = orlop_dsl.check([read_source(path) for path in group], registry)
                collecting.faults += report.faults
                warnings += report.warnings
                reports += [report] * (group is named)
                for path in group if not report.faults else ():
                    _check_cases(path, registry, collecting)
            elif holds_tables(group[0]):
                warnings += check_tables(group[0], registry).warnings
            elif parse_document(read_source(group[0])).get("cases"):
                _check_cases(group[0], registry, collecting)
            else:
                scenarios.append(setup := orlop.prepare(group[0], registry=registry))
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
    registry = scenario.registry
    known = registry.rules(scenario.rulebook.ruleset)
    own = (rule for rule in scenario.rulebook.in_force if known.get(rule.id) is not rule)
    sources = dict.fromkeys(rule.source for rule in own if rule.source)
    return [orlop_dsl.check([source], registry) for source in sources]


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


def _check_cases(path: Path, registry: Registry, collecting: Collector) -> None:
    for case in read_cases(path, registry):
        with collecting:
            prepare_case(case, registry)
