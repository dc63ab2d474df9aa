"""The optional, special and house rules of a printout, each with its figures."""

import re
from collections.abc import Iterator, Mapping, Sequence

import attrs

from orlop import Rule, Setup
from orlop._base import JsonObject
from orlop._model import in_words, json_ready
from orlop._rules import ComposedRulebook, RowChange, text_of_rule

_NOT_FIGURES = ("title", "glyph", "colour", "figure", "key", "stream")
_TABLE = re.compile(r"^( +)table (?P<name>.*):.*\n(?P<rows>(?:\1 .*\n)+)", re.MULTILINE)
"""A table in a rule's text: its heading, and the lines that are indented under it."""


def games_settings(rulebook: ComposedRulebook) -> list[JsonObject]:
    """The parameters of the game itself, in the form that a guide gives a rule's."""
    ruleset = rulebook.ruleset
    return [
        {
            "name": _spaced(param.name).capitalize(),
            "value": in_words(rulebook.settings[ruleset.id][param.name]),
            "about": param.about,
        }
        for param in ruleset.params
    ]


def rules_in_force(
    setup: Setup, rulebook: ComposedRulebook, described: Sequence[JsonObject]
) -> Iterator[JsonObject]:
    """The rules as a guide has `described` them, with their entries, and their tables or text."""
    by_id = {rule.id: rule for rule in rulebook.in_force}
    for each in described:
        rule = by_id[each["id"]]
        text = text_of_rule(rule) if rule.source else ""
        in_full = not rule.about or _is_house_rule(setup, rule)
        yield each | {
            "entries": list(_entries(rulebook, rule)),
            "text": text if in_full else "",
            "charts": [] if in_full else list(_charts(text, rulebook.settings[rule.id])),
        }


def _is_house_rule(setup: Setup, rule: Rule) -> bool:
    """Whether it is from a file of the players' own, and not installed or in the scenario."""
    if not rule.source or rule.source.suffix:
        return False
    installed = setup.registry.rules(setup.rulebook.ruleset).get(rule.id)
    # A stored game has its own copy of an installed rule, perhaps from an earlier release.
    return not (
        isinstance(installed, Rule)
        and installed.source
        and installed.source.name == rule.source.name
    )


def _charts(text: str, settings: Mapping[str, object]) -> Iterator[JsonObject]:
    """A rule's own tables. A cell that names one of its parameters shows the value."""
    for table in _TABLE.finditer(text):
        lines = table["rows"].replace("..", " to ").replace('"', "").splitlines()
        cells = (line.strip().partition(": ") for line in lines if line.strip()[:1] != "#")
        rows = [[key, in_words(settings.get(cell, cell))] for key, _, cell in cells]
        yield {"headings": [_spaced(table["name"]).capitalize(), ""], "rows": rows}


def _entries(rulebook: ComposedRulebook, rule: Rule) -> Iterator[JsonObject]:
    """The entries that a rule adds to the game's tables or changes, with their figures in force."""
    if not any(isinstance(part, RowChange) for part in rule.parts):
        return
    for part in rule.build(rulebook.library, rulebook.settings):
        if isinstance(part, RowChange):
            row = rulebook.tables[part.catalogue][part.id]
            columns = rulebook.vocabulary.fields[part.catalogue]
            figures = [
                f"{_spaced(name)} {in_words(json_ready(getattr(row, name)))}"
                for name in attrs.fields_dict(type(row))
                if name in part.columns and name in columns and name not in _NOT_FIGURES
            ]
            if any(map(str.isdigit, "".join(figures))):
                yield {"title": row.title, "table": _spaced(part.catalogue), "figures": figures}


def _spaced(name: str) -> str:
    return name.replace("_", " ")
