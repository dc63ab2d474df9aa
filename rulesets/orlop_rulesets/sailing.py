"""What sailing games share."""

from typing import Annotated

from orlop.kit import Names

POINTS_OF_SAIL = ("close-hauled", "reaching", "running")
"""From facing into the wind to facing away from it."""

PointOfSail = Annotated[str, Names("point_of_sail", POINTS_OF_SAIL)]
