"""The fields of the battle and its ships that rules can read.

Every other word is declared in the module that uses it, and `api` gathers them.
"""

from orlop.geometry.open_table import neighbours, pieces
from orlop.kit import Vocabulary
from orlop_rulesets.form_line_of_battle import model
from orlop_rulesets.form_line_of_battle.model import Battle, Ship

vocabulary = Vocabulary("Form Line of Battle", Battle, Ship, "ship")
vocabulary.name_kinds(model.ArcId, model.End, model.Job, model.Rig, model.Status)
pieces.declare(vocabulary)

vocabulary.expose(
    Battle,
    wind="The heading that the wind blows from.",
    phasing="The side whose card has been turned, or none on the command card.",
)
vocabulary.expose(
    Ship,
    type="Her entry in the table of types.",
    crew="How good her crew is.",
    status="What has become of her.",
    in_action="Whether she is on the table and still fighting.",
    length="The length of her base, in centimetres.",
    width="And its width.",
    hull="Her hull rating now.",
    firepower_lost="The firepower that has been shot away.",
    crew_parties="The crew parties that she has left.",
    masts_lost="How many of her masts are down.",
    fires="How many fires she has burning.",
    wrecked="Whether she struck to an S result, and so can never be a prize.",
    flagship="Whether she leads her side.",
    in_command="Whether she could read her flagship's signals at the last command card.",
    anchored="Whether she is at anchor.",
    aground="Whether she is aground.",
    in_irons="Whether she has missed stays, and is still head to wind.",
    fired="The arcs that she has fired on this card.",
    boarded="Whether she has sent boarders away on this card.",
)


@vocabulary.field
def ships(battle: Battle) -> list[Ship]:
    """The ships and batteries in action, in the scenario's order."""
    return battle.ships_in_action()


@vocabulary.field
def phasing_ships(battle: Battle) -> list[Ship]:
    """Those of them whose side's card has been turned."""
    return battle.phasing_ships()


@vocabulary.field
def all_ships(battle: Battle) -> list[Ship]:
    """Every ship and battery, whatever has become of her."""
    return list(battle.units.values())


@vocabulary.field
def enemies(battle: Battle, ship: Ship) -> list[Ship]:
    """The enemies in action that her side can see."""
    return [other for other in battle.units.values() if is_enemy(battle, ship, other)]


def enemies_near(battle: Battle, ship: Ship, reach: float) -> list[Ship]:
    """Those of her `enemies` whose bases may be within reach of her centre."""
    near = neighbours.near(battle.units.values(), reach, ship.at)
    return [other for other in near if is_enemy(battle, ship, other)]


def is_enemy(battle: Battle, ship: Ship, other: Ship) -> bool:
    return other.side != ship.side and other.in_action and battle.sees(ship.side, other)


@vocabulary.field
def friends(battle: Battle, ship: Ship) -> list[Ship]:
    """The others of her side that are in action."""
    others = (other for other in battle.ships_in_action() if other is not ship)
    return [other for other in others if other.side == ship.side]
