"""The firing phase. All fire is declared, then rolled, and only then does its damage land."""

from typing import Any

from orlop import Decision
from orlop.geometry.squares import Crowd, distance
from orlop.kit import Preview, Question, Rulebook, counted, matching, spelt, why_not_see
from orlop_rulesets.age_of_sail import attacked, why_not_attack
from orlop_rulesets.ship_of_the_line import forecasts, wording
from orlop_rulesets.ship_of_the_line.aiming import Attack, Order, Shots, why_not_fire, why_not_shoot
from orlop_rulesets.ship_of_the_line.armament import guns_by_kind, sides_facing
from orlop_rulesets.ship_of_the_line.catalogues import GUNS, SHOT, WEAPONS
from orlop_rulesets.ship_of_the_line.damage import harm
from orlop_rulesets.ship_of_the_line.declarations import fire_declared
from orlop_rulesets.ship_of_the_line.gunnery import face_needed, roll_attack
from orlop_rulesets.ship_of_the_line.model import ARCS, Arc, Battle, GunId, Ship, ShotId, WeaponId
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

_FEW = 8
"""Up to this many enemies, it is quicker to look at each than to index them."""


@vocabulary.permission("load")
def why_not_load(battle: Battle, ship: Ship, shot: ShotId) -> str | None:
    """Choosing a kind of shot, which all her guns fire this round. If none is allowed, she fires
    the table's first: to stop her firing, forbid `fire`.
    """
    return None


@vocabulary.event
def guns_fired(
    battle: Battle, firer: Ship, target: Ship, arc: Arc, gun: GunId, faces: list[int]
) -> None:
    """One kind of gun fired in an attack. Every attack has been rolled, and no damage applied."""


@vocabulary.event
def weapon_resolved(
    battle: Battle, firer: Ship, target: Ship, range: int, weapon: WeaponId, rolled: int
) -> None:
    """It is a weapon's turn, as damage is applied. Its rule says what the roll does."""


@vocabulary.event
def attack_resolved(
    battle: Battle, firer: Ship, target: Ship, range: int, arc: Arc, damage: int
) -> None:
    """An attack's damage has been applied, even if it missed."""


@vocabulary.event
def fire_ended(battle: Battle) -> None:
    """Every attack of an exchange of fire has been resolved."""


class _Hooked:
    """The parts of an exchange that rules take an interest in. For speed, the rest are skipped."""

    def __init__(self, rules: Rulebook) -> None:
        self.sight = why_not_see.is_hooked(rules)
        self.attack = why_not_attack.is_hooked(rules)
        self.declaration = fire_declared.is_hooked(rules)
        self.dice = guns_fired.is_hooked(rules)
        self.result = attack_resolved.is_hooked(rules) or attacked.is_hooked(rules)
        self.end = fire_ended.is_hooked(rules)


@vocabulary.procedure
def exchange_fire(battle: Battle, firers: list[Ship]) -> None:
    """Have these ships declare their fire in secret, and resolve it all at once."""
    hooked = battle.rules.derive(_Hooked)
    if attacks := _declare(battle, set(firers), hooked):
        # A rule can start one exchange in the middle of another.
        outer, battle.declared = battle.declared, attacks
        try:
            _resolve(battle, attacks, hooked)
        finally:
            battle.declared = outer
    if hooked.end:
        fire_ended(battle)
    if attacks and len(kinds := SHOT.of(battle)) > 1:
        for attack in attacks:
            attack.firer.shot = next(iter(kinds))


def _resolve(battle: Battle, attacks: list[Attack], hooked: _Hooked) -> None:
    if hooked.declaration:
        for firer, target, range, arc, dice, _ in attacks:
            fire_declared(battle, firer, target, range, arc, sum(dice.values()))
    volleys = [roll_attack(battle, attack) for attack in attacks]
    if hooked.dice:
        for attack, faces, _ in volleys:
            for gun, rolled in faces.items():
                guns_fired(battle, attack.firer, attack.target, attack.arc, gun, rolled)
    for (firer, target, range, arc, _, weapon), _, damage in volleys:
        if weapon:
            weapon_resolved(battle, firer, target, range, weapon, damage)
            attacked(battle, firer, target)
            continue
        if damage:
            harm(battle, target, damage, sides_facing(battle, target, firer), firer.shot)
        if hooked.result:
            attack_resolved(battle, firer, target, range, arc, damage)
            attacked(battle, firer, target)


