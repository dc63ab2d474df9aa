"""The tables that ship records are made from, and the records themselves."""

from typing import Any

from attrs import Factory, field, frozen, validators

from orlop_rulesets.age_of_sail import Entry, between
from orlop_rulesets.smoke_on_the_water import names
from orlop_rulesets.smoke_on_the_water.catalogues.figures import TABLES
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

MOST_GUNS = 120
Armament = dict[names.MountId, tuple[names.GunId, ...]]


def check_armament(row: Any, column: Any, guns: Armament | None) -> None:
    if guns and sum(map(len, guns.values())) > MOST_GUNS:
        raise ValueError(f"a vessel has at most {MOST_GUNS} guns")


@frozen(kw_only=True)
class Size(Entry):
    bulk: int
    up_to: int


@frozen(kw_only=True)
class Profile(Entry):
    to_hit: int
    up_to: int


@frozen(kw_only=True)
class Configuration(Entry):
    hit_table: names.HitTableId
    figure: str
    strength: float = field(validator=between(0, 99))
    freeboard: int = 100
    wheels: names.Aspect | None = None
    floats: bool = True


@frozen(kw_only=True)
class Vessel(Entry):
    """A record as it is printed. Each figure that is `None` is left to the design system."""

    id: str = ""
    navy: names.NavyId
    configuration: names.ConfigurationId
    length: int = field(validator=between(10, 1000))
    beam: int = field(validator=between(3, 1000))
    speed: names.SpeedId
    draught: names.DraughtId
    manoeuvrability: names.ManoeuvrabilityId = "average"
    guns: Armament = field(factory=dict, validator=check_armament)
    armour: dict[names.Area, names.ArmourId] = Factory(dict)
    hull: int | None = field(default=None, validator=validators.optional(between(1, 999)))
    flotation: int | None = field(default=None, validator=validators.optional(between(1, 999)))
    stack_points: int | None = field(default=None, validator=validators.optional(between(0, 999)))
    turret_points: int = field(default=24, validator=between(0, 999))
    size: names.SizeId | None = None
    end_profile: names.ProfileId | None = None
    side_profile: names.ProfileId | None = None
    ram: bool = False
    spar: bool = False
    high_pressure: bool = False
    boarders: bool = False


SIZES = vocabulary.catalogue(
    "size",
    Size,
    TABLES / "sizes.yaml",
    bulk="What it counts for in collisions and groundings.",
    up_to="The most square feet of a design of this size.",
)
PROFILES = vocabulary.catalogue(
    "profile",
    Profile,
    TABLES / "profiles.yaml",
    to_hit="Added to the chance of hitting it.",
    up_to="The most feet that a design with this targeting size shows.",
)
CONFIGURATIONS = vocabulary.catalogue(
    "configuration",
    Configuration,
    TABLES / "configurations.yaml",
    hit_table="Its hit location table.",
    figure="The silhouette that a map draws.",
    strength="A design's hull points for each thousand square feet.",
    freeboard="How much of a design's length and beam shows to a gunner, in hundredths.",
    wheels="Where its paddlewheels are. With them at the side, it can turn in place.",
    floats="Whether it is a vessel. One that is not never moves, and can stand on land.",
)
VESSELS = vocabulary.catalogue(
    "vessel",
    Vessel,
    TABLES / "vessels.yaml",
    navy="Whose guns and fuses she has.",
    configuration="Her build.",
    length="Her length, in feet.",
    beam="Her beam, in feet.",
    speed="Her greatest speed.",
    draught="How deep she lies.",
    manoeuvrability="How tightly she turns.",
    hull="Her hull damage points, if they are not left to the design system.",
    flotation="Likewise her flotation points.",
    stack_points="Likewise her stack damage points.",
    turret_points="The damage points of each turret.",
    size="Her size, if it is not left to the design system.",
    end_profile="Likewise her targeting size from the ends.",
    side_profile="And from the side.",
    ram="Whether she has a ram.",
    spar="Whether she has a spar for a charge.",
    high_pressure="Whether her boilers can explode.",
    boarders="Whether she has a specially equipped boarding party.",
)


def build_of(battle: Battle, ship: Ship) -> Configuration:
    return CONFIGURATIONS.of(battle)[ship.configuration]


def bulk_of(battle: Battle, ship: Ship) -> int:
    return SIZES.of(battle)[ship.size].bulk
