"""An old import path. The name is now in `orlop_rulesets.age_of_sail`."""

from orlop_rulesets.age_of_sail import SILHOUETTES

__all__ = ["SILHOUETTES"]
