"""Refusing an impossible position, whether a scenario, a correction or a save gives it."""

import re

from orlop import InputError
from orlop.geometry.open_table.checks import check_piece, check_table
from orlop.kit import NOT_NEGATIVE, Bounds, check_links, check_number, check_numbers, listing
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import MOUNTS
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship

_MANOEUVRE = re.compile(r"([FPS]|T[PS])[0-9]{1,4}")
_FAULTS = ("jammed", "shuttered", "wrecked")
_COUNTS = (
    *("full_stack", "flooding", "machinery_hits", "lasting_machinery_hits", "pilot_house_damage"),
    *("turns_without_pilot", "attempts_to_refloat", "turns_on_fire"),
)


def check(battle: Battle) -> None:
    check_table(battle)
    for ship in battle.units.values():
        check_piece(battle, ship, ship.in_action)
        check_numbers(ship, _bounds_for(ship))
        check_links(battle, ship, "locked_with")
        _check_guns(battle, ship)
        if not all(map(_MANOEUVRE.fullmatch, ship.course)):
            raise InputError(
                f"{ship.name}'s 'course' must be a list of manoeuvres, such as [F6, P3] or [TS30]."
            )


def _bounds_for(ship: Ship) -> dict[str, Bounds]:
    return {
        "full_hull": (1, None),
        "full_flotation": (1, None),
        **dict.fromkeys(_COUNTS, NOT_NEGATIVE),
        "hull": (0, ship.full_hull),
        "flotation": (0, ship.full_flotation),
        "stack": (0, ship.full_stack),
    }


def _check_guns(battle: Battle, ship: Ship) -> None:
    for gun in ship.guns:
        check_number(ship.name, "reloading", gun.reloading, NOT_NEGATIVE)
        if gun.fault and gun.fault not in _FAULTS:
            raise InputError(
                f"A 'fault' in {ship.name}'s 'guns' must be empty, {listing(_FAULTS, 'or')}."
            )
        if (turret := MOUNTS.of(battle)[gun.mount].turret) and turret not in ship.turrets:
            raise InputError(f"{ship.name}'s 'turrets' must include {turret}, which holds a gun.")
