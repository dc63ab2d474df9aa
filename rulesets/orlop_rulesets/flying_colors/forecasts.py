"""What is likely to come of a shot, a grapple or a step."""

from collections import Counter
from typing import Any

from attrs import evolve

from orlop import Decision
from orlop.geometry import hexes
from orlop.geometry.hexes import Hex
from orlop.kit import Forecast, listing
from orlop_rulesets.age_of_sail.workings import percent
from orlop_rulesets.flying_colors import aiming, boarding, gunnery, movement
from orlop_rulesets.flying_colors.advice import should_run
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.condition import counter_of, marines
from orlop_rulesets.flying_colors.dice import FACES, chance_of_at_most
from orlop_rulesets.flying_colors.fleet import distance
from orlop_rulesets.flying_colors.model import AIMS, Battle, Ship
from orlop_rulesets.flying_colors.steps import TURNS, Move
from orlop_rulesets.flying_colors.vocabulary import vocabulary
from orlop_rulesets.flying_colors.wording import PARTS

_WORTH = (1, 1 / 3, 1 / 3)
"""What a hull, a rigging and a marine hit count for, when two shots are compared."""
_STEPS_FORESEEN = 4
_LEAVES = "leave the map, and cannot come back"
_GROUNDS = "run aground, where she can only fire"


@vocabulary.value
def grounding_chance(battle: Battle, ship: Ship, hex: Hex) -> float:
    """For players: the chance, from 0 to 1, that she runs aground on entering a hex."""
    return 0.0


def of_helm(battle: Battle, decision: Decision, choice: Any) -> Forecast | None:
    battle = battle.with_secrets_of(decision.side)
    ship = battle.units[str(decision.unit)]
    if isinstance(choice, dict) and "grapple" in choice:
        bonus = boarding.grapple_roll(battle, ship, battle.units[choice["grapple"]])
        chance = chance_of_at_most(figure(battle, "grapple-succeeds-on") - bonus)
        return Forecast(f"{percent(chance)} to grapple")
    if isinstance(choice, dict):
        return of_shot(battle, ship, battle.units[choice["target"]], choice["aim"])
    if move := movement.move_by(battle, ship, choice):
        has_turned = not any(turn in decision.options for turn in TURNS)
        return _of_step(battle, ship, ["port"] * has_turned + [choice], move)
    return None


def of_fire(battle: Battle, decision: Decision, aim: Any) -> Forecast | None:
    """For a rule's question whose options are aims, and whose prompt names the target."""
    firer = battle.units.get(decision.unit or "")
    named = (each for each in decision.question.mentions if isinstance(each, Ship))
    target = next((battle.units[ship.id] for ship in named if ship.id != decision.unit), None)
    battle = battle.with_secrets_of(decision.side)
    if aim not in AIMS or not (firer and target) or gunnery.obstacle(battle, firer, target):
        return None
    return of_shot(battle, firer, target, aim)


def of_shot(battle: Battle, firer: Ship, target: Ship, aim: str) -> Forecast:
    rake = _rake_chances(battle, firer, target, aim)
    means = _mean_hits(battle, firer, target, aim, rake)
    parts = zip(PARTS.values(), means, strict=True)
    told = listing([f"{mean:.1f} {part}" for part, mean in parts if mean >= 0.05])
    text = f"about {told} hits" if told else "hardly a chance of a hit"
    text += "".join(f", with {percent(chance)} to rake" for end, chance in rake.items() if end)
    return Forecast(text, round(sum(m * worth for m, worth in zip(means, _WORTH, strict=True)), 3))


def _rake_chances(battle: Battle, firer: Ship, target: Ship, aim: str) -> dict[str | None, float]:
    """The chance of raking each end, and under None of an ordinary shot."""
    if not (end := aim == "hull" and aiming.raked_end(battle, firer, target)):
        return {None: 1}
    bonus = gunnery.rake_roll(battle, firer, target, distance(battle, firer, target), end)
    chance = chance_of_at_most(figure(battle, "rake-succeeds-on") - bonus)
    return {end: chance, None: 1 - chance}


def _mean_hits(
    battle: Battle, firer: Ship, target: Ship, aim: str, rake: dict[str | None, float]
) -> list[float]:
    power = gunnery.firepower(battle, firer, target, distance(battle, firer, target))
    bonus = gunnery.modifier(battle, firer, target, aim)
    results = Counter(gunnery.result_of(battle.rules, aim, power, face + bonus) for face in FACES)
    has_rigging, spare_marines = not counter_of(battle, target).fixed, marines(battle, target) - 1
    means = [0.0, 0.0, 0.0]
    for result, faces in results.items():
        for raked, chance in rake.items():
            hull, rigging, marine = gunnery.hits_dealt(battle, firer, target, result, raked)
            for part, hits in enumerate((hull, rigging * has_rigging, min(marine, spare_marines))):
                means[part] += max(0, hits) * chance * faces / len(FACES)
    return means


def _of_step(battle: Battle, ship: Ship, taken: list[str], move: Move) -> Forecast | None:
    fate = _fate_of_step(battle, ship, taken, move, _STEPS_FORESEEN)
    if not fate:
        chance = grounding_chance(battle, ship, move.at) if move.at != ship.at else 0
        return Forecast(f"{percent(chance)} to run aground") if chance > 0 else None
    if fate == _LEAVES and should_run(battle, ship):
        return Forecast("she gets off the map")
    later = "" if _fate_in(battle, ship, move.at) else "With the points that she must still spend, "
    loss = f"{later}{battle.name_of(ship)} will {fate}."
    if fate == _LEAVES and not any(
        _sails_with(battle, ship, each) for each in battle.units.values()
    ):
        loss += " She is your last ship, so you will lose the battle."
    return Forecast(loss=loss)


def _sails_with(battle: Battle, ship: Ship, other: Ship) -> bool:
    counts = other.in_action or other.held_back or other.status == "expected"
    friend = other is not ship and other.side == ship.side
    return friend and counts and not counter_of(battle, other).fixed


def _fate_in(battle: Battle, ship: Ship, hex: Hex) -> str | None:
    if not hexes.on_map(hex, battle.size):
        return _LEAVES
    return _GROUNDS if hex != ship.at and grounding_chance(battle, ship, hex) >= 1 else None


def _fate_of_step(
    battle: Battle, ship: Ship, taken: list[str], move: Move, more: int
) -> str | None:
    """How a step loses her, at once or within `more` steps whichever way she then goes."""
    if fate := _fate_in(battle, ship, move.at):
        return fate
    ship = evolve(
        ship,
        at=move.at,
        heading=move.heading,
        points_left=ship.points_left - move.cost,
        points_spent=ship.points_spent + move.cost,
    )
    if not (more and ship.points_left):
        return None
    battle = battle.supposing(units=battle.units | {ship.id: ship})
    moves = movement.moves(battle, ship, taken)
    if "ahead" not in moves:
        return None  # She may end her move.
    for step, onward in moves.items():
        if not (fate := _fate_of_step(battle, ship, [*taken, step], onward, more - 1)):
            break
    return fate
