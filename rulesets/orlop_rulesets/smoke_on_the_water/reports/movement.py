"""Reports of orders, groundings and collisions."""

from orlop_rulesets.age_of_sail.workings import (
    Modifiers,
    added_up,
    against,
    gloss,
    place_told,
    report,
    roll_told,
    worked,
)
from orlop_rulesets.smoke_on_the_water import handling, wording
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import (
    IMPACTS,
    INSTRUCTIONS,
    SPEEDS,
    Water,
)
from orlop_rulesets.smoke_on_the_water.handling import Draft
from orlop_rulesets.smoke_on_the_water.model import NO_INSTRUCTION, Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import ImpactId


@report
def station(battle: Battle, ship: Ship) -> None:
    at = worked(ship.at, f"Her side has placed her {place_told(ship.at)}.")
    battle.say("{ship} takes her station at {at}.", ship=ship, at=at)


@report
def orders(battle: Battle, ship: Ship, steps: int) -> None:
    """`steps` is her `pace`, if it made a difference."""
    if not ship.course and ship.instruction == NO_INSTRUCTION:
        return
    speed, draft = SPEEDS.of(battle)[ship.speed], Draft(ship.speed, ship.course)
    parts = [speed.title, " ".join(ship.course)]
    if ship.instruction != NO_INSTRUCTION:
        parts.append(INSTRUCTIONS.of(battle)[ship.instruction].title)
    radius = handling.template(battle, ship, ship.speed).radius
    if speed.distance:
        working = (
            f"Her speed, {speed.title}, is a move of {speed.distance} cm, and she turns on a "
            f"radius of {radius} cm. F is straight on, P to port and S to starboard, each with "
            "its centimetres."
        )
    elif ship.course:
        working = "She is immobile. TP and TS turn her in place, by degrees to port or starboard."
    else:
        working = "She is immobile."
    course = wording.course_in_words(battle, ship, draft)
    values = "top_speed", "turning_radius", "pace"
    battle.say(
        "{ship}{mood}: {orders}.{meaning}",
        ship=ship,
        mood="" if ship.spirit == "steady" else f" ({ship.spirit})",
        orders=worked(", ".join(filter(None, parts)), working, *values, using=[radius]),
        meaning=worked(gloss(battle, course and f"That is {course}."), working, *values),
        steps=steps,
    )


@report
def grounding_test(
    battle: Battle, ship: Ship, water: Water, chance: int, modifiers: Modifiers, die: int
) -> None:
    made_up = added_up(water.grounding, chance - water.grounding, modifiers)
    working = f"The chance of grounding on the {water.title} is {made_up}. {against(die, chance)}"
    battle.say(
        "{ship} is over the {ground}, and grounds on {chance} or less: {die}.",
        ship=ship,
        ground=water.title,
        chance=worked(chance, working, "grounding_chance", "depth_needed"),
        die=worked(die, working, "grounding_chance", "depth_needed"),
    )


@report
def grounding(
    battle: Battle, ship: Ship, water: Water, die: int, modifier: int, modifiers: Modifiers
) -> None:
    working = f"{roll_told([die], modifier, modifiers)} Anything above 0 comes off her hull points."
    battle.say(
        "{ship} runs aground on the {ground}, and takes {points} damage.",
        ship=ship,
        ground=water.title,
        points=worked(max(die + modifier, 0), working, "grounding_damage"),
        modifier=modifier,
    )


@report
def refloating(battle: Battle, ship: Ship, chance: int, modifiers: Modifiers, die: int) -> None:
    usual = figure(battle, "refloating-chance")
    working = f"Her chance is {added_up(usual, chance - usual, modifiers)}. {against(die, chance)}"
    battle.say(
        "{ship} needs {chance} to get off: {die}.{meaning}",
        ship=ship,
        chance=worked(chance, working, "refloating_chance"),
        die=worked(die, working, "refloating_chance"),
        meaning=gloss(battle, "That roll is too high." if die > chance else ""),
    )


@report
def parting(battle: Battle, ship: Ship, chance: int, die: int) -> None:
    result = "backs clear" if die <= chance else "tries to back clear, but is held fast"
    working = f"A locked ship gets clear on {chance} or less, and the die shows {die}."
    battle.say(
        "{ship} {result}.",
        ship=ship,
        result=worked(result, working, "parting_chance"),
        chance=chance,
    )


@report
def collision(
    battle: Battle, striker: Ship, struck: Ship, impact: ImpactId, force: int, rammed: bool
) -> None:
    row = IMPACTS.of(battle)[impact]
    own, others = (handling.level_of(battle, ship.speed) for ship in (striker, struck))
    working = f"The striker's speed is level {abs(own)}, and the other's does not count"
    if row.closing:
        counts = "added" if row.closing > 0 else "taken off"
        working = f"The striker's speed is level {abs(own)}, and the other's, {others}, is {counts}"
    working += f" when she strikes {row.title}."
    if force < abs(own) + row.closing * others:
        working += f" But neither has run the {figure(battle, 'run-up')} cm that a blow needs."
    battle.say(
        "{striker} {verb} {struck} {how}, at a collision speed of {force}.",
        striker=striker,
        verb="rams" if rammed else "strikes",
        struck=struck,
        how=row.title,
        force=worked(force, working, "collision_damage"),
    )


@report
def collision_damage(
    battle: Battle, ship: Ship, die: int, modifier: int, modifiers: Modifiers
) -> None:
    working = f"{roll_told([die], modifier, modifiers)} That comes off her hull points."
    points = worked(die + modifier, working, "collision_damage")
    battle.say("{ship} takes {points} damage.", ship=ship, points=points, modifier=modifier)


@report
def locking(battle: Battle, ships: list[Ship], chance: int, die: int) -> None:
    working = f"After this collision they lock on {chance} or less, and the die shows {die}."
    lock = worked("lock together", working, "locking_chance")
    battle.say("They {lock}.", lock=lock, ships=ships, chance=chance)
