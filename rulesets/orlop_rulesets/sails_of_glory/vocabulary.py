"""The fields of the battle and its ships that rules can read.

Every other word is declared in the module that uses it, and `api` gathers them.
"""

from orlop.geometry.open_table import pieces
from orlop.kit import Vocabulary
from orlop_rulesets.sails_of_glory import model
from orlop_rulesets.sails_of_glory.model import Battle, Ship

vocabulary = Vocabulary("Sails of Glory", Battle, Ship, "ship")
vocabulary.name_kinds(model.ArcId, model.Attitude, model.Broadside, model.Face, model.Status)
pieces.declare(vocabulary)

vocabulary.expose(
    Battle,
    wind="Where the wind blows from, in degrees clockwise from the top.",
    drawn="How many of each token are out of their pool.",
)
vocabulary.expose(
    Ship,
    log="Her ship log, which holds her figures.",
    status="What has become of her.",
    in_action="Whether she is on the table and still fighting.",
    hull_lost="The boxes of her hull track that are filled.",
    hull_damage="The damage in the first hull box that is not yet filled.",
    crew_lost="The boxes of her crew track that are filled.",
    last_card="The card that she last revealed, before any red one took its place.",
    turns_aback="For how many moves running she has been taken aback.",
    loaded="The broadsides that are ready to fire.",
    reloading="For each empty broadside, the reloading phases until it is loaded.",
)


@vocabulary.field
def ships(battle: Battle) -> list[Ship]:
    """The ships in action, in the scenario's order."""
    return battle.ships_in_action()


@vocabulary.field
def all_ships(battle: Battle) -> list[Ship]:
    """Every ship in the scenario, whatever has become of her."""
    return list(battle.units.values())


@vocabulary.field
def enemies(battle: Battle, ship: Ship) -> list[Ship]:
    """The other side's ships in action."""
    return battle.ships_in_action(battle.enemy_of(ship.side))


@vocabulary.field
def fouled(battle: Battle, ship: Ship) -> list[Ship]:
    """The ships that she collided with in her last move."""
    return [battle.units[id] for id in ship.fouled]
