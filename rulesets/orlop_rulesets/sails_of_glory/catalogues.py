"""The game's tables. Their figures, and where each comes from, are in the data files."""

from pathlib import Path
from typing import Any

from attrs import field, frozen, validators

from orlop.geometry.open_table.plane import Arc
from orlop.kit import Row, Terrain
from orlop_rulesets.age_of_sail import Entry, between
from orlop_rulesets.sails_of_glory.model import (
    ArcId,
    Battle,
    DeckId,
    Direction,
    FigureId,
    PoolId,
    Ship,
)
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary

TABLES = Path(__file__).parent / "tables"


_TRACK: Any = validators.deep_iterable(between(0, 99), validators.min_len(1))


@frozen(kw_only=True)
class ShipLog(Entry):
    deck: DeckId
    burden: int = field(validator=between(1, 99))
    maneuverability: int = field(validator=between(0, 99))
    points: int = field(validator=between(0, 9999))
    length: float = field(validator=between(2, 50))
    width: float = field(validator=between(1, 50))
    forward: tuple[int, ...] = field(validator=_TRACK)
    central: tuple[int, ...] = field(validator=_TRACK)
    aft: tuple[int, ...] = field(validator=_TRACK)
    musketry: tuple[int, ...] = field(validator=_TRACK)

    @aft.validator
    def _check_tracks(self, column: Any, aft: tuple[int, ...]) -> None:
        if not len(self.forward) == len(self.central) == len(aft):
            raise ValueError("'forward', 'central' and 'aft' each need a figure for every hull box")

    @property
    def hull_boxes(self) -> int:
        return len(self.central)

    @property
    def crew_boxes(self) -> int:
        return len(self.musketry)


@frozen(kw_only=True)
class Deck(Entry):
    beating: float = field(validator=between(0, 100))
    reaching: float = field(validator=between(0, 100))
    running: float = field(validator=between(0, 100))
    one_sandglass: float = field(validator=between(-100, 100))
    two_sandglasses: float = field(validator=between(-100, 100))
    hardest_turn: int = field(validator=between(0, 180))


@frozen(kw_only=True)
class Card(Entry):
    maneuverability: int = field(validator=between(0, 99))
    length: int = field(default=100, validator=between(0, 200))
    turn: int = field(default=0, validator=between(-100, 100))
    sidestep: bool = False
    red: bool = False
    copies: int = field(default=1, validator=between(1, 99))
    decks: tuple[DeckId, ...] = ()

    @property
    def direction(self) -> Direction:
        return "port" if self.turn < 0 else "starboard" if self.turn else "straight"

    @property
    def caption(self) -> str:
        return f"{self.title} ({self.maneuverability})"


@frozen(kw_only=True)
class FiringArc(Row):
    id: ArcId
    first: int = field(validator=between(0, 180))
    last: int = field(validator=between(0, 180))

    @last.validator
    def _check_edges(self, column: Any, last: int) -> None:
        if last < self.first:
            raise ValueError("'last' must be no less than 'first'")

    def on(self, broadside: str) -> Arc:
        arc = Arc(self.first, self.last)
        return arc.mirrored() if broadside == "port" else arc


@frozen(kw_only=True)
class Shot(Entry):
    reach: float = field(validator=between(0, 500))
    pool: PoolId
    short_reach: float = field(default=0, validator=between(0, 500))
    short_pool: PoolId | None = None

    def pool_at(self, range: float) -> PoolId:
        return self.short_pool if self.short_pool and range <= self.short_reach else self.pool


@frozen(kw_only=True)
class Token(Entry):
    pool: PoolId
    copies: int = field(validator=between(0, 100))
    hull: int = field(default=0, validator=between(0, 99))
    crew: int = field(default=0, validator=between(0, 99))
    sails: int = field(default=0, validator=between(0, 99))


@frozen(kw_only=True)
class Water(Terrain):
    grounds: int = field(default=0, validator=between(0, 99))
    pounding: int = field(default=0, validator=between(0, 99))
    blocks_fire: bool = False

    def grounds_burden(self, burden: int) -> bool:
        return 0 < self.grounds <= burden


@frozen(kw_only=True)
class Figure(Entry):
    value: int = field(validator=between(0, 999))


DECKS = vocabulary.catalogue(
    "deck",
    Deck,
    TABLES / "decks.yaml",
    beating="The centimetres of a full card's line, for a ship that is beating.",
    reaching="And for one that is reaching.",
    running="And for one that is running.",
    one_sandglass="The line of a red card, in her first move aback.",
    two_sandglasses="And in any later one. It is negative for going astern.",
    hardest_turn="The degrees of its sharpest card.",
)
CARDS = vocabulary.catalogue(
    "card",
    Card,
    TABLES / "cards.yaml",
    maneuverability="The value beside its wheel.",
    length="Its lines, in hundredths of the deck's.",
    turn="Its turn to starboard, in hundredths of the deck's hardest. Port is negative.",
    sidestep="Whether it turns back half way, and so ends on the same heading.",
    red="Whether it has a red border, for a ship that is taken aback.",
    copies="How many of it a deck holds. One that is face down cannot be planned again.",
    decks="The decks that hold it. With none named, they all do.",
)
LOGS = vocabulary.catalogue(
    "ship_log",
    ShipLog,
    TABLES / "ship-logs.yaml",
    deck="Her maneuver deck.",
    burden="The damage that fills one hull box.",
    maneuverability="The rating beside her wheel.",
    points="What the enemy scores for her.",
    length="The centimetres of her base, from bow to stern.",
    width="And across.",
    forward="The firepower of her forward arcs, box by box.",
    central="That of her central arcs. She has a hull box for each figure.",
    aft="That of her aft arcs.",
    musketry="The strength of her muskets. She has a crew box for each figure.",
)
ARCS = vocabulary.catalogue(
    "firing_arc",
    FiringArc,
    TABLES / "arcs.yaml",
    first="Its forward edge, in degrees from the bow.",
    last="Its aft edge.",
)
POOLS = vocabulary.catalogue("pool", Entry, TABLES / "pools.yaml")
TOKENS = vocabulary.catalogue(
    "token",
    Token,
    TABLES / "tokens.yaml",
    pool="The pool that it belongs to.",
    copies="How many the full pool holds.",
    hull="Its damage to the hull.",
    crew="Its crew symbols.",
    sails="Its sail symbols, which do nothing unless a rule counts them.",
)
SHOTS = vocabulary.catalogue(
    "shot",
    Shot,
    TABLES / "shots.yaml",
    reach="Its longest range, in centimetres.",
    pool="The pool that its target draws from.",
    short_reach="The end of its short range.",
    short_pool="The pool at short range, if that is another.",
)
TERRAIN = vocabulary.catalogue(
    "terrain",
    Water,
    TABLES / "terrain.yaml",
    glyph="The character that marks it on a map.",
    colour="Its colour on a map, as #rrggbb.",
    grounds="The least Burden that runs aground on it. With 0, no ship does.",
    pounding="The tokens that a ship aground on it draws in each movement phase.",
    blocks_fire="Whether it blocks a line of fire.",
)
FIGURES = vocabulary.catalogue("figure", Figure, TABLES / "figures.yaml", value="The figure.")


@vocabulary.query
def figure(battle: Battle, name: FigureId) -> int:
    """One of the game's single figures."""
    return FIGURES.of(battle)[name].value


def log_of(battle: Battle, ship: Ship) -> ShipLog:
    return LOGS.of(battle)[ship.log]
