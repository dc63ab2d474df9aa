"""Tables with two axes, which are written as a grid under a line of column headings."""

import re

from orlop import InputError
from orlop._base import counted
from orlop._model import DECIMAL, FLAG, NOTHING, WHOLE, Kind
from orlop_dsl.compiler.blocks import Block
from orlop_dsl.compiler.expressions import expression, kept_in_bounds, of_one_kind
from orlop_dsl.compiler.scope import Code, Scope
from orlop_dsl.compiler.table_rows import Axis, kind_of_axis
from orlop_dsl.declarations.kinds import is_number
from orlop_dsl.declarations.literals import number, plain_signs
from orlop_dsl.syntax.tree import Node


def grid(scope: Scope, node: Node) -> tuple[dict[str, Kind], list[str], Block, Kind]:
    """What the table is read by, the Python names of those, its code, and the kind it gives."""
    name, axes, head, *rows = node.parts
    down, across = axes.parts
    _check_shape(across, head, rows)
    headings = [[row.parts[0] for row in rows], list(head.parts[1:])]
    kinds = [kind_of_axis(scope, *each) for each in zip(axes.parts, headings, strict=True)]
    row_tests = Axis("row", kinds[0], name).tests(scope, headings[0])
    column_tests = Axis("column", kinds[1], name).tests(scope, headings[1])
    values, kind = _values(scope, [cell.parts[0] for row in rows for cell in row.parts[1:]])
    block, cells = Block(), iter(values)
    for row, row_test in zip(rows, row_tests, strict=True):
        block.add(f"if {row_test}:", row, 2)
        for test, value in zip(column_tests, cells, strict=False):
            block.add(f"    if {test}: return {kept_in_bounds(value).text}", row, value.cost)
    names = [down.text, across.text if across.text != down.text else f"other_{across.text}"]
    return dict(zip(names, kinds, strict=True)), ["row", "column"], block, kind


def _check_shape(across: Node, head: Node, rows: list[Node]) -> None:
    if head.kind != "grid_head" or head.parts[0].text != across.text:
        raise InputError(
            f"The first line must be '{across.text}', and then a heading for each column. "
            "After 'by', name what the rows are read by, and then the columns.",
            head.where,
        )
    if not rows:
        raise InputError("This table needs a row under its headings.", head.where)
    for row in rows:
        if row.kind == "grid_head":
            word = row.parts[0]
            raise InputError(f'Put a row\'s name in quotes: "{word.text}"', word.where)
        if len(row.parts) != len(head.parts):
            raise InputError(
                f"This row has {counted(len(row.parts) - 1, 'cell')}, but the table has "
                f"{counted(len(head.parts) - 1, 'column')}. Write a dash for an empty cell.",
                row.where,
            )


def _values(scope: Scope, cells: list[Node]) -> tuple[list[Code], Kind]:
    """A dash is 0 among numbers, false among flags, and otherwise none."""
    codes = [_value(scope, cell) for cell in cells]
    kinds = [code.kind for code in codes if code]
    blank = Code("None", NOTHING, constant=True)
    if all(map(is_number, kinds)):
        blank = Code("0", WHOLE, constant=True)
    elif all(kind == FLAG for kind in kinds):
        blank = Code("False", FLAG, constant=True)
    filled = [(code or blank, cell) for code, cell in zip(codes, cells, strict=True)]
    return of_one_kind(scope, filled, "a table")


def _value(scope: Scope, cell: Node) -> Code | None:
    if cell.kind != "FIGURE":
        return expression(scope, cell)
    text = plain_signs(cell.text)
    if text == "-":
        return None
    if not (found := re.fullmatch(r"([-+]?)([0-9]+(\.[0-9]+)?)", text)):
        raise InputError("A cell holds one value. Only a heading can be a range.", cell.where)
    value = number(Node("NUMBER", cell.where, text=found[2]))
    return Code(f"{found[1]}{value!r}", DECIMAL if found[3] else WHOLE, constant=True)
