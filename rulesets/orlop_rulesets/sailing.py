"""An old import path. The names are now in `orlop_rulesets.age_of_sail`."""

from orlop_rulesets.age_of_sail import POINTS_OF_SAIL, PointOfSail

__all__ = ["POINTS_OF_SAIL", "PointOfSail"]
