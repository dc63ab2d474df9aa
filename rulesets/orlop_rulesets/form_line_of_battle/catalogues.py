"""The game's tables. Their figures, and where each comes from, are in the data files."""

from pathlib import Path

from attrs import field, frozen, validators

from orlop.kit import Row, Terrain, written_as
from orlop_rulesets.age_of_sail import Entry, between
from orlop_rulesets.form_line_of_battle.model import (
    ArcId,
    Battle,
    FigureId,
    Rig,
    Ship,
)
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary

TABLES = Path(__file__).parent / "tables"
_RESULT = "-|S|([1-9]?rr|[1-9]?[FMC])( [1-9]?[FMC])*"


@frozen(kw_only=True)
class Type(Entry):
    rate: int = field(validator=between(1, 7))
    hull: int = field(validator=between(1, 99))
    guns: int = field(validator=between(0, 999))
    crew_parties: int = field(validator=between(0, 99))
    masts: int = field(validator=between(0, 9))
    reach: int = field(validator=between(0, 999))
    draught: int = field(validator=between(0, 99))
    length: float = field(validator=between(1, 50))
    width: float = field(validator=between(0.5, 50))
    points: int = field(validator=between(0, 999))
    rig: Rig = "square"
    sailing_class: int = field(default=2, validator=between(1, 3))
    arcs: tuple[ArcId, ...] = ("port", "starboard")


@frozen(kw_only=True)
class SailingClass(Row):
    id: int
    turns: tuple[int, ...] = field(validator=validators.deep_iterable(between(1, 180)))
    swing: int = field(validator=between(1, 180))
    irons_on: int


@frozen(kw_only=True)
class Attitude(Entry):
    begins: int = field(validator=between(0, 180))
    dice: int = field(validator=between(0, 20))
    rigs: tuple[Rig, ...]


@frozen(kw_only=True)
class Crew(Entry):
    gunnery: int = 0
    seamanship: int = 0


@frozen(kw_only=True)
class FiringArc(Entry):
    first: int = field(validator=between(-360, 360))
    last: int = field(validator=between(-360, 360))


@frozen(kw_only=True)
class RangeBand(Entry):
    up_to: float
    modifier: int


@frozen(kw_only=True)
class Broadside(Row):
    id: int
    by_score: tuple[str, ...] = field(
        validator=validators.deep_iterable(
            written_as(_RESULT, "a result such as 2rr F, S or -"), validators.min_len(1)
        )
    )


@frozen(kw_only=True)
class Figure(Entry):
    value: int = field(validator=between(-99, 999))


@frozen(kw_only=True)
class Ground(Terrain):
    depth: int = 0
    blocks_fire: bool = False


TYPES = vocabulary.catalogue(
    "type",
    Type,
    TABLES / "types.yaml",
    rate="From 1 to 6, or 7 for a small, unrated vessel.",
    hull="Its hull rating when whole, which is its firepower too.",
    guns="The guns that such a vessel carried.",
    crew_parties="The crew parties that it starts with.",
    masts="How many masts it has.",
    reach="How far it can fire, in centimetres.",
    draught="It grounds on terrain whose depth is less.",
    length="The length of its base, in centimetres.",
    width="And the width.",
    points="What the enemy scores for it.",
    rig="How it moves. One that is ashore never does.",
    sailing_class="How handy it is.",
    arcs="The arcs that it fires into.",
)
SAILING_CLASSES = vocabulary.catalogue(
    "sailing_class",
    SailingClass,
    TABLES / "sailing-classes.yaml",
    turns="The turns that it can make in one move, in degrees either way.",
    swing="The most degrees that it turns under sail for each centimetre that it moves.",
    irons_on="The least roll that puts it in irons.",
)
ATTITUDES = vocabulary.catalogue(
    "attitude",
    Attitude,
    TABLES / "attitudes.yaml",
    begins="The degrees off the wind at which it begins.",
    dice="The movement dice under sail. 0 is a dash on the chart.",
    rigs="The rigs that can steer in it.",
)
CREWS = vocabulary.catalogue(
    "crew",
    Crew,
    TABLES / "crews.yaml",
    gunnery="Added to a broadside's score.",
    seamanship="Added to rolls to grapple and repair, and taken from rolls for irons.",
)
ARCS = vocabulary.catalogue(
    "firing_arc",
    FiringArc,
    TABLES / "arcs.yaml",
    first="Where it begins, in degrees clockwise from the bow.",
    last="And where it ends.",
)
RANGE_BANDS = vocabulary.catalogue(
    "range_band",
    RangeBand,
    TABLES / "range-bands.yaml",
    up_to="Its longest range. The last band takes in any longer.",
    modifier="Added to a broadside's score.",
)
BROADSIDES = vocabulary.catalogue(
    "broadside",
    Broadside,
    TABLES / "broadsides.yaml",
    by_score="The results for this firepower or more, from the figure 'lowest-score' up.",
)
ORDERS = vocabulary.catalogue("order", Entry, TABLES / "orders.yaml")
FIGURES = vocabulary.catalogue("figure", Figure, TABLES / "figures.yaml", value="The figure.")
TERRAIN = vocabulary.catalogue(
    "terrain",
    Ground,
    TABLES / "terrain.yaml",
    glyph="The character that marks it on a map.",
    colour="Its colour on a map, as #rrggbb.",
    depth="The greatest draught that floats there.",
    blocks_fire="Whether it stops a shot.",
)


@vocabulary.query
def figure(battle: Battle, name: FigureId) -> int:
    """One of the game's single figures."""
    return FIGURES.of(battle)[name].value


def type_of(battle: Battle, ship: Ship) -> Type:
    return TYPES.of(battle)[ship.type]


def crew_of(battle: Battle, ship: Ship) -> Crew:
    return CREWS.of(battle)[ship.crew]


@vocabulary.value
def handiness(battle: Battle, ship: Ship) -> int:
    """Her sailing class, which settles her turns and her risk of irons. Higher is handier."""
    return type_of(battle, ship).sailing_class


def sailing_class_of(battle: Battle, ship: Ship) -> SailingClass:
    classes, wanted = SAILING_CLASSES.of(battle), handiness(battle, ship)
    return classes.get(wanted) or classes[min(classes, key=lambda id: abs(id - wanted))]


@vocabulary.field
def rig(battle: Battle, ship: Ship) -> Rig:
    """How she moves."""
    return type_of(battle, ship).rig
