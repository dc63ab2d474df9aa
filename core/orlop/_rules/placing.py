"""How a game's scenarios put units on the map, so that an editor can write them."""

from collections.abc import Mapping, Sequence

from attrs import Factory, frozen


@frozen
class Placing:
    """Each unit is an entry with a `name`, a `side` and an `at`: a square, a hex or a point."""

    units: str
    """The scenario's key for its list of units."""
    model: str
    """A unit's key for what it is, which names an entry in a table."""
    heading: str = "heading"
    """A unit's key for the way that it faces."""
    headings: Sequence[str | int] = ()
    """The values of that key, evenly spaced clockwise from the top. With none, it is in degrees."""
    either: Sequence[Sequence[str]] = ()
    """Sets of keys that say the same thing in different ways, so that only one can be given."""
    bare: Mapping[str, object] = Factory(dict)
    """The keys that a new scenario starts with. They must include any that are required."""
