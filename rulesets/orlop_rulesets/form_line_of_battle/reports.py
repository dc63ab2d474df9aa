"""The lines of the log that hold a number or follow a roll, each with its working."""

from collections.abc import Sequence

from orlop.geometry.open_table.courses import Leg
from orlop.kit import counted, reworded
from orlop_rulesets.age_of_sail import accuracy, pace
from orlop_rulesets.age_of_sail.workings import (
    gloss,
    itemised,
    place_told,
    report,
    roll_told,
    worked,
)
from orlop_rulesets.form_line_of_battle import modifiers, wording
from orlop_rulesets.form_line_of_battle.aiming import raked_end
from orlop_rulesets.form_line_of_battle.broadsides import MISS, band_at
from orlop_rulesets.form_line_of_battle.catalogues import (
    ATTITUDES,
    figure,
    rig,
    sailing_class_of,
    type_of,
)
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.passage import Passage
from orlop_rulesets.form_line_of_battle.wind import attitude


def _signed(bonus: int) -> str:
    return f"{bonus:+d}" if bonus else ""


def _lie(battle: Battle, ship: Ship) -> str:
    return ATTITUDES.of(battle)[attitude(battle, ship)].title


@report
def station(battle: Battle, ship: Ship) -> None:
    heading = f"A heading is in degrees clockwise from the top. Hers is {_lie(battle, ship)}."
    battle.say(
        "{ship} is at {at}, heading {heading}.",
        ship=ship,
        at=worked(ship.at, f"Her side has placed her {place_told(ship.at)}."),
        heading=worked(ship.heading, heading),
    )


class Throw(int):
    """A total that remembers its dice. One that a rule has replaced is a plain number."""

    faces: Sequence[int]

    @classmethod
    def of(cls, faces: Sequence[int]) -> "Throw":
        total = cls(sum(faces))
        total.faces = faces
        return total


@report
def throw(battle: Battle, ship: Ship, dice: int, thrown: int, percent: int, way: int) -> None:
    steps = pace(battle, ship)
    rowed = rig(battle, ship) == "oared"
    usual = ATTITUDES.of(battle)[attitude(battle, ship)].dice
    usual = figure(battle, "rowing-dice") if rowed else usual
    how = "Under oars" if rowed else f"When {_lie(battle, ship)}"
    working = f"{how}, a ship throws {counted(usual, 'die', 'dice')}"
    if (given := max(0, dice + steps) if dice > 0 else dice) != usual:
        working += f", but the rules in force give her {max(given, 0) or 'none'}"
    faces = thrown.faces if isinstance(thrown, Throw) else ()
    working += f". {roll_told(faces, 0, {})}" if faces else f". Her throw comes to {thrown}."
    if percent != 100:
        masts = f"With {counted(ship.masts_lost, 'mast')} lost, she" if ship.masts_lost else "She"
        working += f" {masts} makes {percent}% of that, rounded down."
    battle.say(
        "{ship}, {attitude}, throws for {way} cm.",
        ship=ship,
        attitude=_lie(battle, ship),
        way=worked(way, working, "movement_dice", "speed_percent", "pace"),
        steps=[dice, steps, percent],
    )


@report
def course(battle: Battle, ship: Ship, leg: Leg, run: Passage) -> None:
    motion = "rows" if rig(battle, ship) == "oared" else "sails"
    outcome = "It leaves her" if run.clear else "She is stopped short,"
    working = (
        f"This is the course that she sets out on. {outcome} {place_told(ship.at)}, "
        f"heading {ship.heading}°."
    )
    values = "movement_dice", "speed_percent", "slowest_percent", "handiness"
    battle.say(
        "{ship} {verb} {course}.",
        ship=ship,
        verb=motion if leg.length else "turns" if leg.turn else "makes",
        course=worked(wording.course_in_words(leg), working, *values),
    )


@report
def drift(battle: Battle, ships: list[Ship], dice: list[int], length: float, made: float) -> None:
    working = f"{roll_told(dice, 0, {})} A ship that is adrift goes that far downwind."
    if made < length:
        working += f" Something is in the way after {made:g} cm of the {length:g}."
    battle.say(
        "{ships} {verb} {made} cm.",
        ships=ships,
        verb="drift" if len(ships) > 1 else "drifts",
        made=worked(made, working, "drift_distance"),
        steps=length,
    )


