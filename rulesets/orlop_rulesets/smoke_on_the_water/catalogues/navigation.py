"""The tables for orders, movement and the water."""

from attrs import field, frozen

from orlop.kit import Terrain, written_as
from orlop_rulesets.age_of_sail import Entry, between
from orlop_rulesets.smoke_on_the_water.catalogues.figures import TABLES, exactly
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


@frozen(kw_only=True)
class Speed(Entry):
    level: int = field(validator=between(-1, 4))
    distance: int = field(validator=between(0, 200))
    firing: int = 0
    as_target: int = 0


@frozen(kw_only=True)
class Manoeuvrability(Entry):
    radii: tuple[int, ...] = field(validator=exactly(4, between(3, 999)))


@frozen(kw_only=True)
class Draught(Entry):
    depth: int
    refloating: int = 0


@frozen(kw_only=True)
class Water(Terrain):
    dry: bool = False
    depth: int = 0
    grounding: int = 0
    pounding: int = 0
    blocks_fire: bool = False
    shunned: bool = False


@frozen(kw_only=True)
class Impact(Entry):
    closing: int
    damage: int
    locks: int
    stops: bool = False


@frozen(kw_only=True)
class Instruction(Entry):
    fastest: int = 4
    routine: bool = False


@frozen(kw_only=True)
class Marker(Entry):
    glyph: str = field(validator=written_as(".", "one character"))


SPEEDS = vocabulary.catalogue(
    "speed",
    Speed,
    TABLES / "speeds.yaml",
    level="Its place in the order, from -1 for astern to 4 for very fast.",
    distance="The centimetres of a turn's move.",
    firing="Added to the chance to hit of a ship at this speed.",
    as_target="Added to the chance of hitting her.",
)
MANOEUVRABILITY = vocabulary.catalogue(
    "manoeuvrability",
    Manoeuvrability,
    TABLES / "manoeuvrability.yaml",
    radii="The radius of her turning circle at each of the four speeds ahead.",
)
DRAUGHTS = vocabulary.catalogue(
    "draught",
    Draught,
    TABLES / "draughts.yaml",
    depth="The water that she needs, from 1 to 4.",
    refloating="Added to her chance of breaking free.",
)
TERRAIN = vocabulary.catalogue(
    "terrain",
    Water,
    TABLES / "terrain.yaml",
    glyph="The character that marks it on a map.",
    colour="Its colour on a map, as #rrggbb.",
    dry="Whether every ship that reaches it runs aground.",
    depth="The least draught that must test for grounding. With 0, none does.",
    grounding="The base chance of grounding.",
    pounding="Added to the damage roll of a ship that grounds.",
    blocks_fire="Whether it blocks a line of fire.",
    shunned="Whether a helmsman keeps off it, even if she would float.",
)
IMPACTS = vocabulary.catalogue(
    "impact",
    Impact,
    TABLES / "impacts.yaml",
    closing="How the struck ship's speed counts towards the collision speed: 1, 0 or -1.",
    damage="Added to the damage rolls.",
    locks="The chance that the ships lock together.",
    stops="Whether it brings the striker to a stand.",
)
INSTRUCTIONS = vocabulary.catalogue(
    "instruction",
    Instruction,
    TABLES / "instructions.yaml",
    fastest="The highest level of speed at which it can be given.",
    routine="Whether it is so seldom wanted that a front end need not ask about it.",
)
MARKERS = vocabulary.catalogue(
    "marker", Marker, TABLES / "markers.yaml", glyph="The character that marks it on a map."
)
