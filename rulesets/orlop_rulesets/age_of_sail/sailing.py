"""The three points of sail, for a game that needs no finer chart."""

from typing import Annotated

from orlop.kit import Names

POINTS_OF_SAIL = ("close-hauled", "reaching", "running")
"""From facing into the wind to facing away from it."""

PointOfSail = Annotated[str, Names("point_of_sail", POINTS_OF_SAIL)]
