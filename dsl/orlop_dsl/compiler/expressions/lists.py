"""Making lists and ranges, choosing from them, and testing what they hold."""

from attrs import evolve

from orlop import InputError
from orlop._model import FLAG, WHOLE, Kind, ListOf, MapOf
from orlop_dsl.compiler.conversions import comparable
from orlop_dsl.compiler.expressions.dispatch import (
    condition,
    expect,
    expression,
    form,
    kept_in_bounds,
    made_of,
    numeric,
    of_one_kind,
)
from orlop_dsl.compiler.functions import as_list, measure
from orlop_dsl.compiler.lookups import CALL_COST
from orlop_dsl.compiler.scope import FAULTY, Code, Scope, Variable
from orlop_dsl.declarations.kinds import EMPTY_LIST, UNKNOWN, present
from orlop_dsl.declarations.names import free_name
from orlop_dsl.syntax.tree import Node


@form("list")
def _list(scope: Scope, node: Node) -> Code:
    if not node.parts:
        return Code("()", EMPTY_LIST, constant=True)
    if [part.kind for part in node.parts] in (["each_of"], ["filtered"]):
        return expression(scope, node.parts[0])
    items, kind = of_one_kind(
        scope, [(expression(scope, part), part) for part in node.parts], "a list"
    )
    if isinstance(present(kind), ListOf | MapOf):
        raise InputError("A list cannot hold lists.", node.where)
    return made_of(f"({''.join(f'{item.text}, ' for item in items)})", ListOf(kind), *items)


@form("span")
def _span(scope: Scope, node: Node) -> Code:
    low, high = (expect(scope, part, WHOLE, "A range needs") for part in node.parts)
    return made_of(f"span({low.text}, {high.text})", ListOf(WHOLE), low, high)


@form("each_of", "filtered")
def _each(scope: Scope, node: Node) -> Code:
    if node.kind == "each_of":
        result, name, among, where = node.parts
    else:
        head, where = node.parts
        if head.kind != "member" or head.parts[0].kind != "name":
            raise InputError("Before 'where', name each thing: each in list where ...", head.where)
        result, among = head.parts
        name = result.parts[0]
    inner, variable, items = loop_scope(scope, name, among)
    test, value = condition(inner, where, "where"), expression(inner, result)
    if isinstance(present(value.kind), ListOf | MapOf):
        raise InputError("A list cannot hold lists.", result.where)
    source = f"paid(b, {items.text}, {test.cost + value.cost + 2})"
    value = kept_in_bounds(value)
    return Code(
        f"[{value.text} for {variable} in {source} if {test.text}]",
        ListOf(value.kind),
        items.cost + 10,
    )


def loop_scope(scope: Scope, name: Node, among: Node) -> tuple[Scope, str, Code]:
    """The scope inside a loop, the Python name of its variable, and the list."""
    item: Kind
    items, item = FAULTY, UNKNOWN
    with scope.context.collecting():
        items, item = as_list(expression(scope, among), among, "'in' needs")
    variable = Variable(scope.context.fresh("v"), item, "Each thing in turn.", name.where)
    return scope.declaring(free_name(name), variable), variable.code, items


@form("within")
def _within(scope: Scope, node: Node) -> Code:
    unit = scope.context.vocabulary.unit
    among = expect(scope, node.parts[0], ListOf(unit), "'within' chooses from")
    reach = numeric(scope, node.parts[1], "'within' needs")
    origin = expect(scope, node.parts[2], unit, "'within' measures from")
    text = f"within(b, {measure(scope.context, node)}, {among.text}, {reach.text}, {origin.text})"
    return Code(text, ListOf(unit), among.cost + reach.cost + origin.cost + CALL_COST)


@form("without")
def _without(scope: Scope, node: Node) -> Code:
    items, item = as_list(expression(scope, node.parts[0]), node.parts[0], "'without' needs")
    unwanted = expression(scope, node.parts[1])
    comparable(scope.context, evolve(items, kind=item), unwanted, node)
    return Code(
        f"without(b, {items.text}, {unwanted.text})", items.kind, items.cost + unwanted.cost + 10
    )


@form("member", "outside")
def _member(scope: Scope, node: Node) -> Code:
    thing = expression(scope, node.parts[0])
    items, item = as_list(expression(scope, node.parts[1]), node.parts[1], "'in' needs")
    comparable(scope.context, thing, evolve(items, kind=item), node)
    short = node.parts[1].kind == "list" or (node.parts[1].kind == "span" and thing.kind == WHOLE)
    among = items.text if short else f"paid(b, {items.text}, 1)"
    operator = "in" if node.kind == "member" else "not in"
    code = made_of(f"({thing.text} {operator} {among})", FLAG, thing, items)
    return evolve(code, constant=code.constant and short)
