"""Drawing a map that has no grid, at a scale that fits the units."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich.text import Text

from orlop.geometry.open_table.shapes import holds
from orlop_apps.terminal.legend import GUTTER, OFF_THE_MAP, RIPPLE, SEA, Legend, arrow, map_key

Scene = Mapping[str, Any]
Point = Sequence[float]

_SCALES = (0.25, 0.5, 1, 1.25, 2, 2.5, 4, 5, 10, 20, 25, 50, 100, 250)
"""Centimetres to a row, each of which divides a round number. A column is half as much."""
_KEELS = "\u2502\u2571\u2500\u2572"
_MARGIN = 12
_MAP_SIZE = (76, 26)
_INSET_SIZE = (44, 15)


def draw_table(scene: Scene, legend: Legend, width: int) -> Text:
    """The part of the table that has units on it."""
    centres = [counter["at"] for counter in scene["counters"]] or [(0, 0), scene["size"]]
    around = [
        [min(max(at[axis] + side * _MARGIN, 0), scene["size"][axis]) for axis in (0, 1)]
        for at in centres
        for side in (-1, 1)
    ]
    canvas = _Canvas(scene, around, min(width - GUTTER - 1, _MAP_SIZE[0]), _MAP_SIZE[1])
    canvas.draw_units(legend)
    size = "The table is {:g} by {:g} cm.".format(*scene["size"])
    lines = [*canvas.lines(), Text(" " * GUTTER + size, "dim"), *map_key(scene)]
    return Text("\n", no_wrap=True).join(lines)


def draw_courses(
    scene: Scene, legend: Legend, ends: Sequence[tuple[str, Mapping[str, Any]]]
) -> Text:
    """A close-up with each option's key where it ends, as far as there is room for them."""
    canvas = _Canvas(scene, [at for _, each in ends for at in each["path"]], *_INSET_SIZE)
    canvas.draw_units(legend)
    for key, preview in ends:
        style = "bold #ffb454" if preview["warning"] else "bold white"
        canvas.write(preview["path"][-1], key + arrow(preview["heading"]), style, politely=True)
    return Text("\n", no_wrap=True).join(canvas.lines())


class _Canvas:
    """A grid of characters on which positions in centimetres are drawn."""

    def __init__(self, scene: Scene, interest: Iterable[Point], columns: int, rows: int) -> None:
        across, down = zip(*interest, strict=True)
        self.scene = scene
        needed = max(
            2 * (max(across) - min(across)) / (columns - 6), (max(down) - min(down)) / rows
        )
        self.scale = next((each for each in _SCALES if each >= needed), needed)
        self.columns = range(self._column(min(across)) - 2, self._column(max(across)) + 4)
        self.rows = range(round(min(down) / self.scale), round(max(down) / self.scale) + 1)
        self.ink: dict[tuple[int, int], tuple[str, str]] = {}
        self.worded: set[tuple[int, int]] = set()

    def draw_units(self, legend: Legend) -> None:
        for mark in self.scene["marks"]:
            self.ink[self._place(mark["at"])] = mark["glyph"], "#d8d8c0"
        for counter in self.scene["counters"]:
            self._draw_keel(counter, legend.style(counter))
        for counter in self.scene["counters"]:
            self.write(counter["at"], legend.label(counter), legend.style(counter))

    def write(self, at: Point, words: str, style: str, politely: bool = False) -> None:
        """Words at a point, or just beside it if others are there."""
        column, row = self._place(at)
        for right, lower in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (2, 0), (-2, 0)):
            places = [(column + right + index, row + lower) for index in range(-1, len(words))]
            if row + lower in self.rows and self.worded.isdisjoint(places):
                break
        else:
            if politely:
                return
        for place, letter in zip(places[1:], words, strict=True):
            self.ink[place] = letter, style
        self.worded.update(places)

    def lines(self) -> list[Text]:
        every = next(
            step for step in (1, 2, 5, 10, 20, 50, 100, 500, 5000) if step >= 4 * self.scale
        )
        ruler = ""
        for index, column in enumerate(self.columns):
            if column >= 0 and (across := column * self.scale / 2) % every == 0:
                ruler = f"{ruler:{index}}{across:g}"
        lines = [Text(" " * GUTTER + ruler, "dim")]
        for row in self.rows:
            down = row * self.scale
            line = Text()
            line.append(f"{down:>3g} " if down % every == 0 else " " * GUTTER, "dim")
            for column in self.columns:
                glyph, colour = self._ground((column * self.scale / 2, down), every, column + row)
                letter, style = self.ink.get((column, row), (glyph, RIPPLE))
                line.append(letter, f"{style} on {colour}")
            lines.append(line)
        return lines

    def _ground(self, at: tuple[float, float], every: float, weave: int) -> tuple[str, str]:
        if not all(0 <= at[axis] <= self.scene["size"][axis] for axis in (0, 1)):
            return " ", OFF_THE_MAP
        for area in reversed(self.scene["areas"]):
            if holds(tuple(map(tuple, area["outline"])), at):
                return " " if weave % 2 else area["glyph"], area["colour"]
        return " " if at[0] % every or at[1] % every else "+", SEA[0]

    def _draw_keel(self, counter: Mapping[str, Any], style: str) -> None:
        heading = counter["heading"] or 0
        east, south = math.sin(math.radians(heading)), -math.cos(math.radians(heading))
        (x, y), strokes = counter["at"], math.floor(counter["size"][0] / self.scale)
        for stroke in range(-strokes, strokes + 1):
            along = stroke * self.scale / 2
            place = self._place((x + east * along, y + south * along))
            self.ink[place] = _KEELS[round(heading / 45) % 4], style

    def _column(self, across: float) -> int:
        return round(2 * across / self.scale)

    def _place(self, at: Point) -> tuple[int, int]:
        return self._column(at[0]), round(at[1] / self.scale)
