"""The tactical instructions, and when each can be given."""

from orlop_rulesets.smoke_on_the_water import handling, repairs
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import INSTRUCTIONS, SPEEDS
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.model import NO_INSTRUCTION, Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import InstructionId, SpeedId
from orlop_rulesets.smoke_on_the_water.routes import distance_at_speed, longest_move
from orlop_rulesets.smoke_on_the_water.terrain import gap_within
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

_AFLOAT_ONLY = ("board", "anchor", "beach", "scuttle", "stop-leaks")


@vocabulary.permission("instruct")
def why_not_instruct(
    battle: Battle, ship: Ship, instruction: InstructionId, speed: SpeedId
) -> str | None:
    """Writing a tactical instruction to go with a speed. `carry-on` is always allowed."""
    if abs(handling.level_of(battle, speed)) > INSTRUCTIONS.of(battle)[instruction].fastest:
        return "she is going too fast for that"
    if instruction in _AFLOAT_ONLY and not build_of(battle, ship).floats:
        return "that is for a vessel"
    match instruction:
        case "board" if not _could_reach_an_enemy(battle, ship, speed):
            return "no enemy is near enough"
        case "repair" | "stop-leaks" if ship.on_fire:
            return "she is on fire"
        case "repair" if not repairs.needs_repair(ship):
            return "she has nothing that can be repaired"
        case "stop-leaks" if not ship.flooding:
            return "she is not flooding"
        case "anchor" if ship.anchored or ship.aground:
            return "she is held fast already"
        case "weigh" if not ship.anchored:
            return "she is not at anchor"
        case "beach" if ship.aground or not battle.zones or not handling.level_of(battle, speed):
            return "she is not making for any ground"
        case "scuttle" if handling.can_move(battle, ship) and not (
            ship.battered or ship.waterlogged
        ):
            return "she is still fit to fight"
    return None


def _could_reach_an_enemy(battle: Battle, ship: Ship, speed: SpeedId) -> bool:
    run = SPEEDS.of(battle)[speed].distance + handling.STRIDE
    furthest = run + longest_move(battle) + ship.base.reach
    return any(
        gap_within(battle, ship, enemy, run + abs(distance_at_speed(battle, enemy)))
        for enemy in battle.enemies_near(ship, furthest)
    )


def available(battle: Battle, ship: Ship, speed: SpeedId) -> list[InstructionId]:
    """Those that she may write. She can always write none."""
    return [
        id
        for id in INSTRUCTIONS.of(battle)
        if id == NO_INSTRUCTION or not why_not_instruct(battle, ship, id, speed)
    ]
