"""The game's tables. Their figures, and where each comes from, are in the data files."""

# A table can name only the entries of those that were declared before it.
from orlop_rulesets.smoke_on_the_water.catalogues import (  # noqa: I001
    figures,
    navigation,
    ordnance,
    vessels,
    crews,
)

__all__ = ["crews", "figures", "navigation", "ordnance", "vessels"]
