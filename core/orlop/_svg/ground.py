"""Everything under the units: the frame, the grid, terrain, and what flows over the map."""

import colorsys
import math
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from orlop._svg.cell_names import draw_cell_names
from orlop._svg.page import INK, MARGIN, PAPER, Page, add, numbers, outline
from orlop._svg.scene_data import MarkData, TerrainData

_OPEN = "#d5e6e2"
_RULING = "#7f9fa3"
_BAND = 6
_TABLE_RULING = 10
_MOST_NUMBERS = 200
_CORNERS = ((0.28, -0.16), (-0.28, -0.16), (0.28, 0.4), (-0.28, 0.4))
"""Where the glyphs of a cell's marks stand, in cells from its middle."""


def draw_ground(page: Page) -> None:
    ground = add(page.root, "g", class_="ground")
    whole = {"width": page.width, "height": page.height}
    paper = {name: length + 2 * MARGIN for name, length in whole.items()}
    add(ground, "rect", x=-MARGIN, y=-MARGIN, fill=PAPER, **paper)
    add(ground, "rect", fill=_OPEN, **whole)
    inside = add(ground, "svg", **whole)  # It clips what is drawn in it.
    _draw_rose(page, inside)
    _draw_terrain(page, inside)
    add(inside, "rect", fill=_ruling(page), **whole)
    draw_cell_names(page, inside)
    for index, flow in enumerate(page.scene["flows"]):
        add(
            inside,
            "rect",
            fill=_arrows(page, flow["heading"], index),
            pointer_events="none",
            **whole,
        )
    if page.grid == "table":
        _draw_marks_on_table(page, ground)
    else:
        _draw_marks_in_cells(page, ground)
    _draw_frame(page, ground)
    _draw_borders(page, ground)


def _draw_marks_on_table(page: Page, parent: Element) -> None:
    for mark in page.scene["marks"]:
        x, y = page.place(mark["at"])
        glyph = add(parent, "text", mark["glyph"], x=x, y=y + 6, font_size=18, fill=INK)
        add(glyph, "title", mark["label"])


def _draw_marks_in_cells(page: Page, parent: Element) -> None:
    """A mark tints its cell and keeps to a corner, so that terrain and units still show."""
    by_cell: dict[tuple[float, ...], list[MarkData]] = {}
    for mark in page.scene["marks"]:
        by_cell.setdefault(tuple(mark["at"]), []).append(mark)
    for cell, marks in by_cell.items():
        group = add(parent, "g", class_="mark", fill=INK, font_size=page.scale * 0.27)
        add(group, "title", ", ".join(dict.fromkeys(mark["label"] for mark in marks)))
        add(group, "path", d=page.cell(cell), opacity=0.16)
        x, y = page.place(cell)
        glyphs = dict.fromkeys(mark["glyph"] for mark in marks)
        for glyph, (across, down) in zip(glyphs, _CORNERS, strict=False):
            add(group, "text", glyph, x=x + across * page.scale, y=y + down * page.scale)


def _draw_rose(page: Page, parent: Element) -> None:
    reach = min(page.width, page.height, 1200) / 9
    place = f"translate({numbers(page.width - 1.5 * reach, 1.6 * reach)})"
    rose = add(parent, "g", transform=place, stroke=_RULING, fill="none", opacity=0.55)
    far = page.width + page.height
    angles = (math.radians(22.5 * point) for point in range(16))
    rays = "".join(f"M0 0L{numbers(far * math.sin(a), far * math.cos(a))}" for a in angles)
    add(rose, "path", d=rays, stroke_width=0.6, opacity=0.7)
    for radius in (0.62, 0.68):
        add(rose, "circle", r=reach * radius)
    for heading in (45, 135, 225, 315, 0, 90, 180, 270):
        long = reach * (0.6 if heading % 90 else 1)
        for side, fill in ((1, _RULING), (-1, PAPER)):
            half = outline([(0, 0), (side * reach / 9, -reach / 9), (0, -long)])
            add(rose, "path", d=half, fill=fill, transform=f"rotate({heading})")
    add(rose, "text", "N", y=-1.08 * reach, font_size=reach / 4, fill=_RULING, stroke="none")


