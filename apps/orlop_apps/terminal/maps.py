"""Drawing the map in characters. Squares and hexes are drawn here, the rest in `open_table`."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich.text import Text

from orlop_apps.terminal.legend import GUTTER, OFF_THE_MAP, RIPPLE, SEA, Legend, arrow, map_key
from orlop_apps.terminal.open_table import draw_courses, draw_table

Scene = Mapping[str, Any]
Cell = tuple[int, int]

_MARKED = "#2f6f5e"
_MARK = "bold #f2cc60"
_CELL = 3
_MOST_ROWS = 40
_HEX_MARGIN = 3


def draw_map(
    scene: Scene, legend: Legend, width: int, marked: Iterable[Cell] = (), focus: str | None = None
) -> Text:
    """The whole map, or as much around the action as the terminal has room for."""
    if scene["grid"] == "table":
        return draw_table(scene, legend, width)
    cells = [_cell(counter["at"]) for counter in scene["counters"]] or [(1, 1)]
    marked = set(marked)
    if scene["grid"] == "hexes":
        return _draw_hexes(scene, legend, width, cells, focus)
    columns = _window(
        [x for x, _ in marked or cells], scene["size"][0], (width - GUTTER - 1) // _CELL
    )
    rows = _window([y for _, y in marked or cells], scene["size"][1], _MOST_ROWS)
    painter = _Painter(scene, legend, _CELL)
    borders = {border["heading"]: border["colour"] for border in scene["borders"]}

    def border(heading: int, shown: bool, text: str) -> Text:
        colour = borders.get(heading) if shown else None
        return Text(text if colour else " " * len(text), colour or "")

    def band(heading: int, shown: bool, block: str) -> list[Text]:
        line = border(heading, shown, block * _CELL * len(columns))
        return [Text(" " * GUTTER) + line] if line.plain.strip() else []

    lines = [_ruler(columns, _CELL), *band(0, rows[0] == 1, "\u2584")]
    for row in rows:
        line = Text(f"{row:>3}", "dim") + border(270, columns[0] == 1, "\u2590")
        for column in columns:
            line += painter.cell((column, row), marked=(column, row) in marked)
        lines.append(line + border(90, columns[-1] == scene["size"][0], "\u258c"))
    lines += band(180, rows[-1] == scene["size"][1], "\u2580")
    return Text("\n", no_wrap=True).join([*lines, *map_key(scene)])


def _draw_hexes(
    scene: Scene, legend: Legend, width: int, cells: list[Cell], focus: str | None
) -> Text:
    """The part with units in it, or around the one in `focus`. A hex takes two lines."""
    centre = [_cell(each["at"]) for each in scene["counters"] if each["unit"] == focus]

    def span(axis: int, room: int) -> range:
        places = [cell[axis] for cell in cells]
        wanted = max(places) - min(places) + 1 + 2 * _HEX_MARGIN
        interest = [cell[axis] for cell in centre] if wanted > room and centre else places
        return _window(interest, scene["size"][axis], min(wanted, room))

    columns, rows = span(0, (width - GUTTER - 1) // _CELL), span(1, _MOST_ROWS // 2)
    painter = _Painter(scene, legend, _CELL)
    lines = [Text(" " * GUTTER + "".join(f"{column:02} " for column in columns), "dim")]
    for row in rows:
        for lower in (0, 1):
            line = Text(" " * GUTTER if lower else f" {row:02} ", "dim")
            for column in columns:
                # The other half of a hex is blank, in that hex's colour.
                own = column % 2 == lower
                line += painter.cell((column, row if own or lower else row - 1), blank=not own)
            lines.append(line)
    return Text("\n", no_wrap=True).join([*lines, *map_key(scene)])


def draw_inset(scene: Scene, legend: Legend, ends: Sequence[tuple[str, Mapping[str, Any]]]) -> Text:
    """A close-up with each option's key where it ends, and the way it then faces."""
    if scene["grid"] == "table":
        return draw_courses(scene, legend, ends)
    cells = [_cell(step) for _, preview in ends for step in preview["path"]]
    ghosts: dict[Cell, list[Text]] = {}
    for key, preview in ends:
        style = "bold #ffb454" if preview["warning"] else "bold white"
        ghosts.setdefault(_cell(preview["path"][-1]), []).append(
            Text(key + arrow(preview["heading"]), style)
        )
    columns = range(min(x for x, _ in cells), max(x for x, _ in cells) + 1)
    painter = _Painter(scene, legend, 0)
    painter.width = 1 + max(len(painter.contents(cell, ghosts.get(cell, []))) for cell in cells)
    lines = [_ruler(columns, painter.width)]
    for row in range(min(y for _, y in cells), max(y for _, y in cells) + 1):
        line = Text(f"{row:>3} ", "dim")
        for column in columns:
            line += painter.cell((column, row), ghosts.get((column, row), []))
        lines.append(line)
    return Text("\n", no_wrap=True).join(lines)