def firing_phase(battle: Battle) -> None:
    """Every ship may fire."""
    exchange_fire(battle, battle.ships_in_action())


def _declare(battle: Battle, firers: set[Ship], hooked: _Hooked) -> list[Attack]:
    """Both sides give their orders in secret. The attacks come by firer, arc and then target."""
    in_action = battle.ships_in_action()
    why_not = why_not_shoot if hooked.attack else why_not_fire
    declared: dict[Ship, Shots] = {}
    loads: dict[Ship, str] = {}

    def declare(side: str) -> None:
        own, enemies = [], []
        for ship in in_action:
            if ship.side == side:
                own.append(ship)
            elif not hooked.sight or battle.sees(side, ship):
                enemies.append(ship)
        crowd = Crowd(enemies, [enemy.at for enemy in enemies]) if len(enemies) > _FEW else None
        for ship in own:
            if ship in firers:
                shots = Shots(battle, ship, enemies, crowd, why_not)
                while order := battle.ask(FIRE, ship, shots, None):
                    shots.commit(order)
                if shots.attacks:
                    declared[ship] = shots
                    if len(SHOT.of(battle)) > 1:
                        loads[ship] = _choose_shot(battle, shots)

    battle.sealed(declare, repeatable=True)
    for ship, shot in loads.items():
        ship.shot = shot
    attacks = []
    for ship in in_action:
        if ship in declared:
            attacks += declared[ship].in_firing_order()
    return attacks


def _choose_shot(battle: Battle, shots: Shots) -> str:
    kinds: list[str] = list(SHOT.of(battle))
    usual = kinds[0]
    if not any(attack.dice for attack in shots.attacks):
        return usual
    allowed: list[str] = [shot for shot in kinds if not why_not_load(battle, shots.ship, shot)]
    if len(allowed) < 2:
        return allowed[0] if allowed else usual
    return battle.ask(
        SHOT_QUESTION, shots.ship, forecasts.Loads(allowed, shots.attacks), allowed[0]
    )


def _preview(battle: Battle, decision: Decision, order: Order | None) -> Preview:
    if order is None:
        return Preview("hold fire")
    ship, target = battle.units[str(decision.unit)], battle.units[order["target"]]
    range = distance(ship.at, target.at)
    at = f"at {target.name}, range {range}"
    if "weapon" in order:
        title = WEAPONS.of(battle)[order["weapon"]].title
        return Preview(f"{title} {at}", (target.at,), target=target.id)
    dice, hopeless = [], True
    for gun in GUNS.of(battle).values():
        if count := order.get(gun.key):
            needed = face_needed(battle, ship, target, range, order["arc"], gun.id)
            hopeless &= needed is None
            odds = f"hitting on {needed}+" if needed else "out of reach"
            dice.append(f"{counted(count, gun.title)} {odds}")
    family = f"{wording.arc_name(battle, order['arc'])} {at}"
    return Preview(
        f"{family}: {', '.join(dice)}",
        (target.at,),
        family=family,
        futile=hopeless,
        target=target.id,
    )


def _why_not(battle: Battle, decision: Decision, answer: Any) -> str | None:
    shots = decision.offer
    if not isinstance(answer, dict) or not isinstance(shots, Shots):
        return "an order to fire gives an arc, a target and a number of dice"
    order: Order = {key: str(value) for key, value in answer.items()}
    order["target"] = spelt(order.get("target"), battle.units) or order.get("target", "")
    order["arc"] = next(iter(matching(order.get("arc"), ARCS)), None)
    if order["arc"] and order["arc"] in shots.ship.guns:
        for gun in guns_by_kind(battle, shots.ship, order["arc"]):
            count = order.get(key := GUNS.of(battle)[gun].key, "0")
            order[key] = int(count) if count.isdecimal() and len(count) < 9 else count
    return shots.why_not(order)


def _preview_shot(battle: Battle, decision: Decision, shot: str) -> Preview:
    return Preview(SHOT.of(battle)[shot].title)


SHOT_QUESTION = Question(
    "shot",
    "What shot does {unit} fire?",
    _preview_shot,
    about="All her guns fire the same kind this round.",
    forecast=forecasts.of_shot,
)
FIRE = Question(
    "fire",
    "Choose a target for {unit}.",
    _preview,
    _why_not,
    about="Each gun rolls a die, which must reach the range to hit. Guns need no reloading, and "
    "an arc may split its dice between targets.",
    forecast=forecasts.of_fire,
)
