"""The words by which a rule undoes damage, and the loss of a ship."""

from orlop_rulesets.age_of_sail import cannot, let_rules_set, open_table
from orlop_rulesets.sails_of_glory.catalogues import log_of
from orlop_rulesets.sails_of_glory.damage import burden
from orlop_rulesets.sails_of_glory.model import Battle, Ship
from orlop_rulesets.sails_of_glory.terrain import has_room
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary

let_rules_set(vocabulary, "last_card")


@vocabulary.setter("hull_lost")
def _set_hull_lost(battle: Battle, ship: Ship, boxes: int) -> None:
    ship.hull_lost = min(max(boxes, 0), log_of(battle, ship).hull_boxes)


@vocabulary.setter("hull_damage")
def _set_hull_damage(battle: Battle, ship: Ship, damage: int) -> None:
    ship.hull_damage = max(min(damage, burden(battle, ship) - 1), 0)


@vocabulary.setter("crew_lost")
def _set_crew_lost(battle: Battle, ship: Ship, boxes: int) -> None:
    ship.crew_lost = min(max(boxes, 0), log_of(battle, ship).crew_boxes)


@vocabulary.setter("turns_aback")
def _set_turns_aback(battle: Battle, ship: Ship, turns: int) -> None:
    ship.turns_aback = max(turns, 0)


@vocabulary.effect
def bring_back(battle: Battle, ship: Ship) -> None:
    """Undo her striking or fleeing. She is near where she was, with a box clear on each track."""
    if ship.status in ("struck", "fled"):
        return_to_action(battle, ship, "brought back")
    else:
        cannot(battle, ship, "be brought back", "she is still in the fight")


def return_to_action(battle: Battle, ship: Ship, how: str) -> None:
    """With a track full, she would only strike again."""
    if ship.on_table or open_table.put_back(battle, ship, lambda to: has_room(battle, ship, to)):
        log, ship.status = log_of(battle, ship), "afloat"
        ship.hull_lost = min(ship.hull_lost, log.hull_boxes - 1)
        ship.crew_lost = min(ship.crew_lost, log.crew_boxes - 1)
        battle.say("{ship} is {how}.", ship=ship, how=how)
    else:
        cannot(battle, ship, f"be {how}", "there is no room")
