"""The guided duel: what a newcomer is told at each decision."""

from pathlib import Path

from orlop import Decision
from orlop.geometry.squares import distance
from orlop.kit import Hint, Lesson, counted
from orlop_rulesets.ship_of_the_line.damage import shot_away
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.orders import maneuvers
from orlop_rulesets.ship_of_the_line.wind import point_of_sail

_LYING = {
    "close-hauled": "heads into it, which is called close-hauled and is the slowest way to sail",
    "reaching": "has it on her side, which is called reaching and is quicker than heading into it",
    "running": "has it behind her, which is called running and is the quickest way to sail",
}
_OTHERS = {
    "lose_from": Hint(
        "Taking damage",
        "Each point of damage costs a ship a maneuver or a gun, and she sinks when her last gun "
        "is gone. Here you may choose which to lose. Keep your broadsides if you can.",
    ),
    "grapple": Hint(
        "Boarding",
        "The ships share a square, so you may grapple, which holds them together while their crews "
        "fight. It is a gamble, and you can simply go on firing.",
    ),
}


def _hint(battle: Battle, decision: Decision) -> Hint | None:
    ship = battle.units.get(decision.unit or "")
    enemy = next((each for each in battle.ships_in_action() if each.side != decision.side), None)
    if ship and enemy and decision.kind == "maneuver":
        return _on_sailing(battle, ship, enemy)
    if ship and enemy and decision.kind == "fire":
        return _on_firing(ship, enemy)
    return _OTHERS.get(decision.kind)


def _on_sailing(battle: Battle, ship: Ship, enemy: Ship) -> Hint:
    if battle.round == 1:
        return Hint(
            "Moving",
            f"You command {ship.name}, the blue ship. Each faint copy of her shows where one "
            f"maneuver would end. Choose one that heads for {enemy.name}, on the map or in the "
            "list, and press Send. The enemy chooses at the same time, in secret.",
        )
    lying, choices = point_of_sail(battle, ship), len(maneuvers(battle, ship))
    if battle.round == 2:
        return Hint(
            "The wind",
            f"The arrows on the map show the wind, which blows from the {battle.wind}. "
            f"{ship.name} {_LYING[lying]}. That gives her {choices} maneuvers. Turn her, and "
            "next round she will have a different number.",
        )
    if battle.round == 3 or not (shot_away(battle, ship) or shot_away(battle, enemy)):
        return Hint(
            "Bringing your guns to bear",
            f"Nearly all of {ship.name}'s guns point out of her sides. The shaded fans show where "
            f"they will reach after the chosen maneuver. Guess where {enemy.name} will be, and "
            f"turn your side to that. You are {lying}, with {choices} maneuvers.",
        )
    return Hint(
        "Finishing the fight",
        "Hits cost a ship guns and maneuvers, as the Ships tab shows. Choose any blue number to "
        f"see how it came about. Keep your side to {enemy.name}. Fire from straight ahead of her "
        "or astern is a rake, and does more damage.",
    )


def _on_firing(ship: Ship, enemy: Ship) -> Hint:
    range = distance(ship.at, enemy.at)
    return Hint(
        "Firing",
        f"The range to {enemy.name} is {counted(range, 'square')}, counting across and down but "
        f"not diagonally. Each gun rolls a die, and hits on {range} or more, so the closer the "
        "better. Choose your shot, and press Send. Both ships fire at once.",
    )


LESSON = Lesson(
    scenario=Path(__file__).with_suffix(".yaml"),
    side="blue",
    opponent="novice",
    seed=12,
    hint=_hint,
)
