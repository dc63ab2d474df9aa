"""The firing phase, and the choice of targets."""

from typing import Any

from orlop import Decision
from orlop.kit import Forecast, Preview, Question, spelt
from orlop_rulesets.age_of_sail.workings import itemised
from orlop_rulesets.form_line_of_battle import aiming, forecasts, modifiers, wording
from orlop_rulesets.form_line_of_battle.catalogues import type_of
from orlop_rulesets.form_line_of_battle.gunnery import gun_roll, shoot
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.targets import Shot, shots, why_not_offer
from orlop_rulesets.form_line_of_battle.vocabulary import enemies, vocabulary


@vocabulary.permission("fire_out_of_turn")
def why_not_fire_out_of_turn(battle: Battle, ship: Ship) -> str | None:
    """Opening fire on a card that is not her side's. The captain is wary of a ship that may."""
    return "only the phasing side fires"


@vocabulary.permission("hold_fire")
def why_not_hold_fire(battle: Battle, ship: Ship) -> str | None:
    """Keeping an arc silent that has a shot to fire."""
    return None


@vocabulary.procedure
def open_fire(battle: Battle, ship: Ship) -> None:
    """Let a ship fire each of her arcs at a target of her choice."""
    if ship.side != battle.phasing and why_not_fire_out_of_turn(battle, ship):
        return
    for _ in type_of(battle, ship).arcs:
        if not ship.in_action or not (options := shots(battle, ship)):
            return
        choices: list[Shot | None] = [*options, *[None] * (not why_not_hold_fire(battle, ship))]
        if (shot := battle.ask(FIRE, ship, choices, options[0])) is None:
            return
        shoot(battle, ship, battle.units[shot["target"]], shot["arc"])


def firing_phase(battle: Battle) -> bool:
    """When all of the phasing side has moved, each of its ships may fire."""
    return battle.one_at_a_time(battle.phasing_ships(), open_fire)


def _preview(battle: Battle, decision: Decision, shot: Shot | None) -> Preview:
    if shot is None:
        return Preview("hold fire")
    firer, target = battle.units[str(decision.unit)], battle.units[shot["target"]]
    range = aiming.gun_range(battle, firer, target)
    end = aiming.raked_end(battle, firer, target)
    rake = f", raking her {end}" if end else ""
    bonus = gun_roll(battle, firer, target, range)
    label = f"{shot['arc']} guns at {target.name}, {range:g} cm{rake}"
    items = itemised(bonus, modifiers.for_broadside(battle, firer, target, range))
    about = "The score is a red die less a white one" + (f", with {items}." if items else ".")
    return Preview(
        f"{label}: {wording.gunnery_bonus(battle, bonus)}", target=target.id, about=about
    )


def _forecast(battle: Battle, decision: Decision, shot: Shot | None) -> Forecast | None:
    firer = battle.units[str(decision.unit)]
    return forecasts.of_shot(battle, firer, battle.units[shot["target"]]) if shot else None


def _why_not(battle: Battle, decision: Decision, answer: Any) -> str | None:
    firer = battle.units[str(decision.unit)]
    if not isinstance(answer, dict):
        return why_not_hold_fire(battle, firer) or "a shot is an arc and a target"
    id = spelt(str(answer.get("target")), [enemy.id for enemy in enemies(battle, firer)])
    if id is None:
        return "there is no such enemy in action"
    target, arcs = battle.units[id], type_of(battle, firer).arcs
    bearing = (arc for arc in arcs if aiming.bears(battle, firer, target, arc))
    arc = spelt(str(answer["arc"]), arcs) if "arc" in answer else next(bearing, arcs[0])
    return why_not_offer(battle, firer, target, arc) if arc else "she has no such arc"


FIRE = Question(
    "fire",
    "What does {unit} fire at?",
    _preview,
    _why_not,
    about=wording.ABOUT_QUESTIONS["fire"],
    forecast=_forecast,
)
