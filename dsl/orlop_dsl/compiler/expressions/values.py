"""Single values: numbers, constants, names, fields and lookups in square brackets."""

from orlop import InputError
from orlop._model import DECIMAL, FLAG, NOTHING, WHOLE, MapOf
from orlop_dsl.compiler import lookups
from orlop_dsl.compiler.conversions import not_none
from orlop_dsl.compiler.expressions.dispatch import expect, expression, form, made_of
from orlop_dsl.compiler.functions import as_list
from orlop_dsl.compiler.lookups import Place
from orlop_dsl.compiler.scope import FAULTY, Code, Definition, Scope
from orlop_dsl.declarations.kinds import UNKNOWN
from orlop_dsl.declarations.literals import literal, number
from orlop_dsl.syntax.tree import Node


@form("number")
def _number(scope: Scope, node: Node) -> Code:
    value = number(node.parts[0])
    return Code(repr(value), WHOLE if isinstance(value, int) else DECIMAL, constant=True)


@form("true", "false", "none")
def _keyword(scope: Scope, node: Node) -> Code:
    return Code(repr(literal(node)), NOTHING if node.kind == "none" else FLAG, constant=True)


@form("name")
def _name(scope: Scope, node: Node) -> Code:
    return lookups.read_name(scope, node.parts[0])


@form("field")
def _field(scope: Scope, node: Node) -> Code:
    place = field_place(scope, node)
    return lookups.read(scope, place) if place else FAULTY


def field_place(scope: Scope, node: Node) -> Place | None:
    owner_node, token = node.parts
    if section := lookups.section_of(scope, owner_node):
        return lookups.place_on(scope, Code("b", UNKNOWN), section, token)
    owner = not_none(expression(scope, owner_node), owner_node)
    return None if owner.kind == UNKNOWN else lookups.place_on(scope, owner, owner.kind.name, token)


@form("index", "grid_index")
def _index(scope: Scope, node: Node) -> Code:
    owner_node, key_node, *second = node.parts
    name = owner_node.parts[0] if owner_node.kind == "name" else None
    table = name and name.text not in scope.variables and scope.definitions.find(name.text, name)
    if table and table.form == "table":
        return _looked_up(scope, table, node)
    if second:
        expression(scope, owner_node)
        raise InputError("Only a table with two axes is read by two values.", second[0].where)
    owner = not_none(expression(scope, owner_node), owner_node)
    if isinstance(owner.kind, MapOf):
        key = expect(scope, key_node, owner.kind.key, "This is looked up by")
        blank = False if owner.kind.item == FLAG else 0
        return made_of(f"{owner.text}.get({key.text}, {blank})", owner.kind.item, owner, key)
    owner, item = as_list(owner, owner_node, "Square brackets look into a table or")
    place = expect(scope, key_node, WHOLE, "A list is looked into by")
    return made_of(f"nth({owner.text}, {place.text})", item, owner, place)


def _looked_up(scope: Scope, table: Definition, node: Node) -> Code:
    if len(node.parts[1:]) != len(table.given):
        needs = "two values" if len(table.given) > 1 else "one value"
        usage = f"{table.name}[{', '.join(table.given)}]"
        raise InputError(f"The table '{table.name}' is read by {needs}: {usage}", node.where)
    keys = [
        expect(scope, part, kind, f"The table '{table.name}' is read by")
        for part, kind in zip(node.parts[1:], table.given.values(), strict=True)
    ]
    text = f"{scope.definitions.code(table)}(b, {', '.join(key.text for key in keys)})"
    return Code(text, table.returns, table.cost + sum(key.cost for key in keys))
