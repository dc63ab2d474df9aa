"""What a hit's damage does to the part of the ship that it strikes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from orlop.geometry.open_table.plane import angle_off
from orlop_rulesets.smoke_on_the_water import aiming, damage, fates
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import GUNS, MOUNTS
from orlop_rulesets.smoke_on_the_water.model import Battle, Gun, Ship
from orlop_rulesets.smoke_on_the_water.names import Harm
from orlop_rulesets.smoke_on_the_water.reports import gunnery as reports
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

T = TypeVar("T")
JAMS = ("port-jam", "turret-jam", "rudder")
"""The harms that any damage brings about, however much it is."""


class Blow(NamedTuple):
    firer: Ship
    target: Ship
    points: int
    detonated: bool


@vocabulary.value
def boiler_chance(battle: Battle, ship: Ship) -> int:
    """The highest roll on which a hit on her high-pressure boiler explodes it."""
    return figure(battle, "boiler-chance")


@vocabulary.value
def captain_killing_chance(battle: Battle, ship: Ship) -> int:
    """The highest roll on which a hit on her pilot house kills her captain."""
    return figure(battle, "captain-chance")


@vocabulary.value
def pilot_killing_chance(battle: Battle, ship: Ship) -> int:
    """The highest roll on which a hit on her pilot house kills her pilot."""
    return figure(battle, "pilot-chance")


@vocabulary.value
def pilot_house_points(battle: Battle, ship: Ship) -> int:
    """The damage that destroys her pilot house."""
    return figure(battle, "pilot-house-points")


@vocabulary.value
def unsteerable_chance(battle: Battle, ship: Ship) -> int:
    """The highest roll on which losing her pilot house leaves her unable to steer."""
    return figure(battle, "unsteerable-chance")


@vocabulary.value
def turns_to_replace_pilot(battle: Battle, ship: Ship, rolled: int) -> int:
    """The moves that she must go straight when her pilot is killed: what the die shows."""
    return rolled


def apply(battle: Battle, blow: Blow, harm: Harm) -> None:
    _HARMS[harm](battle, blow)


def bruise(battle: Battle, blow: Blow, harm: Harm) -> None:
    """A deflected shot strains the structure, and harms nothing behind it."""
    apply(battle, blow, harm if harm in ("turret", "stack") else "hull")


@vocabulary.effect
def jam_rudder(battle: Battle, ship: Ship) -> None:
    """Jam her rudder: on a six-sided die, to port on 1, to starboard on 6, or else amidships."""
    if not ship.rudder:
        ship.rudder = {1: "port", 6: "starboard"}.get(battle.die(ship, "rudder", 6), "ahead")
        way = "amidships" if ship.rudder == "ahead" else f"to {ship.rudder}"
        battle.say("{ship}'s rudder is jammed {way}.", ship=ship, way=way)


def _by_lot(
    battle: Battle, ship: Ship, thing: str, among: Sequence[T], name: Callable[[T], str]
) -> T:
    if len(among) == 1:
        return among[0]
    return among[
        battle.draw(ship, "which", len(among), lambda lot: name(among[lot - 1]), thing) - 1
    ]


def _one_gun(battle: Battle, ship: Ship, guns: list[Gun]) -> Gun:
    def name(gun: Gun) -> str:
        return f"{GUNS.of(battle)[gun.kind].title} ({MOUNTS.of(battle)[gun.mount].title})"

    return _by_lot(battle, ship, "gun", guns, name)


def _one_turret(battle: Battle, ship: Ship, turrets: list[int]) -> int:
    def name(number: int) -> str:
        mounts = (MOUNTS.of(battle)[gun.mount] for gun in ship.guns)
        return next((mount.title for mount in mounts if mount.turret == number), "turret")

    return _by_lot(battle, ship, "turret", turrets, name)


def _facing(battle: Battle, blow: Blow, ported: bool = False) -> list[Gun]:
    """The target's guns that could fire on the firer."""
    return [
        gun
        for gun in blow.target.guns
        if gun.fault != "wrecked"
        and (not ported or MOUNTS.of(battle)[gun.mount].ported)
        and aiming.bears(battle, blow.target, gun.mount, blow.firer.at)
    ]


def _knock_out(battle: Battle, ship: Ship, guns: list[Gun]) -> None:
    for gun in guns:
        battle.say("{ship} loses a {gun}.", ship=ship, gun=GUNS.of(battle)[gun.kind].title)
    damage.wreck_guns(battle, ship, guns)


def _in_turret(battle: Battle, ship: Ship, number: int) -> list[Gun]:
    mounts = MOUNTS.of(battle)
    return [g for g in ship.guns if mounts[g.mount].turret == number and g.fault != "wrecked"]


def _working_turrets(ship: Ship) -> list[int]:
    return [number for number, turret in ship.turrets.items() if turret.points >= 0]


