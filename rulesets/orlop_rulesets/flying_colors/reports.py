"""The lines of the log, with the working of each number. Shots and moves have their own files."""

from collections.abc import Sequence
from typing import NamedTuple

from orlop.kit import counted, reworded
from orlop_rulesets.age_of_sail.workings import Modifiers, gloss, report, roll_told, worked
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.condition import (
    audacity,
    counter_of,
    damaged,
    dismasted,
    hull_left,
    leadership,
    marines,
    quality,
    rate,
)
from orlop_rulesets.flying_colors.fleet import distance, enemies
from orlop_rulesets.flying_colors.model import RATES, Battle, Ship
from orlop_rulesets.flying_colors.wind import attitude
from orlop_rulesets.flying_colors.wording import (
    RATE_NAMES,
    compass_point,
    heading_told,
    hex_told,
    hits_listed,
)


class Roll(NamedTuple):
    """What the die showed, and what was added to it."""

    natural: int
    bonus: int

    @property
    def total(self) -> int:
        return self.natural + self.bonus

    def __str__(self) -> str:
        return f"{self.natural}{self.bonus:+d}"


class Working(NamedTuple):
    """How something came about, the vocabulary's values that went into it, and what they gave."""

    text: str
    values: Sequence[str] = ()
    using: Sequence[object] = ()

    def of(self, fact: object) -> object:
        """The fact, to be given to `say`, with this working."""
        return worked(fact, self.text, *self.values, using=self.using)


BY_A_RULE = Working("A rule in force deals this damage.")
IN_A_COLLISION = Working("A collision costs each ship that much.", ["collision_roll"])
IN_A_MELEE = Working("The loser of a melee loses a marine.", ["melee_strength"])


def tested(roll: Roll, modifiers: Modifiers, needs: str, *values: str) -> Working:
    """A roll, each thing that was added to it, and what it `needs`."""
    text = f"{roll_told([roll.natural], roll.bonus, modifiers)} {needs}"
    return Working(text, values, [roll.bonus, *modifiers.values()])


# Commands.


@report
def initiative(battle: Battle, side: str, roll: Roll) -> None:
    why = tested(roll, _leadership(battle, side), "The higher total wins.", "initiative_roll")
    battle.say(
        "{side} roll {roll} for initiative.",
        side=side.title(),
        roll=why.of(roll.total),
        steps=roll.bonus,
    )


@report
def out_of_command(battle: Battle, ship: Ship) -> None:
    why = Working(
        f"No commander leads her, and she failed to roll {figure(battle, 'acts-in-command-on')} or "
        f"less after taking off her Audacity of {audacity(battle, ship)}. In this move she cannot "
        "grapple, enter an enemy's hex or fire beyond the next hex.",
        ["command_roll", "command_range"],
    )
    battle.say("{ship} is {state}.", ship=ship, state=why.of("out of command"))


def _leadership(battle: Battle, side: str) -> Modifiers:
    own = battle.side_audacity[side]
    return {"Audacity": own, "the best commander's quality": leadership(battle, side) - own}


# Places.


def place(hex: str) -> object:
    return worked(hex, hex_told(hex))


def heading(number: int) -> object:
    return worked(number, heading_told(number))


def lie(battle: Battle, ship: Ship) -> str:
    """A sentence to follow a heading."""
    way = compass_point(battle, ship.heading)
    return gloss(battle, f"She points {way}, and is {attitude(battle, ship)}.")


@report
def placed(battle: Battle, ship: Ship) -> None:
    battle.say(
        "{ship} is at {at}, heading {heading}.{lie}",
        ship=ship,
        at=place(ship.at),
        heading=heading(ship.heading),
        lie=lie(battle, ship),
    )


@report
def wind_shift(battle: Battle, points: int) -> None:
    battle.say(
        "The wind {way}, and blows towards {wind}.{gloss}",
        way="veers" if points > 0 else "backs",
        wind=heading(battle.wind),
        gloss=gloss(battle, f"That is to the {compass_point(battle, battle.wind)}."),
    )


# Seamanship.


