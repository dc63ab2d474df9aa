"""The game's tables. Their figures, and where each comes from, are in the data files."""

from pathlib import Path
from typing import Annotated, Any

from attrs import field, frozen, validators

from orlop.geometry.hexes import Hex
from orlop.kit import Names, Row, Rulebook, Terrain, written_as
from orlop_rulesets.age_of_sail import Entry
from orlop_rulesets.flying_colors.model import Battle, FigureId, Rate, Shade, Shape
from orlop_rulesets.flying_colors.vocabulary import vocabulary

TABLES = Path(__file__).parent / "tables"
_RESULT = "-|([0-9]?[HRM]|f)+"
Turn = Annotated[str, Names("turn", ("port", "starboard", "either", "forward"))]


def _between(low: int, high: int) -> Any:
    return [validators.ge(low), validators.le(high)]


@frozen(kw_only=True)
class Counter(Entry):
    rate: Rate
    hull: int = field(validator=_between(1, 99))
    marines: int = field(default=1, validator=_between(1, 20))
    points: float = 1
    shade: Shade = "plain"
    shape: Shape = "round"
    damaged_rate: Rate | None = None
    damaged_hull: int = field(default=0, validator=_between(0, 99))
    damaged_marines: int = field(default=1, validator=_between(1, 20))
    damaged_shape: Shape | None = None
    guns: int = 0
    galley: bool = False
    fixed: bool = False


@frozen(kw_only=True)
class Commander(Entry):
    quality: int = 0
    range: int = 3


@frozen(kw_only=True)
class Speed(Entry):
    plain: int = field(validator=_between(0, 30))
    full: int = field(validator=_between(0, 30))


@frozen(kw_only=True)
class Firepower(Entry):
    by_range: tuple[int, ...] = field(validator=validators.min_len(1))
    shaded_to: int


@frozen(kw_only=True)
class Carronades(Entry):
    firers: tuple[str, ...]
    range: int
    early: int
    late: int


@frozen(kw_only=True)
class Results(Row):
    id: int
    by_roll: tuple[str, ...] = field(
        validator=validators.deep_iterable(
            written_as(_RESULT, "hits such as 2HR, or -"), validators.min_len(1)
        )
    )


@frozen(kw_only=True)
class Figure(Entry):
    value: int = field(validator=_between(-99, 9999))


@frozen(kw_only=True)
class Area(Entry):
    corner: Hex
    opposite: Hex


@frozen(kw_only=True)
class Card(Entry):
    number: int
    copies: int = field(default=1, validator=_between(0, 20))
    speed: int = 0
    gunnery: int = 0
    turn: Turn = "either"
    delay: int = 0
    double_shot: bool = False


@frozen(kw_only=True)
class Order(Entry):
    ends_move: bool = True


COUNTERS = vocabulary.catalogue(
    "counter",
    Counter,
    TABLES / "counters.yaml",
    rate="Its row of the firepower table.",
    hull="The hull hits that turn it to its damaged side.",
    marines="Its strength in a melee.",
    points="What the enemy scores for it.",
    shade="Black for light guns and white for heavy ones, which tell at close range.",
    shape="A hexagon or a square for extra carronades.",
    damaged_hull="The further hull hits that its damaged side can take.",
    guns="The real ship's guns, which the project's figures were worked from.",
    galley="Whether it can row.",
    fixed="Whether it is ashore. It then fires all round, and takes only hull hits.",
)
COMMANDERS = vocabulary.catalogue(
    "commander",
    Commander,
    TABLES / "commanders.yaml",
    quality="What he adds to initiative, tacks, rakes, melee and break checks.",
    range="How far his group command reaches.",
)
SPEEDS = vocabulary.catalogue(
    "speed",
    Speed,
    TABLES / "speeds.yaml",
    plain="Movement points under plain sail.",
    full="And under full sail.",
)
FIREPOWER = vocabulary.catalogue(
    "firepower_row",
    Firepower,
    TABLES / "firepower.yaml",
    by_range="The firepower at range 1, 2 and so on.",
    shaded_to="The last range at which a black or white symbol counts.",
)
CARRONADES = vocabulary.catalogue(
    "carronade_row",
    Carronades,
    TABLES / "carronades.yaml",
    firers="The nations or symbol shapes that it applies to.",
    range="The longest range that it applies at.",
    early="The bonus in the first period.",
    late="The bonus in the second.",
)
_BY_ROLL = "The hits for a roll of 0, 1 and so on."
HULL_RESULTS = vocabulary.catalogue(
    "hull_result", Results, TABLES / "hull-results.yaml", by_roll=_BY_ROLL
)
RIGGING_RESULTS = vocabulary.catalogue(
    "rigging_result", Results, TABLES / "rigging-results.yaml", by_roll=_BY_ROLL
)
FIGURES = vocabulary.catalogue("figure", Figure, TABLES / "figures.yaml", value="The figure.")
AREAS = vocabulary.catalogue(
    "area", Area, TABLES / "areas.yaml", corner="One corner.", opposite="The other."
)
CARDS = vocabulary.catalogue(
    "card",
    Card,
    TABLES / "cards.yaml",
    number="The lower of two chooses who moves first.",
    copies="How many the deck holds.",
    speed="Added to the movement points of the ships that it activates.",
    gunnery="Added to their rolls when they fire.",
    turn="The way that their first turn must be. 'forward' allows none.",
    delay="The points that they must spend before that turn.",
    double_shot="Whether it can be played to load double shot.",
)
ORDERS = vocabulary.catalogue(
    "order",
    Order,
    TABLES / "orders.yaml",
    ends_move="Whether it uses up the ship's movement points.",
)
TERRAIN = vocabulary.catalogue(
    "terrain",
    Terrain,
    TABLES / "terrain.yaml",
    glyph="The character that marks it on a map.",
    colour="Its colour on a map, as #rrggbb.",
)


@vocabulary.query
def figure(battle: Battle, name: FigureId) -> int:
    """One of the game's single figures."""
    value: int = battle.rules.tables["figure"][name].value
    return value


def figures(rules: Rulebook) -> dict[str, int]:
    """Every figure, for working something out once for a rulebook."""
    return {name: row.value for name, row in FIGURES.under(rules).items()}
