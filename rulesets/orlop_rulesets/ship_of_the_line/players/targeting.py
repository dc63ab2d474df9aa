"""Choosing targets, and which guns to give up."""

from orlop import Decision, Seat
from orlop.geometry.squares import distance
from orlop_rulesets.ship_of_the_line.aiming import Aim, Order, Shots, carries
from orlop_rulesets.ship_of_the_line.armament import arc_towards
from orlop_rulesets.ship_of_the_line.catalogues import WEAPONS
from orlop_rulesets.ship_of_the_line.forecasts import expected_kill, expected_menace
from orlop_rulesets.ship_of_the_line.model import Battle
from orlop_rulesets.ship_of_the_line.players.estimates import (
    loss,
    mean_damage,
    mean_die,
    reach,
    stake,
)
from orlop_rulesets.ship_of_the_line.players.knowledge import enemies_near, known_battle


def best_target(seat: Seat[Battle], decision: Decision) -> Order | None:
    """Each arc fires everything where it does most harm, which draws a fleet's fire to the weak."""
    battle = known_battle(seat)
    shots: Shots = decision.offer if isinstance(decision.offer, Shots) else decision.options
    for aim in best_aims(battle, shots):
        if order := shots.everything_at(aim):
            return order
    return _weapon_order(battle, shots)


def best_aims(battle: Battle, shots: Shots) -> list[Aim]:
    """For each arc that is yet to fire, its best target, if any can be hurt."""
    ship, fired = shots.ship, {attack.arc for attack in shots.attacks if attack.dice}
    best: dict[str, tuple[float, Aim]] = {}
    for aim in shots.aims_within(reach(battle, ship)):
        range_, arc, target = aim
        # A ship that can do harm without firing may do it all the sooner for being hit.
        if arc not in fired and not expected_menace(battle, target, range_):
            damage = mean_damage(battle, ship, target, range_, arc)
            if damage and (worth := loss(battle, target, damage)) > best.get(arc, (0,))[0]:
                best[arc] = worth, aim
    return [aim for _, aim in best.values()]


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
