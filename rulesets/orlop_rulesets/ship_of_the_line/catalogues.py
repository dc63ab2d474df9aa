"""The game's tables. Their figures are in the data files beside this one."""

from pathlib import Path
from typing import Annotated

from attrs import field, frozen, validators

from orlop.kit import Names, Row, Terrain, written_as
from orlop_rulesets.age_of_sail import Entry, PointOfSail
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

TABLES = Path(__file__).parent / "tables"
MOST_GUN_DICE = 200
"""In one arc."""

QUARTERS_TURNED = {"none": 0, "starboard": 1, "about": 2, "port": 3}
Turn = Annotated[str, Names("turn", tuple(QUARTERS_TURNED))]
Category = Annotated[
    str, Names("category", ("unrated", "frigate", "ship-of-the-line", "merchant", "special"))
]
Figure = Annotated[
    str, Names("figure", ("square-rigger", "fore-and-aft", "galley", "boat", "casemate", "fort"))
]

_DICE = [validators.ge(0), validators.le(MOST_GUN_DICE)]


@frozen(kw_only=True)
class Hull(Entry):
    points: float = field(validator=validators.ge(0))
    category: Category = "special"
    top_maneuver: int = field(default=0, validator=validators.ge(0))
    ends: int = field(default=0, validator=_DICE)
    broadside: int = field(default=0, validator=_DICE)
    all_round: int = field(default=0, validator=_DICE)
    size: int = 0
    least_guns: int | None = None
    shallow_draught: bool = False
    fixed: bool = False
    auxiliary: bool = False
    rigged: bool = True
    endurance: int = 0
    figure: Figure = "square-rigger"


@frozen(kw_only=True)
class Maneuver(Row):
    id: int
    needs: PointOfSail
    steps: str = field(
        validator=written_as("[ALRB]{0,20}", "up to 20 of the letters A, L, R and B")
    )
    turn: Turn = "none"


@frozen(kw_only=True)
class Gun(Entry):
    key: str = field(validator=validators.not_(validators.in_(("arc", "target", "weapon"))))
    stream: str
    sides: int = field(default=6, validator=[validators.ge(1), validators.le(1000)])
    damage: int = 1


@frozen(kw_only=True)
class Officer(Entry):
    cost: float = 0


HULLS = vocabulary.catalogue(
    "hull",
    Hull,
    TABLES / "hulls.yaml",
    points="What a ship of this hull is worth.",
    category="The class of vessel.",
    top_maneuver="The highest of the twenty maneuvers that it can use. The rest are restricted.",
    ends="Its gun dice fore, and again aft.",
    broadside="Its gun dice to port, and again to starboard.",
    all_round="Gun dice that bear on every square. A scenario sets how many it is built with.",
    size="Its place among the hulls, from 1 for a cutter to 12 for a huge first rate.",
    shallow_draught="Whether it draws very little water.",
    fixed="Whether it is a structure, which has no bow or stern and cannot be moved or grappled.",
    auxiliary="Whether a side with nothing else left has lost the battle.",
    rigged="Whether damage is rolled against its maneuvers. If not, each point costs a gun die.",
    endurance="If not 0, it rolls no damage dice, and sinks on taking this much damage in all.",
    figure="The silhouette that stands for it on the map.",
)
MANEUVERS = vocabulary.catalogue(
    "maneuver",
    Maneuver,
    TABLES / "maneuvers.yaml",
    needs="The worst point of sail that it can be ordered on.",
    steps="The squares it enters, relative to the first facing: A ahead, L left, R right, B back.",
    turn="The turn that it ends with.",
)
GUNS = vocabulary.catalogue(
    "gun",
    Gun,
    TABLES / "guns.yaml",
    key="The key that counts these dice in an order to fire.",
    stream="The dice stream that they are rolled on.",
    sides="The sides of its die.",
    damage="What each hit's damage is multiplied by.",
)
OFFICERS = vocabulary.catalogue(
    "officer", Officer, TABLES / "officers.yaml", cost="What he adds to the cost of a force."
)
TERRAIN = vocabulary.catalogue(
    "terrain",
    Terrain,
    TABLES / "terrain.yaml",
    glyph="The character that marks it on a map.",
    colour="Its colour on a map, as #rrggbb.",
)
SHOT = vocabulary.catalogue("shot", Entry, TABLES / "shot.yaml")
CREWS = vocabulary.catalogue("crew", Entry, TABLES / "crews.yaml")
ORDERS = vocabulary.catalogue("order", Entry, TABLES / "orders.yaml")
WEAPONS = vocabulary.catalogue("weapon", Entry, TABLES / "weapons.yaml")
