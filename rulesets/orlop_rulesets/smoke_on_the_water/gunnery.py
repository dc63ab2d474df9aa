"""The gunnery phase: attacks are announced in secret, and then all are fired at once."""

from typing import Any

from attrs import evolve

from orlop import Decision
from orlop.kit import Preview, Question, counted, matching
from orlop_rulesets.smoke_on_the_water import fates, hits, salvos, shooting
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import AMMUNITION, BANDS, GUNS, MOUNTS
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import AmmunitionId, GunId
from orlop_rulesets.smoke_on_the_water.salvos import Salvo
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


@vocabulary.value
def firing_order(battle: Battle, ship: Ship) -> int:
    """When she fires. Those with the same number fire together, and the lowest go first."""
    return 0


@vocabulary.value
def reloading_turns(battle: Battle, ship: Ship, gun: GunId) -> int:
    """The turns that a gun must miss after it has fired."""
    return 0


@vocabulary.event
def salvo_fired(
    battle: Battle, firer: Ship, target: Ship, gun: GunId, ammunition: AmmunitionId, range: float
) -> None:
    """The guns of one kind on one mounting have fired, and their hits have been resolved."""


def _guns_in_words(battle: Battle, salvo: Salvo) -> str:
    guns = counted(len(salvo.guns), GUNS.of(battle)[salvo.battery.gun].title)
    return f"{guns} ({MOUNTS.of(battle)[salvo.battery.mount].title})"


def _preview(battle: Battle, decision: Decision, option: dict[str, str] | None) -> Preview:
    if option is None:
        return Preview("hold fire")
    salvo = salvos.salvo_for(battle, battle.units[str(decision.unit)], option)
    prospect = "out of range"
    if salvo.band:
        chance = salvo.chance(battle)
        odds = "indirect" if chance is None else f"hits on {min(max(chance, 1), 9)}"
        prospect = f"{BANDS.of(battle)[salvo.band].title}, {odds}"
    label = f"{_guns_in_words(battle, salvo)}: {salvo.ammunition} at {salvo.target.name}"
    return Preview(f"{label}, {prospect}", futile=not salvo.band, target=salvo.target.id)


def _why_not(battle: Battle, decision: Decision, answer: Any) -> str | None:
    ship = battle.units[str(decision.unit)]
    offered = next(filter(None, decision.options), None)
    for battery, guns in salvos.ready_batteries(ship).items():
        if offered is None or battery == (offered["mount"], offered["gun"]):
            for salvo in salvos.bearing_on(battle, ship, battery, guns):
                if matching(answer, [salvo.option]):
                    return salvos.why_not(battle, salvo)
    return "these guns do not bear on that target"


FIRE = Question("fire", "What do {unit}'s guns fire at?", _preview, _why_not)
_LONG_SHOT = evolve(FIRE, routine=True)


def _announce(battle: Battle, ship: Ship) -> list[Salvo]:
    chosen = []
    for battery, guns in salvos.ready_batteries(ship).items():
        bearing = salvos.bearing_on(battle, ship, battery, guns)
        if allowed := [salvo for salvo in bearing if not salvos.why_not(battle, salvo)]:
            options = [salvo.option for salvo in allowed]
            question = FIRE if any(salvo.band for salvo in allowed) else _LONG_SHOT
            if option := battle.ask(question, ship, [None, *options], None):
                chosen.append(allowed[options.index(option)])
    return chosen


def _report(battle: Battle, salvo: Salvo, chance: int | None, dice: list[int]) -> None:
    need = "indirect" if chance is None else f"needing {min(max(chance, 1), 9)}"
    battle.say(
        "{firer} fires {ammunition} at {target} from {guns}, at {range} cm, {need}: {dice}.",
        firer=salvo.firer,
        ammunition=AMMUNITION.of(battle)[salvo.ammunition].title,
        target=salvo.target,
        guns=_guns_in_words(battle, salvo),
        range=salvo.range,
        need=need if salvo.band else "out of range",
        dice=dice,
        chance=chance,
    )


def _fire(battle: Battle, salvo: Salvo, chance: int | None) -> None:
    firer, (_, kind), guns, target, ammunition, range, band = salvo
    dice = battle.roll(firer, "gun", 10, len(guns))
    if battle.logging:
        _report(battle, salvo, chance, dice)
    for gun, die in zip(guns, dice, strict=True):
        # The one more is for this phase, which counts itself off as it ends.
        gun.reloading = max(reloading_turns(battle, firer, kind), 0) + 1
        if die == shooting.MISFIRE:
            shooting.misfire(battle, firer, gun)
        elif band:
            if chance is None:
                victim = shooting.fall_of_shot(battle, firer, target, kind, band, die)
            else:
                victim = target if shooting.hits_directly(die, chance) else None
            if victim and victim.on_table:
                hits.resolve_hit(battle, firer, victim, kind, ammunition, band)
    salvo_fired(battle, firer, target, kind, ammunition, range)


def _exchange_fire(battle: Battle, ships: list[Ship]) -> None:
    sealed = battle.sealed(
        lambda side: {ship: _announce(battle, ship) for ship in ships if ship.side == side}
    )
    announced = [salvo for ship in ships for salvo in sealed[ship.side][ship]]
    # Every chance is settled before any shot lands, since they are fired together.
    for salvo, chance in [(salvo, salvo.chance(battle)) for salvo in announced]:
        _fire(battle, salvo, chance)
    fates.abandon_the_beaten(battle)


def gunnery_phase(battle: Battle) -> None:
    """Each battery that bears may fire once. What is hit still fires, unless it fires later."""
    order = {ship: firing_order(battle, ship) for ship in battle.ships_in_action()}
    for turn in sorted(set(order.values())):
        _exchange_fire(battle, [ship for ship in order if order[ship] == turn and ship.in_action])
    for ship in order:
        for gun in ship.guns:
            gun.reloading = max(gun.reloading - 1, 0)
