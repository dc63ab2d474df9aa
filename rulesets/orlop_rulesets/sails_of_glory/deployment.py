"""Before the first turn: placing the ships, and loading their guns."""

from functools import partial
from itertools import product

from orlop import Decision, InputError
from orlop.geometry.open_table.plane import Point, Pose, bearing, distance, turn_between
from orlop.kit import Preview, Question
from orlop_rulesets.age_of_sail import allowed, open_table
from orlop_rulesets.sails_of_glory import reloading, reports
from orlop_rulesets.sails_of_glory.model import ABACK, Battle, Ship
from orlop_rulesets.sails_of_glory.terrain import bad_ground
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary
from orlop_rulesets.sails_of_glory.wind import attitude_on

_HEADINGS = range(0, 360, 30)
_PLACES_EACH_WAY = 6


def _preview_place(battle: Battle, decision: Decision, place: dict[str, float]) -> Preview:
    at = place["across"], place["down"]
    return Preview(f"{at[0]:g} cm across and {at[1]:g} down", (at,))


def _preview_heading(battle: Battle, decision: Decision, heading: int) -> Preview:
    ship = battle.units[str(decision.unit)]
    lie = attitude_on(battle, ship, heading).replace("-", " ")
    return Preview(f"{heading} degrees, {lie}", (ship.at,), heading)


PLACE = Question("place", "Where does {unit} begin?", _preview_place)
HEADING = Question(
    "heading",
    "Which way does {unit} head?",
    _preview_heading,
    about="Degrees count clockwise from the top of the table. A ship that points too near the "
    "wind is taken aback, and will hardly move.",
)


@vocabulary.permission("place")
def why_not_place(battle: Battle, ship: Ship, at: Point) -> str | None:
    """Setting a ship up at one of the places on offer. If all are forbidden, none is."""
    return None


@vocabulary.permission("face")
def why_not_face(battle: Battle, ship: Ship, heading: int) -> str | None:
    """Setting a ship up on one of the headings on offer. If all are forbidden, none is."""
    return None


def set_up(battle: Battle) -> bool:
    """Ships with no place are put in their side's area, in the scenario's order. Then all load."""
    for ship in battle.units.values():
        if ship.status == "afloat" and open_table.awaits_station(ship):
            _place(battle, ship)
            return True
    unsettled = []
    for entry, ship in zip(battle.plan.ships, battle.units.values(), strict=True):
        for broadside in ship.loaded:
            if broadside in entry.loaded:
                reloading.load_with(battle, ship, broadside, entry.loaded[broadside])
            else:
                unsettled.append((ship, broadside))
    reloading.load_in_secret(battle, unsettled)
    return False


def _place(battle: Battle, ship: Ship) -> None:
    if not (places := _free_places(battle, ship)):
        raise InputError(
            f"There is no room for {ship.name} in her side's area. Make it larger.",
            battle.plan.origin.of("areas"),
        )
    places = allowed(places, partial(why_not_place, battle, ship))
    options = [{"across": across, "down": down} for across, down in places]
    (left, top), (right, bottom) = battle.plan.areas[ship.side]
    centre = (left + right) / 2, (top + bottom) / 2
    nearest = min(places, key=lambda at: (distance(at, centre), distance(at, battle.middle)))
    place = battle.ask(PLACE, ship, options, options[places.index(nearest)])
    ship.at, ship.on_table = places[options.index(place)], True
    inward = bearing(ship.at, battle.middle)
    headings = allowed(_HEADINGS, partial(why_not_face, battle, ship))
    default = min(
        headings,
        key=lambda way: (attitude_on(battle, ship, way) == ABACK, abs(turn_between(way, inward))),
    )
    ship.heading = battle.ask(HEADING, ship, headings, default)
    open_table.take_station(ship)
    reports.placed(battle, ship)


def _free_places(battle: Battle, ship: Ship) -> list[Point]:
    """Points spread over her area, at which she can lie on any heading."""
    others = [other for other in battle.units.values() if other.on_table]
    across, down = (_spread(*ends) for ends in zip(*battle.plan.areas[ship.side], strict=True))
    return [
        at
        for at in product(across, down)
        if all(distance(at, other.at) >= ship.base.reach + other.base.reach for other in others)
        and not any(bad_ground(battle, ship, Pose(at, heading)) for heading in _HEADINGS)
    ]


def _spread(one: float, other: float) -> list[float]:
    gaps = _PLACES_EACH_WAY - 1
    return sorted({round(one + (other - one) * step / gaps, 1) for step in range(gaps + 1)})
