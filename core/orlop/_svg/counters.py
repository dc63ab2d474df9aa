"""Units on the map. Sides differ in shade and emblem as well as in colour."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from orlop._svg.page import INK, PAPER, Page, add, numbers
from orlop._svg.scene_data import FigureData, StrokeData

_TOKEN: list[StrokeData] = [
    {"path": "M0-36A36 36 0 1 0 0 36A36 36 0 1 0 0-36Z", "part": "body"},
    {"path": "M0-18A18 18 0 1 0 0 18A18 18 0 1 0 0-18Z", "part": "trim"},
]
_PLAIN_FIGURE: FigureData = {"figure": "", "size": (2, 2), "heading": 0}
_POINTER: StrokeData = {"path": "M-12-34L0-50 12-34Z", "part": "body"}
PRINTED_CELL = 2.5
"""The centimetres across a counter that is cut out for a game on a grid."""
_LONGEST_NAME = 18
_NAME_THAT_FITS_A_CELL = 9


class _Livery(NamedTuple):
    emblem: str
    name: str
    body: str
    deck: str
    trim: str


_LIVERIES = (
    _Livery("\u25cf", "#17457f", "#17457f", "#6f93c0", "#fffdf5"),
    _Livery("\u25b2", "#a3231a", "#f6e3b4", "#e2bd77", "#b7352a"),
    _Livery("\u25a0", "#1f6136", "#1f6136", "#7db08d", "#f2cc60"),
    _Livery("\u25c6", "#6b4a00", "#f2cc60", "#fffdf5", "#4a3a12"),
)


def draw_counters(page: Page) -> None:
    scene = page.scene
    layer = add(page.root, "g", class_="counters")
    cards = {card["unit"]: card for card in scene["cards"]}
    stacks = Counter(tuple(counter["at"]) for counter in scene["counters"])
    drawn: defaultdict[tuple[float, ...], int] = defaultdict(int)
    for counter in scene["counters"]:
        at, card = tuple(counter["at"]), cards.get(counter["unit"])
        # Units that share a place stand abreast, so that each can be seen and picked.
        shift = drawn[at] - (stacks[at] - 1) / 2
        x, y = page.place(at)
        x += shift * min(page.scale * 0.45, page.scale / stacks[at])
        group = add(layer, "g", transform=f"translate({numbers(x, y)})", data_unit=counter["unit"])
        if card and not card["active"]:
            group.set("opacity", "0.55")
        name = card["title"] if card else counter["unit"]
        add(group, "title", ", ".join(filter(None, [name, counter["side"], counter["status"]])))
        livery = _LIVERIES[scene["liveries"][counter["side"]]]
        _draw_figure(page, group, counter, livery)
        _draw_name(page, group, counter, livery, name, drawn[at])
        drawn[at] += 1


def draw_cut_outs(page: Page) -> Iterator[Element]:
    scene = page.scene
    counters = {counter["unit"]: counter for counter in scene["counters"]}
    centimetres = 1 if page.grid == "table" else PRINTED_CELL
    for card in scene["cards"]:
        # A ruleset need not say how one that is off the map looks.
        counter = counters.get(card["unit"]) or _PLAIN_FIGURE
        size = counter["size"] if page.grid == "table" else (1, 1)
        length, width = (side * page.scale for side in size)
        livery = _LIVERIES[scene["liveries"][card["side"]]]
        box = numbers(-width / 2, -length / 2, width, length)
        paper = {"width": f"{size[1] * centimetres:g}cm", "height": f"{size[0] * centimetres:g}cm"}
        picture = Element("svg", paper, viewBox=box)
        name = f"{livery.emblem} {card['title']}"
        letters = min(width / 8, length / 10, 1.8 * length / len(name))
        shrunk = f"translate({numbers(width / 12, 0)}) scale({min(0.9, 1.2 * width / length):.2f})"
        _draw_silhouette(
            page,
            add(picture, "g", transform=shrunk),
            {"figure": counter["figure"], "heading": counter["heading"], "size": size},
            livery,
        )
        spine = f"translate({numbers(width / 7 - width / 2, 0)}) rotate(-90)"
        add(
            picture,
            "text",
            name,
            transform=spine,
            font_size=letters,
            text_anchor="middle",
            fill=livery.name,
        )
        yield picture


def _draw_figure(page: Page, group: Element, counter: FigureData, livery: _Livery) -> None:
    length, width = (side * page.scale for side in counter["size"])
    turned = add(group, "g", class_="figure", transform=f"rotate({counter['heading'] or 0})")
    base = {"x": -width / 2, "y": -length / 2, "width": width, "height": length}
    if page.grid == "table":
        add(
            turned,
            "rect",
            fill=PAPER,
            fill_opacity=0.45,
            stroke=livery.name,
            stroke_width=0.8,
            **base,
        )
    _draw_silhouette(page, turned, counter, livery)


def _draw_silhouette(page: Page, parent: Element, counter: FigureData, livery: _Livery) -> None:
    length = counter["size"][0] * page.scale
    figure = add(parent, "g", transform=f"scale({length / 100:.3g})", stroke=INK, stroke_width=1.6)
    token = _TOKEN if counter["heading"] is None else [_POINTER, *_TOKEN]
    for stroke in page.scene["silhouettes"].get(counter["figure"], token):
        fill = {"body": livery.body, "deck": livery.deck, "trim": livery.trim, "ink": INK}
        add(figure, "path", d=stroke["path"], fill=fill.get(stroke["part"], "none"))


def _draw_name(
    page: Page, group: Element, counter: FigureData, livery: _Livery, name: str, row: int
) -> None:
    if len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME - 1] + "\u2026"
    size = 11 if page.grid == "table" else 9.5
    (length, width), angle = counter["size"], math.radians(counter["heading"] or 0)
    depth = abs(length * math.cos(angle)) + abs(width * math.sin(angle))
    label = add(
        group,
        "text",
        f"{livery.emblem} {name}",
        class_="name",
        y=min(depth * page.scale / 2 + size, length * page.scale / 2 + 8) + size * row,
        font_size=size,
        font_style="italic",
        fill=livery.name,
        stroke=PAPER,
        stroke_width=2.5,
        stroke_opacity=0.8,
        paint_order="stroke",
    )
    if page.grid != "table" and len(name) > _NAME_THAT_FITS_A_CELL:
        label.attrib |= {"textLength": str(page.scale - 2), "lengthAdjust": "spacingAndGlyphs"}
