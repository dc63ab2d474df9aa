"""Saying what a pack or a file of figures holds, and what is wrong with it."""

import os
from collections.abc import Iterator
from pathlib import Path

import attrs

from orlop import OrlopError, Registry, Rule
from orlop._base import SPREADSHEETS, parse_document, read_source
from orlop._formats import plain_data, read_heading
from orlop._model import in_words, json_ready
from orlop._rules import Library, Preset, rule_figures, rule_files_in, scenarios_in
from orlop_apps.checking.figures import Fit, check_tables, holds_tables
from orlop_apps.checking.folders import in_folders
from orlop_apps.table.payloads.common import Fault
from orlop_apps.table.payloads.packs import Contents, Figures, Held


def pack_contents(pack: Path, registry: Registry, stored: bool) -> Contents:
    """The registry must be one that offers the pack."""
    contents = Contents(name=pack.name, is_pack=True, stored=stored)
    for path in rule_files_in(pack):
        for each in registry.load_rules(read_source(path)).contents:
            kind = contents.presets if isinstance(each, Preset) else contents.rules
            kind.append(_held(each, registry))
    ids = {path: id for id, path in registry.scenarios().items()}
    for path in scenarios_in(pack):
        ruleset, heading = read_heading(registry, parse_document(read_source(path)))
        words = {"title": heading.title or path.stem, "about": heading.about}
        id = ids.get(path, path.stem)
        contents.scenarios.append(Held(id=id, ruleset=ruleset.id, game=ruleset.title, **words))
    for path in filter(holds_tables, in_folders([pack], ".yaml", ".yml", *SPREADSHEETS)):
        name = path.relative_to(pack.parent).as_posix()
        contents.figures.append(_figures(name, check_tables(path, registry)))
    return contents


def figures_contents(path: Path, registry: Registry) -> Contents:
    fit = check_tables(path, registry)
    return Contents(
        name=path.name,
        is_pack=False,
        stored=True,
        figures=[_figures(path.name, fit)],
        warnings=[located(each, path.parent) for each in fit.warnings],
    )


def located(error: OrlopError, *folders: Path) -> Fault:
    """A fault that names its file without the folder that the table keeps it in."""
    fault = Fault.of(error)
    for folder in folders:
        fault.message = fault.message.replace(f"{folder}{os.sep}", "")
        fault.file = fault.file and fault.file.replace(f"{folder}{os.sep}", "")
    return fault


def _held(rule: Rule | Preset, registry: Registry) -> Held:
    game = registry.ruleset_or_family(rule.ruleset)
    title = rule.title or rule.id.replace("-", " ").capitalize()
    return Held(id=rule.id, title=title, about=rule.about, ruleset=game.id, game=game.title)


def _figures(name: str, fit: Fit) -> Figures:
    game = fit.library.ruleset
    changes = [*_changed_rows(fit.library), *_changed_rule_figures(fit.library)]
    title = name.replace("/", ": ")
    return Figures(name=name, title=title, ruleset=game.id, game=game.title, changes=changes)


def _changed_rows(library: Library) -> Iterator[str]:
    usual = library.registry.tables(library.ruleset)
    for table, rows in library.tables.items():
        for id, row in rows.items():
            entry = f"{row.title} ({_spaced(table)})"
            if (old := usual[table].rows.get(id)) is None:
                yield f"{entry} is new"
                continue
            for column in attrs.fields_dict(type(row)):
                before, now = (json_ready(getattr(each, column)) for each in (old, row))
                if before != now and column != "provenance":
                    yield f"{entry}: {_spaced(column)} {in_words(now)}, not {in_words(before)}"


def _changed_rule_figures(library: Library) -> Iterator[str]:
    if not library.rule_figures:
        return
    usual = {name: value for name, value, _ in rule_figures(library)}
    for name, node in library.rule_figures:
        now, before = plain_data(node), usual.get(name.text)
        if _as_compared(now) != _as_compared(before):
            rule, *figure = map(_spaced, name.text.split("."))
            instead = f", not {in_words(before)}" if name.text in usual else ""
            yield f"{rule} (rule): {' '.join(figure)} {in_words(now)}{instead}"


def _as_compared(figure: object) -> object:
    """The same for a figure and for any way that a spreadsheet may write it."""
    if isinstance(figure, list):
        return list(map(_as_compared, figure))
    if isinstance(figure, dict):
        return {str(key): _as_compared(each) for key, each in figure.items()}
    try:
        return float(str(figure))
    except ValueError:
        return str(figure).lower()


def _spaced(name: str) -> str:
    return name.replace("_", " ").replace("-", " ")
