"""What a player that looks ahead can measure, without knowing what the game is about."""

from collections.abc import Callable
from typing import Any

from attrs import frozen


@frozen(kw_only=True)
class Measures:
    """How to tell which units are near each other, and which situations are alike."""

    in_play: Callable[[Any, Any], bool] = lambda board, unit: True
    distance: Callable[[Any, Any, Any], float] = lambda board, one, other: 0.0
    """Between two units in play, where 1 is about as far as they can affect each other."""
    condition: Callable[[Any, Any], float] = lambda board, unit: 1.0
    """From 1, for a unit that is unhurt, down to 0."""
    faces: Callable[[Any, Any, Any], bool] = lambda board, one, other: True
    """Whether the first is turned so that she could attack the other in full."""
    threat: Callable[[Any, Any, Any], float] = lambda board, one, other: 0.0
    """What one attack at their present distance would cost the other's side, on average.

    It is in the units of `Ruleset.standing`, and supposes that the first is ready and facing.
    """
    advantage: Callable[[Any, Any, Any], float] = lambda board, one, other: 0.0
    """What the way they lie promises the first in the rounds to come, in the same units."""
    ration: float = 1
    """Scales how much a captain imagines, for a game in which that is unusually quick or slow."""
