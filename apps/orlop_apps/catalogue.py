"""What is installed, as JSON-ready data for the command line and the browser."""

from typing import Any

from orlop.documents import parse_document
from orlop.errors import InputError
from orlop.files import read_source
from orlop.registry import Registry
from orlop.rule import Rule
from orlop.ruleset import Ruleset
from orlop.scenario import read_heading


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


def described(rule: Rule) -> dict[str, Any]:
    params = [
        {
            "name": each.name,
            "default": each.default,
            "bounds": each.bounds,
            "choices": each.choices,
            "about": each.about,
        }
        for each in rule.params
    ]
    return {
        "id": rule.id,
        "title": rule.title,
        "about": rule.about,
        "language": rule.language,
        "params": params,
        "requires": rule.requires,
        "conflicts": rule.conflicts,
    }
