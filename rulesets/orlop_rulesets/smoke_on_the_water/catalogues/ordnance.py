"""The tables for guns, armour and hits."""

from typing import Annotated, Any

from attrs import field, frozen

from orlop.kit import Names, Row
from orlop_rulesets.age_of_sail import Entry, between
from orlop_rulesets.smoke_on_the_water import names
from orlop_rulesets.smoke_on_the_water.catalogues.figures import TABLES, exactly
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

BAND_ORDER = ("point-blank", "short", "medium", "long", "extreme")
WEIGHT_ORDER = ("very-light", "light", "medium", "heavy", "super-heavy")


@frozen(kw_only=True)
class Band(Row):
    id: Annotated[str, Names("band", BAND_ORDER)]
    to_hit: int
    deflection: int
    deviation: int = field(validator=between(0, 20))
    through_ports: bool = True
    bruises: bool = False


@frozen(kw_only=True)
class Weight(Row):
    id: Annotated[str, Names("weight", WEIGHT_ORDER)]
    shot: tuple[int, ...] = field(validator=exactly(len(BAND_ORDER)))
    bruise: int
    shell: int
    dud: int


@frozen(kw_only=True)
class Ordnance(Entry):
    deflection: int = 0
    flat_bands: int = len(BAND_ORDER)
    scatter: int = field(default=0, validator=between(0, 20))
    least_range: int = 0


@frozen(kw_only=True)
class GunType(Entry):
    ordnance: names.OrdnanceId
    weight: names.WeightId
    ranges: tuple[int, ...] = field(validator=exactly(len(BAND_ORDER)))

    @ranges.validator
    def _check_ranges(self, column: Any, ranges: tuple[int, ...]) -> None:
        if list(ranges) != sorted(ranges):
            raise ValueError("'ranges' must run from the nearest to the furthest")


@frozen(kw_only=True)
class Ammunition(Entry):
    explodes: bool = False
    deflection: int = 0


@frozen(kw_only=True)
class Mount(Entry):
    bearings: tuple[int, ...]
    traverse: int = field(validator=between(0, 180))
    ported: bool = False
    turret: int = field(default=0, validator=between(0, 9))


@frozen(kw_only=True)
class Armour(Entry):
    deflects: tuple[int, ...] = field(validator=exactly(len(WEIGHT_ORDER)))
    stoutness: int = 0
    soft: bool = False
    iron: bool = False
    tinder: bool = False


@frozen(kw_only=True)
class Navy(Entry):
    jams_from: int
    bursts_from: int
    fuse: int


@frozen(kw_only=True)
class Location(Entry):
    harm: names.Harm
    area: names.Area | None = None


@frozen(kw_only=True)
class HitTable(Entry):
    bow: tuple[names.LocationId, ...] = field(validator=exactly(9))
    side: tuple[names.LocationId, ...] = field(validator=exactly(9))
    stern: tuple[names.LocationId, ...] = field(validator=exactly(9))
    plunging: tuple[names.LocationId, ...] = field(validator=exactly(9))
    critical: tuple[names.LocationId, ...] = field(validator=exactly(10))
    special: tuple[names.LocationId, ...] = field(validator=exactly(10))

    def column(self, aspect: names.Aspect) -> tuple[names.LocationId, ...]:
        locations: tuple[names.LocationId, ...] = getattr(self, aspect)
        return locations


BANDS = vocabulary.catalogue(
    "band",
    Band,
    TABLES / "bands.yaml",
    to_hit="Added to the chance to hit.",
    deflection="Added to the chance that armour deflects the shot.",
    deviation="The dice by which indirect fire deviates.",
    through_ports="Whether a gun behind a port can be raised enough to reach it.",
    bruises="Whether solid shot does damage even when it is deflected.",
)
WEIGHTS = vocabulary.catalogue(
    "weight",
    Weight,
    TABLES / "weights.yaml",
    shot="The damage of solid shot, in each range band.",
    bruise="That of a deflected shot, at close range.",
    shell="That of a shell that detonates.",
    dud="That of one that does not.",
)
ORDNANCE = vocabulary.catalogue(
    "ordnance",
    Ordnance,
    TABLES / "ordnance.yaml",
    deflection="Added to the chance that armour deflects its shot.",
    flat_bands="In how many range bands its fire is direct. Beyond them it is indirect.",
    scatter="Added to the dice by which its indirect fire deviates.",
    least_range="The range inside which it cannot fire.",
)
GUNS = vocabulary.catalogue(
    "gun",
    GunType,
    TABLES / "guns.yaml",
    ordnance="Its type.",
    weight="Its weight of shot.",
    ranges="The centimetres at which each of the five range bands ends.",
)
AMMUNITION = vocabulary.catalogue(
    "ammunition",
    Ammunition,
    TABLES / "ammunition.yaml",
    explodes="Whether it is a shell, which must detonate to do its damage.",
    deflection="Added to the chance that armour deflects it.",
)
MOUNTS = vocabulary.catalogue(
    "mount",
    Mount,
    TABLES / "mounts.yaml",
    bearings="The middle of each of its arcs, in degrees clockwise from the bow.",
    traverse="The degrees that each arc covers on either side.",
    ported="Whether the gun is behind a port. Otherwise it is on deck.",
    turret="The number of the turret that it is in, or 0.",
)
ARMOUR = vocabulary.catalogue(
    "armour",
    Armour,
    TABLES / "armour.yaml",
    deflects="The chance of deflecting each of the five weights of shot.",
    stoutness="Taken off the damage roll of a collision.",
    soft="Whether a shell may detonate even if it does not get through.",
    iron="Whether it makes a ship an ironclad.",
    tinder="Whether a shell is likelier to set it alight.",
)
NAVIES = vocabulary.catalogue(
    "navy",
    Navy,
    TABLES / "navies.yaml",
    jams_from="The lowest misfire roll that jams a gun.",
    bursts_from="The lowest that bursts it.",
    fuse="The chance that a shell detonates.",
)
LOCATIONS = vocabulary.catalogue(
    "location",
    Location,
    TABLES / "locations.yaml",
    area="The armour that covers it. With none, a shot cannot be deflected.",
    harm="What damage there does.",
)
HIT_TABLES = vocabulary.catalogue(
    "hit_table",
    HitTable,
    TABLES / "hit-tables.yaml",
    bow="The locations for rolls of 1 to 9, from ahead.",
    side="From the side.",
    stern="From astern.",
    plunging="From above.",
    critical="The ten locations of a critical hit.",
    special="The ten that a 'special' leads to.",
)
