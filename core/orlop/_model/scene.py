"""A picture of a game as shapes, for any front end to draw.

On a grid, a position is `(column, row)`, counted from 1 at the top left, and lengths are in cells.
On an open table, both are in centimetres from the top left. A heading is in degrees clockwise from
the top. A colour is `#rrggbb`.
"""

from collections.abc import Sequence

from attrs import frozen

Position = tuple[float, float]

# The shapes that are made most often have no slots, which halves the time to make a frozen one.

_LIVERIES = ("blue", "red", "green", "yellow")


def liveries(sides: Sequence[str]) -> dict[str, int]:
    """Which of the four colours each side wears. One that is named for a colour gets that."""
    free = [index for index, colour in enumerate(_LIVERIES) if colour not in sides]
    return {
        side: _LIVERIES.index(side) if side in _LIVERIES else free.pop(0) if free else 0
        for side in sides
    }


@frozen
class Stroke:
    """A part of a silhouette, which faces up the page and is 100 long, with its centre at 0, 0."""

    path: str
    """SVG path data."""
    part: str
    """`body`, `deck` or `trim`, which are filled in the side's colours; `ink`; or a `line`."""


@frozen(slots=False)
class Patch:
    """Terrain on one cell. The glyph tells it apart without colour."""

    at: Position
    label: str
    glyph: str
    colour: str


@frozen
class Area:
    """Terrain on an open table."""

    outline: tuple[Position, ...]
    label: str
    glyph: str
    colour: str


@frozen
class Mark:
    """A small thing at one place, which is not a unit."""

    at: Position
    label: str
    glyph: str


@frozen
class Sector:
    """What a unit can reach: the bearings from its heading, clockwise from `first` to `last`."""

    label: str
    first: float
    last: float
    reach: float


@frozen
class Border:
    """Something about a whole edge of the map, which `heading` points at."""

    heading: float
    label: str
    colour: str


@frozen(slots=False)
class Counter:
    """A unit as it is shown on the map."""

    unit: str
    side: str
    at: Position
    heading: float | None
    status: str = ""
    place: str = ""
    """Its position as the game writes it, if that is not column and row."""
    figure: str = ""
    """The name of one of the ruleset's `silhouettes`. With none, it is drawn as a plain token."""
    size: tuple[float, float] = (1, 1)
    """Its length and width."""
    sectors: tuple[Sector, ...] = ()


@frozen(slots=False)
class Flow:
    """A direction that holds over the whole map, and is drawn as arrows across it."""

    label: str
    heading: float


@frozen
class Box:
    """One box of a gauge whose boxes differ, so that it matters which of them are lost."""

    label: str
    """What is printed in it, such as a number."""
    name: str
    lost: bool


@frozen(slots=False)
class Gauge:
    """A quantity on a card: what it is now, and what it is when full."""

    label: str
    now: int
    full: int
    boxes: tuple[Box, ...] = ()


@frozen(slots=False)
class Card:
    """A summary of a unit's state, shown beside the map."""

    unit: str
    side: str
    title: str
    subtitle: str
    gauges: tuple[Gauge, ...] = ()
    notes: tuple[str, ...] = ()
    active: bool = True


@frozen(slots=False)
class Scene:
    grid: str
    """`squares`, `hexes` (flat-topped, with odd columns half a hex lower) or an open `table`."""
    size: tuple[float, float]
    patches: tuple[Patch, ...] = ()
    borders: tuple[Border, ...] = ()
    counters: tuple[Counter, ...] = ()
    flows: tuple[Flow, ...] = ()
    cards: tuple[Card, ...] = ()
    areas: tuple[Area, ...] = ()
    marks: tuple[Mark, ...] = ()


@frozen(slots=False)
class Preview:
    """What an option means, and where on the map it leads."""

    label: str
    path: tuple[Position, ...] = ()
    heading: float | None = None
    warning: str = ""
    family: str = ""
    """Options that differ only in amount share this, and can be listed as one."""
    futile: bool = False
    """Whether it is legal but cannot succeed, so that a front end may tuck it away."""
    target: str | None = None
    """The unit that it is aimed at."""
    about: str = ""
    """A longer explanation than the label."""


@frozen
class Forecast:
    """What is likely to come of an option."""

    text: str = ""
    """A few words, such as "about 3.5 damage"."""
    damage: float | None = None
    """The damage to expect, on average. It is used only to compare one unit's options."""
    loss: str = ""
    """If the option loses the side a unit, or is very likely to: a sentence that says so."""
