"""Finding everything that is wrong with some rule files, without playing."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import Factory, define

from orlop import OrlopError, Registry, Setup, Source
from orlop._base import Collector, Location, Scalar
from orlop._rules import ComposedRulebook, Library, Request, RuleFile, select
from orlop_dsl.compiler.divisors import divisors_that_may_be_zero
from orlop_dsl.compiler.translation import Translation, translate
from orlop_dsl.declarations.several_games import naming_their_games
from orlop_dsl.loading import DslRule, declare
from orlop_dsl.syntax.parser import parse
from orlop_dsl.tools.sides import unknown_sides


@define
class Report:
    faults: list[OrlopError] = Factory(list)
    warnings: list[OrlopError] = Factory(list)
    translations: list[Translation] = Factory(list)
    files: list[RuleFile] = Factory(list)

    def unknown_sides(
        self, scenarios: Sequence[Setup]
    ) -> tuple[list[OrlopError], list[OrlopError]]:
        """Further faults and warnings, for sides that the rules name and these scenarios lack."""
        return unknown_sides(self.translations, scenarios)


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
    ids = dict.fromkeys(each.ruleset for file in report.files for each in file.contents)
    for ruleset in map(registry.ruleset_or_family, ids):
        with collecting:
            _check_in(Library(registry, ruleset), rules, report)
    for read in _by_rule(report.translations):
        findings = {each.context.library.ruleset: each.context.findings for each in read}
        collecting.faults += naming_their_games({g: each.faults for g, each in findings.items()})
        report.warnings += naming_their_games({g: each.warnings for g, each in findings.items()})
        report.warnings += divisors_that_may_be_zero(read[0].context)
    report.faults = _in_reading_order(collecting.faults)
    report.warnings = _in_reading_order(report.warnings)
    return report


def _check_in(library: Library, rules: Sequence[DslRule], report: Report) -> None:
    """Translate the rules for one game or family, and raise the clashes between them."""
    ruleset, collecting = library.ruleset, Collector()
    ids_by_file = []
    for file in report.files:
        if file.contents_for(*ruleset.answers_to):
            with collecting:
                ids = [each.id for each in library.add_file(file)]
                ids_by_file.append(ids[: 1 if file.presets else None])
    for rule in rules:
        rule.build_despite_faults = True
        if rule.ruleset == ruleset.id:
            report.translations.append(translate(rule, library))
    # A rule that requires what is not there has been told so, and cannot be composed.
    unmet = any(each.unmet for each in report.translations)
    for ids in () if unmet else _selections(report.files, ruleset.id, ids_by_file):
        with collecting:
            ComposedRulebook(library, select(library, [Request([Scalar(id) for id in ids])]))
    collecting.report()


def _by_rule(translations: Iterable[Translation]) -> Iterable[list[Translation]]:
    """The translations of each rule together. It has one for each of its games."""
    found: dict[int, list[Translation]] = {}
    for each in translations:
        found.setdefault(id(each.context.rule.tree), []).append(each)
    return found.values()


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
