"""Running aground, and breaking free."""

from orlop.geometry.open_table.pieces import TerrainId
from orlop_rulesets.age_of_sail import cannot
from orlop_rulesets.smoke_on_the_water import damage, handling
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import DRAUGHTS, TERRAIN, Water
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import bulk_of
from orlop_rulesets.smoke_on_the_water.model import IMMOBILE, Battle, Ship
from orlop_rulesets.smoke_on_the_water.terrain import depth_needed, too_shallow
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


def _pace(battle: Battle, ship: Ship) -> int:
    return abs(handling.level_of(battle, ship.speed))


@vocabulary.value
def grounding_chance(battle: Battle, ship: Ship, terrain: TerrainId) -> int:
    """The highest roll that grounds a ship on water that is too shallow for her."""
    water = TERRAIN.of(battle)[terrain]
    want = depth_needed(battle, ship) - water.depth
    return (
        water.grounding
        + want * figure(battle, "grounding-per-depth")
        + _pace(battle, ship)
        - 1
        + ship.waterlogged * figure(battle, "grounding-waterlogged")
        + ship.local_pilot * figure(battle, "grounding-pilot")
        + (ship.instruction == "beach") * figure(battle, "grounding-on-purpose")
    )


@vocabulary.value
def grounding_damage(battle: Battle, ship: Ship, terrain: TerrainId) -> int:
    """Added to a ten-sided die, to give the damage of running aground."""
    shock = _pace(battle, ship) + bulk_of(battle, ship) + TERRAIN.of(battle)[terrain].pounding
    return shock - figure(battle, "grounding-threshold")


@vocabulary.value
def refloating_chance(battle: Battle, ship: Ship) -> int:
    """The highest roll that frees a ship that is aground."""
    return (
        figure(battle, "refloating-chance")
        + DRAUGHTS.of(battle)[ship.draught].refloating
        + (handling.level_of(battle, ship.speed) < 0) * figure(battle, "refloating-astern")
        + (ship.battered + ship.waterlogged) * figure(battle, "refloating-damaged")
        + ship.attempts_to_refloat * figure(battle, "refloating-per-attempt")
    )


@vocabulary.procedure
def run_aground(battle: Battle, ship: Ship, terrain: TerrainId) -> None:
    """A ship takes the ground. She becomes immobile, and may be damaged."""
    modifier = grounding_damage(battle, ship, terrain)
    points = max(battle.die(ship, "pounding") + modifier, 0)
    ship.aground, ship.jolted, ship.speed = True, True, IMMOBILE
    battle.say(
        "{ship} runs aground on the {ground}, and takes {points} damage.",
        ship=ship,
        ground=TERRAIN.of(battle)[terrain].title,
        points=points,
        modifier=modifier,
    )
    damage.hole(battle, ship, points, chance=points)


@vocabulary.effect
def refloat(battle: Battle, ship: Ship) -> None:
    """Free a ship that is aground, even for good."""
    if ship.aground:
        ship.aground, ship.stranded, ship.attempts_to_refloat = False, False, 0
        battle.say("{ship} breaks free of the ground.", ship=ship)
    elif ship.status in ("sunk", "blown-up"):
        cannot(battle, ship, "be refloated", "she is a wreck")


def touches(battle: Battle, ship: Ship, water: Water) -> bool:
    """The grounding test."""
    if water.dry or not too_shallow(battle, ship, water):
        return water.dry
    chance, die = grounding_chance(battle, ship, water.id), battle.die(ship, "grounding")
    battle.say(
        "{ship} is over the {ground}, and grounds on {chance} or less: {die}.",
        ship=ship,
        ground=water.title,
        chance=chance,
        die=die,
    )
    return die <= chance


def try_to_refloat(battle: Battle, ship: Ship) -> None:
    """A 10 after an earlier failure, or a failure with no chance left, strands her."""
    chance, die = refloating_chance(battle, ship), battle.die(ship, "refloating")
    battle.say("{ship} needs {chance} to get off: {die}.", ship=ship, chance=chance, die=die)
    if die <= chance:
        refloat(battle, ship)
        return
    ship.stranded = chance <= 1 or (die == 10 and ship.attempts_to_refloat > 0)
    ship.attempts_to_refloat += 1
    ship.speed = IMMOBILE
    if ship.stranded:
        battle.say("{ship} is aground for good.", ship=ship)
