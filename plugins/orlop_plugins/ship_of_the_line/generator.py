"""The rulebook's six steps for making up a scenario. What it leaves to players is rolled too."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from orlop import InputError, Param
from orlop.geometry.squares import DIRECTIONS, Square, along_edge, rectangle, stepped, turned
from orlop.kit import Brief, Streams, spelt, suggest
from orlop_plugins.ship_of_the_line import plugin
from orlop_plugins.ship_of_the_line.purchasing import Shipyard

T = TypeVar("T")

TILE = 10
SIDES = ("british", "french")

# Each table has a row for each face of a d6.
LOCATIONS = ("coastal",) * 3 + ("deep-sea",) * 2 + ("reefs",)
COASTS = (1, 1, 1, 2, 2, 3)
FEATURES = (
    ("harbours", 1),
    ("harbours", 4),
    ("steep_coasts", 0),
    ("steep_coasts", 0),
    ("estuaries", 1),
    ("estuaries", 4),
)
ISLANDS = {"coastal": (0, 0, 0, 2, 2, 4), "reefs": (2, 2, 2, 4, 4, 8), "deep-sea": (0,) * 6}
POINTS = (20, 20, 20, 50, 50, 100)
OBJECTIVES = ("meeting",) * 3 + ("raid",) * 2 + ("intercept",)

_RULE_FOR_KEY = {
    "coastline": "coastline",
    "harbours": "harbours",
    "estuaries": "estuaries",
    "islands": "islands",
}
_PLACES = {"coastal": "off the coast", "deep-sea": "on the open sea", "reefs": "among the islands"}

STEPS = (
    Param("location", "coastal", choices=tuple(_PLACES), about="The waters to fight in."),
    Param(
        "objective",
        "meeting",
        choices=tuple(dict.fromkeys(OBJECTIVES)),
        about="A meeting is a straight fight, a raid falls on a larger force that is not ready, "
        "and in an intercept one side must cross the map.",
    ),
    Param("points", 20, bounds=(2, 1000), about="What each side can spend on ships."),
)

INTERCEPT = """\
rule intercept:
    title "Intercept"
    about "The {side} win the tactical victory if half their points leave by the {edge} edge."
    for ship-of-the-line
    state game.points_through = 0.0

    on ship_sailed:
        note(ship, direction)

    on ship_drifted:
        note(ship, direction)

    to note(ship, direction):
        if ship.side == "{side}" and ship.status == "escaped" and direction == "{edge}":
            set game.points_through = game.points_through + points(ship)

    wrap judge_tactical_victory:
        let fleet = sum(points(ship) for ship in all_ships where ship.side == "{side}")
        return "{side}" if game.points_through * 2 >= fleet else proceed
