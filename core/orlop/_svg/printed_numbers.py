"""Column and row numbers that can still be read when a large map is shrunk to fit a sheet."""

from orlop._svg.page import INK, MARGIN, Page, add, numbers

_LETTERS_ACROSS_A_SHEET = 70
_SMALLEST_LEGIBLE = 24
"""In the page's units. A map that needs no more than this has legible numbers of its own."""


def draw_printed_numbers(page: Page) -> None:
    """Every fifth number, or fewer, outside the frame of a map on a grid."""
    size = max(page.width, page.height) / _LETTERS_ACROSS_A_SHEET
    if page.grid == "table" or size <= _SMALLEST_LEGIBLE:
        return
    before = MARGIN + 2 * size
    whole = page.width + before + MARGIN, page.height + before + MARGIN
    page.root.set("viewBox", numbers(-before, -before, *whole))
    figures = add(page.root, "g", font_size=size, fill=INK)
    every = 5 * (1 + int(size // (2 * page.scale)))
    across, down = map(int, page.scene["size"])
    for column in range(every, across + 1, every):
        add(figures, "text", str(column), x=page.place((column, 0))[0], y=-MARGIN - size / 3)
    for row in range(every, down + 1, every):
        add(figures, "text", str(row), x=-MARGIN - size, y=page.place((1, row))[1] + size / 3)
