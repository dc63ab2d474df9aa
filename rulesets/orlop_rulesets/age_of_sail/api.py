"""The words that the core and the family give every member. A member's `api` takes them in."""

from orlop.kit import (
    award,
    between_battles,
    end_campaign,
    end_game,
    game_decided,
    game_end,
    game_start,
    round_end,
    round_start,
    why_not_see,
    win,
    win_now,
)
from orlop_rulesets.age_of_sail.defaults import lengths
from orlop_rulesets.age_of_sail.marks import (
    clear_marks,
    in_area,
    mark_area,
    markers_called,
    place_marker,
    remove_marker,
)
from orlop_rulesets.age_of_sail.spots import spot_at
from orlop_rulesets.age_of_sail.words import accuracy, attacked, pace, ship_sunk, why_not_attack

__all__ = [
    "accuracy",
    "attacked",
    "award",
    "between_battles",
    "clear_marks",
    "end_campaign",
    "end_game",
    "game_decided",
    "game_end",
    "game_start",
    "in_area",
    "lengths",
    "mark_area",
    "markers_called",
    "pace",
    "place_marker",
    "remove_marker",
    "round_end",
    "round_start",
    "ship_sunk",
    "spot_at",
    "why_not_attack",
    "why_not_see",
    "win",
    "win_now",
]
