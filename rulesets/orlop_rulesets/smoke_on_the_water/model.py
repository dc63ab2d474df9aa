"""The state of a battle. All that is saved is public, as orders are revealed once all are in."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

from attrs import Factory, define

from orlop.geometry.open_table import neighbours
from orlop.geometry.open_table.pieces import Piece, Tabletop
from orlop.geometry.open_table.plane import Point
from orlop_rulesets.age_of_sail import DeclaredFire, is_held_back
from orlop_rulesets.smoke_on_the_water import names

IMMOBILE = "immobile"
NO_INSTRUCTION = "carry-on"


@define(eq=False)
class Gun:
    kind: names.GunId
    mount: names.MountId
    fault: str = ""
    """`jammed` or `shuttered`, which can be repaired, or `wrecked`."""
    reloading: int = 0
    """The gunnery phases that must pass before it fires again."""


@define(eq=False)
class Turret:
    points: int
    """It ceases to work when these fall below zero."""
    stuck_at: int | None = None
    """The bearing on which it has jammed."""


@define(kw_only=True, eq=False)
class Ship(Piece):
    """A record sheet."""

    description: str
    navy: names.NavyId
    configuration: names.ConfigurationId
    size: names.SizeId
    draught: names.DraughtId
    manoeuvrability: names.ManoeuvrabilityId
    rated_speed: names.SpeedId
    end_profile: names.ProfileId
    side_profile: names.ProfileId
    armour: dict[names.Area, names.ArmourId]
    ram: bool
    spar: bool
    high_pressure: bool
    boarders: bool
    local_pilot: bool
    full_hull: int
    full_flotation: int
    full_stack: int

    guns: list[Gun]
    turrets: dict[int, Turret]
    hull: int
    flotation: int
    stack: int
    flooding: int = 0
    machinery_hits: int = 0
    lasting_machinery_hits: int = 0
    pilot_house_damage: int = 0
    rudder: names.Helm | None = None
    rudder_ruined: bool = False
    turns_without_pilot: int = 0
    captain_alive: bool = True

    speed: names.SpeedId = IMMOBILE
    course: tuple[str, ...] = ()
    instruction: names.InstructionId = NO_INSTRUCTION
    wake: tuple[Point, ...] = ()
    """The points that she has passed through this turn."""

    status: names.Status = "fighting"
    spirit: names.Spirit = "steady"
    anchored: bool = False
    aground: bool = False
    attempts_to_refloat: int = 0
    stranded: bool = False
    locked_with: tuple[str, ...] = ()
    jolted: bool = False
    boarding: bool = False
    alarms: tuple[names.AlarmId, ...] = ()
    sparks: tuple[names.SparkId, ...] = ()
    turns_on_fire: int = 0
    ablaze: bool = False

    @property
    def in_the_fight(self) -> bool:
        """In action, or held back."""
        return self.status == "fighting" and (self.on_table or is_held_back(self))

    @property
    def in_action(self) -> bool:
        return self.on_table and self.status == "fighting"

    @property
    def on_fire(self) -> bool:
        return self.turns_on_fire > 0

    @property
    def battered(self) -> bool:
        return 2 * self.hull < self.full_hull

    @property
    def shattered(self) -> bool:
        return 4 * self.hull < self.full_hull

    @property
    def waterlogged(self) -> bool:
        return 2 * self.flotation < self.full_flotation

    @property
    def guns_left(self) -> int:
        return sum(gun.fault != "wrecked" for gun in self.guns)

    @property
    def guns_ready(self) -> int:
        return sum(not gun.fault and not gun.reloading for gun in self.guns)


class _SecretWriting:
    """A base class for the board, for what lasts only while the sides are writing."""

    @cached_property
    def unrevealed(self) -> dict[str, Sequence[Any]]:
        """Each ship's orders or salvos so far, to show her own side. They are never saved."""
        return {}


@define(kw_only=True, eq=False)
class Battle(Tabletop, DeclaredFire, _SecretWriting):
    units: dict[str, Ship]
    markers: dict[names.MarkerId, tuple[Point, ...]] = Factory(dict)

    def ships_on_table(self) -> list[Ship]:
        return [ship for ship in self.units.values() if ship.on_table]

    def ships_in_action(self, side: str | None = None) -> list[Ship]:
        ships = self.units.values()
        return [ship for ship in ships if ship.in_action and side in (None, ship.side)]

    def enemies_in_sight(self, ship: Ship) -> list[Ship]:
        return [other for other in self.units.values() if self.is_enemy_in_sight(ship, other)]

    def enemies_near(self, ship: Ship, reach: float) -> list[Ship]:
        """Those in sight whose bases may be within reach of her centre."""
        near = neighbours.near(self.units.values(), reach, ship.at)
        return [other for other in near if self.is_enemy_in_sight(ship, other)]

    def nearest_enemy(self, ship: Ship) -> Ship | None:
        in_sight = partial(self.is_enemy_in_sight, ship)
        return neighbours.nearest(self.units.values(), ship.at, in_sight)

    def is_enemy_in_sight(self, ship: Ship, other: Ship) -> bool:
        return other.side != ship.side and other.in_action and self.sees(ship.side, other)

    def die(self, ship: Ship, purpose: str, sides: int = 10) -> int:
        return self.roll(ship, purpose, sides)[0]
