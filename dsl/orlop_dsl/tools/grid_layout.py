"""Lining up the columns of a table with two axes."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from orlop_dsl.syntax.tree import Node

_BETWEEN_COLUMNS = 2


def gaps_in_grids(
    tree: Node, width: Callable[[int, int, int], int]
) -> Iterator[tuple[tuple[int, int], str]]:
    """The spaces to put before each cell, by its line and column.

    `width` takes a line and two columns, and says how wide that stretch is once it is tidied.
    """
    for table in (node for node in tree.walk() if node.kind == "table"):
        lines = [line for line in table.each("grid_head", "grid_row") if _on_one_row(line)]
        widths = [
            [width(line.where.line, *ends) for ends in pairwise(_starts(line))] for line in lines
        ]
        widest: dict[int, int] = {}
        for column, size in (pair for own in widths for pair in enumerate(own)):
            widest[column] = max(size, widest.get(column, 0))
        for line, own in zip(lines, widths, strict=True):
            for column, (size, start) in enumerate(zip(own, _starts(line)[1:], strict=True)):
                yield (line.where.line, start), " " * (widest[column] - size + _BETWEEN_COLUMNS)


def _on_one_row(line: Node) -> bool:
    return all(part.where.line == line.where.line for part in line.walk())


def _starts(line: Node) -> list[int]:
    return [part.where.column for part in line.parts]