def _draw_terrain(page: Page, parent: Element) -> None:
    for kind, shape, edge in _terrain(page):
        tile, texture = page.pattern(kind["glyph"], 30, 30)
        for x, y in ((7, 12), (22, 27)):
            add(tile, "text", kind["glyph"], x=x, y=y, font_size=11, fill=INK, opacity=0.45)
        add(parent, "path", d=shape, fill=_pale(kind["colour"]), stroke=_RULING, stroke_width=edge)
        add(add(parent, "path", d=shape, fill=texture), "title", kind["label"])


def _pale(colour: str) -> str:
    """A pale colour of the same hue."""
    hue, _, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    pale = colorsys.hls_to_rgb(hue, 0.76, min(saturation * 1.2, 0.45))
    return "#" + bytes(round(part * 255) for part in pale).hex()


def _terrain(page: Page) -> Iterator[tuple[TerrainData, str, float]]:
    kinds = {patch["label"]: patch for patch in page.scene["patches"]}
    for label, kind in kinds.items():
        cells = (page.cell(each["at"]) for each in page.scene["patches"] if each["label"] == label)
        yield kind, "".join(cells), 0
    for area in page.scene["areas"]:
        yield area, outline(list(map(page.place, area["outline"]))), 1.5


def _ruling(page: Page) -> str:
    pitch = page.scale * (_TABLE_RULING if page.grid == "table" else 1)
    if page.grid == "hexes":
        width = pitch * math.sqrt(3)
        lines = "".join(page.cell((x, y)) for x in (0, 1, 2) for y in (0, 1, 2))
    else:
        width, lines = pitch, outline([(0, 0), (pitch, 0), (pitch, pitch), (0, pitch)])
    tile, fill = page.pattern(page.grid, width, pitch)
    add(tile, "path", d=lines, fill="none", stroke=_RULING, stroke_width=0.8, opacity=0.7)
    return fill


def _arrows(page: Page, heading: float, index: int) -> str:
    """Feathered for the first flow, and wavy for any other."""
    tile, fill = page.pattern(f"flow {heading} {index}", 180, 180)
    shaft = "M0 16q5-4 0-8t0-8 0-8v-8" if index else "M0 16V-16M0 16l4 4M0 11l4 4M0 6l4 4"
    place = f"translate({numbers(60 + index * 60 % 120, 60 + index * 60 % 120)}) rotate({heading})"
    add(
        tile,
        "path",
        d=shaft + "M-4-10L0-16 4-10",
        transform=place,
        fill="none",
        stroke="#4d7780",
        opacity=0.6,
        stroke_width=1.2,
    )
    return fill


def _draw_frame(page: Page, parent: Element) -> None:
    step = _TABLE_RULING if page.grid == "table" else 1
    for gap, weight, dashes in (
        (0, 1, 0),
        (_BAND, 1, 0),
        (_BAND / 2, _BAND, step * page.scale / 2),
        (MARGIN - 8, 2, 0),
    ):
        near, right, bottom = -gap, page.width + gap, page.height + gap
        box = outline([(near, near), (right, near), (right, bottom), (near, bottom)])
        add(
            parent,
            "path",
            d=box,
            fill="none",
            stroke=INK,
            stroke_width=weight,
            stroke_dasharray=dashes or "none",
            stroke_linejoin="miter",
        )
    figures = add(parent, "g", class_="numbers", font_size=14, fill=INK)
    for axis, size in enumerate(page.scene["size"]):
        every = step * math.ceil(size / step / _MOST_NUMBERS)
        for number in range(every, int(size) + 1, every):
            x, y = page.place((0, number) if axis else (number, 0))
            add(figures, "text", str(number), x=-21 if axis else x, y=y + 5 if axis else -15)


def _draw_borders(page: Page, parent: Element) -> None:
    for border in page.scene["borders"]:
        quarter = round(border["heading"] / 90) % 4
        along, out = (page.height, page.width) if quarter % 2 else (page.width, page.height)
        place = f"translate({numbers(page.width / 2, page.height / 2)}) rotate({90 * quarter})"
        edge = add(parent, "g", transform=place, fill=border["colour"])
        add(edge, "rect", x=-along / 2, y=-out / 2, width=along, height=9, opacity=0.75)
        upright, y = ("rotate(180)", out / 2 - 16) if quarter == 2 else ("rotate(0)", -out / 2 + 25)
        add(
            edge,
            "text",
            border["label"],
            y=y,
            transform=upright,
            font_size=15,
            font_style="italic",
            fill=INK,
        )
