"""The name of each cell, written in it: `0813` in a hex, and `8,13` in a square.

A text for each cell would make a large map slow on a screen. A name is its column's half and its
row's, so each half is written once, in a tile that repeats down its columns or along its rows.
Browsers print tiles coarsely, so a printed map does have a text for each cell.
"""

from collections.abc import Iterator
from itertools import product
from xml.etree.ElementTree import Element

from orlop._svg.page import Page, add

_COLOUR = "#62868c"
_SIZE = 0.18
_ABOVE_THE_MIDDLE = 0.29
_LARGEST_PRINTED = 0.34
"""These are in cells."""
_PRINTED_SHARE = 1 / 110
"""The size to print at, as a share of the map's longer side: about 4.5 points on a page."""
_CELLS_A_TILE = 10
"""A browser draws a much longer tile blurred."""
_LONGEST_SIDE = 200


def draw_cell_names(page: Page, parent: Element) -> None:
    columns, rows = map(int, page.scene["size"])
    if page.grid == "table" or max(columns, rows) > _LONGEST_SIDE:
        return
    names = add(parent, "g", class_="cell-names", pointer_events="none")
    if page.printed:
        _draw_each(page, names, columns, rows)
        return
    for block in _blocks(columns):
        _draw_columns(page, names, block)
    for block in _blocks(rows):
        _draw_rows(page, names, block)


def _draw_each(page: Page, parent: Element, columns: int, rows: int) -> None:
    size = min(max(_SIZE, max(columns, rows) * _PRINTED_SHARE), _LARGEST_PRINTED)
    texts = _texts(parent, size * page.scale, "middle")
    for column, row in product(range(1, columns + 1), range(1, rows + 1)):
        x, y = _baseline(page, column, row)
        lower = 1.5 * (size - _SIZE) * page.scale  # A hex is wider there.
        add(texts, "text", _first_half(page, column) + _second_half(page, row), x=x, y=y + lower)


def _first_half(page: Page, column: int) -> str:
    return f"{column:02}" if page.grid == "hexes" else f"{column},"


def _second_half(page: Page, row: int) -> str:
    return f"{row:02}" if page.grid == "hexes" else str(row)


def _blocks(count: int) -> Iterator[range]:
    for first in range(1, count + 1, _CELLS_A_TILE):
        yield range(first, min(first + _CELLS_A_TILE, count + 1))


def _draw_columns(page: Page, parent: Element, block: range) -> None:
    pitch = _pitch(page)
    left, width = page.place((block[0], 1))[0] - pitch / 2, pitch * len(block)
    tile, fill = page.pattern(f"{page.grid} columns {block}", width, page.scale, x=left)
    texts = _texts(tile, _SIZE * page.scale, "end")
    for column in block:
        x, y = _baseline(page, column, 1)
        add(texts, "text", _first_half(page, column), x=x - left, y=y)
    # It stops short of the half hexes at the foot of the map.
    height = page.scale * page.scene["size"][1]
    add(parent, "rect", x=left, width=width, height=height, fill=fill)


def _draw_rows(page: Page, parent: Element, block: range) -> None:
    """Odd columns of hexes sit lower, so the tile is two columns wide, and half a cell taller."""
    pitch = _pitch(page)
    left, top = page.place((1, 1))[0] - pitch / 2, (block[0] - 1) * page.scale
    height = (len(block) + 0.5) * page.scale
    tile, fill = page.pattern(f"{page.grid} rows {block}", 2 * pitch, height, x=left, y=top)
    texts = _texts(tile, _SIZE * page.scale, "start")
    for row in block:
        for column in (1, 2):
            x, y = _baseline(page, column, row)
            add(texts, "text", _second_half(page, row), x=x - left, y=y - top)
    width = pitch * page.scene["size"][0]
    add(parent, "rect", x=left, y=top, width=width, height=height, fill=fill)


def _pitch(page: Page) -> float:
    return page.place((3, 1))[0] - page.place((2, 1))[0]


def _baseline(page: Page, column: int, row: int) -> tuple[float, float]:
    x, y = page.place((column, row))
    return x, y - _ABOVE_THE_MIDDLE * page.scale


def _texts(parent: Element, size: float, anchor: str) -> Element:
    return add(
        parent, "g", font_family="sans-serif", font_size=size, fill=_COLOUR, text_anchor=anchor
    )
