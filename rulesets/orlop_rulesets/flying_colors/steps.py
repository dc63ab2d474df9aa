"""The steps of a move: where each leads, and what it costs."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from orlop.geometry import hexes
from orlop.kit import Names
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.condition import counter_of
from orlop_rulesets.flying_colors.model import ATTITUDES, Battle, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary

STEPS = ("ahead", "port", "starboard", "slip-port", "slip-starboard", "back")
TURNS = {"port": -1, "starboard": 1}
Step = Annotated[str, Names("step", STEPS)]
vocabulary.name_kinds(Step)

_ABACK = ATTITUDES.index("aback")


class Move(NamedTuple):
    cost: int
    at: str
    heading: int


class Handling(NamedTuple):
    """All that a ship's steps depend on, apart from where she is and what rules forbid."""

    wind: int
    rowing: bool
    slipping: int
    backing: int
    turning: tuple[int, ...]
    """The cost of a turn to running, to reaching and to beating."""


def handling_of(battle: Battle, ship: Ship) -> Handling:
    return Handling(
        battle.wind,
        counter_of(battle, ship).galley,
        figure(battle, "side-slip"),
        figure(battle, "backing"),
        tuple(figure(battle, f"turn-to-{attitude}") for attitude in ATTITUDES[:_ABACK]),
    )


def next_steps(
    handling: Handling, at: str, heading: int, points: int, taken: Sequence[str]
) -> dict[str, Move]:
    """The steps that she has the points for, after those `taken`. She turns once in a hex."""
    wind = handling.wind
    if hexes.points_between(heading, wind) == _ABACK and not handling.rowing:
        return {}
    last = taken[-1] if taken else ""
    found = {"ahead": Move(1, hexes.stepped(at, heading), heading)}
    if next((step for step in reversed(taken) if step != "back"), "") not in TURNS:
        for side, swing in TURNS.items():
            new = hexes.turned(heading, swing)
            found[side] = Move(_turn_cost(handling, new, points), at, new)
    for side, swing in TURNS.items():
        across = hexes.turned(heading, swing)
        if not last.startswith("slip") and hexes.points_between(across, wind) != _ABACK:
            found[f"slip-{side}"] = Move(handling.slipping, hexes.stepped(at, across), heading)
    if last != "back":
        found["back"] = Move(handling.backing, at, heading)
    return {step: move for step, move in found.items() if move.cost <= points}


def _turn_cost(handling: Handling, heading: int, points: int) -> int:
    if handling.rowing:
        return 1
    attitude = hexes.points_between(heading, handling.wind)
    # Going into the wind ends her move.
    return points if attitude == _ABACK else handling.turning[attitude]
