"""Telling a pack's rules, scenarios and tables apart, and which game each is for."""

from contextlib import suppress
from pathlib import Path

from orlop._base import (
    SPREADSHEETS,
    InputError,
    Pairs,
    Scalar,
    Source,
    files_in,
    parse_document,
    read_source,
    slug,
)
from orlop._rules.owner_figures import documents_in, holds_figures, read_figures
from orlop._rules.ruleset import Ruleset
from orlop._rules.table_sheets import GUESSED


def rule_files_in(pack: Path) -> list[Path]:
    return sorted(path for path in files_in(pack) if path.suffix.lower() == ".rules")


def scenarios_in(pack: Path) -> dict[Path, str]:
    """Each with the id of its ruleset."""
    return {
        path: slug(ruleset.text)
        for path, document in _documents(pack).items()
        if isinstance(ruleset := document.get("ruleset"), Scalar)
        and not (document.get("cases") or holds_figures(document))
    }


def figures_in(pack: Path, ruleset: Ruleset) -> list[Source]:
    """The table files that are for this game. A spreadsheet is, if it names its tables."""
    found = []
    for path, document in _documents(pack).items():
        named = document.get("ruleset")
        ours = not isinstance(named, Scalar) or slug(named.text) == ruleset.id
        if holds_figures(document) and ours:
            found.append(read_figures(path))
    for path in sorted(files_in(pack)):
        if path.suffix.lower() in SPREADSHEETS:
            figures = read_figures(path)
            with suppress(InputError):
                doubts: list[str] = []
                list(documents_in(figures, ruleset.vocabulary, doubts))
                if not any(GUESSED in doubt for doubt in doubts):
                    found.append(figures)
    return found


def _documents(pack: Path) -> dict[Path, Pairs]:
    paths = sorted(path for path in files_in(pack) if path.suffix.lower() in (".yaml", ".yml"))
    return {path: parse_document(read_source(path)) for path in paths}
