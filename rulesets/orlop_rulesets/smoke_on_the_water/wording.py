"""The words of questions, options and cards."""

from orlop.geometry.open_table.courses import Leg
from orlop.kit import counted, listing, reworded
from orlop_rulesets.smoke_on_the_water import handling
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import INSTRUCTIONS, SPEEDS
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import (
    AMMUNITION,
    BANDS,
    GUNS,
    MOUNTS,
    Armour,
    GunType,
)
from orlop_rulesets.smoke_on_the_water.handling import HOLD, Draft
from orlop_rulesets.smoke_on_the_water.model import NO_INSTRUCTION, Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import Harm
from orlop_rulesets.smoke_on_the_water.salvos import Salvo

ABOUT_QUESTIONS = {
    "place": "The sides take turns to place a ship, each at its own end of the table.",
    "speed": "She must go the whole distance, and her speed changes by only one level a round. "
    "You steer her next. Orders stay secret until both sides have written them.",
    "manoeuvre": "Plot her move a piece at a time, straight or turning, until all of it is used. "
    "Every ship then moves at once.",
    "instruction": "One more thing for her crew to do this round. She can still fire.",
    "fire": "Each gun rolls a ten-sided die, and low rolls hit. Both sides choose in secret, and "
    "then fire together.",
    "board": "Her crew attack one of the enemies that she touches.",
}

ABOUT_INSTRUCTIONS = {
    "board": "A collision is likelier to lock the ships. She boards an enemy that she touches, "
    "if both end the move immobile.",
    "repair": "At the end of the round, her crew try to mend each jammed gun and gun port, the "
    "rudder and the machinery.",
    "stop-leaks": "At the end of the round, her crew try to slow the flooding.",
    "anchor": "She cannot steam or drift until she weighs anchor.",
    "weigh": "She raises her anchor, and can steam from next round.",
    "beach": "She is much likelier to ground on any shallow water that she crosses.",
    "scuttle": "Her crew sink her, so that she cannot be captured.",
}

ASPECTS = {
    "bow": "from ahead",
    "side": "from the side",
    "stern": "from astern",
    "plunging": "from above",
}

HARMS: dict[Harm, str] = {
    "hull": "It comes off her hull points.",
    "leak": "It comes off her hull points, and may hole her.",
    "stack": "It comes off the stack's own points.",
    "turret": "It comes off the turret's own points.",
    "turret-jam": "A turret jams for good.",
    "gun": "She loses a gun that faces the firer, and half the damage comes off her hull points.",
    "gun-port": "She loses a gun, and the damage comes off its turret or her hull points.",
    "port-jam": "A gun port that faces the firer jams shut.",
    "rudder": "Her rudder jams.",
    "machinery": "She loses a level of speed, and half the damage comes off her hull points.",
    "boiler": "She loses a level of speed, and half the damage comes off her hull points. A "
    "high-pressure boiler may explode.",
    "pilot-house": "It comes off the pilot house's own points, and may kill her captain or pilot.",
    "magazine": "She blows up.",
}


def what_damage_does(harm: Harm, deflected: bool) -> str:
    return HARMS["hull" if deflected and harm not in ("turret", "stack") else harm]


def _leg_in_words(leg: Leg) -> str:
    turn = f"{abs(leg.turn)}° to {'starboard' if leg.turn > 0 else 'port'}"
    if not leg.length:
        return f"{turn} on the spot"
    if leg.length < 0:
        return f"{-leg.length:g} cm astern" + (f" with her bow swinging {turn}" if leg.turn else "")
    return f"{leg.length:g} cm turning {turn}" if leg.turn else f"{leg.length:g} cm ahead"


def course_in_words(battle: Battle, ship: Ship, draft: Draft) -> str:
    """As much of it as has been written."""
    written = sum(each != HOLD for each in draft.course)
    return ", then ".join(map(_leg_in_words, handling.legs(battle, ship, draft)[:written]))


def guns_in_words(battle: Battle, salvo: Salvo) -> str:
    guns = counted(len(salvo.guns), GUNS.of(battle)[salvo.battery.gun].title)
    return f"{guns} ({MOUNTS.of(battle)[salvo.battery.mount].title})"


def unrevealed(battle: Battle, ship: Ship) -> list[str]:
    """What her side has written for her in secret so far."""
    notes = []
    for each in battle.unrevealed.get(ship.id, ()):
        if isinstance(each, Draft):
            parts = SPEEDS.of(battle)[each.speed].title, course_in_words(battle, ship, each)
            notes.append(f"ordered: {', '.join(filter(None, parts))}")
        elif isinstance(each, Salvo):
            load, target = AMMUNITION.of(battle)[each.ammunition], battle.name_of(each.target)
            notes.append(f"to fire: {guns_in_words(battle, each)}, {load.title} at {target}")
        elif each != NO_INSTRUCTION:
            notes.append(f"ordered: {INSTRUCTIONS.of(battle)[each].title}")
    return notes


@reworded
def manoeuvre(battle: Battle, draft: Draft, leg: Leg) -> str:
    """The last of a draft, which makes this leg."""
    left = handling.distance_left(battle, draft)
    return _leg_in_words(leg) + (f", with {left} cm still to plot" if left else "")


@reworded
def salvo(battle: Battle, salvo: Salvo, needed: int | None, steps: int) -> str:
    prospect = "out of range"
    if salvo.band:
        odds = "indirect fire" if needed is None else f"hits on {needed} or less"
        prospect = f"{BANDS.of(battle)[salvo.band].title} range, {odds}"
        if needed is None and steps:
            prospect += f", accuracy {steps:+d}"
    load = AMMUNITION.of(battle)[salvo.ammunition].title
    return f"{guns_in_words(battle, salvo)}: {load} at {salvo.target.name}, {prospect}"


@reworded
def speed(battle: Battle, now: str, best: str) -> str:
    return f"speed: {now} (at best {best})"


@reworded
def faults(battle: Battle, ship: Ship) -> dict[str, object]:
    """Notes for her card, and whether each holds."""
    jam = "amidships" if ship.rudder == "ahead" else f"to {ship.rudder}"
    return {
        counted(ship.flooding, "flooding point"): ship.flooding,
        counted(ship.machinery_hits, "machinery hit"): ship.machinery_hits,
        f"stack: {ship.stack} of {ship.full_stack} points": ship.stack < ship.full_stack,
        f"steering jammed {jam}": ship.rudder,
    }


@reworded
def turret(battle: Battle, points: int) -> str:
    return f"turret: {counted(points, 'point')}"


@reworded
def guns(battle: Battle, number: int, kind: GunType) -> str:
    return counted(number, kind.title)


@reworded
def mounting(battle: Battle, mount: str, batteries: list[str]) -> str:
    return f"{mount}: {listing(batteries)}"


@reworded
def plating(battle: Battle, armour: Armour, area: str) -> str:
    return f"{area} armour: {armour.title}"