class _Painter:
    """Works out the characters and the colours for each cell of a map."""

    def __init__(self, scene: Scene, legend: Legend, width: int) -> None:
        self.size = scene["size"]
        self.width = width
        self.legend = legend
        self.patches = {_cell(patch["at"]): patch for patch in scene["patches"]}
        # A cell has room for one mark, so a lone marker wins over the area that it lies in.
        spread = Counter(mark["label"] for mark in scene["marks"])
        widest_first = sorted(scene["marks"], key=lambda mark: -spread[mark["label"]])
        self.marks = {_cell(mark["at"]): mark["glyph"] for mark in widest_first}
        self.counters: dict[Cell, list[Mapping[str, Any]]] = {}
        for counter in sorted(scene["counters"], key=lambda each: each["status"] == "captured"):
            self.counters.setdefault(_cell(counter["at"]), []).append(counter)

    def contents(self, cell: Cell, ghosts: Sequence[Text]) -> Text:
        here = self.counters.get(cell, [])
        marks = [self._counter(here[0], alone=len(here) == 1)] if here else []
        return Text(" ").join([*marks, *ghosts])

    def cell(
        self, cell: Cell, ghosts: Sequence[Text] = (), marked: bool = False, blank: bool = False
    ) -> Text:
        patch = self.patches.get(cell)
        on_map = 0 < cell[0] <= self.size[0] and 0 < cell[1] <= self.size[1]
        colour = patch["colour"] if patch else SEA[sum(cell) % 2] if on_map else OFF_THE_MAP
        text = Text(" ") if blank else self.contents(cell, ghosts)
        if not text.plain:
            glyph = patch["glyph"] if patch else "+" if marked else "\u00b7" if on_map else " "
            text = Text(glyph, "#d8d8c0" if patch or marked else RIPPLE)
        text.align("center", self.width)
        if cell in self.marks and not blank:
            text = _with_mark(text, self.marks[cell])
        return Text.assemble(text, style=f"not dim on {_MARKED if marked else colour}")

    def _counter(self, counter: Mapping[str, Any], alone: bool) -> Text:
        label = self.legend.label(counter)
        return Text(label if alone else label[: _CELL - 1] + "+", self.legend.style(counter))


def _with_mark(text: Text, glyph: str) -> Text:
    """The glyph goes beside what is in the cell, which is underlined if it leaves no room."""
    if text.plain.endswith(" "):
        return Text.assemble(text[:-1], (glyph, _MARK))
    return Text.assemble(text, style="underline")


def _cell(position: Sequence[float]) -> Cell:
    return round(position[0]), round(position[1])


def _window(interest: list[int], size: int, room: int) -> range:
    room = max(5, room)
    first = max(1, min((min(interest) + max(interest) - room) // 2 + 1, size - room + 1))
    return range(first, min(size, first + room - 1) + 1)


def _ruler(columns: range, width: int) -> Text:
    labels = (str(column if column < 100 else column % 100).center(width) for column in columns)
    return Text(" " * GUTTER + "".join(labels), "dim")
