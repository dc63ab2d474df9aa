"""`ask`, which puts a question to a player."""

from attrs import evolve

from orlop import InputError
from orlop._base import slug
from orlop._model import FLAG, SIDE, Kind, ListOf
from orlop_dsl.compiler.conversions import comparable, convert, not_none
from orlop_dsl.compiler.expressions.dispatch import EFFECT_COST, expect, expression, form
from orlop_dsl.compiler.expressions.quoted_text import template_and_units
from orlop_dsl.compiler.functions import as_list
from orlop_dsl.compiler.scope import Code, Scope
from orlop_dsl.declarations.kinds import UNKNOWN, common, described
from orlop_dsl.syntax.tree import Node


@form("ask")
def _ask(scope: Scope, node: Node) -> Code:
    scope.refuse_if_pure(node, "ask a question")
    return question(
        scope, unit_or_side(scope, node.parts[0], "A question is put to"), node.parts[1]
    )


def unit_or_side(scope: Scope, node: Node, message_start: str) -> Code:
    """A unit or a side."""
    code = not_none(expression(scope, node), node)
    unit = scope.context.vocabulary.unit
    if code.kind in (unit, UNKNOWN):
        return code
    if common(code.kind, SIDE) != SIDE:
        raise InputError(
            f"{message_start} a {unit.name} or a side, but this is {described(code.kind)}.",
            node.where,
        )
    return convert(scope.context, code, SIDE, node, message_start)


def question(scope: Scope, who: Code, node: Node) -> Code:
    prompt, options_node, kind_name, default_node = node.parts
    pattern, facts, units = template_and_units(scope, prompt)
    kind: Kind
    if options_node is None:
        options, kind = Code("(False, True)", ListOf(FLAG)), FLAG
        default = expect(
            scope,
            default_node,
            FLAG,
            "With no 'from', the answer is yes or no, so the default must be",
        )
    else:
        options, item = as_list(expression(scope, options_node), options_node, "'from' needs")
        default = expression(scope, default_node)
        kind = comparable(
            scope.context, evolve(options, kind=item, constant=False), default, default_node
        )
        options = convert(scope.context, options, ListOf(kind), options_node, "'from' needs")
        default = convert(scope.context, default, kind, default_node, "The default must be")
    parts = [
        who.text,
        repr(scope.context.rule.id),
        repr(kind_name.text.lower()),
        repr(pattern),
        facts.text,
        options.text,
        default.text,
    ]
    context, name = scope.context, slug(kind_name.text)
    context.asked.setdefault(name, []).append((who.kind, kind))
    if units - {who.text}:
        context.asked_about_a_unit.add(name)
    blocks = context.rule.tree.each("question_block")
    if block := next((each for each in blocks if slug(each.parts[0].text) == name), None):
        parts += [context.question_function(block, part) for part in ("about", "options")]
        parts.append(repr(bool(block.each("is_routine"))))
    cost = 4 * EFFECT_COST + sum(part.cost for part in (who, facts, options, default))
    return Code(f"ask(b, {', '.join(parts)})", kind, cost)