"""


class Luck:
    """Each step has its own dice, so settling one leaves the others as they were."""

    def __init__(self, seed: int) -> None:
        self._dice = Streams(f"generator {seed}", {})

    def pick(self, step: str, among: Sequence[T]) -> T:
        return among[self._dice.roll("game", step, len(among), 1)[0] - 1]

    def six(self, step: str) -> bool:
        return self.pick(step, range(1, 7)) == 6

    def some(self, step: str, among: Sequence[T], count: int) -> list[T]:
        left = list(among)
        return [left.pop(self.pick(step, range(len(left)))) for _ in range(count)]


def generate(brief: Brief) -> dict[str, Any]:
    luck = Luck(brief.seed)
    wishes = _read_wishes(brief.wishes)
    sides = list(dict.fromkeys(entry["side"] for entry in brief.forces) or SIDES)
    wind = luck.pick("wind", DIRECTIONS)
    rules = ["strong-winds"] * luck.six("wind speed")
    location = wishes.get("location") or luck.pick("location", LOCATIONS)
    shipyard = Shipyard(brief.registry, plugin.ruleset, luck.pick)
    points = (
        wishes.get("points") or shipyard.stronger_side(brief.forces) or luck.pick("size", POINTS)
    )
    tiles = [1, 1] if points < 50 else [2, 2] if points < 100 else [3, 2]
    size = tiles[0] * TILE, tiles[1] * TILE
    terrain = _terrain(luck, location, size)
    rules += [rule for key, rule in _RULE_FOR_KEY.items() if key in terrain]
    objective = wishes.get("objective") or luck.pick("objective", OBJECTIVES)
    side_a, side_b = luck.some("sides", sides, 2)
    # Whoever must cross the map needs open water to leave by.
    far_edge = luck.pick(
        "edge", [edge for edge in DIRECTIONS if edge not in terrain.get("coastline", ())]
    )
    scenario: dict[str, Any] = {
        "ruleset": plugin.ruleset,
        "title": f"{'An' if objective == 'intercept' else 'A'} {objective} {_PLACES[location]}",
        "about": f"Generated from seed {brief.seed}.",
        "rules": rules,
        "map": {"size": list(size), **terrain},
        "wind": wind,
    }
    budget = dict.fromkeys(sides, points)
    ships = list(brief.forces)
    if objective == "raid":
        budget[side_b] *= 2
        rules.append("readiness")
        scenario["unready_sides"] = [side_b]
        scenario["zones"] = {
            side_a: {"edge": far_edge},
            side_b: {"edge": turned(far_edge, 2), "depth": 4},
        }
        scenario["about"] += f" The {side_a} are to do what harm they can, and get away."
        if not ships and (sites := terrain.get("islands")) and luck.pick("fort", (True, False)):
            ships.append(shipyard.fort(side_b, luck.pick("fort", sites), budget[side_b] // 5))
    elif objective == "intercept":
        flanks = [turned(far_edge, 1), turned(far_edge, -1)]
        scenario["zones"] = {side_a: {"edge": turned(far_edge, 2)}, side_b: {"edge": flanks}}
        scenario["about"] += f" The {side_a} are to leave by the {far_edge} edge."
    if not brief.forces:
        scenario["budget"] = budget
        ships = [ship for side in sides for ship in shipyard.buy(side, budget[side], ships)]
        rules += shipyard.rules_for(ships)
    elif "strong-winds" not in rules:
        scenario["without"] = ["strong-winds"]  # The last battle's weather does not last.
    scenario["ships"] = ships
    if objective == "intercept":
        scenario["special_rules"] = INTERCEPT.format(side=side_a, edge=far_edge)
    return scenario


def _terrain(luck: Luck, location: str, size: tuple[int, int]) -> dict[str, Any]:
    terrain: dict[str, Any] = {}
    if location == "coastal":
        terrain["coastline"] = luck.some("coasts", DIRECTIONS, luck.pick("coasts", COASTS))
    for edge in terrain.get("coastline", ()):
        if luck.six("feature"):
            key, width = luck.pick("feature", FEATURES)
            shore = along_edge(edge, size)[1:-1]
            start = luck.pick("feature", range(len(shore) - width + 1))
            feature = [list(square) for square in shore[start : start + width]] or [edge]
            terrain.setdefault(key, []).extend(feature)
    # Islands and their shallows keep clear of the two squares along each edge, where ships set up.
    inland: list[Square] = rectangle((4, 4), stepped(stepped(size, "west", 3), "north", 3))
    if islands := luck.some("islands", inland, luck.pick("islands", ISLANDS[location])):
        terrain["islands"] = [list(square) for square in sorted(islands)]
    return terrain


def _read_wishes(typed: Mapping[str, str]) -> dict[str, Any]:
    choices = {step.name: step.choices for step in STEPS if step.choices}
    wishes: dict[str, Any] = {}
    for name, value in typed.items():
        step = spelt(name, [*choices, "points"])
        if step is None:
            raise InputError(
                f"The generator has no step '{name}'.{suggest(name, [*choices, 'points'])}"
            )
        if step == "points":
            if not (
                value.isascii() and value.isdigit() and len(value) < 5 and 2 <= int(value) <= 1000
            ):
                raise InputError(
                    f"The points must be a whole number from 2 to 1000, not '{value}'."
                )
            wishes[step] = int(value)
        elif not wishes.setdefault(step, spelt(value, choices[step])):
            raise InputError(f"There is no {step} called '{value}'.{suggest(value, choices[step])}")
    return wishes
