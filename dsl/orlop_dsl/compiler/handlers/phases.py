"""Adding, moving, replacing and removing the phases of a round."""

from collections.abc import Iterator

from orlop import InputError, Rule
from orlop._base import slug
from orlop._rules import PhaseChange
from orlop_dsl.compiler.definitions import OwnDefinitions
from orlop_dsl.compiler.handlers.parts import PlannedPart, add_body, guarded, handler_function
from orlop_dsl.declarations.kinds import NO_VALUE
from orlop_dsl.syntax.tree import Node


def plan_add_phase(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    name, position, anchor, when, body = node.parts
    fields = {"action": "add", "phase": slug(name.text), "position": position.words[0]}
    function = _phase_function(definitions, node, when, body)
    yield PlannedPart(PhaseChange, node, fields | {"anchor": _phase(definitions, anchor)}, function)


def plan_move_phase(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    name, position, anchor = node.parts
    fields = {"action": "move", "phase": _phase(definitions, name), "position": position.words[0]}
    yield PlannedPart(PhaseChange, node, fields | {"anchor": _phase(definitions, anchor)})


def plan_replace_phase(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    function = _phase_function(definitions, node, None, node.parts[1])
    yield PlannedPart(
        PhaseChange,
        node,
        {"action": "replace", "phase": _phase(definitions, node.parts[0])},
        function,
    )


def plan_remove_phase(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    yield PlannedPart(
        PhaseChange, node, {"action": "remove", "phase": _phase(definitions, node.parts[0])}
    )


def _phase_function(definitions: OwnDefinitions, node: Node, when: Node | None, body: Node) -> str:
    scope = definitions.scope()
    block = guarded(scope, when, "return")
    add_body(scope, body, block, NO_VALUE, "A phase")
    return handler_function(scope, block, node)


def _phase(definitions: OwnDefinitions, token: Node) -> str:
    context, name = definitions.context, slug(token.text)

    def added_by(rule: Rule) -> list[str]:
        return [part.phase for part in rule.parts if isinstance(part, PhaseChange)]

    known = context.phases
    known += [phase for rule in (context.rule, *context.required) for phase in added_by(rule)]
    if name in known:
        return name
    for rule in context.library.rules:
        if name in added_by(rule):
            message = (
                f"The phase '{name}' comes from the rule '{rule.id}'. "
                f"Add the line 'requires {rule.id}'."
            )
            raise InputError(message, token.where)
    raise context.unknown(token, f"{context.vocabulary.title} has no phase called '{name}'.", known)
