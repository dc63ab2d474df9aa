"""The handlers of extension points: `modify`, `forbid`, `allow`, `on`, `replace` and `wrap`."""

from collections.abc import Iterator

from attrs import evolve

from orlop import InputError
from orlop._base import slug
from orlop._model import DECIMAL, NOTHING, WHOLE
from orlop._rules import Ban, Exemption, Modifier, Reaction, Replacement, Word, Wrapper
from orlop_dsl.compiler.blocks import Block, require_return
from orlop_dsl.compiler.definitions import OwnDefinitions
from orlop_dsl.compiler.expressions import condition, expect, text, word_named
from orlop_dsl.compiler.handlers.parts import PlannedPart, add_body, guarded, handler_function
from orlop_dsl.compiler.handlers.references import check_rule_named
from orlop_dsl.compiler.scope import Scope, Variable
from orlop_dsl.compiler.statements import limit
from orlop_dsl.declarations.kinds import NO_VALUE, described
from orlop_dsl.syntax.tree import Node


def _point_and_scope(
    definitions: OwnDefinitions, node: Node, role: str, pure: str = ""
) -> tuple[Word, Scope]:
    """The point that a handler names, and the scope that it is given."""
    scope = definitions.scope(pure)
    word = word_named(scope, node.parts[0], role)
    given = {
        name: Variable(f"g_{name}", kind, f"It is given by '{word.name}'.")
        for name, kind in word.given.items()
    }
    arguments = tuple(variable.code for variable in given.values())
    if role == "value":
        given["value"] = Variable("value", word.returns, "It is the value as it enters this stage.")
    # The rule's own names win, so that adding a given never changes what a rule means.
    own = {*definitions.params, *definitions.names()}
    for name in given.keys() & own:
        message = f"Here '{name}' is this rule's own, and hides the one that '{word.name}' gives."
        definitions.context.findings.warnings.append(InputError(message, node.parts[0].where))
    visible = {name: each for name, each in given.items() if name not in own}
    scope = evolve(scope, variables={**visible, **scope.variables}, arguments=arguments)
    definitions.context.findings.visible[node.where.line] = scope.variables
    return word, scope


def plan_modify(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    word, scope = _point_and_scope(definitions, node, "value", "A modifier")
    outer = condition(scope, node.parts[1], "when")
    for line in node.parts[2:]:
        definitions.context.findings.visible[line.where.line] = scope.variables
    for line in node.each("adjustment"):
        words, amount_node, when = line.parts
        operation, kind = words.words[0], word.returns
        if operation != "set" and kind not in (WHOLE, DECIMAL):
            message = f"'{word.name}' is {described(kind)}, so it can only be changed with 'set'."
            raise InputError(message, words.where)
        scales = operation in ("multiply", "divide")
        amount = expect(scope, amount_node, DECIMAL if scales else kind, f"'{operation}' needs")
        if operation == "divide" and amount.text in ("0", "0.0"):
            raise InputError("This divides by zero.", amount_node.where)
        inner = condition(scope, when, "when")
        block = Block()
        block.add(
            f"if {outer.text} and {inner.text}: return {amount.text}",
            line,
            outer.cost + inner.cost + amount.cost,
        )
        constants = {}
        if operation == "set" and amount.constant and outer.constant and inner.constant:
            constants["always"] = handler_function(
                evolve(scope, arguments=()), evolve(block, cost=0), line
            )
        fields = {"point": word.name, "operation": operation}
        yield PlannedPart(
            Modifier, line, fields, handler_function(scope, block, line, "value"), constants
        )


def plan_forbid(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    word, scope = _point_and_scope(definitions, node, "permission", "A ban")
    test = condition(scope, node.parts[1], "when")
    for because in node.each("because"):
        reason = text(scope, because.parts[0])
        block = Block([(f"if {test.text}: return {reason.text}", node)], test.cost + reason.cost)
        yield PlannedPart(Ban, node, {"point": word.name}, handler_function(scope, block, node))


def plan_allow(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    word, scope = _point_and_scope(definitions, node, "permission", "An exemption")
    test = condition(scope, node.parts[2], "when")
    despite = slug(node.parts[1].text)
    ruleset = definitions.context.library.ruleset
    if despite in (ruleset.id, definitions.context.rule.ruleset):
        despite = ruleset.id
    else:
        check_rule_named(definitions, node.parts[1])
    function = handler_function(scope, Block([(f"return {test.text}", node)], test.cost), node)
    yield PlannedPart(Exemption, node, {"point": word.name, "despite": despite}, function)


def plan_on(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    word, scope = _point_and_scope(definitions, node, "event")
    _, when, once, body = node.parts
    block = Block()
    # A limit is tested before the `when`, which may roll or ask, and used up only after it.
    if counted := once and limit(scope, once, block):
        block.add(f"if not unused({counted}): return", once)
    if when:
        test = condition(scope, when, "when")
        block.add(f"if not {test.text}: return", when, test.cost)
    if counted:
        block.add(f"use_up({counted})", once)
    add_body(scope, body, block, NO_VALUE, "An 'on' block")
    yield PlannedPart(Reaction, node, {"point": word.name}, handler_function(scope, block, node))


def plan_replace(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    word, scope = _point_and_scope(definitions, node, "procedure")
    block = _procedure(word, scope, node, Block())
    yield PlannedPart(Replacement, node, {"point": word.name}, handler_function(scope, block, node))


def plan_wrap(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    word, scope = _point_and_scope(definitions, node, "procedure")
    as_usual = f"return proceed({', '.join(['b', *scope.arguments])})"
    block = guarded(scope, node.parts[1], as_usual)
    block = _procedure(word, evolve(scope, wrapped=word), node, block)
    yield PlannedPart(
        Wrapper, node, {"point": word.name}, handler_function(scope, block, node, "proceed")
    )


def _procedure(word: Word, scope: Scope, node: Node, block: Block) -> Block:
    returns = NO_VALUE if word.returns == NOTHING else word.returns
    add_body(scope, node.parts[-1], block, returns, f"'{word.name}'")
    with scope.context.collecting():
        require_return(block, returns, node.parts[0])
    return block
