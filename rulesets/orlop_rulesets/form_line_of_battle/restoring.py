"""The words by which a rule undoes damage, grounding and the loss of a ship."""

from orlop_rulesets.age_of_sail import cannot, let_rules_set, open_table
from orlop_rulesets.form_line_of_battle.catalogues import type_of
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.passage import has_room
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary

let_rules_set(vocabulary, "crew", "flagship", "in_command", "anchored", "fired", "boarded")


@vocabulary.effect
def restore_hull(battle: Battle, ship: Ship, points: int) -> None:
    """Give back hull alone, up to her type's."""
    ship.hull = min(ship.hull + max(0, points), type_of(battle, ship).hull)


@vocabulary.effect
def restore_firepower(battle: Battle, ship: Ship, points: int) -> None:
    """Give back firepower alone, as far as she has lost it."""
    ship.firepower_lost = max(0, ship.firepower_lost - max(0, points))


def restore_ratings(battle: Battle, ship: Ship, points: int) -> None:
    restore_hull(battle, ship, points)
    restore_firepower(battle, ship, points)


@vocabulary.effect
def refloat(battle: Battle, ship: Ship) -> None:
    """Free a ship that is aground, without turning her about as kedging off does."""
    if ship.status == "sunk":
        cannot(battle, ship, "be refloated", "she has sunk")
    elif ship.aground:
        ship.aground = False
        battle.say("{ship} is afloat again.", ship=ship)


@vocabulary.effect
def bring_back(battle: Battle, ship: Ship) -> None:
    """Undo whatever took her out of the fight. She is near where she was, with some hull left."""
    if ship.status == "fighting":
        cannot(battle, ship, "be brought back", "she is still in the fight")
    elif ship.on_table or open_table.put_back(battle, ship, lambda to: has_room(battle, ship, to)):
        ship.status, ship.wrecked, ship.hull = "fighting", False, max(ship.hull, 1)
        battle.say("{ship} is back in the fight.", ship=ship)
    else:
        cannot(battle, ship, "be brought back", "there is no room")