def _batter_turret(battle: Battle, ship: Ship, number: int, points: int) -> None:
    ship.turrets[number].points -= points
    if ship.turrets[number].points < 0:
        battle.say("{ship}'s turret is wrecked.", ship=ship)
        damage.wreck_guns(battle, ship, _in_turret(battle, ship, number))


def _hull(battle: Battle, blow: Blow) -> None:
    damage.inflict(battle, blow.target, blow.points)


def _leak(battle: Battle, blow: Blow) -> None:
    damage.hole(battle, blow.target, blow.points, figure(battle, "waterline-leak-chance"))


def _stack(battle: Battle, blow: Blow) -> None:
    ship = blow.target
    if 0 < ship.stack <= blow.points:
        battle.say("{ship}'s stack is shot away, and her fires lose their draught.", ship=ship)
    ship.stack = max(ship.stack - blow.points, 0)


def _turret(battle: Battle, blow: Blow) -> None:
    if turrets := _working_turrets(blow.target):
        _batter_turret(battle, blow.target, _one_turret(battle, blow.target, turrets), blow.points)
    else:
        _hull(battle, blow)


def _turret_jam(battle: Battle, blow: Blow) -> None:
    ship = blow.target
    if free := [n for n in _working_turrets(ship) if ship.turrets[n].stuck_at is None]:
        ship.turrets[_one_turret(battle, ship, free)].stuck_at = angle_off(ship.pose, blow.firer.at)
        battle.say("{ship}'s turret is jammed for good.", ship=ship)


def _gun(battle: Battle, blow: Blow) -> None:
    if guns := _facing(battle, blow):
        _knock_out(battle, blow.target, [_one_gun(battle, blow.target, guns)])
    _hull(battle, blow._replace(points=blow.points // 2 if guns else blow.points))


def _gun_port(battle: Battle, blow: Blow) -> None:
    """One gun is lost. A shell takes the rest of a turret's with it, or the next in a battery."""
    ship = blow.target
    if not (guns := _facing(battle, blow, ported=True)):
        _gun(battle, blow)
        return
    first = _one_gun(battle, ship, guns)
    turret = MOUNTS.of(battle)[first.mount].turret
    beside = [gun for gun in guns if gun.mount == first.mount and gun is not first]
    _knock_out(battle, ship, [first, *(beside if turret else beside[:1]) * blow.detonated])
    if turret:
        _batter_turret(battle, ship, turret, blow.points)
    else:
        _hull(battle, blow)


def _port_jam(battle: Battle, blow: Blow) -> None:
    if guns := [gun for gun in _facing(battle, blow, ported=True) if not gun.fault]:
        _one_gun(battle, blow.target, guns).fault = "shuttered"
        battle.say("One of {ship}'s gun ports is jammed shut.", ship=blow.target)


def _rudder(battle: Battle, blow: Blow) -> None:
    jam_rudder(battle, blow.target)


def _machinery(battle: Battle, blow: Blow) -> None:
    _hull(battle, blow._replace(points=blow.points // 2))
    damage.cripple(battle, blow.target)


def _boiler(battle: Battle, blow: Blow) -> None:
    ship = blow.target
    _machinery(battle, blow)
    if ship.high_pressure and battle.die(ship, "boiler") <= boiler_chance(battle, ship):
        battle.say("{ship}'s boiler explodes!", ship=ship)
        damage.kindle(battle, ship, "explosion")
        fates.abandon(battle, ship)


def _pilot_house(battle: Battle, blow: Blow) -> None:
    ship = blow.target
    captain, pilot = battle.roll(ship, "pilot-house", 10, 2)
    if captain <= captain_killing_chance(battle, ship):
        damage.kill_captain(battle, ship)
    if pilot <= (chance := pilot_killing_chance(battle, ship)):
        rolled = battle.die(ship, "pilot", figure(battle, "pilot-die"))
        turns = max(turns_to_replace_pilot(battle, ship, rolled), 0)
        ship.turns_without_pilot, ship.local_pilot = int(turns), False
        reports.pilot_killed(battle, ship, pilot, chance, rolled, turns)
    strength, before = pilot_house_points(battle, ship), ship.pilot_house_damage
    ship.pilot_house_damage += blow.points
    if before < strength <= ship.pilot_house_damage:
        battle.say("{ship}'s pilot house is destroyed.", ship=ship)
        if battle.die(ship, "steering") <= unsteerable_chance(battle, ship):
            ship.rudder, ship.rudder_ruined = "ahead", True
            battle.say("{ship} can no longer be steered.", ship=ship)


def _magazine(battle: Battle, blow: Blow) -> None:
    fates.blow_up(battle, blow.target)


_HARMS: dict[Harm, Callable[[Battle, Blow], None]] = {
    "hull": _hull,
    "leak": _leak,
    "stack": _stack,
    "turret": _turret,
    "turret-jam": _turret_jam,
    "gun": _gun,
    "gun-port": _gun_port,
    "port-jam": _port_jam,
    "rudder": _rudder,
    "machinery": _machinery,
    "boiler": _boiler,
    "pilot-house": _pilot_house,
    "magazine": _magazine,
}
