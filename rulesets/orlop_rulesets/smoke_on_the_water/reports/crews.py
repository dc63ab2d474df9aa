"""Reports of boarding, morale, fires, flooding and repairs."""

from orlop.kit import counted
from orlop_rulesets.age_of_sail.workings import Modifiers, gloss, report, roll_told, worked
from orlop_rulesets.smoke_on_the_water.catalogues.crews import ALARMS, OUTCOMES, Outcome
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship


def totals_for(battle: Battle, outcome: Outcome) -> str:
    """The boarding totals that give an outcome."""
    ends = sorted(row.up_to for row in OUTCOMES.of(battle).values())
    least = max((end + 1 for end in ends if end < outcome.up_to), default=None)
    if least is None:
        return f"{outcome.up_to} or less"
    return f"{least} or more" if outcome.up_to == ends[-1] else f"{least} to {outcome.up_to}"


@report
def boarding(
    battle: Battle,
    attackers: list[Ship],
    defender: Ship,
    dice: list[int],
    modifier: int,
    modifiers: Modifiers,
    outcome: Outcome,
) -> None:
    roll = roll_told(dice, modifier, modifiers)
    working = f"{roll} On {totals_for(battle, outcome)}, {outcome.title}."
    battle.say(
        "Boarders from {attackers} attack {defender}, and make {total}: {outcome}.",
        attackers=attackers,
        defender=defender,
        total=worked(sum(dice) + modifier, working, "boarding_modifier"),
        outcome=outcome.title,
        modifier=modifier,
    )


@report
def losses(battle: Battle, ship: Ship, dice: list[int], losses: int) -> None:
    cost = f"That result costs her {counted(len(dice), 'die', 'dice')} of hull points."
    working = f"{cost} {roll_told(dice, 0, {})}"
    battle.say(
        "{ship}'s losses are {losses}.",
        ship=ship,
        losses=worked(losses, working, "boarding_losses"),
    )


@report
def morale(
    battle: Battle, ship: Ship, dice: list[int], modifier: int, modifiers: Modifiers
) -> None:
    working = (
        f"{roll_told(dice, modifier, modifiers)} Her crew lose heart on "
        f"{figure(battle, 'morale-fails')} or less, and surge forward on "
        f"{figure(battle, 'morale-surges')} or more."
    )
    battle.say(
        "{ship} checks morale for {causes}, and makes {total}.",
        ship=ship,
        causes=[ALARMS.of(battle)[cause].title for cause in dict.fromkeys(ship.alarms)],
        total=worked(sum(dice) + modifier, working, "morale_modifier"),
        modifier=modifier,
    )


@report
def fire_test(
    battle: Battle, ship: Ship, dice: list[int], modifier: int, modifiers: Modifiers, burns: bool
) -> None:
    working = (
        f"{roll_told(dice, modifier, modifiers)} A fire burns on {figure(battle, 'fire-catches')} "
        f"or more, and is out of control on {figure(battle, 'fire-rages')} or more."
    )
    battle.say(
        "{ship}'s fire test makes {total}: {result}.",
        ship=ship,
        total=worked(sum(dice) + modifier, working, "fire_modifier"),
        result="it is out of control" if ship.ablaze else "it burns" if burns else "it is put out",
        modifier=modifier,
    )


@report
def burning(battle: Battle, ship: Ship, sides: int, die: int, points: int) -> None:
    fire = "A fire that is out of control" if ship.ablaze else "A fire"
    working = f"{fire} takes a die of {sides} sides off her hull points, and it shows {die}."
    battle.say(
        "The fire does {points} damage to {ship}.",
        points=worked(points, working, "fire_damage"),
        ship=ship,
    )


@report
def repair(
    battle: Battle, ship: Ship, what: str, chance: int, hopeless_from: int, die: int
) -> None:
    result = (
        "find it past mending" if die >= hopeless_from else "fail" if die > chance else "mend it"
    )
    working = (
        f"They mend it on {chance} or less, and find it past mending on {hopeless_from} or more. "
        f"The die shows {die}."
    )
    battle.say(
        "{ship}'s crew work on {what}, and {result}.",
        ship=ship,
        what=what,
        result=worked(result, working, "repair_chance", "beyond_repair", using=[hopeless_from]),
        chance=chance,
    )


@report
def stopping_leaks(battle: Battle, ship: Ship, chance: int, die: int, before: int) -> None:
    working = (
        f"A roll of {chance} or less removes a flooding point, and {chance // 3} or less removes "
        f"two. The die shows {die}, so her flooding goes from {before} to {ship.flooding}."
    )
    battle.say(
        "{ship}'s crew work on the leaks, needing {chance}: {die}. Her flooding is {flooding}."
        "{meaning}",
        ship=ship,
        chance=worked(chance, working, "leak_stopping_chance"),
        die=worked(die, working, "leak_stopping_chance"),
        flooding=worked(ship.flooding, working, "leak_stopping_chance"),
        meaning=gloss(battle, "The roll was too high." if die > chance else ""),
    )


@report
def flooding(battle: Battle, ship: Ship, before: int) -> None:
    working = (
        f"She had {before}, and loses {ship.flooding} for her flooding points. That happens each "
        "round until the leaks are stopped, and with none left she sinks."
    )
    left = worked(ship.flotation, working, "leak_stopping_chance", "leak_chance")
    battle.say("{ship} floods, and has {left} flotation left.", ship=ship, left=left)
