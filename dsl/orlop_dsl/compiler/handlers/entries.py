"""`add` and `change`, which edit the entries of a ruleset's tables."""

import typing
from collections.abc import Iterator

from orlop import InputError
from orlop._base import suggest
from orlop._rules import RowChange
from orlop_dsl.compiler.blocks import Block
from orlop_dsl.compiler.conversions import is_always_there
from orlop_dsl.compiler.definitions import OwnDefinitions
from orlop_dsl.compiler.descriptions import field_line
from orlop_dsl.compiler.expressions import expect, kept_in_bounds
from orlop_dsl.compiler.handlers.parts import PlannedPart, handler_function
from orlop_dsl.compiler.scope import Context
from orlop_dsl.declarations.names import row_id
from orlop_dsl.syntax.tree import Node


def plan_add_row(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    table, id, like, columns = node.parts
    constants = {"columns": _columns(definitions, table, columns)}
    fields = {"catalogue": table.text, "id": row_id(definitions.context.vocabulary, table.text, id)}
    yield PlannedPart(
        RowChange,
        node,
        fields | {"like": like and entry_named(definitions, table, like)},
        None,
        constants,
    )


def plan_change_row(definitions: OwnDefinitions, node: Node) -> Iterator[PlannedPart]:
    table, id, columns = node.parts
    constants = {"columns": _columns(definitions, table, columns)}
    if not columns.parts:
        raise InputError(
            "Say what changes: add ':' and indent a line such as 'points = 5'.", node.where
        )
    fields = {"catalogue": table.text, "id": entry_named(definitions, table, id), "new": False}
    yield PlannedPart(RowChange, node, fields, None, constants)


def entry_named(definitions: OwnDefinitions, table: Node, token: Node) -> int | str:
    id = row_id(definitions.context.vocabulary, table.text, token)
    entries = definitions.context.library.entries(table.text)
    if id not in entries:
        raise definitions.context.unknown(
            token, f"There is no {table.text} called '{id}'.", entries
        )
    if not is_always_there(definitions.context, table.text, id):
        message = (
            f"The {table.text} '{id}' comes from the rule '{entries[id]}'. "
            f"Add the line 'requires {entries[id]}'."
        )
        raise InputError(message, token.where)
    return id


def require_catalogue(context: Context, table: Node) -> None:
    vocabulary = context.vocabulary
    if table.text not in vocabulary.catalogues:
        message = f"{vocabulary.title} has no table called '{table.text}'."
        raise context.unknown(table, message, vocabulary.catalogues)


def _columns(definitions: OwnDefinitions, table: Node, node: Node) -> str:
    context, vocabulary = definitions.context, definitions.context.vocabulary
    require_catalogue(context, table)
    hints = typing.get_type_hints(vocabulary.catalogues[table.text].row, include_extras=True)
    kinds = {
        name: vocabulary.kind_of(hint)
        for name, hint in hints.items()
        if name not in ("id", "provenance")
    }
    scope = definitions.scope("A table's entry")
    cells: dict[str, str] = {}
    for name, value_node in (column.parts for column in node.each("column")):
        with context.collecting():
            if name.text not in kinds:
                raise InputError(
                    f"The {table.text} table has no column "
                    f"'{name.text}'.{suggest(name.text, kinds)}",
                    name.where,
                )
            if name.text in cells:
                raise InputError(f"'{name.text}' is given twice.", name.where)
            if field := vocabulary.fields[table.text].get(name.text):
                context.mention(name, field_line(field))
            value = expect(scope, value_node, kinds[name.text], f"'{name.text}' must be")
            if not value.constant:
                raise InputError(
                    "An entry is made before the game starts, "
                    "so it can use only plain values and parameters.",
                    value_node.where,
                )
            cells[name.text] = kept_in_bounds(value).text
    entries = ", ".join(f"{name!r}: {value}" for name, value in cells.items())
    return handler_function(scope, Block([(f"return {{{entries}}}", node)]), node)
