"""`advise`, which tells computer players what to choose or to avoid."""

import re
from collections.abc import Iterable

from attrs import evolve

from orlop import InputError
from orlop._base import Location, slug, suggest
from orlop._model import FLAG, NOTHING, SIDE, TEXT, Kind, ListOf, Names
from orlop._rules import Advice, QuestionTopic
from orlop_dsl.compiler.blocks import Block
from orlop_dsl.compiler.conversions import comparable
from orlop_dsl.compiler.definitions import OwnDefinitions
from orlop_dsl.compiler.expressions import condition, expression
from orlop_dsl.compiler.handlers.parts import PlannedPart, handler_function
from orlop_dsl.compiler.scope import AlreadyReported, Code, Context, Scope, Variable
from orlop_dsl.compiler.topics import KnownTopic, names_in, topics_of
from orlop_dsl.declarations.kinds import EMPTY_LIST, UNKNOWN, Quoted, common, described, present
from orlop_dsl.declarations.literals import number
from orlop_dsl.syntax.tree import Node


def plan_advice(definitions: OwnDefinitions) -> list[PlannedPart]:
    """This comes after the rest of the rule, whose `ask`s say what there is to advise on."""
    context = definitions.context
    planned = []
    for node in context.rule.tree.each("advise", "advise_against"):
        with context.collecting():
            planned.append(_line(definitions, node))
    for block in context.rule.tree.each("question_block"):
        for node in block.each("is_like"):
            with context.collecting():
                topic = _topic_named(context, node.parts[0])
                fields = {"question": block.parts[0].text, "topic": topic.name}
                planned.append(PlannedPart(QuestionTopic, node, fields))
    return planned


def _line(definitions: OwnDefinitions, node: Node) -> PlannedPart:
    context, unit = definitions.context, definitions.context.vocabulary.unit
    name, value, when = node.parts
    scope = _scope(definitions, node)
    topic = _topic_named(context, name)
    test = condition(scope, when, "when")
    answers = _answers(scope, topic, value) if value else Code("True", UNKNOWN)
    reads = set(re.findall(r"\bg_(\w+)", f"{test.text} {answers.text}"))
    if unit.name in reads and {*topic.askees} == {SIDE}:
        message = f"'{name.text}' is put to a side, so there is no '{unit.name}'. Use 'side'."
        raise InputError(message, _first_use(node, unit.name).where)
    if (aimed := "target" in reads) and not topic.has_target:
        message = f"'{name.text}' has no 'target': it is about no other {unit.name}."
        raise InputError(message, _first_use(node, "target").where)
    block = Block([(f"g_side, g_{unit.name} = side_and_unit(who)", node)])
    if unit.name in reads:
        block.add(f"if g_{unit.name} is None: return None", node)
    block.add(f"if {test.text}: return {answers.text}", node, test.cost + answers.cost)
    function = handler_function(scope, block, node, "who", *["g_target"] * aimed)
    fields = {"topic": topic.name, "against": node.kind == "advise_against", "aimed": aimed}
    return PlannedPart(Advice, node, fields, function)


def _scope(definitions: OwnDefinitions, node: Node) -> Scope:
    unit = definitions.context.vocabulary.unit
    given = {
        unit.name: Variable(f"g_{unit.name}", unit, "It is who is asked."),
        "side": Variable("g_side", SIDE, "It is the side that is asked."),
        "target": Variable("g_target", unit, "It is what the option aims at."),
    }
    scope = definitions.scope("Advice")
    scope = evolve(scope, variables={**given, **scope.variables})
    definitions.context.findings.visible[node.where.line] = scope.variables
    return scope


def _first_use(node: Node, name: str) -> Node:
    return next((each for each in node.walk() if each.kind == "NAME" and each.text == name), node)


def _topic_named(context: Context, token: Node) -> KnownTopic:
    topics, name = topics_of(context), slug(token.text)
    if topic := topics.get(name):
        context.mention(token, f"{topic.name}\n{topic.about}")
        return topic
    if name in map(slug, context.rule.question_kinds(context.library)):
        raise AlreadyReported  # Its `ask` has a fault.
    for rule in context.library.rules:
        if name in map(slug, rule.question_kinds(context.library)):
            message = f"The rule '{rule.id}' asks this. Add the line 'requires {rule.id}'."
            raise InputError(message, token.where)
    message = f"Neither {context.vocabulary.title} nor this rule asks '{token.text}'."
    raise context.unknown(token, message, [topic.name for topic in topics.values()])


def _answers(scope: Scope, topic: KnownTopic, node: Node) -> Code:
    """Code that gives a list of the options that are named."""
    value = expression(scope, node)
    if value.kind == EMPTY_LIST:
        raise InputError("This list is always empty.", node.where)
    whole = present(value.kind)
    kind = present(whole.item) if isinstance(whole, ListOf) else whole
    if kind == NOTHING and {*topic.kinds} == {FLAG}:
        raise InputError(f"'{topic.name}' is answered with true or false.", node.where)
    if kind != NOTHING and UNKNOWN not in (kind, *topic.kinds):
        _check_options(scope.context, topic, kind, node)
    return value if isinstance(whole, ListOf) else evolve(value, text=f"[{value.text}]")


def _check_options(context: Context, topic: KnownTopic, kind: Kind, node: Node) -> None:
    fitting = [each for each in topic.kinds if common(each, kind)]
    if not fitting:
        takes = f"can name {topic.options}" if topic.kinds else "names no option"
        message = f"Advice on '{topic.name}' {takes}, but this is {described(kind)}."
        raise InputError(message, node.where)
    if unlisted := [each for each in fitting if not isinstance(each, Names) or each == SIDE]:
        if TEXT not in unlisted:
            comparable(context, Code("", unlisted[0]), Code("", kind, constant=True), node)
        return
    known = names_in(context, fitting)
    for option, where in _written(kind, node):
        if option not in known and not context.library.allows_missing_rules:
            message = f"'{topic.name}' has no option '{option}'.{suggest(str(option), known)}"
            raise InputError(message, where)


def _written(kind: Kind, node: Node) -> Iterable[tuple[object, Location]]:
    """The names and numbers that are written out as the value, or in its list."""
    if isinstance(kind, Quoted):
        return zip(kind.members, kind.places, strict=True)
    items = node.parts if node.kind == "list" else [node]
    return [(number(each.parts[0]), each.where) for each in items if each.kind == "number"]
