"""A picture of a game as shapes, for any front end to draw.

A position is `(column, row)`, counted from 1 at the top left. A heading is in degrees clockwise
from the top. A colour is `#rrggbb`.
"""

from attrs import frozen

Position = tuple[float, float]


@frozen
class Patch:
    """Terrain on one cell. The glyph tells it apart without colour."""

    at: Position
    label: str
    glyph: str
    colour: str


@frozen
class Border:
    """Something about a whole edge of the map, which `heading` points at."""

    heading: float
    label: str
    colour: str


@frozen
class Counter:
    unit: str
    side: str
    at: Position
    heading: float | None
    status: str = ""
    place: str = ""
    """Its position as the game writes it, if that is not column and row."""


@frozen
class Flow:
    """A direction that holds over the whole map."""

    label: str
    heading: float


@frozen
class Gauge:
    label: str
    now: int
    full: int


@frozen
class Card:
    """A unit's record."""

    unit: str
    side: str
    title: str
    subtitle: str
    gauges: tuple[Gauge, ...] = ()
    notes: tuple[str, ...] = ()
    active: bool = True


@frozen
class Scene:
    grid: str
    """`squares`, or `hexes`, which are flat-topped with odd columns half a hex lower."""
    size: tuple[int, int]
    patches: tuple[Patch, ...] = ()
    borders: tuple[Border, ...] = ()
    counters: tuple[Counter, ...] = ()
    flows: tuple[Flow, ...] = ()
    cards: tuple[Card, ...] = ()


@frozen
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
