"""The repair phase: ships flood, and then the crews that were ordered to make repairs try to."""

from orlop_rulesets.smoke_on_the_water import damage, fates
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.reports import crews as reports
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

_GUN_FAULTS = {"jammed": "a jammed gun", "shuttered": "a jammed gun port"}


@vocabulary.value
def repair_chance(battle: Battle, ship: Ship) -> int:
    """The highest roll that mends a gun, a gun port, her rudder or her machinery."""
    return figure(battle, "repair-chance")


@vocabulary.value
def leak_stopping_chance(battle: Battle, ship: Ship) -> int:
    """The highest roll that removes a flooding point. A third of it removes two."""
    return figure(battle, "leak-stopping-chance")


@vocabulary.value
def beyond_repair(battle: Battle, ship: Ship) -> int:
    """The lowest repair roll that finds her damage past mending."""
    return figure(battle, "beyond-repair")


@vocabulary.value
def pumping(battle: Battle, ship: Ship) -> int:
    """The flotation points that she regains in a turn with no flooding."""
    return figure(battle, "pumping")


def needs_repair(ship: Ship) -> bool:
    guns = any(gun.fault in _GUN_FAULTS for gun in ship.guns)
    return guns or _rudder_mendable(ship) or _machinery_mendable(ship)


def _rudder_mendable(ship: Ship) -> bool:
    return ship.rudder is not None and not ship.rudder_ruined


def _machinery_mendable(ship: Ship) -> bool:
    return ship.machinery_hits > ship.lasting_machinery_hits


def _attempt(battle: Battle, ship: Ship, what: str) -> tuple[bool, bool]:
    """Whether the damage is mended, and whether it proves past mending."""
    chance, die = repair_chance(battle, ship), battle.die(ship, "repair")
    hopeless_from = beyond_repair(battle, ship)
    reports.repair(battle, ship, what, chance, hopeless_from, die)
    return die <= chance and die < hopeless_from, die >= hopeless_from


def _make_repairs(battle: Battle, ship: Ship) -> None:
    for gun in [gun for gun in ship.guns if gun.fault in _GUN_FAULTS]:
        mended, hopeless = _attempt(battle, ship, _GUN_FAULTS[gun.fault])
        if mended:
            gun.fault = ""
        elif hopeless:
            damage.wreck_guns(battle, ship, [gun])
    if _rudder_mendable(ship):
        mended, ship.rudder_ruined = _attempt(battle, ship, "the rudder")
        if mended:
            ship.rudder = None
    if _machinery_mendable(ship):
        mended, hopeless = _attempt(battle, ship, "the machinery")
        ship.machinery_hits -= mended
        ship.lasting_machinery_hits += hopeless


def _stop_leaks(battle: Battle, ship: Ship) -> None:
    chance, die = leak_stopping_chance(battle, ship), battle.die(ship, "repair")
    before = ship.flooding
    ship.flooding = max(before - (die <= chance) - (die <= chance // 3), 0)
    reports.stopping_leaks(battle, ship, chance, die, before)


def _flood_or_pump(battle: Battle, ship: Ship) -> None:
    if ship.flooding:
        before, ship.flotation = ship.flotation, max(ship.flotation - ship.flooding, 0)
        reports.flooding(battle, ship, before)
        if ship.flotation == 0:
            fates.sink(battle, ship)
    elif ship.in_action:
        ship.flotation = min(ship.flotation + max(pumping(battle, ship), 0), ship.full_flotation)


def repair_phase(battle: Battle) -> None:
    """Flooding comes first. A ship that is on fire makes no repairs."""
    for ship in battle.ships_on_table():
        _flood_or_pump(battle, ship)
    for ship in battle.ships_in_action():
        if ship.on_fire:
            continue
        if ship.instruction == "repair":
            _make_repairs(battle, ship)
        elif ship.instruction == "stop-leaks":
            _stop_leaks(battle, ship)
