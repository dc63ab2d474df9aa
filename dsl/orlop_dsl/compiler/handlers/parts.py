"""What every handler needs in order to become a part of a rulebook."""

from collections.abc import Mapping
from typing import Any

import attrs
from attrs import frozen

from orlop._model import Kind
from orlop._rules import Part
from orlop_dsl.compiler.blocks import Block, emit
from orlop_dsl.compiler.expressions import condition
from orlop_dsl.compiler.scope import Scope
from orlop_dsl.compiler.statements import BlockWriter
from orlop_dsl.syntax.tree import Node


@frozen
class PlannedPart:
    """A part, with the names of the compiled functions that will fill in its fields."""

    part: type[Part]
    node: Node
    fields: Mapping[str, Any]
    function: str | None = None
    constants: Mapping[str, str] = attrs.Factory(dict)
    """Fields to work out from the parameters, and the function that gives each."""


def handler_function(scope: Scope, block: Block, node: Node, *leading: str) -> str:
    name = scope.context.fresh("h")
    emit(scope.context, name, [*leading, *scope.arguments], block, node)
    return name


def guarded(scope: Scope, when: Node | None, otherwise: str) -> Block:
    if when is None:
        return Block()
    test = condition(scope, when, "when")
    return Block([(f"if not {test.text}: {otherwise}", when)], test.cost)


def add_body(scope: Scope, body: Node, block: Block, gives: Kind, name: str) -> None:
    inner = BlockWriter(body, gives, name).block(scope, body)
    block.extend(inner, body)
    block.returns = inner.returns