@report
def irons(battle: Battle, ship: Ship, natural: int, bonus: int) -> None:
    handling = sailing_class_of(battle, ship)
    roll = roll_told([natural], bonus, modifiers.for_irons(battle, ship))
    verdict = "too high" if natural + bonus >= handling.irons_on else "low enough"
    working = f"{roll} That is {verdict}, as she must stay under {handling.irons_on}."
    limit = f"She is of sailing class {handling.id}, which fails on {handling.irons_on} or more."
    battle.say(
        "{ship} rolls {roll} for irons, and must stay under {limit}.",
        ship=ship,
        roll=worked(f"{natural}{_signed(bonus)}", working, "irons_roll", "risks_irons"),
        limit=worked(handling.irons_on, limit, "handiness"),
        steps=bonus,
    )


@report
def collision(
    battle: Battle, ship: Ship, other: Ship, natural: int | None, bonus: int, fouls: bool
) -> None:
    """`natural` is the roll to foul, if there was one."""
    working = "Only two sailing ships that are both in action can foul."
    if natural is not None:
        least = figure(battle, "fouls-on")
        working = f"{roll_told([natural], bonus, {})} They foul on {least} or more."
    battle.say(
        "{ship} {result} of {other}."
        if fouls
        else "{ship} is brought up by {other}, but {result}.",
        ship=ship,
        other=other,
        result=worked("runs foul" if fouls else "does not foul", working, "foul_roll"),
        steps=bonus,
    )


@report
def broadside(
    battle: Battle,
    firer: Ship,
    target: Ship,
    range: float,
    firepower: int,
    dice: Sequence[int],
    bonus: int,
    result: str,
) -> None:
    (red, white), band = dice, band_at(battle, range)
    end = raked_end(battle, firer, target)
    items = itemised(bonus, modifiers.for_broadside(battle, firer, target, range))
    score = f"Red {red} less white {white}" + (f", with {items}," if items else "")
    score += f" is a score of {red - white + bonus}."
    entry = "nothing" if result == MISS else f"{result}: {wording.result_in_words(result)}"
    lookup = f"{score} For that score and firepower {firepower}, the broadside table gives {entry}."
    distance = f"That is {band.title} range, which is {band.modifier:+d} to the score."
    added = (
        f"The modifiers to the score are: {items}." if items else "Nothing is added to the score."
    )
    meaning = "" if result == MISS else f"That means {wording.result_in_words(result)}."
    battle.say(
        "{firer} fires at {target}{rake}, {range} cm off, with firepower {firepower}: "
        "red {red}, white {white}, {signed}, for {result}.{meaning}",
        firer=firer,
        target=target,
        rake=f", raking her {end}" if end else "",
        range=worked(range, distance, "gun_range", "reach"),
        firepower=worked(firepower, _firepower_told(firer, firepower), "full_firepower"),
        red=worked(red, f"The red die counts for her. {score}", "gun_roll"),
        white=worked(white, f"The white die counts against her. {score}", "gun_roll"),
        signed=worked(f"{bonus:+d}", added, "gun_roll", "accuracy"),
        result=worked(
            "no effect" if result == MISS else result,
            lookup,
            *("gun_roll", "accuracy", "full_firepower"),
        ),
        meaning=gloss(battle, meaning),
        steps=[accuracy(battle, firer, target), bonus],
    )


def _firepower_told(ship: Ship, firepower: int) -> str:
    lost = f"lost {ship.firepower_lost}" if ship.firepower_lost else "lost none"
    return (
        f"She has {lost} of her firepower, and has {firepower}. "
        "It picks the row of the broadside table for her shots."
    )


@report
def damage(
    battle: Battle, ship: Ship, result: str, hull: int, parties: int, firepower: int
) -> None:
    """`hull` and `parties` are what she had before the result, and `firepower` what she has now."""
    to_hull = f"Her hull was {hull}, and the {result} took {hull - ship.hull or 'none'} of it."
    to_crew = (
        f"She had {counted(parties, 'crew party', 'crew parties')}, "
        f"and the {result} took {parties - ship.crew_parties or 'none'}."
    )
    battle.say(
        "{target} is down to hull {hull}, firepower {firepower}, crew {crew}.",
        target=ship,
        hull=worked(ship.hull, f"{to_hull} With no hull left, she is lost.", "gun_roll"),
        firepower=worked(
            int(firepower), _firepower_told(ship, firepower), "full_firepower", using=[firepower]
        ),
        crew=worked(ship.crew_parties, to_crew, "gun_roll"),
    )


@reworded
def foundering_is_told(battle: Battle, bonus: int) -> bool:
    return True


