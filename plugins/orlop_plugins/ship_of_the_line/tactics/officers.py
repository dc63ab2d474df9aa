"""Making use of legendary officers, and choosing which to hire."""

from orlop import Decision, Seat
from orlop_rulesets.ship_of_the_line.catalogues import MANEUVERS
from orlop_rulesets.ship_of_the_line.damage import depleted_arcs
from orlop_rulesets.ship_of_the_line.fleet import friends
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.orders import maneuvers
from orlop_rulesets.ship_of_the_line.players.charts import chart_for
from orlop_rulesets.ship_of_the_line.players.knowledge import known_battle
from orlop_rulesets.ship_of_the_line.players.lines_of_fire import Fan
from orlop_rulesets.ship_of_the_line.players.outlook import Outlook
from orlop_rulesets.ship_of_the_line.players.positions import Position, Predictor, position_of
from orlop_rulesets.ship_of_the_line.players.rigs import Rig
from orlop_rulesets.ship_of_the_line.players.traits import traits_of

FEW_MANEUVERS = 4
BROADSIDES = ("port", "starboard")
WANTED = ("admiral", "gunner", "surgeon", "captain", "sailing-master", "boatswain", "quartermaster")
"""The officers worth hiring for a ship, best first."""
WANTED_UNARMED = {"bomb-vessel": ("artillerist",)}


def if_better_placed(seat: Seat[Battle], decision: Decision) -> bool:
    """The maneuvers have been made, so the master knows where every ship will be."""
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]

    def whereabouts(other: Ship, rig: Rig | None = None) -> list[Position]:
        return [Predictor(battle, other).drifted(position_of(other))]

    predictor, here = Predictor(battle, ship), position_of(ship)
    squares = battle.rules.settings["legendary-sailing-master"]["squares"]
    staying = predictor.drifted(here)
    going_on = predictor.drifted(predictor.along(here, [ship.facing] * squares))
    if going_on.mishap or staying.mishap:
        return not going_on.mishap
    taken = {whereabouts(friend)[0].at for friend in friends(battle, ship)}
    places: dict[int, Position] = {False: staying, True: going_on}
    traits = traits_of(battle, ship)
    outlook = Outlook(battle, ship, traits, chart_for(battle, ship, traits.rig), whereabouts)
    return outlook.best(Fan(here, places), places, taken) == [True]


def poor_die(seat: Seat[Battle], decision: Decision) -> int | None:
    """The lowest face, if a new one is likely to be no worse. A mortar has no use for high ones."""
    if not seat.board.units[str(decision.unit)].starting_gun_dice:
        return None
    faces: list[int] = list(filter(None, decision.options))
    # The question does not say what die it is, but a 3 is only poor on one with higher faces.
    return faces[0] if faces and faces[0] <= (3 if faces[-1] > 3 else 2) else None


def greater_need(seat: Seat[Battle], decision: Decision) -> str:
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]
    can_steer = len(maneuvers(battle, ship)) > FEW_MANEUVERS or ship.grapples
    weakened = any(arc in BROADSIDES for arc in depleted_arcs(battle, ship))
    return "gun" if can_steer and weakened else "maneuver"


def most_useful_maneuver(seat: Seat[Battle], decision: Decision) -> int:
    """One that she can use on any point of sail, and of those a turn."""
    table = MANEUVERS.of(seat.board)
    lost: list[int] = decision.options
    return min(lost, key=lambda id: (table[id].needs != "close-hauled", table[id].turn == "none"))


def weaker_broadside(seat: Seat[Battle], decision: Decision) -> str:
    guns = seat.board.units[str(decision.unit)].guns
    arcs: list[str] = decision.options
    return min(arcs, key=lambda arc: (arc not in BROADSIDES, guns[arc]))


def most_useful(seat: Seat[Battle], decision: Decision) -> str | None:
    ship = seat.board.units[str(decision.unit)]
    wanted = WANTED if ship.starting_gun_dice else WANTED_UNARMED.get(ship.hull, ())
    return next((officer for officer in wanted if officer in decision.options), None)
