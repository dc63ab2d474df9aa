"""What is installed, as JSON-ready data for the command line and the browser."""

import re
from pathlib import Path
from typing import Any

from orlop import InputError, Param, Registry, Rule, Setup, Source
from orlop._base import parse_document, read_source
from orlop._formats import read_heading
from orlop._rules import Library, Preset, Ruleset, rules_held


def scenarios(registry: Registry, ruleset: Ruleset) -> list[dict[str, str]]:
    """One that cannot be read is listed with its fault, so that it does not hide the rest."""
    return [
        _scenario(registry, id, path)
        for id, path in registry.scenarios().items()
        if id.startswith(f"{ruleset.id}/")
    ]


def packed_scenarios(registry: Registry) -> list[dict[str, str]]:
    """Those that come from packs, in any game."""
    return [
        _scenario(registry, id, path) | {"ruleset": id.partition("/")[0]}
        for id, path in registry.scenarios().items()
        if _origin(registry, path)
    ]


def samples(registry: Registry) -> dict[str, str]:
    """For each game, a scenario that is likely to be small. No file is read to choose it."""
    ids = sorted(registry.scenarios(), key=lambda id: not re.search("/(intro|duel)", id))
    return {id.partition("/")[0]: id for id in reversed(ids)}


def _scenario(registry: Registry, id: str, path: Path) -> dict[str, str]:
    origin = _origin(registry, path)
    try:
        _, heading = read_heading(registry, parse_document(read_source(path, f"{id}.yaml")))
    except InputError as error:
        return {"id": id, "title": f"(broken) {error.message}", "about": str(error)} | origin
    return {"id": id, "title": heading.title or path.stem, "about": heading.about} | origin


def _origin(registry: Registry, path: Path | None) -> dict[str, str]:
    """The `pack` that a file or a folder is in, if it is in one."""
    holders = [pack for pack in registry.packs if path and path.is_relative_to(pack)]
    return {"pack": holders[0].stem} if holders else {}


def offered(registry: Registry, rule: Rule) -> dict[str, Any]:
    return described(rule) | _origin(registry, rule.where.source.folder if rule.where else None)


def special(library: Library, scenario: Source) -> list[dict[str, Any]]:
    """The rules that are written in the scenario itself, whether or not they are on."""
    return [
        described(rule)
        for rule in library.rules
        if rule.where and rule.where.source.name == scenario.name
    ]


def preset(library: Library, preset: Preset) -> dict[str, Any]:
    return {
        "id": preset.id,
        "title": preset.title or preset.id,
        "about": preset.about,
        "rules": [rule.id for rule in rules_held(library, preset)],
        "without": [name.text for name in preset.without],
        "params": {name.text: value.text for name, value in preset.params},
    }


def in_force(setup: Setup) -> list[dict[str, Any]]:
    return [
        described(rule)
        | {"settings": setup.rulebook.settings[rule.id], "text": rule.source and rule.source.text}
        for rule in sorted(setup.rulebook.in_force, key=lambda rule: rule.id)
    ]


def parameter(param: Param) -> dict[str, Any]:
    return {
        name: getattr(param, name) for name in ("name", "default", "bounds", "choices", "about")
    }


def described(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.id,
        "title": rule.title,
        "about": rule.about,
        "ruleset": rule.ruleset,
        "language": rule.language,
        "params": list(map(parameter, rule.params)),
        "requires": rule.requires,
        "conflicts": rule.conflicts,
    }
