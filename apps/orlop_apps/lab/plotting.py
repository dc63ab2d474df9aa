"""Drawing one small chart as SVG: its axes, marks and words. It knows nothing of games."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from attrs import frozen

Point = tuple[float, float]


class _Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


_WIDTH, _HEIGHT = 420, 230
PLOT = _Box(46, 30, 400, 190)
"""Where the data goes. The rest is for labels."""

_INK, _GREY, _FAINT = "#26323a", "#5c6870", "#d9d5c8"
_LETTER_WIDTH = 7
_LONGEST_LABEL = 20
_MARKERS = {
    "circle": "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z",
    "triangle": "M0-5.5L5 4H-5z",
    "square": "M-4-4H4V4H-4z",
    "diamond": "M0-5.5L5 0 0 5.5-5 0z",
}


class Series(NamedTuple):
    colour: str
    marker: str


class Estimate(NamedTuple):
    middle: float
    low: float
    high: float

    def __str__(self) -> str:
        interval = f" ({self.low:z.1f} to {self.high:z.1f})" if self.low < self.high else ""
        return f"{self.middle:z.1f}{interval}"


@frozen
class Axis:
    """The values from `low` to `high`, laid out from the place `start` to the place `end`."""

    low: float
    high: float
    start: float
    end: float
    ticks: Sequence[float] = ()

    @classmethod
    def covering(
        cls, values: Iterable[float], start: float, end: float, whole: bool = False
    ) -> "Axis":
        """An axis that holds zero and the values, with a few ticks at round numbers."""
        low, *_, high = sorted([0, 0, *values])
        high += high == low
        rough = max((high - low) / 5, 1 if whole else 0.01)
        power = 10 ** math.floor(math.log10(rough))
        step = next(power * each for each in (1, 2, 5, 10) if power * each >= rough)
        ticks = [step * n for n in range(math.floor(low / step), math.ceil(high / step) + 1)]
        return cls(ticks[0], ticks[-1], start, end, ticks)

    @classmethod
    def of_rows(cls, count: int, start: float, end: float) -> "Axis":
        """Even places for 0, 1, 2 and so on."""
        return cls(-0.5, count - 0.5, start, end)

    def at(self, value: float) -> float:
        return self.start + (self.end - self.start) * (value - self.low) / (self.high - self.low)

    def labels(self) -> dict[float, str]:
        return {tick: f"{tick:,g}" for tick in self.ticks}


def shortened(label: str) -> str:
    return label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"


def width_of(label: str) -> float:
    """A fair guess, since the reader's browser chooses the font."""
    return len(label) * _LETTER_WIDTH


class Drawing:
    def __init__(self) -> None:
        self._marks = Element("g")
        self._sentences: list[str] = []

    def svg(self, title: str) -> str:
        root = Element(
            "svg",
            {"font-family": "Georgia, serif", "font-size": "13", "fill": _INK},
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
            role="img",
        )
        SubElement(root, "title").text = _printable(title)
        SubElement(root, "desc").text = _printable(" ".join(self._sentences))
        root.append(self._marks)
        return tostring(root, encoding="unicode")

    def describe(self, sentence: str) -> None:
        """Add to what a screen reader says of the chart."""
        self._sentences.append(sentence)

    def text(
        self, x: float, y: float, words: str, anchor: str = "middle", colour: str = _INK
    ) -> None:
        self._add("text", x=x, y=y, text_anchor=anchor, fill=colour).text = _printable(words)

    def line(self, points: Sequence[Point], series: Series, filled: bool = False) -> None:
        self._path(points, series.colour, 1.6, series.colour if filled else "none")

    def interval(self, one_end: Point, other_end: Point, series: Series) -> None:
        """A level or upright bar, with a cap on each end."""
        dx, dy = (0, 4) if one_end[1] == other_end[1] else (4, 0)
        self.line([one_end, other_end], series)
        for x, y in (one_end, other_end):
            self.line([(x - dx, y - dy), (x + dx, y + dy)], series)

    def marker(self, x: float, y: float, series: Series, hollow: bool = False) -> None:
        self._add(
            "path",
            d=_MARKERS[series.marker],
            transform=f"translate({x:.1f} {y:.1f})",
            fill="white" if hollow else series.colour,
            stroke=series.colour,
            stroke_width=1.6,
        )

    def upright_grid(self, across: Axis) -> None:
        for tick in across.ticks:
            x = across.at(tick)
            self._path([(x, PLOT.top - 16), (x, PLOT.bottom)], _FAINT if tick else _GREY)
        self.labels_below(across, across.labels())

    def level_grid(self, up: Axis, name: str = "") -> None:
        for tick, label in up.labels().items():
            y = up.at(tick)
            self._path([(PLOT.left, y), (PLOT.right, y)], _FAINT if tick else _GREY)
            self.text(PLOT.left - 6, y + 4, label, "end", _GREY)
        if name:
            self.text(2, PLOT.top - 14, name, "start", _GREY)

    def labels_below(self, across: Axis, labels: Mapping[float, str], name: str = "") -> None:
        """Where they would not all fit, every second or third is left out."""
        needed = len(labels) * (max(map(width_of, labels.values())) + _LETTER_WIDTH)
        for value in list(labels)[:: math.ceil(needed / (across.end - across.start))]:
            self.text(across.at(value), PLOT.bottom + 16, labels[value], colour=_GREY)
        if name:
            self.text((across.start + across.end) / 2, PLOT.bottom + 34, name, colour=_GREY)

    def legend(self, named: Mapping[str, Series], markers: bool = True) -> None:
        x = PLOT.right
        for name, series in reversed(list(named.items())):
            x -= width_of(label := shortened(name))
            self.text(x, 16, label, "start")
            self._path([(x - 24, 12), (x - 6, 12)], series.colour, 1.6 if markers else 4)
            if markers:
                self.marker(x - 15, 12, series)
            x -= 34

    def _path(
        self, points: Sequence[Point], colour: str, width: float = 1, fill: str = "none"
    ) -> None:
        corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        self._add("polyline", points=corners, stroke=colour, stroke_width=width, fill=fill)

    def _add(self, tag: str, **attributes: str | float) -> Element:
        written = {
            name.replace("_", "-"): value if isinstance(value, str) else f"{value:.1f}"
            for name, value in attributes.items()
        }
        return SubElement(self._marks, tag, written)


def _printable(text: str) -> str:
    """XML has no way to write a control character."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
