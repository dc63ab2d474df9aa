"""The status phase: fire, sinking, striking, prizes, drifting and reinforcements."""

from orlop_rulesets.flying_colors import damage, fates, movement, reports
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.condition import audacity, counter_of, dismasted, hull_left
from orlop_rulesets.flying_colors.deployment import await_reinforcement
from orlop_rulesets.flying_colors.dice import d10
from orlop_rulesets.flying_colors.fleet import distance, enemies
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.reports import Roll
from orlop_rulesets.flying_colors.vocabulary import vocabulary


@vocabulary.value
def strike_roll(battle: Battle, ship: Ship) -> int:
    """What is added to the roll of a ship that may strike, which she wants low."""
    return -hull_left(battle, ship) - audacity(battle, ship)


@vocabulary.value
def sinking_roll(battle: Battle, ship: Ship) -> int:
    """What is added to her roll to sink, which she wants low: her excess hits."""
    return -hull_left(battle, ship)


@vocabulary.value
def fire_roll(battle: Battle, ship: Ship) -> int:
    """What is added to the roll of a burning ship, which she wants low."""
    return 0


@vocabulary.event
def status_checked(battle: Battle) -> None:
    """Every ship has had her checks for this turn."""


def status_phase(battle: Battle) -> None:
    """Fires burn, and battered ships may sink or strike. Helpless ones drift."""
    for ship in list(battle.units.values()):
        ship.fired, ship.activated, ship.in_command = (), False, True
        if ship.status == "expected":
            await_reinforcement(battle, ship)
        elif not counter_of(battle, ship).fixed:
            for check in (_burn, check_hull, _be_taken, _drift):
                if ship.on_map:
                    check(battle, ship)
    status_checked(battle)


def _burn(battle: Battle, ship: Ship) -> None:
    if not ship.burning:
        return
    bonus = fire_roll(battle, ship)
    roll = Roll(d10(battle, ship, "fire"), bonus)
    if roll.total <= figure(battle, "fire-out-on"):
        ship.burning = False
        reports.fire_out(battle, ship, roll)
    elif roll.total >= figure(battle, "fire-explodes-on"):
        reports.explosion(battle, ship, roll)
        fates.sink(battle, ship)
    else:
        cause = reports.burning(battle, roll) if battle.logging else None
        hits = figure(battle, "fire-hits")
        damage.suffer(battle, ship, hits, hits, 0, cause)


@vocabulary.procedure
def check_hull(battle: Battle, ship: Ship) -> None:
    """A battered ship rolls to strike, and then to sink if she has no hull left. One that gave up
    in an earlier turn rolls for neither, because all her hands are at the pumps.
    """
    if ship.in_action:
        roll_to_strike(battle, ship)
        roll_to_sink(battle, ship)


def roll_to_sink(battle: Battle, ship: Ship) -> None:
    if hull_left(battle, ship) <= 0:
        roll = Roll(d10(battle, ship, "sinking"), sinking_roll(battle, ship))
        sinks = roll.total >= figure(battle, "sinks-on")
        reports.sinking_check(battle, ship, roll, sinks)
        if sinks:
            fates.sink(battle, ship)


def roll_to_strike(battle: Battle, ship: Ship) -> None:
    if (
        ship.in_action
        and ship.hull_hits
        and hull_left(battle, ship) <= figure(battle, "may-strike-with")
    ):
        bonus = strike_roll(battle, ship)
        roll = Roll(d10(battle, ship, "strike"), bonus)
        strikes = roll.total >= figure(battle, "strikes-on")
        reports.strike_check(battle, ship, roll, strikes)
        if strikes:
            fates.strike(battle, ship)


def _be_taken(battle: Battle, ship: Ship) -> None:
    if ship.status == "struck" and any(
        distance(battle, ship, other) <= 1 for other in enemies(battle, ship)
    ):
        fates.capture(battle, ship)


def _drift(battle: Battle, ship: Ship) -> None:
    unmanageable = ship.in_irons or (
        dismasted(battle, ship) and not counter_of(battle, ship).galley
    )
    ship.in_irons = False
    if (
        ship.status == "struck" or (ship.in_action and unmanageable)
    ) and not movement.why_not_drift(battle, ship):
        battle.say("{ship} drifts.", ship=ship)
        movement.carry(battle, ship, battle.wind)
