"""The gunnery phase: attacks are announced in secret, and then all are fired at once."""

from typing import Any

from attrs import evolve

from orlop import Decision
from orlop.kit import Forecast, Preview, Question, matching
from orlop_rulesets.age_of_sail import accuracy
from orlop_rulesets.smoke_on_the_water import aiming, fates, forecasts, gunnery, salvos, wording
from orlop_rulesets.smoke_on_the_water.declarations import fire_declared
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.reports import gunnery as reports
from orlop_rulesets.smoke_on_the_water.salvos import Salvo
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


@vocabulary.value
def firing_order(battle: Battle, ship: Ship) -> int:
    """When she fires. Those with the same number fire together, and the lowest go first."""
    return 0


def _preview(battle: Battle, decision: Decision, option: dict[str, str] | None) -> Preview:
    if option is None:
        return Preview("hold fire")
    salvo = salvos.salvo_for(battle, battle.units[str(decision.unit)], option)
    chance, about = gunnery.chance_of(battle, salvo), ""
    if chance is not None:
        about = reports.chance_told(battle, chance, gunnery.hit_modifiers(battle, salvo))
    needed = None if chance is None else gunnery.needed(chance)
    label = wording.salvo(battle, salvo, needed, accuracy(battle, salvo.firer, salvo.target))
    return Preview(label, futile=not salvo.band, target=salvo.target.id, about=about)


def _forecast(battle: Battle, decision: Decision, option: dict[str, str] | None) -> Forecast | None:
    ship = battle.units[str(decision.unit)]
    return forecasts.of_salvo(battle, salvos.salvo_for(battle, ship, option)) if option else None


def _why_not(battle: Battle, decision: Decision, answer: Any) -> str | None:
    ship = battle.units[str(decision.unit)]
    offered = salvos.offered_in(decision)
    if not isinstance(answer, dict) and not offered.may_hold_fire:
        return salvos.why_not_hold_fire(battle, ship)
    for target in battle.enemies_in_sight(ship):
        for salvo in offered.bearing_on(target):
            if matching(answer, [salvo.option]):
                return salvos.why_not(battle, salvo)
    return "these guns do not bear on that target"


FIRE = Question(
    "fire",
    "What do {unit}'s guns fire at?",
    _preview,
    _why_not,
    about=wording.ABOUT_QUESTIONS["fire"],
    forecast=_forecast,
)
_LONG_SHOT = evolve(FIRE, routine=True)


def _announce(battle: Battle, ship: Ship) -> list[Salvo]:
    chosen: list[Salvo] = []
    battle.unrevealed[ship.id], pose = chosen, ship.pose
    enemies = (other for other in battle.units.values() if other.side != ship.side)
    bearings = {aiming.degrees_off(pose, enemy.at) for enemy in enemies if enemy.in_action}
    for battery, guns in salvos.ready_batteries(ship).items():
        if bearings.isdisjoint(aiming.field_of_fire(battle, ship, battery.mount)):
            continue
        options = salvos.Salvos(battle, ship, battery, guns)
        in_range = options.nearest_in_range()
        if not in_range and not options.any_allowed():
            continue
        usual = None if options.may_hold_fire else in_range[0].option
        if option := battle.ask(FIRE if in_range else _LONG_SHOT, ship, options, usual):
            chosen.append(options.salvo_for(option))
    return chosen


def _resolve(battle: Battle, announced: list[Salvo]) -> None:
    with battle.declaring(announced):
        for firer, battery, _, target, ammunition, range, _ in announced:
            fire_declared(battle, firer, target, *battery, ammunition, range)
        # Every chance is settled before any shot lands, since they are fired together.
        chances = [gunnery.chance_of(battle, salvo) for salvo in announced]
        steps = [accuracy(battle, salvo.firer, salvo.target) for salvo in announced]
        causes = [
            gunnery.hit_modifiers(battle, each) if battle.logging else {} for each in announced
        ]
        for attack in zip(announced, chances, steps, causes, strict=True):
            gunnery.resolve(battle, *attack)


def _exchange_fire(battle: Battle, ships: list[Ship]) -> None:
    sealed = battle.sealed(
        lambda side: {ship: _announce(battle, ship) for ship in ships if ship.side == side},
        repeatable=True,
    )
    battle.unrevealed.clear()
    _resolve(battle, [salvo for ship in ships for salvo in sealed[ship.side][ship]])
    fates.abandon_the_beaten(battle)


def gunnery_phase(battle: Battle) -> None:
    """Each battery that bears may fire once. What is hit still fires, unless it fires later."""
    order = {ship: firing_order(battle, ship) for ship in battle.ships_in_action()}
    for turn in sorted(set(order.values())):
        _exchange_fire(battle, [ship for ship in order if order[ship] == turn and ship.in_action])
    for ship in order:
        for gun in ship.guns:
            gun.reloading = max(gun.reloading - 1, 0)
