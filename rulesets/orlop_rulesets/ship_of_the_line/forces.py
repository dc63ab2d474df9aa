"""What a side's force may be made of: its crews, its officers and its budget."""

from orlop import InputError
from orlop_rulesets.ship_of_the_line.catalogues import CREWS, HULLS, OFFICERS
from orlop_rulesets.ship_of_the_line.courses import why_not_survive
from orlop_rulesets.ship_of_the_line.fates import cost
from orlop_rulesets.ship_of_the_line.fleet import reject
from orlop_rulesets.ship_of_the_line.model import Battle, CrewId, OfficerId, Ship
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary


@vocabulary.field
def every_crew(battle: Battle) -> list[CrewId]:
    """The qualities of crew in this game. The first is the usual one."""
    return list(CREWS.of(battle))


@vocabulary.field
def every_officer(battle: Battle) -> list[OfficerId]:
    """The kinds of officer in this game."""
    return list(OFFICERS.of(battle))


@vocabulary.permission("appoint")
def why_not_appoint(battle: Battle, ship: Ship, officer: OfficerId) -> str | None:
    """Having an officer aboard a ship, in a scenario or after a refit."""
    return None


def check_forces(battle: Battle) -> None:
    ships = list(battle.units.values())
    for ship in reversed(ships):
        vessel = ship.on_map and not HULLS.of(battle)[ship.hull].fixed
        if vessel and (reason := why_not_survive(battle, ship, ship.at)):
            reject(battle, ship, f"{ship.name} cannot begin in that square: {reason}.")
        for officer in ship.officers:
            if reason := why_not_appoint(battle, ship, officer):
                reject(battle, ship, f"{ship.name} cannot carry the {officer}: {reason}.")
    for side, budget in battle.plan.budget.items():
        costs = {ship.name: cost(battle, ship) for ship in ships if ship.side == side}
        spent = sum(cost(battle, ship) for ship in ships if ship.side == side)
        # A cheap crew that was left out with its rule is no fault of the force's.
        altered = any(each.origin.node.get("crew") and not each.crew for each in battle.plan.ships)
        if spent > budget + 1e-9 and not altered:
            bill = ", ".join(f"{name} {points:g}" for name, points in costs.items())
            raise InputError(
                f"The {side} force costs {spent:g}, which is {spent - budget:g} over its budget "
                f"of {budget:g}: {bill}. Drop a ship or a refit.",
                battle.plan.origin.of("budget"),
            )
