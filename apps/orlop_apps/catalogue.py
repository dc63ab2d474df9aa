"""What is installed, as JSON-ready data for the command line and the browser."""

from typing import Any

from orlop import InputError, Param, Registry, Rule, Setup
from orlop._base import parse_document, read_source
from orlop._formats import read_heading
from orlop._rules import Ruleset


def scenarios(registry: Registry, ruleset: Ruleset) -> list[dict[str, str]]:
    """One that cannot be read is listed with its fault, so that it does not hide the rest."""
    found = []
    for id, path in registry.scenarios().items():
        if id.startswith(f"{ruleset.id}/"):
            try:
                _, heading = read_heading(registry, parse_document(read_source(path, f"{id}.yaml")))
                found.append(
                    {"id": id, "title": heading.title or path.stem, "about": heading.about}
                )
            except InputError as error:
                found.append({"id": id, "title": f"(broken) {error.message}", "about": str(error)})
    return found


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
