"""Checking declarations that can name other rules or their entries. They make no parts."""

from collections.abc import Iterator

from orlop import InputError, Rule
from orlop._base import Scalar, slug
from orlop_dsl.compiler.definitions import OwnDefinitions
from orlop_dsl.compiler.expressions import expect
from orlop_dsl.compiler.handlers.parts import PlannedPart
from orlop_dsl.syntax.tree import Node


def check_relation(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    for token in node.parts[1:]:
        with definitions.context.collecting():
            if slug(token.text) == definitions.context.rule.id:
                raise InputError("A rule cannot name itself here.", token.where)
            check_rule_named(definitions, token)
    return iter(())


def check_rule_named(definitions: OwnDefinitions, token: Node) -> None:
    library = definitions.context.library
    if token.text in definitions.context.rule.names_on_bad_lines or (
        library.allows_missing_rules and slug(token.text) not in library.known
    ):
        return
    other = library.find(Scalar(token.text, token.where))
    if not isinstance(other, Rule):
        raise InputError(f"'{other.id}' is a preset. Name a rule here.", token.where)
    definitions.context.mention(token, f"{other.id}\n{other.title}. {other.about}", other.where)


def check_state(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    name, declared, value = node.parts[2:]
    for slot in definitions.context.rule.slots:
        written = (declared or slot.starts_from) and value and value.kind not in ("member", "none")
        if slot.where == name.where and written:
            start = expect(definitions.scope("State"), value, slot.kind, f"'{slot.name}' holds")
            if not start.constant:
                raise InputError(f"'{slot.name}' must start as none, or empty.", value.where)
    return iter(())