@report
def tack(battle: Battle, ship: Ship, roll: Roll) -> None:
    nearest = min((distance(battle, ship, other) for other in enemies(battle, ship)), default=99)
    clear, pressed = figure(battle, "tack-clear-beyond"), figure(battle, "tack-pressed-within")
    modifiers = {
        "her commander's quality": quality(battle, ship),
        f"having no enemy within {clear} hexes": int(nearest > clear),
        f"an enemy within {pressed} hexes": -(nearest <= pressed),
        "being damaged": -damaged(battle, ship),
    }
    needs = (
        f"She is in irons on {figure(battle, 'tack-in-irons-on')} or less, and has one movement "
        f"point from {figure(battle, 'tack-one-point-on')} and two from "
        f"{figure(battle, 'tack-two-points-on')}."
    )
    battle.say(
        "{ship} rolls {roll} to tack, and {verdict}.",
        ship=ship,
        roll=tested(roll, modifiers, needs, "tack_roll", "quality").of(tack_shown(battle, roll)),
        verdict="is in irons" if ship.in_irons else "comes round",
        steps=roll.bonus,
    )


@reworded
def tack_shown(battle: Battle, roll: Roll) -> str:
    return str(roll)


@report
def evasion(battle: Battle, ship: Ship, mover: Ship, roll: Roll, evaded: bool) -> None:
    large = RATES.index(rate(battle, ship)) >= RATES.index("4")
    modifiers = {"her size": figure(battle, "evasion-for-large-ships") * large}
    needs = f"She escapes the rake on {figure(battle, 'evasion-succeeds-on')} or less."
    battle.say(
        "{other} rolls {roll} to evade {ship}, and {verdict}.",
        other=ship,
        roll=tested(roll, modifiers, needs, "evasion_roll").of(roll.total),
        ship=mover,
        verdict="succeeds" if evaded else "fails",
        steps=roll.bonus,
    )


@report
def collision(battle: Battle, ship: Ship, other: Ship, roll: Roll) -> None:
    needs = (
        f"Ending in another ship's hex is a collision on {figure(battle, 'collision-on')} or more."
    )
    why = tested(roll, {"full sail": int(ship.full_sail)}, needs, "collision_roll")
    battle.say(
        "{ship} {collides} with {other}.",
        ship=ship,
        collides=why.of("collides"),
        other=other,
        steps=roll.bonus,
    )


# Boarding.


@report
def grapple_missed(battle: Battle, ship: Ship, target: Ship, roll: Roll) -> None:
    helpless = ship.at == target.at or target.status == "aground" or dismasted(battle, target)
    modifiers = {
        "Audacity": -audacity(battle, ship),
        "an enemy who cannot get away": -figure(battle, "grapple-when-helpless") * helpless,
    }
    needs = f"She needs {figure(battle, 'grapple-succeeds-on')} or less."
    battle.say(
        "{ship} {fails} to grapple {target}.",
        ship=ship,
        fails=tested(roll, modifiers, needs, "grapple_roll", "audacity").of("fails"),
        target=target,
        steps=roll.bonus,
    )


@report
def melee(battle: Battle, winner: Ship, loser: Ship, rolls: dict[Ship, Roll], margin: int) -> None:
    """`margin` is what the loser is captured by."""
    lead = rolls[winner].total - rolls[loser].total
    outcome = (
        f"She loses by {lead}, and {margin} or more is her capture." if lead else "It is even."
    )

    def total(ship: Ship, needs: str) -> object:
        modifiers = {"marines": marines(battle, ship), "her commander": quality(battle, ship)}
        why = tested(rolls[ship], modifiers, needs, "melee_strength", "margin_to_capture")
        text = f"This is {battle.name_of(ship)}'s total. {why.text}"
        return Working(text, why.values, [*why.using, margin]).of(rolls[ship].total)

    battle.say(
        "{winner} and {loser} fight hand to hand: {high} to {low}.",
        winner=winner,
        loser=loser,
        high=total(winner, "The higher total wins."),
        low=total(loser, outcome),
    )


@report
def cut_free(battle: Battle, ship: Ship, roll: Roll) -> None:
    why = tested(roll, {}, f"She needs {figure(battle, 'cut-free-on')} or less.", "cut_free_roll")
    battle.say("{ship} {cuts}.", ship=ship, cuts=why.of("cuts herself free"), steps=roll.bonus)


# Damage.


