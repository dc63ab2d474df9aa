"""Finding everything that is wrong with some rule files, without playing."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import Factory, define

from orlop import OrlopError, Registry, Source
from orlop._base import Collector, Location, Scalar
from orlop._rules import ComposedRulebook, Library, Request, RuleFile, select
from orlop_dsl.compiler.translation import Translation, translate
from orlop_dsl.loading import declare
from orlop_dsl.syntax.parser import parse


@define
class Report:
    faults: list[OrlopError] = Factory(list)
    warnings: list[OrlopError] = Factory(list)
    translations: list[Translation] = Factory(list)
    files: list[RuleFile] = Factory(list)


def check(sources: Sequence[Source], registry: Registry) -> Report:
    """Check files as if they were all switched on for one game."""
    report = Report()
    collecting = Collector()
    rules = []
    for source in sources:
        parsed = parse(source)
        declared = declare(parsed, registry)
        collecting.faults += declared.faults
        report.files.append(declared.file(source))
        rules += declared.rules
        if not (declared.faults or declared.rules or declared.presets):
            collecting.faults.append(
                OrlopError("There is no rule in this file.", Location(source, 1))
            )
    for ruleset in dict.fromkeys(each.ruleset for file in report.files for each in file.contents):
        library = Library(registry, registry.ruleset(ruleset))
        ids_by_file = []
        for file in report.files:
            if any(each.ruleset == ruleset for each in file.contents):
                with collecting:
                    ids_by_file.append(
                        [each.id for each in library.add_file(file)][: 1 if file.presets else None]
                    )
        for rule in (rule for rule in rules if rule.ruleset == ruleset):
            rule.build_despite_faults = True
            report.translations.append(translate(rule, library))
            findings = report.translations[-1].context.findings
            collecting.faults += findings.faults
            report.warnings += findings.warnings
        # A rule that requires what is not there has been told so, and cannot be composed.
        unmet = any(each.unmet for each in report.translations)
        for ids in () if unmet else _selections(report.files, ruleset, ids_by_file):
            with collecting:
                ComposedRulebook(library, select(library, [Request([Scalar(id) for id in ids])]))
    report.faults = _in_reading_order(collecting.faults)
    report.warnings = _in_reading_order(report.warnings)
    return report


def _selections(
    files: Sequence[RuleFile], ruleset: str, ids_by_file: list[list[str]]
) -> Iterator[list[str]]:
    """What players might switch on: all the files, and each preset or its file's rules alone."""
    yield [id for ids in ids_by_file for id in ids]
    for file in files:
        if file.presets:
            yield from ([each.id] for each in file.contents if each.ruleset == ruleset)


def _in_reading_order(faults: Iterable[OrlopError]) -> list[OrlopError]:
    def place(fault: OrlopError) -> tuple[str, int, int]:
        where = fault.where
        return (where.source.name, where.line, where.column) if where else ("", 0, 0)

    return sorted({str(fault): fault for fault in faults}.values(), key=place)
