"""The lines that identify a rule or a preset: its id, ruleset, title and relations to others."""

from typing import Any

from orlop import InputError
from orlop._base import Scalar, slug
from orlop._rules import Installed, Ruleset
from orlop_dsl.syntax.tree import Node


def ruleset_of(node: Node, registry: Installed) -> Ruleset | None:
    lines = node.each("ruleset")
    if len(lines) > 1:
        raise InputError("A rule is for one ruleset. Keep one 'for' line.", lines[1].where)
    if lines:
        return registry.ruleset(Scalar(lines[0].parts[0].text, lines[0].parts[0].where))
    if node.each("broken"):
        return None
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
