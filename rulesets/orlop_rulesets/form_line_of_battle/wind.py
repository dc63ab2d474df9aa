"""How a ship lies to the wind, and what she can steer."""

from orlop.geometry.open_table.plane import turn_between
from orlop.kit import Rulebook
from orlop_rulesets.form_line_of_battle.catalogues import ATTITUDES, rig
from orlop_rulesets.form_line_of_battle.model import RIGS, AttitudeId, Battle, Ship
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary


def attitudes_by_degree(rules: Rulebook) -> list[str]:
    """The attitude at each degree off the wind."""
    rows = sorted(ATTITUDES.under(rules).values(), key=lambda row: row.begins)
    return [
        next((row for row in reversed(rows) if row.begins <= degrees), rows[0]).id
        for degrees in range(181)
    ]


@vocabulary.setter("wind")
def _set_wind(battle: Battle, heading: int) -> None:
    battle.wind = heading % 360


@vocabulary.query
def attitude_on(battle: Battle, heading: int) -> AttitudeId:
    """How a ship on this heading would lie to the wind."""
    return battle.rules.derive(attitudes_by_degree)[abs(turn_between(battle.wind, heading))]


@vocabulary.field
def attitude(battle: Battle, ship: Ship) -> AttitudeId:
    """How she lies to the wind."""
    return attitude_on(battle, ship.heading)


@vocabulary.query
def attitudes_through(battle: Battle, ship: Ship, turn: int) -> list[AttitudeId]:
    """The attitudes that a turn would take her through, with those that it begins and ends in."""
    chart, start = battle.rules.derive(attitudes_by_degree), ship.heading - battle.wind
    step = 1 if turn > 0 else -1
    swept = range(start, start + step * (min(abs(turn), 360) + 1), step)
    return list(dict.fromkeys([chart[180 - abs(degrees % 360 - 180)] for degrees in swept]))


@vocabulary.query
def turn_to(battle: Battle, ship: Ship, heading: int) -> int:
    """The shorter turn that brings her to a heading. To starboard is positive."""
    return turn_between(ship.heading, heading)


@vocabulary.permission("steer")
def why_not_steer(battle: Battle, ship: Ship, attitude: AttitudeId) -> str | None:
    """Holding a course in an attitude, or turning through it without tacking. A ship that lies in
    such an attitude tries to fall off from it.
    """
    if rig(battle, ship) in ATTITUDES.of(battle)[attitude].rigs:
        return None
    return "she cannot lie so near the wind, and must tack to pass through it"


def _room_by_rig(rules: Rulebook) -> dict[str, list[int]]:
    """For each degree clockwise from the wind, how far a rig can then turn to starboard."""
    rows, chart = ATTITUDES.under(rules), rules.derive(attitudes_by_degree)
    rooms = {}
    for each in RIGS:
        room = [360] * 720
        for degrees in reversed(range(719)):
            steers = each in rows[chart[abs(turn_between(0, degrees))]].rigs
            room[degrees] = room[degrees + 1] + 1 if steers else -1
        rooms[each] = room[:360]
    return rooms


def room_to_steer(battle: Battle, ship: Ship) -> tuple[int, int]:
    """The degrees that the wind chart alone lets her turn, to port and to starboard."""
    room, off = battle.rules.derive(_room_by_rig)[rig(battle, ship)], ship.heading - battle.wind
    return room[-off % 360], room[off % 360]


def can_steer(battle: Battle, ship: Ship, heading: int) -> bool:
    return why_not_steer(battle, ship, attitude_on(battle, heading)) is None


def nearest_course(battle: Battle, ship: Ship, heading: int) -> int:
    """A heading, or if she cannot steer it, the closest that she can lie on that tack."""
    if can_steer(battle, ship, heading):
        return heading % 360
    tack = 1 if turn_between(battle.wind, heading) >= 0 else -1
    rows = ATTITUDES.of(battle).values()
    open_to_her = (row.begins for row in rows if why_not_steer(battle, ship, row.id) is None)
    return (battle.wind + tack * min(open_to_her, default=180)) % 360
