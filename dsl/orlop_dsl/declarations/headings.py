"""The lines that identify a rule or a preset: its id, ruleset, title and relations to others."""

from typing import Any

from orlop import InputError
from orlop._base import Scalar, slug
from orlop._rules import Installed, Ruleset
from orlop_dsl.syntax.tree import Node


def rulesets_of(node: Node, registry: Installed) -> list[Ruleset]:
    """The games and families on its `for` line."""
    lines = node.each("ruleset")
    if len(lines) > 1:
        raise InputError(
            "Keep one 'for' line. It can name several games, with commas between.", lines[1].where
        )
    if lines:
        names = (Scalar(name.text, name.where) for name in lines[0].parts)
        return list(dict.fromkeys(map(registry.ruleset_or_family, names)))
    if node.each("broken"):
        return []
    example = registry.reference_id
    raise InputError(
        f"Say which game this {node.kind} is for, with a line such as 'for {example}'.",
        node.parts[0].where,
    )


def heading_of(node: Node, ruleset: Ruleset) -> dict[str, Any]:
    def said(kind: str) -> str:
        return " ".join(line.parts[0].unquoted for line in node.each(kind))

    name = node.parts[0]
    title = said("title") or name.text.replace("-", " ").capitalize()
    return {
        "id": slug(name.text),
        "ruleset": ruleset.id,
        "title": title,
        "about": said("about"),
        "where": name.where,
    }


def relations_of(node: Node) -> dict[str, Any]:
    """The ids after `requires`, `conflicts` and the like, by their field in `Rule`."""
    relations: dict[str, list[str]] = {}
    for word, *others in (line.parts for line in node.each("relation")):
        relations.setdefault(word.words[0], []).extend(slug(other.text) for other in others)
    return relations
