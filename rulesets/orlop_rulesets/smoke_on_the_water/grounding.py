"""Running aground, and breaking free."""

from orlop.geometry.open_table.pieces import TerrainId
from orlop_rulesets.age_of_sail import cannot
from orlop_rulesets.age_of_sail.workings import Modifiers
from orlop_rulesets.smoke_on_the_water import damage, handling
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import DRAUGHTS, TERRAIN, Water
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import bulk_of
from orlop_rulesets.smoke_on_the_water.model import IMMOBILE, Battle, Ship
from orlop_rulesets.smoke_on_the_water.reports import movement as reports
from orlop_rulesets.smoke_on_the_water.terrain import depth_needed, too_shallow
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


def _pace(battle: Battle, ship: Ship) -> int:
    return abs(handling.level_of(battle, ship.speed))


@vocabulary.value
def grounding_chance(battle: Battle, ship: Ship, terrain: TerrainId) -> int:
    """The highest roll that grounds a ship on water that is too shallow for her."""
    water = TERRAIN.of(battle)[terrain]
    return water.grounding + sum(_grounding_modifiers(battle, ship, water).values())


def _grounding_modifiers(battle: Battle, ship: Ship, water: Water) -> Modifiers:
    want = depth_needed(battle, ship) - water.depth
    return {
        "her draught": want * figure(battle, "grounding-per-depth"),
        "her speed": _pace(battle, ship) - 1,
        "being waterlogged": ship.waterlogged * figure(battle, "grounding-waterlogged"),
        "her local pilot": ship.local_pilot * figure(battle, "grounding-pilot"),
        "meaning to": (ship.instruction == "beach") * figure(battle, "grounding-on-purpose"),
    }


@vocabulary.value
def grounding_damage(battle: Battle, ship: Ship, terrain: TerrainId) -> int:
    """Added to a ten-sided die, to give the damage of running aground."""
    return sum(_damage_modifiers(battle, ship, TERRAIN.of(battle)[terrain]).values())


def _damage_modifiers(battle: Battle, ship: Ship, water: Water) -> Modifiers:
    return {
        "any grounding": -figure(battle, "grounding-threshold"),
        "her speed": _pace(battle, ship),
        "her size": bulk_of(battle, ship),
        f"the {water.title}": water.pounding,
    }


@vocabulary.value
def refloating_chance(battle: Battle, ship: Ship) -> int:
    """The highest roll that frees a ship that is aground."""
    return figure(battle, "refloating-chance") + sum(_refloating_modifiers(battle, ship).values())


def _refloating_modifiers(battle: Battle, ship: Ship) -> Modifiers:
    astern = handling.level_of(battle, ship.speed) < 0
    return {
        "her draught": DRAUGHTS.of(battle)[ship.draught].refloating,
        "going astern": astern * figure(battle, "refloating-astern"),
        "her damage": (ship.battered + ship.waterlogged) * figure(battle, "refloating-damaged"),
        "earlier tries": ship.attempts_to_refloat * figure(battle, "refloating-per-attempt"),
    }


@vocabulary.procedure
def run_aground(battle: Battle, ship: Ship, terrain: TerrainId) -> None:
    """A ship takes the ground. She becomes immobile, and may be damaged."""
    water, modifier = TERRAIN.of(battle)[terrain], grounding_damage(battle, ship, terrain)
    die = battle.die(ship, "pounding")
    modifiers, points = _damage_modifiers(battle, ship, water), max(die + modifier, 0)
    ship.aground, ship.jolted, ship.speed = True, True, IMMOBILE
    reports.grounding(battle, ship, water, die, modifier, modifiers)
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
    reports.grounding_test(
        battle, ship, water, chance, _grounding_modifiers(battle, ship, water), die
    )
    return die <= chance


def try_to_refloat(battle: Battle, ship: Ship) -> None:
    """A 10 after an earlier failure, or a failure with no chance left, strands her."""
    chance, die = refloating_chance(battle, ship), battle.die(ship, "refloating")
    reports.refloating(battle, ship, chance, _refloating_modifiers(battle, ship), die)
    if die <= chance:
        refloat(battle, ship)
        return
    ship.stranded = chance <= 1 or (die == 10 and ship.attempts_to_refloat > 0)
    ship.attempts_to_refloat += 1
    ship.speed = IMMOBILE
    if ship.stranded:
        battle.say("{ship} is aground for good.", ship=ship)
