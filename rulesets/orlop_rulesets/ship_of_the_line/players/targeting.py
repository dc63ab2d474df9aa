"""Choosing targets, and which guns to give up."""

from collections.abc import Iterator

from orlop import Decision, Seat
from orlop.geometry.squares import distance
from orlop_rulesets.ship_of_the_line.aiming import Aim, Order, Shots, carries, why_not_shoot
from orlop_rulesets.ship_of_the_line.armament import arc_towards
from orlop_rulesets.ship_of_the_line.catalogues import WEAPONS
from orlop_rulesets.ship_of_the_line.expectations import expected_kill, expected_menace
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.players.estimates import (
    dice_fired,
    loss,
    mean_die,
    mean_roll,
    multiplier,
    stake,
)
from orlop_rulesets.ship_of_the_line.players.knowledge import enemies_near, known_battle
from orlop_rulesets.ship_of_the_line.players.prizes import is_wanted_whole
from orlop_rulesets.ship_of_the_line.players.traits import traits_of


def best_target(seat: Seat[Battle], decision: Decision) -> Order | None:
    """Each arc fires everything where it does most harm, which draws a fleet's fire to the weak."""
    battle = known_battle(seat)
    shots: Shots = decision.offer if type(decision.offer) is Shots else decision.options
    for aim in best_aims(battle, shots):
        if order := shots.everything_at(aim):
            return order
    return _weapon_order(battle, shots) if WEAPONS.of(battle) else None


def best_aims(battle: Battle, shots: Shots) -> Iterator[Aim]:
    """For each arc that is yet to fire, its best target, if any can be hurt."""
    ship = shots.ship
    if len(shots.attacks) >= len(shots.enemies) and not WEAPONS.of(battle):
        return  # She may fire at each enemy only once.
    by_arc: dict[str, list[Aim]] = {}
    traits = traits_of(battle, ship)
    for aim in shots.aims_within(traits.reach):
        if ship.guns[aim[1]]:
            by_arc.setdefault(aim[1], []).append(aim)
    for attack in shots.attacks:
        if attack.dice:
            by_arc.pop(attack.arc, None)
    for arc, aims in by_arc.items():
        if len(aims) > 1 or aims[0][0] > traits.sure_reach:
            aims = _best_first(battle, ship, dice_fired(battle, ship, arc), aims)
        for aim in aims:
            if _should_fire(battle, ship, aim):
                yield aim
                break


def _best_first(battle: Battle, ship: Ship, dice: dict[str, int], aims: list[Aim]) -> list[Aim]:
    """Those that one arc's dice can reach, by what they would cost the enemy."""
    rolls = {}
    for aim in aims:
        range_, arc, target = aim
        if (rolled := mean_roll(battle, ship, target, range_, arc, dice)) > 0:
            rolls[aim] = rolled

    def worth(aim: Aim) -> float:
        range_, arc, target = aim
        return loss(battle, target, rolls[aim] * multiplier(battle, ship, target, range_, arc))

    return sorted(rolls, key=worth, reverse=True) if len(rolls) > 1 else list(rolls)


def _should_fire(battle: Battle, ship: Ship, aim: Aim) -> bool:
    range_, arc, target = aim
    return not (
        why_not_shoot(battle, ship, target, range_, arc)
        # A ship that can do harm without firing may do it all the sooner for being hit.
        or expected_menace(battle, target, range_)
        or is_wanted_whole(battle, ship.side, target)
    )


def least_useful_arc(seat: Seat[Battle], decision: Decision) -> str:
    """Bow or stern guns before a broadside, and then the side away from the nearest enemy."""
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]
    enemies = enemies_near(battle, ship.side, ship.at)
    engaged = arc_towards(battle, ship, enemies[0]) if enemies else None
    arcs: list[str] = decision.options
    return min(arcs, key=lambda arc: (arc in ("port", "starboard"), arc == engaged))


def weakest_gun(seat: Seat[Battle], decision: Decision) -> str:
    """The kind that does least to the nearest enemy, where she is or a little further off."""
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]
    target = next(iter(enemies_near(battle, ship.side, ship.at)), ship)
    now = max(1, distance(ship.at, target.at))

    def worth(gun: str) -> float:
        return sum(mean_die(battle, ship, target, range_, gun, 0) for range_ in range(now, now + 3))

    guns: list[str] = decision.options
    return min(guns, key=worth)


def _weapon_order(battle: Battle, shots: Shots) -> Order | None:
    """A weapon whose rule makes no forecast is fired at the nearest enemy."""
    ship = shots.ship
    orders: list[tuple[float, Order]] = []
    for weapon in WEAPONS.of(battle):
        if carries(battle, ship, weapon):
            for target in enemies_near(battle, ship.side, ship.at):
                kill = expected_kill(battle, ship, target, distance(ship.at, target.at), weapon)
                orders.append(
                    (kill * stake(battle, target), {"weapon": weapon, "target": target.id})
                )
    orders.sort(key=lambda each: -each[0])
    return next((order for _, order in orders if order in shots), None)
