"""The lines of a rule that change only what players are shown: `gauge`, `question`, `describe`."""

from collections.abc import Iterator

from attrs import evolve

from orlop import InputError
from orlop._base import slug
from orlop._model import SIDE, WHOLE, Kind
from orlop._rules import EntryDescription, StateGauge
from orlop_dsl.compiler.blocks import Block, emit
from orlop_dsl.compiler.conversions import comparable
from orlop_dsl.compiler.definitions import OwnDefinitions
from orlop_dsl.compiler.descriptions import slot_line
from orlop_dsl.compiler.expressions import EFFECT_COST, condition, expect, expression, text
from orlop_dsl.compiler.handlers.entries import entry_named, require_catalogue
from orlop_dsl.compiler.handlers.parts import PlannedPart, add_body, guarded, handler_function
from orlop_dsl.compiler.scope import AlreadyReported, Code, Scope, Variable
from orlop_dsl.declarations.kinds import NO_VALUE, UNKNOWN, described
from orlop_dsl.syntax.tree import Node


def plan_gauge(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    owner, name, full_node, label, when = node.parts
    context, unit = definitions.context, definitions.context.vocabulary.unit
    if owner.text != unit.name:
        message = f"A gauge is on a {unit.name}'s card, so write '{unit.name}.{name.text}'."
        raise InputError(message, owner.where)
    slots = context.slots(unit.name)
    if not (slot := slots.get(name.text)):
        raise context.unknown(name, f"This rule has no state '{unit.name}.{name.text}'.", slots)
    if slot.kind != WHOLE:
        message = f"A gauge shows a whole number, but '{slot.name}' is {described(slot.kind)}."
        raise InputError(message, name.where)
    context.used.add(slot.key)
    context.mention(name, slot_line(slot), slot.where)
    scope = _scope(definitions, node, "A gauge", {unit.name: unit})
    block = guarded(scope, when, "return 0")
    full = expect(scope, full_node, WHOLE, "A gauge is full at")
    block.add(f"return {full.text}", node, full.cost)
    words = label.unquoted if label else slot.name.replace("_", " ").strip()
    yield PlannedPart(
        StateGauge, node, {"slot": slot, "label": words}, handler_function(scope, block, node)
    )


def plan_describe(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    table, id, when, description = node.parts
    unit = definitions.context.vocabulary.unit
    require_catalogue(definitions.context, table)
    fields = {"catalogue": table.text, "id": entry_named(definitions, table, id)}
    scope = _scope(definitions, node, "A description", {unit.name: unit})
    block = guarded(scope, when, "return None")
    block.extend(_description(scope, description), node)
    yield PlannedPart(EntryDescription, node, fields, handler_function(scope, block, node))


def write_questions(definitions: OwnDefinitions) -> None:
    """Write the functions that each `ask` expects of its `question` block.

    This comes after the rest of the rule, whose `ask`s say who is asked and for what kind of value.
    """
    context = definitions.context
    seen: set[str] = set()
    for node in context.rule.tree.each("question_block"):
        with context.collecting():
            token = node.parts[0]
            if (name := slug(token.text)) in seen:
                raise InputError(f"The question '{token.text}' is described twice.", token.where)
            seen.add(name)
            _question(definitions, node, *_as_asked(definitions, token))


def _as_asked(definitions: OwnDefinitions, token: Node) -> tuple[Kind, Kind]:
    context = definitions.context
    ways = context.asked.get(slug(token.text), [])
    if any(UNKNOWN in way for way in ways) or (not ways and context.findings.faults):
        raise AlreadyReported
    if not ways:
        raise context.unknown(token, f"This rule asks nothing 'as {token.text}'.", context.asked)
    if any(way != ways[0] for way in ways):
        raise InputError(
            f"'{token.text}' names questions that differ in who is asked or in their options. "
            "Give each its own name after 'as'.",
            token.where,
        )
    return ways[0]


def _question(definitions: OwnDefinitions, node: Node, who: Kind, answer: Kind) -> None:
    context = definitions.context
    scope = _scope(definitions, node, "A description", {who.name: who})
    about = _joined(scope, node.each("about"))
    block = Block([(f"return {about.text}", node)], about.cost)
    emit(context, context.question_function(node, "about"), [*scope.arguments], block, node)
    scope = _scope(definitions, node, "A description", {who.name: who, "option": answer})
    block = Block()
    for option in node.each("option"):
        with context.collecting():
            value_node, when, description = option.parts
            context.findings.visible[option.where.line] = scope.variables
            if who == SIDE and (outcomes := description.each("outcome")):
                message = f"Only a question to a {context.vocabulary.unit.name} has an outcome."
                raise InputError(message, outcomes[0].where)
            test = condition(scope, when, "when")
            if value_node:
                value = expression(scope, value_node)
                comparable(context, Code("g_option", answer), value, value_node)
                test = Code(f"g_option == {value.text} and {test.text}", test.kind, test.cost)
            said = _description(scope, description)
            block.add(f"if {test.text}:", option, test.cost)
            block.nest(said, option)
    emit(context, context.question_function(node, "options"), [*scope.arguments], block, node)


def _scope(definitions: OwnDefinitions, node: Node, place: str, given: dict[str, Kind]) -> Scope:
    variables = {
        name: Variable(f"g_{name}", kind, "It is what is being shown.")
        for name, kind in given.items()
    }
    scope = definitions.scope(place)
    arguments = tuple(each.code for each in variables.values())
    scope = evolve(scope, variables={**variables, **scope.variables}, arguments=arguments)
    definitions.context.findings.visible[node.where.line] = scope.variables
    return scope


def _description(scope: Scope, node: Node) -> Block:
    """Code that gives a `Description`. Of several warnings, the first that holds is given."""
    for kind in ("title", "outcome"):
        for second in node.each(kind)[1:]:
            raise InputError(f"'{kind}' is given twice.", second.where)
    title, about = _joined(scope, node.each("title")), _joined(scope, node.each("about"))
    warning, cost = "''", title.cost + about.cost
    for line in reversed(node.each("warning")):
        words, test = text(scope, line.parts[0]), condition(scope, line.parts[1], "when")
        warning = f"{words.text} if {test.text} else {warning}"
        cost += words.cost + test.cost
    outcome = "None"
    for line in node.each("outcome"):
        body = Block()
        add_body(evolve(scope, pure=""), line.parts[0], body, NO_VALUE, "An outcome")
        outcome = f"tried({handler_function(scope, body, line)}, {', '.join(scope.arguments)})"
    parts = ", ".join([title.text, about.text, warning, outcome])
    return Block([(f"return Description({parts})", node)], cost)


def _joined(scope: Scope, lines: list[Node]) -> Code:
    texts = [text(scope, line.parts[0]) for line in lines]
    cost = EFFECT_COST + sum(each.cost for each in texts)
    return Code(f"run_on([{', '.join(each.text for each in texts)}])", UNKNOWN, cost)