@report
def foundering(battle: Battle, ship: Ship, natural: int, bonus: int) -> None:
    working = (
        f"{roll_told([natural], bonus, {})} With no hull left, she sinks on "
        f"{figure(battle, 'founders-on')} or more, and otherwise strikes."
    )
    if foundering_is_told(battle, bonus):
        roll = worked(f"{natural}{_signed(bonus)}", working, "founder_roll")
        battle.say("{ship} rolls {roll} for foundering.", ship=ship, roll=roll, steps=bonus)


@report
def grappling(
    battle: Battle, ship: Ship, target: Ship, natural: int, bonus: int, held: bool
) -> None:
    roll = roll_told([natural], bonus, modifiers.for_grappling(battle, ship))
    working = f"{roll} Her grapnels hold on {figure(battle, 'grapples-on')} or more."
    verb = worked("grapples" if held else "fails to grapple", working, "grapple_roll")
    battle.say("{ship} {verb} {target}.", ship=ship, verb=verb, target=target, steps=bonus)


@report
def melee(
    battle: Battle,
    party: list[Ship],
    target: Ship,
    dice: Sequence[int],
    bonuses: Sequence[int],
    margin: int,
) -> None:
    """`bonuses` are the leader's, the target's, and then those of the ships that join in."""
    leader, defender, *support = bonuses
    added = leader + sum(support)
    attack = roll_told(dice[:1], added, modifiers.for_melee(battle, party))
    defence = roll_told(dice[1:], defender, modifiers.for_melee(battle, [target]))
    stakes = f"The boarders take her if they win by {margin}, or kill her last crew party."
    battle.say(
        "Boarders from {party} fight for {target}'s deck: {attack} against {defence}.",
        party=party,
        target=target,
        attack=worked(
            dice[0] + added,
            f"{attack} {stakes}",
            *("melee_roll", "melee_support", "carrying_margin"),
            using=[margin],
        ),
        defence=worked(
            dice[1] + defender,
            f"{defence} The lower total loses a crew party, and both do in a tie.",
            "melee_roll",
        ),
        steps=[leader, defender],
        support=support,
    )


@report
def repair(
    battle: Battle, ship: Ship, job: str, natural: int, bonus: int, short_handed: bool, done: bool
) -> None:
    roll = roll_told([natural], bonus, modifiers.for_repair(battle, ship, short_handed))
    working = f"{roll} It takes {figure(battle, f'{job}-on')} or more to {wording.TASKS[job]}."
    battle.say(
        "{ship} rolls {roll} to {task}, and {verdict}.",
        ship=ship,
        roll=worked(f"{natural}{_signed(bonus)}", working, "repair_roll", "short_handed"),
        task=wording.TASKS[job],
        verdict="succeeds" if done else "fails",
        steps=bonus,
    )


@report
def burning(battle: Battle, ship: Ship) -> None:
    meaning = gloss(battle, f"That means {wording.result_in_words('rr')}.")
    battle.say("The fire gains on {ship}, for rr.{meaning}", ship=ship, meaning=meaning)


@report
def hits(battle: Battle, ship: Ship, number: int, points: int, odd_roll: int, least: int) -> None:
    working = f"A rule deals her {counted(number, 'hit')}, and every two are an rr."
    if odd_roll:
        working += f" The odd hit is an rr on {least} or more, and the die shows {odd_roll}."
    battle.say(
        "{ship} takes {hits}, for {result}.{meaning}",
        ship=ship,
        hits=worked(counted(number, "hit"), working),
        result=worked(f"{points}rr" if points else "no effect", working),
        meaning=gloss(battle, "Each rr is a point of damage." if points else ""),
    )


@report
def hull_lost(battle: Battle, ship: Ship, points: int) -> None:
    working = f"A rule takes this from her hull, which is {ship.hull}, and not from her firepower."
    battle.say("{ship} loses {points} hull.", ship=ship, points=worked(points, working))


@report
def hull_mended(battle: Battle, ship: Ship, before: int) -> None:
    working = (
        f"Her hull was {before}, and a rule gives back {ship.hull - before}. "
        f"It cannot rise above {type_of(battle, ship).hull}."
    )
    battle.say("{ship} is repaired, to hull {hull}.", ship=ship, hull=worked(ship.hull, working))


@report
def masts_mended(battle: Battle, ship: Ship, masts: int) -> None:
    full = type_of(battle, ship).masts
    working = f"A rule gives back {masts}, so she has {full - ship.masts_lost} of her {full}."
    battle.say("{ship} rigs {masts}.", ship=ship, masts=worked(counted(masts, "new mast"), working))
