"""The printout's map in words: its scale, its key, and where each unit is."""

from collections.abc import Iterator
from itertools import product

from orlop import View
from orlop._base import JsonObject
from orlop._svg import PRINTED_CELL

_COMPASS = (
    *("north", "north-east", "east", "south-east"),
    *("south", "south-west", "west", "north-west"),
)
_CELL = f"{10 * PRINTED_CELL:g} mm"


def scale(scene: JsonObject) -> str:
    across, down = scene["size"]
    if scene["grid"] == "table":
        return (
            f"The table is {across:g} cm across and {down:g} cm deep. The numbers along the map's "
            "edges are centimetres from its top left corner."
        )
    return (
        f"The map is {across} {scene['grid']} across and {down} deep, with the columns numbered "
        f"along the top and the rows down the side. For these counters, use {scene['grid']} that "
        f"are at least {_CELL} across."
    )


def counter_size(scene: JsonObject) -> str:
    return "the size of its base" if scene["grid"] == "table" else f"{_CELL} square"


def key_to_map(scene: JsonObject) -> dict[str, str]:
    """For each kind of terrain and of mark, its glyph."""
    things = (*scene["patches"], *scene["areas"], *scene["marks"])
    return {each["label"]: each["glyph"] for each in things}


def terrain_in_words(scene: JsonObject) -> dict[str, list[str]]:
    """On a grid, the cells of each kind of terrain as blocks, for laying it out exactly."""
    cells: dict[str, set[tuple[int, int]]] = {}
    for patch in scene["patches"]:
        cells.setdefault(patch["label"], set()).add(tuple(patch["at"]))
    return {label: list(_blocks(each)) for label, each in cells.items()}


def _blocks(cells: set[tuple[int, int]]) -> Iterator[str]:
    """It takes rectangles out of the cells, each first as deep as it goes and then as wide."""
    while cells:
        right, bottom = left, top = min(cells)
        while (left, bottom + 1) in cells:
            bottom += 1
        rows = range(top, bottom + 1)
        while all((right + 1, row) in cells for row in rows):
            right += 1
        cells -= set(product(range(left, right + 1), rows))
        yield f"{left},{top}" + f" to {right},{bottom}" * ((left, top) != (right, bottom))


def positions(view: View) -> list[JsonObject]:
    scene = view["scene"]
    titles = {card["unit"]: card["title"] for card in scene["cards"]}
    return [
        {
            "unit": counter["unit"],
            "title": titles.get(counter["unit"], counter["unit"]),
            "side": counter["side"],
            "place": counter["place"] or _place(scene["grid"], *counter["at"]),
            "heading": _heading(scene["grid"], counter["heading"]),
        }
        for counter in scene["counters"]
    ]


def _place(grid: str, across: float, down: float) -> str:
    return f"{round(across, 1):g}, {round(down, 1):g}" + " cm" * (grid == "table")


def _heading(grid: str, degrees: float | None) -> str:
    if degrees is None:
        return ""
    return f"{round(degrees)}\u00b0" if grid == "table" else _COMPASS[round(degrees / 45) % 8]
