"""Arithmetic, comparisons and logic."""

from orlop import InputError
from orlop._model import DECIMAL, FLAG, WHOLE, ListOf
from orlop_dsl.compiler.conversions import comparable, not_none
from orlop_dsl.compiler.expressions.dispatch import (
    condition,
    expression,
    form,
    kept_in_bounds,
    made_of,
    numeric,
    of_one_kind,
)
from orlop_dsl.compiler.functions import as_number
from orlop_dsl.compiler.scope import FAULTY, Code, Scope
from orlop_dsl.declarations.kinds import UNKNOWN, is_whole, present
from orlop_dsl.declarations.literals import literal
from orlop_dsl.syntax.tree import Node


@form("comparison")
def _comparison(scope: Scope, node: Node) -> Code:
    left_node, operator, right_node = node.parts
    if operator.text not in ("==", "!="):
        left, right = (
            numeric(scope, each, f"'{operator.text}' needs") for each in (left_node, right_node)
        )
        return made_of(f"({left.text} {operator.text} {right.text})", FLAG, left, right)
    left, right = expression(scope, left_node), expression(scope, right_node)
    if isinstance(present(comparable(scope.context, left, right, node)), ListOf):
        left, right = (
            Code(
                f"list(paid(b, {not_none(*each).text}, 2))",
                UNKNOWN,
                each[0].cost + 5,
            )
            for each in ((left, left_node), (right, right_node))
        )
    return made_of(f"({left.text} {operator.text} {right.text})", FLAG, left, right)


@form("either", "both")
def _logic(scope: Scope, node: Node) -> Code:
    keyword = "or" if node.kind == "either" else "and"
    left, right = (condition(scope, part, keyword) for part in node.parts)
    return made_of(f"({left.text} {keyword} {right.text})", FLAG, left, right)


@form("negated")
def _negated(scope: Scope, node: Node) -> Code:
    inner = condition(scope, node.parts[0], "not")
    return made_of(f"(not {inner.text})", FLAG, inner)


@form("conditional")
def _conditional(scope: Scope, node: Node) -> Code:
    test = condition(scope, node.parts[1], "if")
    (yes, no), kind = of_one_kind(
        scope, [(expression(scope, part), part) for part in node.parts[::2]], "a choice"
    )
    return made_of(f"({yes.text} if {test.text} else {no.text})", kind, yes, test, no)


@form("negative")
def _negative(scope: Scope, node: Node) -> Code:
    inner = numeric(scope, node.parts[1], "'-' needs")
    return made_of(f"(-{inner.text})", WHOLE if is_whole(inner.kind) else DECIMAL, inner)


@form("arithmetic")
def _arithmetic(scope: Scope, node: Node) -> Code:
    left_node, operator, right_node = node.parts
    values = [(not_none(expression(scope, each), each), each) for each in (left_node, right_node)]
    if operator.text == "+" and any(isinstance(code.kind, ListOf) for code, _ in values):
        (left, right), kind = of_one_kind(scope, values, "a sum")
        return Code(f"joined(b, {left.text}, {right.text})", kind, left.cost + right.cost + 10)
    left, right = (as_number(scope.context, *each, f"'{operator.text}' needs") for each in values)
    if operator.text in "/%" and right_node.kind == "number" and literal(right_node) == 0:
        raise InputError("This divides by zero.", right_node.where)
    if UNKNOWN in (left.kind, right.kind):
        return FAULTY
    whole = is_whole(left.kind) and is_whole(right.kind)
    sign = "//" if operator.text == "/" and whole else operator.text
    code = made_of(f"({left.text} {sign} {right.text})", WHOLE if whole else DECIMAL, left, right)
    by_a_small_number = any(each.kind == "number" and literal(each) <= 100 for each in node.parts)
    return kept_in_bounds(code) if sign == "/" or (sign == "*" and not by_a_small_number) else code
