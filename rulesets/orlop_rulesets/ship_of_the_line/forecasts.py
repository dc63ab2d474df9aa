"""What is likely to come of an option, for a person. None of it reads the enemy's secrets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from statistics import fmean

from attrs import evolve

from orlop import Decision
from orlop.geometry.squares import DIRECTIONS, Square, distance, stepped
from orlop.kit import MOST_SIDES, Forecast
from orlop_rulesets.ship_of_the_line import boarders, fates, gunnery
from orlop_rulesets.ship_of_the_line.aiming import Attack, Order
from orlop_rulesets.ship_of_the_line.armament import rakes
from orlop_rulesets.ship_of_the_line.catalogues import GUNS
from orlop_rulesets.ship_of_the_line.courses import Mishap, course, mishap_at
from orlop_rulesets.ship_of_the_line.damage import damage_taken
from orlop_rulesets.ship_of_the_line.expectations import expected_drift, expected_kill
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.strength import damage_to_sink
from orlop_rulesets.ship_of_the_line.victory import holds_the_sea

_MISHAPS = {
    "aground": "run aground, and be unable to move",
    "wrecked": "be wrecked",
    "captured": "leave the map by a hostile edge, and be captured",
    "escaped": "leave the map, and cannot come back",
}
_WIDEST_SPREAD = 500
"""If an attack's dice can come to more totals than this, only their average is put to the rules."""

_Die = tuple[int, ...]
"""The damage of each face."""


class Loads(list[str]):
    """The kinds of shot that a ship may fire, with the attacks that she has declared."""

    def __init__(self, kinds: Iterable[str], attacks: Sequence[Attack]) -> None:
        super().__init__(kinds)
        self.attacks = attacks


def of_maneuver(battle: Battle, decision: Decision, choice: int | str | None) -> Forecast | None:
    if not isinstance(choice, int):
        return None
    battle, ship = _as_known(battle, decision)
    ends = course(battle, ship, choice)
    if ends.mishap in _MISHAPS:
        return _mishap(battle, ship, "will", ends.mishap)
    if (later := _mishap_adrift(battle, ship, ends.path[-1])) in _MISHAPS:
        return _mishap(battle, ship, "will then drift, and", later)
    return None


def _mishap_adrift(battle: Battle, ship: Ship, at: Square) -> Mishap | None:
    for direction in DIRECTIONS if expected_drift.is_hooked(battle) else ():
        for _ in range(min(expected_drift(battle, ship, direction), max(battle.size))):
            if mishap := mishap_at(battle, ship, at := stepped(at, direction)):
                return mishap
    return None


def _mishap(battle: Battle, ship: Ship, verb: str, mishap: Mishap | None) -> Forecast:
    loss = f"{battle.name_of(ship)} {verb} {_MISHAPS[str(mishap)]}."
    return Forecast(loss=loss + _if_she_is_the_last(battle, ship))


def _if_she_is_the_last(battle: Battle, ship: Ship) -> str:
    friends = (each for each in battle.units.values() if each.side == ship.side and each != ship)
    if holds_the_sea.is_hooked(battle) or any(each.status == "afloat" for each in friends):
        return ""
    return " She is your last ship afloat, so the battle will end."


def of_fire(battle: Battle, decision: Decision, order: Order | None) -> Forecast | None:
    if order is None:
        return None
    battle, firer = _as_known(battle, decision)
    target = battle.units[order["target"]]
    range = distance(firer.at, target.at)
    if "weapon" not in order:
        dice = {gun.id: order.get(gun.key, 0) for gun in GUNS.of(battle).values()}
        damage = average_damage(battle, Attack(firer, target, range, order["arc"], dice))
        return _about(damage, ", as a rake" * rakes(battle, firer, target))
    if not expected_kill.is_hooked(battle):
        return None
    chance = min(expected_kill(battle, firer, target, range, order["weapon"]), 1)
    return Forecast(f"{chance:.0%} chance to destroy her", chance * damage_to_sink(battle, target))


