"""The words that the family gives every member. A member's own `api` takes them all in."""

from orlop_rulesets.age_of_sail.marks import (
    clear_marks,
    in_area,
    mark_area,
    markers_called,
    place_marker,
    remove_marker,
)
from orlop_rulesets.age_of_sail.spots import spot_at
from orlop_rulesets.age_of_sail.words import accuracy, attacked, pace, why_not_attack

__all__ = [
    "accuracy",
    "attacked",
    "clear_marks",
    "in_area",
    "mark_area",
    "markers_called",
    "pace",
    "place_marker",
    "remove_marker",
    "spot_at",
    "why_not_attack",
]