@report
def hits(battle: Battle, ship: Ship, taken: tuple[int, int, int], cause: Working) -> None:
    counter = counter_of(battle, ship)
    left = (
        f"{max(0, hull_left(battle, ship))} of her {counter.hull + counter.damaged_hull} hull",
        f"{max(0, (whole := figure(battle, 'rigging-to-dismast')) - ship.rigging_hits)} of her "
        f"{whole} rigging",
        counted(marines(battle, ship), "marine"),
    )
    state = " and ".join(each for each, count in zip(left, taken, strict=True) if count)
    why = cause._replace(text=f"{cause.text} That leaves her with {state}.")
    battle.say("{ship} takes {hits}.", ship=ship, hits=why.of(hits_listed(taken)))


@report
def now_damaged(battle: Battle, ship: Ship) -> None:
    why = Working(
        f"Her counter is turned over at {counted(counter_of(battle, ship).hull, 'hull hit')}. She "
        f"now fires as a {RATE_NAMES[rate(battle, ship)]}, and the enemy scores "
        f"{figure(battle, 'percent-for-damage')}% of her points.",
        ["bounty"],
    )
    battle.say("{ship} is now {damaged}.", ship=ship, damaged=why.of("damaged"))


@report
def ignition(battle: Battle, ship: Ship, roll: Roll) -> None:
    needs = f"A chance of fire starts one on {figure(battle, 'fire-starts-on')} or less."
    battle.say(
        "{fire} breaks out aboard {target}.",
        fire=tested(roll, {}, needs, "ignition_roll").of("Fire"),
        target=ship,
        steps=roll.bonus,
    )


def burning(battle: Battle, roll: Roll) -> Working:
    needs = (
        f"A fire goes out on {figure(battle, 'fire-out-on')} or less, and reaches the magazine on "
        f"{figure(battle, 'fire-explodes-on')} or more. Otherwise it burns on."
    )
    why = tested(roll, {}, needs, "fire_roll")
    return why._replace(text=f"She rolls for her fire. {why.text}")


@report
def fire_out(battle: Battle, ship: Ship, roll: Roll) -> None:
    out = burning(battle, roll).of("puts out")
    battle.say("{ship} {out} her fire.", ship=ship, out=out, steps=roll.bonus)


@report
def explosion(battle: Battle, ship: Ship, roll: Roll) -> None:
    reaches = burning(battle, roll).of("reaches")
    battle.say(
        "The fire {reaches} {ship}'s magazine.", reaches=reaches, ship=ship, steps=roll.bonus
    )


# Striking, sinking and breaking.


@report
def strike_check(battle: Battle, ship: Ship, roll: Roll, strikes: bool) -> None:
    modifiers = {**_hull(battle, ship), "Audacity": -audacity(battle, ship)}
    needs = (
        f"A ship with {figure(battle, 'may-strike-with')} hull left or less rolls each round, and "
        f"strikes on {figure(battle, 'strikes-on')} or more."
    )
    battle.say(
        "{ship} rolls {roll} to strike: {verdict}.",
        ship=ship,
        roll=tested(roll, modifiers, needs, "strike_roll", "audacity").of(str(roll)),
        verdict="her nerve fails" if strikes else "she fights on",
        steps=roll.bonus,
    )


@report
def sinking_check(battle: Battle, ship: Ship, roll: Roll, sinks: bool) -> None:
    needs = f"A ship with no hull left sinks on {figure(battle, 'sinks-on')} or more."
    battle.say(
        "{ship} rolls {roll} to sink, and {verdict}.",
        ship=ship,
        roll=tested(roll, _hull(battle, ship), needs, "sinking_roll").of(str(roll)),
        verdict="goes down" if sinks else "stays afloat",
        steps=roll.bonus,
    )


def _hull(battle: Battle, ship: Ship) -> Modifiers:
    left = hull_left(battle, ship)
    return {"the hull that she has left" if left > 0 else "her excess hits": -left}


@report
def break_check(battle: Battle, side: str, roll: Roll, lost: int) -> None:
    needs = f"The fleet breaks if that is below {lost}."
    share = Working(
        f"The enemy has earned {lost} tenths of the fleet's points: all of a lost ship's, and "
        f"{figure(battle, 'percent-for-damage')}% of a damaged one's. Checks begin at "
        f"{figure(battle, 'break-check-from')} tenths.",
        ["losses", "bounty"],
    )
    battle.say(
        "The {side} fleet rolls {roll} in its break check, and needs {lost} to hold.",
        side=side.title(),
        roll=tested(roll, _leadership(battle, side), needs, "break_roll").of(str(roll)),
        lost=share.of(lost),
        steps=roll.bonus,
    )
