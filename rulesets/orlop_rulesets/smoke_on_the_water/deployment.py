"""Before the first turn: the sides take turns to place a ship, each at its own end."""

from functools import partial

from orlop import Decision, InputError
from orlop.geometry.open_table.plane import Point, Pose, distance
from orlop.kit import Preview, Question
from orlop_rulesets.age_of_sail import allowed, open_table
from orlop_rulesets.smoke_on_the_water import wording
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.reports import movement as reports
from orlop_rulesets.smoke_on_the_water.terrain import lies_clear
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

_FROM_THE_EDGE = (15, 35)
_PLACES_ACROSS = 11


def _inward(battle: Battle, ship: Ship) -> int:
    return 90 if ship.side == battle.sides[0] else 270


def _preview(battle: Battle, decision: Decision, place: dict[str, int]) -> Preview:
    at = place["across"], place["down"]
    heading = _inward(battle, battle.units[str(decision.unit)])
    return Preview(f"{at[0]:g} cm across and {at[1]:g} down", (at,), heading)


PLACE = Question(
    "place", "Where does {unit} begin?", _preview, about=wording.ABOUT_QUESTIONS["place"]
)


@vocabulary.permission("place")
def why_not_place(battle: Battle, ship: Ship, at: Point) -> str | None:
    """Setting a ship up at one of the places on offer. If all are forbidden, none is."""
    return None


def set_up(battle: Battle) -> bool:
    """The first side has the left end of the table. A ship that the scenario placed stays put."""
    waiting = [ship for ship in battle.units.values() if _unplaced(ship)]
    if not waiting:
        return False
    unplanned = [entry.side for entry in battle.plan.ships if entry.at is None]
    placed = {
        side: unplanned.count(side) - sum(ship.side == side for ship in waiting)
        for side in battle.sides
    }
    _place(battle, min(waiting, key=lambda ship: placed[ship.side]))
    return True


def _unplaced(ship: Ship) -> bool:
    return ship.status == "fighting" and open_table.awaits_station(ship)


def _place(battle: Battle, ship: Ship) -> None:
    ship.heading = _inward(battle, ship)
    if not (places := _free_places(battle, ship)):
        raise InputError(
            f"There is no clear water for {ship.name} at her side's end. Give her an 'at'.",
            battle.plan.origin.of("ships"),
        )
    places = allowed(places, partial(why_not_place, battle, ship))
    options = [{"across": int(across), "down": int(down)} for across, down in places]
    middle = min(options, key=lambda option: abs(option["down"] - battle.size[1] / 2))
    place = battle.ask(PLACE, ship, options, middle)
    ship.at = places[options.index(place)]
    open_table.take_station(ship)
    reports.station(battle, ship)


def _free_places(battle: Battle, ship: Ship) -> list[Point]:
    width, depth = battle.size
    others = battle.ships_on_table()
    places = (
        (round(inset if ship.heading == 90 else width - inset, 0), round(depth * share, 0))
        for inset in map(float, _FROM_THE_EDGE)
        for share in (step / (_PLACES_ACROSS + 1) for step in range(1, _PLACES_ACROSS + 1))
    )
    return [
        at
        for at in places
        if all(distance(at, other.at) >= ship.base.reach + other.base.reach for other in others)
        and lies_clear(battle, ship, Pose(at, ship.heading))
    ]
