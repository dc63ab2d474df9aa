"""The line of the log for a ship's move, with how she came by her movement points."""

from orlop.kit import counted, reworded
from orlop_rulesets.age_of_sail import pace
from orlop_rulesets.age_of_sail.workings import added_up, report
from orlop_rulesets.flying_colors import movement, reports
from orlop_rulesets.flying_colors.catalogues import SPEEDS, figure
from orlop_rulesets.flying_colors.condition import counter_of, dismasted
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.reports import Working
from orlop_rulesets.flying_colors.wind import attitude
from orlop_rulesets.flying_colors.wording import hex_told


def allowance(battle: Battle, ship: Ship) -> Working:
    """Why she has the points that she has. It is asked before she begins."""
    if movement.why_not_move(battle, ship):
        return Working("She could not sail, so she had no movement points.")
    if movement.must_tack(battle, ship):
        return Working("She began aback, so her roll to tack gave her points.", ["tack_roll"])
    points, lie = movement.movement_points(battle, ship), attitude(battle, ship)
    speed = SPEEDS.of(battle)[lie]
    start = speed.full if ship.full_sail else speed.plain
    modifiers = {
        f"{battle.weather} weather": figure(battle, f"points-when-{battle.weather}") * bool(start),
        counted(ship.rigging_hits, "rigging hit"): -(
            ship.rigging_hits // max(1, figure(battle, "rigging-hits-a-point"))
        ),
    }
    sailing = start + sum(modifiers.values())
    modifiers["being dismasted"] = -sailing * dismasted(battle, ship)
    oars = figure(battle, "galley-points") * counter_of(battle, ship).galley
    least = "her oars" if oars else "the least being nothing"
    modifiers[least] = max(0, oars - start - sum(modifiers.values()))
    return Working(
        f"She began {lie} under {'full' if ship.full_sail else 'plain'} sail, so her movement "
        f"points were {added_up(start, points - start, modifiers)}.",
        ["movement_points", "pace"],
        [points],
    )


@report
def moved(battle: Battle, ship: Ship, start: str, points: Working) -> None:
    whence = "" if ship.at == start else f" from {start}"
    spent = f"She spent {ship.points_spent}{whence}."
    why = points._replace(text=f"{hex_told(ship.at)} {points.text} {spent}")
    battle.say(
        "{ship} {goes} {at}, heading {heading}.{lie}",
        ship=ship,
        goes=verb(battle, ship.at != start),
        at=why.of(ship.at),
        heading=reports.heading(ship.heading),
        lie=reports.lie(battle, ship),
        steps=pace(battle, ship),
    )


@reworded
def verb(battle: Battle, left_her_hex: bool) -> str:
    return "sails to" if left_her_hex else "turns at"
