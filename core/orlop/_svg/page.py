"""The page that a scene is drawn on, and where each position falls on it."""

import math
import zlib
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement

from orlop._svg.scene_data import SceneData

INK = "#26323a"
PAPER = "#f5eedb"
MARGIN = 44
_SCALES = {"squares": 60, "hexes": 60, "table": 9}
_HEX_PITCH = math.sqrt(3) / 2
_WIDEST = 760


class Page:
    def __init__(self, scene: SceneData, title: str, printed: bool = False) -> None:
        self.scene, self.printed = scene, printed
        self.grid: str = scene["grid"]
        self.scale = _SCALES[self.grid]
        """How many of the page's units make a cell or a centimetre."""
        across, down = scene["size"]
        if self.grid == "hexes":
            across, down = (across + 1 / 3) * _HEX_PITCH, down + 0.5
        self.width, self.height = across * self.scale, down * self.scale
        whole = self.width + 2 * MARGIN, self.height + 2 * MARGIN
        shrink = min(1, _WIDEST / max(whole))
        self.root = Element("svg", xmlns="http://www.w3.org/2000/svg")
        _set(
            self.root,
            viewBox=numbers(-MARGIN, -MARGIN, *whole),
            width=whole[0] * shrink,
            height=whole[1] * shrink,
            font_family="Georgia, 'DejaVu Serif', serif",
            text_anchor="middle",
            stroke_linejoin="round",
            role="img",
            aria_label=title,
            data_scale=self.scale,
        )
        self._defs = add(self.root, "defs")
        self._patterns: set[str] = set()

    def place(self, at: Sequence[float]) -> tuple[float, float]:
        x, y = at
        if self.grid == "squares":
            x, y = x - 0.5, y - 0.5
        elif self.grid == "hexes":
            x, y = (x - 1 / 3) * _HEX_PITCH, y - 0.5 + x % 2 / 2
        return x * self.scale, y * self.scale

    def cell(self, at: Sequence[float]) -> str:
        """The outline of a square or a hex, as path data."""
        x, y = self.place(at)
        corners, reach, start = (
            (6, 1 / math.sqrt(3), 0) if self.grid == "hexes" else (4, 0.5**0.5, 45)
        )
        angles = (math.radians(start + 360 * corner / corners) for corner in range(corners))
        reach *= self.scale
        return outline([(x + reach * math.cos(a), y + reach * math.sin(a)) for a in angles])

    def pattern(
        self, name: str, width: float, height: float, **more: object
    ) -> tuple[Element, str]:
        """A tile to draw in, and the fill that repeats it. Of two tiles alike, one is used."""
        # Pictures in one page share their ids, so an id follows from what it stands for.
        id = f"tile{zlib.crc32(repr((name, width, height, more)).encode()):x}"
        parent = Element("defs") if id in self._patterns else self._defs
        self._patterns.add(id)
        size = {"width": f"{width:.4f}", "height": f"{height:.4f}"}
        return add(
            parent, "pattern", id=id, patternUnits="userSpaceOnUse", **size, **more
        ), f"url(#{id})"


def add(parent: Element, tag: str, text: str | None = None, /, **attributes: object) -> Element:
    child = SubElement(parent, tag)
    child.text = text
    _set(child, **attributes)
    return child


def numbers(*values: float) -> str:
    return " ".join(f"{round(value, 2):.8g}" for value in values)


def outline(points: Sequence[Sequence[float]]) -> str:
    return "M" + "L".join(numbers(*point) for point in points) + "Z"


def _set(element: Element, **attributes: object) -> None:
    for name, value in attributes.items():
        text = numbers(value) if isinstance(value, float) else str(value)
        element.set(name.rstrip("_").replace("_", "-"), text)
