"""Whether a boarding action is worth fighting."""

from math import sqrt
from statistics import NormalDist

from orlop import Decision, Seat
from orlop_rulesets.ship_of_the_line import grapples
from orlop_rulesets.ship_of_the_line.boarding import boarding_dice, boarding_roll, boarding_strength
from orlop_rulesets.ship_of_the_line.catalogues import GUNS
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.players.estimates import stake
from orlop_rulesets.ship_of_the_line.players.knowledge import known_battle

ROUNDS = 3
"""How long a captain expects to be left to fight an action."""
DEADLOCK = 0.4
"""The share of her points that it costs a ship to be held in an action that nobody wins."""


def prospects(battle: Battle, ours: list[Ship], theirs: list[Ship]) -> float:
    """The points that an action is likely to gain. A prize scores double."""
    our_total, their_total = _total(battle, ours), _total(battle, theirs)
    win, lose = _chance_to_double(our_total, their_total), _chance_to_double(their_total, our_total)
    undecided = max(0, 1 - win - lose) ** ROUNDS
    gained, risked = (sum(stake(battle, ship) for ship in ships) for ships in (theirs, ours))
    decided = 2 * (win * gained - lose * risked) / (win + lose) if win + lose else 0
    return (1 - undecided) * decided - undecided * DEADLOCK * risked


def prospects_against(battle: Battle, ship: Ship, enemy: Ship) -> float:
    """What a ship gains by grappling an enemy, and so joining any action that she is in."""
    if not enemy.grapples:
        return prospects(battle, [ship], [enemy])
    ours, theirs = _action_of(battle, enemy, ship.side)
    return prospects(battle, [*ours, ship], theirs) - prospects(battle, ours, theirs)


def best_to_grapple(seat: Seat[Battle], decision: Decision) -> str | None:
    battle = known_battle(seat)
    ship = battle.units[str(decision.unit)]

    def gain(target: str | None) -> float:
        return 0 if target is None else prospects_against(battle, ship, battle.units[target])

    targets: list[str | None] = decision.options
    return max(targets, key=gain)


def unless_winning(seat: Seat[Battle], decision: Decision) -> bool:
    battle = known_battle(seat)
    return prospects(battle, *_action_of(battle, battle.units[str(decision.unit)], seat.side)) < 0


def _action_of(battle: Battle, ship: Ship, side: str) -> tuple[list[Ship], list[Ship]]:
    """A side's ships in the action that a ship is in, and then its enemies."""
    action = next(ships for ships in grapples.actions(battle) if ship in ships)
    ours = [each for each in action if each.side == side]
    return ours, [each for each in action if each.side != side]


def _total(battle: Battle, ships: list[Ship]) -> NormalDist:
    """Roughly how a side's total is distributed."""
    mean = variance = 0.0
    for ship in ships:
        bonus, rolled, spread = boarding_roll(battle, ship), 0.0, 0.0
        for gun in GUNS.of(battle).values():
            dice = max(0, boarding_dice(battle, ship, gun.id))
            rolled += dice * max(0, (gun.sides + 1) / 2 + bonus)
            spread += dice * (gun.sides**2 - 1) / 12
        strength = boarding_strength(battle, ship, round(rolled))
        mean += strength
        variance += spread * (strength / rolled) ** 2 if rolled else 0
    return NormalDist(mean, sqrt(variance))


def _chance_to_double(one: NormalDist, other: NormalDist) -> float:
    margin = one - 2 * other
    if not margin.stdev:
        return float(margin.mean > 0)
    # Rounded, so that a choice never hangs on the last digit of one platform's arithmetic.
    return round(1 - margin.cdf(0.5), 4)
