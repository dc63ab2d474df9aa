"""Checking a file of figures, which need not say what game it is for."""

from pathlib import Path
from typing import NamedTuple

from orlop import InputError, OrlopError, Registry
from orlop._base import (
    SPREADSHEETS,
    Scalar,
    pack_holding,
    parse_document,
    read_source,
    slug,
    spelt,
    suggest,
)
from orlop._rules import (
    ComposedRulebook,
    Library,
    Request,
    holds_figures,
    read_figures,
    select,
    tables_named_in,
)


class Fit(NamedTuple):
    """A file of figures, as the game that it fits best reads it."""

    library: Library
    warnings: list[OrlopError]


def holds_tables(path: Path) -> bool:
    return path.suffix.lower() in SPREADSHEETS or holds_figures(parse_document(read_source(path)))


def check_tables(path: Path, registry: Registry) -> Fit:
    """If it fits no game, this raises the fault of the one that it comes nearest to."""
    figures = read_figures(path)
    faults: list[InputError] = []
    passes: list[Fit] = []
    rulesets = sorted(registry.working_rulesets(), key=lambda each: not each.reference)
    named = {each: tables_named_in(figures, each.vocabulary) for each in rulesets}
    for ruleset in (each for each in rulesets if named[each] == max(named.values())):
        try:
            library = Library(registry, ruleset, figures)
            passes.append(Fit(library, _warnings(library, whole=bool(pack_holding(path)))))
        except InputError as fault:
            faults.append(fault)
    if passes:
        return min(passes, key=lambda fit: len(fit.warnings))
    raise max(
        faults, key=lambda each: (each.where.line, each.where.column) if each.where else (0, 0)
    )


def _warnings(library: Library, whole: bool) -> list[OrlopError]:
    """Unless the library is `whole`, a figure may be for a house rule that it lacks."""
    library.allows_missing_rules = not whole
    warnings = [OrlopError(notice) for notice in library.notices if "stands in for" not in notice]
    # A rule's figures are read only when it is on, so each is switched on in turn.
    rules = {name.text.partition(".")[0]: name for name, _ in library.rule_figures}
    for typed, figure in rules.items():
        on = [Scalar(typed)] if spelt(typed, library.known) else []
        ComposedRulebook(library, select(library, [Request(on)]))
        if not on and slug(typed) != library.ruleset.id:
            hint = suggest(typed, library.known, or_list=False)
            warnings.append(
                OrlopError(f"No rule called '{typed}' is installed.{hint}", figure.where)
            )
    return warnings
