"""The combat phase: both sides choose their broadsides, and all are fired at once."""

from typing import Any, NamedTuple

from orlop import Decision
from orlop.kit import Preview, Question, counted, matching
from orlop_rulesets.sails_of_glory import fates, forecasts, gunnery, reloading
from orlop_rulesets.sails_of_glory.catalogues import POOLS, SHOTS
from orlop_rulesets.sails_of_glory.declarations import fire_declared
from orlop_rulesets.sails_of_glory.gunnery import Attack, damage_tokens
from orlop_rulesets.sails_of_glory.model import Battle, Broadside, Ship
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary


class _Choices(NamedTuple):
    attacks: list[Attack]
    fired_off: list[Broadside]


@vocabulary.permission("fire_off")
def why_not_fire_off(battle: Battle, ship: Ship, broadside: Broadside) -> str | None:
    """Firing a broadside at nothing, which is the only way to change what it holds."""
    if len(reloading.loadable(battle, ship, broadside)) < 2:
        return "she has nothing else to load"
    return None


@vocabulary.permission("hold_fire")
def why_not_hold_fire(battle: Battle, ship: Ship) -> str | None:
    """Keeping a loaded broadside silent that has a shot to fire."""
    return None


def _preview(battle: Battle, decision: Decision, option: dict[str, str] | None) -> Preview:
    if option is None:
        return Preview("hold fire")
    attacks = gunnery.in_reach(battle, battle.units[str(decision.unit)])
    attack = next(each for each in attacks if each.option == option)
    shot = SHOTS.of(battle)[attack.shot]
    tokens = counted(damage_tokens(battle, *attack), "token")
    return Preview(
        f"{shot.title} at {attack.target.name}, from the {attack.broadside} {attack.arc} arc: "
        f"{tokens} from pool {POOLS.of(battle)[gunnery.pool_of(battle, attack)].title}",
        target=attack.target.id,
    )


def _why_not(battle: Battle, decision: Decision, answer: Any) -> str | None:
    ship = battle.units[str(decision.unit)]
    if not isinstance(answer, dict) and (reason := why_not_hold_fire(battle, ship)):
        return reason
    for attack in gunnery.in_reach(battle, ship):
        if matching(answer, [attack.option]):
            return gunnery.why_not(battle, attack) or "that broadside already has its target"
    return "no loaded broadside has that shot in its arc, in range and in the clear"


def _preview_fire_off(battle: Battle, decision: Decision, broadside: Broadside | None) -> Preview:
    if broadside is None:
        return Preview("keep the guns loaded")
    shot = reloading.shot_in(battle, battle.units[str(decision.unit)], broadside)
    return Preview(f"waste the {SHOTS.of(battle)[shot].title} in the {broadside} guns")


FIRE = Question(
    "fire",
    "What does {unit} fire at?",
    _preview,
    _why_not,
    about="The target draws damage tokens blind from the pool that is named. Each broadside can "
    "fire from one arc, and must then be reloaded.",
    forecast=forecasts.of_fire,
)
FIRE_OFF = Question(
    "fire_off",
    "Does {unit} fire a broadside off, to reload it?",
    _preview_fire_off,
    routine=True,
    about="To fire it is the only way to change the shot that a broadside holds.",
)


def _choose_attacks(battle: Battle, ship: Ship) -> _Choices:
    chosen, idle = _Choices([], []), ship.loaded
    attacks = [each for each in gunnery.in_reach(battle, ship) if not gunnery.why_not(battle, each)]
    may_hold = not why_not_hold_fire(battle, ship)
    while attacks := [attack for attack in attacks if attack.broadside in idle]:
        options = [attack.option for attack in attacks]
        offered: list[dict[str, str] | None] = [*[None] * may_hold, *options]
        if (option := battle.ask(FIRE, ship, offered, offered[0])) is None:
            break
        chosen.attacks.append(attacks[options.index(option)])
        idle.remove(option["broadside"])
    idle = [broadside for broadside in idle if not why_not_fire_off(battle, ship, broadside)]
    while idle and (broadside := battle.ask(FIRE_OFF, ship, [None, *idle], None)):
        chosen.fired_off.append(broadside)
        idle.remove(broadside)
    return chosen


def resolve(battle: Battle, attacks: list[Attack]) -> None:
    with battle.declaring(attacks):
        for attack in attacks:
            fire_declared(battle, *attack)
        # Every broadside's tokens are counted before any lands, since they are fired together.
        counts = [gunnery.count(battle, attack) for attack in attacks]
        for attack, count in zip(attacks, counts, strict=True):
            gunnery.resolve(battle, attack, *count)


def combat_phase(battle: Battle) -> None:
    """Each loaded broadside may fire from one arc. All fire at once, and beaten ships strike."""
    sealed = battle.sealed(
        lambda side: {ship: _choose_attacks(battle, ship) for ship in battle.ships_in_action(side)},
        repeatable=True,
    )
    chosen = {ship: sealed[ship.side][ship] for ship in battle.ships_in_action()}
    resolve(battle, [attack for given in chosen.values() for attack in given.attacks])
    for ship, given in chosen.items():
        for broadside in given.fired_off:
            reloading.discharge(battle, ship, broadside)
            battle.say("{ship} fires off her {side} guns at nothing.", ship=ship, side=broadside)
    fates.strike_the_beaten(battle)
