"""The steps of a move: where each leads, and what it costs."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from orlop.geometry import hexes
from orlop.kit import Names, Rulebook
from orlop_rulesets.flying_colors.catalogues import figures
from orlop_rulesets.flying_colors.condition import counter_of
from orlop_rulesets.flying_colors.model import ATTITUDES, Battle, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary

STEPS = ("ahead", "port", "starboard", "slip-port", "slip-starboard", "back")
TURNS = {"port": -1, "starboard": 1}
SLIPS = ("slip-port", "slip-starboard")
Step = Annotated[str, Names("step", STEPS)]
vocabulary.name_kinds(Step)

_ABACK = ATTITUDES.index("aback")


class Move(NamedTuple):
    cost: int
    at: str
    heading: int


class OpenStep(NamedTuple):
    """A step that she could take, from any hex."""

    step: str
    cost: int
    towards: int | None
    """The heading of the hex that it leads to, unless she stays in her own."""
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
    return battle.rules.derive(_handlings)[battle.wind, counter_of(battle, ship).galley]


def _handlings(rules: Rulebook) -> dict[tuple[int, bool], Handling]:
    figure = figures(rules)
    turning = tuple(figure[f"turn-to-{attitude}"] for attitude in ATTITUDES[:_ABACK])
    return {
        (wind, rowing): Handling(wind, rowing, figure["side-slip"], figure["backing"], turning)
        for wind in hexes.HEADINGS
        for rowing in (False, True)
    }


def barred_after(step: str, barred: tuple[str, ...]) -> tuple[str, ...]:
    """The steps that cannot follow this one, given those that could not be taken in its place.

    She turns once in a hex, and neither slips nor backs twice running.
    """
    if step == "back":
        return ("back", *TURNS) if "port" in barred else ("back",)
    return tuple(TURNS) if step in TURNS else SLIPS if step in SLIPS else ()


@lru_cache(maxsize=2**12)
def next_steps(
    handling: Handling, heading: int, points: int, barred: tuple[str, ...]
) -> tuple[OpenStep, ...]:
    """The steps that she has the points for, other than those that are barred."""
    wind = handling.wind
    if hexes.points_between(heading, wind) == _ABACK and not handling.rowing:
        return ()
    found = [OpenStep("ahead", 1, heading, heading)]
    for side, swing in TURNS.items():
        new = hexes.turned(heading, swing)
        found.append(OpenStep(side, _turn_cost(handling, new, points), None, new))
    for side, swing in TURNS.items():
        across = hexes.turned(heading, swing)
        if hexes.points_between(across, wind) != _ABACK:
            found.append(OpenStep(f"slip-{side}", handling.slipping, across, heading))
    found.append(OpenStep("back", handling.backing, None, heading))
    return tuple(each for each in found if each.cost <= points and each.step not in barred)


def _turn_cost(handling: Handling, heading: int, points: int) -> int:
    if handling.rowing:
        return 1
    attitude = hexes.points_between(heading, handling.wind)
    # Going into the wind ends her move.
    return points if attitude == _ABACK else handling.turning[attitude]