def of_shot(battle: Battle, decision: Decision, shot: str) -> Forecast | None:
    if not isinstance(decision.offer, Loads):
        return None
    battle, ship = _as_known(battle, decision)
    loaded = evolve(ship, shot=shot)
    battle.units = {**battle.units, ship.id: loaded}
    attacks = (each._replace(firer=loaded) for each in decision.offer.attacks if not each.weapon)
    return _about(sum(average_damage(battle, attack) for attack in attacks))


def _about(damage: float, how: str = "") -> Forecast:
    return Forecast(f"about {damage:.1f} damage{how}" if damage else "no damage", round(damage, 3))


def average_damage(battle: Battle, attack: Attack) -> float:
    """It is exact, unless a rule has dice thrown again."""
    firer, target, range_, arc, counts, _ = attack
    bonus = gunnery.gun_roll(battle, firer, target, range_, arc)
    dice: list[_Die] = []
    for gun, count in counts.items():
        if count:
            faces = range(1, max(1, min(gunnery.die_sides(battle, firer, gun), MOST_SIDES)) + 1)
            hits = (gunnery.die_damage(battle, firer, target, range_, gun, n, bonus) for n in faces)
            dice += [tuple(map(int, hits))] * count
    average = 0.0
    for rolled, chance in _chances_of_totals(tuple(dice)).items():
        dealt = gunnery.attack_damage(battle, firer, target, range_, arc, rolled)
        average += chance * max(0, damage_taken(battle, target, max(0, dealt)))
    return average


@lru_cache(maxsize=1024)
def _chances_of_totals(dice: tuple[_Die, ...]) -> dict[int, float]:
    if sum(max(die) - min(die) for die in dice) > _WIDEST_SPREAD:
        return {round(sum(map(fmean, dice))): 1.0}
    totals = {0: 1.0}
    for die in dice:
        before, totals = totals, {}
        for hit, faces in Counter(die).items():
            for total, chance in before.items():
                totals[total + hit] = totals.get(total + hit, 0) + chance * faces / len(die)
    return totals


def of_grapple(battle: Battle, decision: Decision, target: str | None) -> Forecast | None:
    if target is None:
        return None
    battle, ship = _as_known(battle, decision)
    enemy = battle.units[target]
    ours, theirs = _boarders_of(battle, ship), _boarders_of(battle, enemy)
    odds = max(1, boarders.odds_to_win(battle, enemy.side, [ship, enemy]))
    loss = f"{battle.name_of(ship)} is so outnumbered that, alone, she is likely to be captured."
    text = f"a boarding strength of about {ours} against {theirs}"
    return Forecast(text, loss=loss if theirs > odds * ours else "")


def _boarders_of(battle: Battle, ship: Ship) -> int:
    bonus, rolled = boarders.boarding_roll(battle, ship), 0.0
    for gun in GUNS.of(battle).values():
        each = fmean(max(0, face + bonus) for face in range(1, gun.sides + 1))
        rolled += each * max(0, boarders.boarding_dice(battle, ship, gun.id))
    return boarders.boarding_strength(battle, ship, round(rolled))


def of_surrender(battle: Battle, decision: Decision, surrenders: bool) -> Forecast | None:
    if not surrenders:
        return None
    battle, ship = _as_known(battle, decision)
    scored = fates.bounty(battle, evolve(ship, status="captured"))
    loss = f"{battle.name_of(ship)} will be captured, and the enemy will score {scored:g}."
    return Forecast(loss=loss + _if_she_is_the_last(battle, ship))


def _as_known(battle: Battle, decision: Decision) -> tuple[Battle, Ship]:
    """A shallow copy of the battle without the enemy's secrets, and the ship that is asked."""
    return battle.with_secrets_of(decision.side), battle.units[str(decision.unit)]
