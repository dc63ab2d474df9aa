"""The lines of the log that hold numbers, each with its working.

A working is put together from what the rules really gave, so it stays true under house rules.
The engine adds a sentence for each rule that changed one of its numbers.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from orlop.geometry.squares import Square, edge_crossed
from orlop.kit import because, counted, listing
from orlop_rulesets.age_of_sail import POINTS_OF_SAIL
from orlop_rulesets.ship_of_the_line import wording
from orlop_rulesets.ship_of_the_line.aiming import Attack
from orlop_rulesets.ship_of_the_line.catalogues import GUNS, HULLS, MANEUVERS, SHOT
from orlop_rulesets.ship_of_the_line.model import ALL_ROUND, ARCS, Battle, Ship

_GUNS_OF = {arc: f"her {arc} guns" for arc in ARCS} | {ALL_ROUND: "its guns"}
_WAYS = {"A": "ahead", "L": "to port", "R": "to starboard", "B": "back"}
_TURNS = {
    "none": "facing as before",
    "port": "a quarter turn to port",
    "starboard": "a quarter turn to starboard",
    "about": "facing the other way",
}
_BOUNTIES = {
    "sunk": "To sink a ship scores her points.",
    "captured": "To capture a ship scores twice her points.",
    "escaped": "A ship that escapes scores half her points, if she is badly damaged.",
}


class Throw(NamedTuple):
    """One kind of gun's dice in an attack."""

    gun: str
    sides: int
    faces: list[int]
    hits: list[int]
    """The damage of each."""


class Wholeness(NamedTuple):
    """What a ship had before some damage."""

    lost: frozenset[int]
    guns: dict[str, int]

    @classmethod
    def of(cls, ship: Ship) -> "Wholeness":
        return cls(ship.lost, ship.guns.copy())


def square(at: Square, more: str = "") -> object:
    """A square as a fact of a line."""
    told = "That is column {column} from the west edge, and row {row} from the north edge."
    return because(at, told + more, column=at[0], row=at[1])


def weather_gauge(
    battle: Battle, rolls: Mapping[str, int], bonus: Mapping[str, int], winner: str
) -> None:
    def total(side: str) -> object:
        return because(
            rolls[side],
            "{who} rolled {face}" + (", at {by}" if bonus[side] else "") + ". The side with the "
            "higher roll has the weather gauge, and chooses the edge that it sets up on.",
            "gauge_roll",
            who=side.title(),
            face=rolls[side] - bonus[side],
            by=f"{bonus[side]:+d}",
        )

    battle.say(
        "{side} win the weather gauge, {high} to {low}.",
        side=winner.title(),
        high=total(winner),
        low=total(battle.enemy_of(winner)),
        steps=list(bonus.values()),
    )


def sailing(
    battle: Battle, ship: Ship, number: int, at: Square, facing: str, changes: Sequence[int] = ()
) -> None:
    """`changes` are her `pace` and `extra_squares`. She has not moved yet."""
    row = MANEUVERS.of(battle)[number]
    maneuver = because(
        f"{number}: {row.title}",
        "Maneuver {number} is {track}. It can be ordered when {points}.",
        "extra_squares",
        "pace",
        "point_of_sail",
        number=number,
        track=track_in_words(row.steps, row.turn),
        points=listing(POINTS_OF_SAIL[POINTS_OF_SAIL.index(row.needs) :], "or"),
    )
    place = "" if edge_crossed(at, battle.size) else "; now at {at} facing {facing}"
    battle.say(
        "{ship} sails {maneuver}" + place + ".",
        ship=ship,
        maneuver=maneuver,
        at=square(at, f" She began at {ship.at[0]},{ship.at[1]}, facing {ship.facing}."),
        facing=facing,
        steps=list(changes),
    )


@lru_cache(maxsize=256)
def track_in_words(steps: str, turn: str) -> str:
    """As in "2 squares ahead, then 1 square to port, ending a quarter turn to port"."""
    legs = [f"{counted(len(list(run)), 'square')} {_WAYS[step]}" for step, run in groupby(steps)]
    return f"{', then '.join(legs) or 'no move'}, ending {_TURNS[turn]}"


def attack(
    battle: Battle, attack: Attack, throws: list[Throw], bonus: int, dealt: int, damage: int
) -> None:
    guns, shot = GUNS.of(battle), attack.firer.shot
    usual_gun, usual_shot = next(iter(guns)), next(iter(SHOT.of(battle)))
    rolls = [
        ("" if each.gun == usual_gun else f"{guns[each.gun].title}s ") + _spaced(each.faces)
        for each in throws
    ]
    working = because(
        f"{damage} damage" if damage > 0 else "no damage",
        "{needs} {did}",
        "attack_damage",
        "die_damage",
        "gun_roll",
        "damage_taken",
        needs=_what_dice_need(battle, throws, attack.range, bonus),
        did=_what_dice_did(throws),
    )
    battle.say(
        "{firer} fires {guns}{shot} at {target}, range {range}, and rolls {rolls}: {damage}.",
        firer=attack.firer,
        guns=_GUNS_OF[attack.arc],
        shot="" if shot == usual_shot else f" with {SHOT.of(battle)[shot].title}",
        target=attack.target,
        range=_range(attack),
        rolls=_gun_dice(battle, attack, throws, rolls),
        steps=[bonus, [each.hits for each in throws], dealt, damage],
        damage=working,
    )


def _range(attack: Attack) -> object:
    (column, row), (across, down) = attack.firer.at, attack.target.at
    return because(
        attack.range,
        "Range is the columns plus the rows between two ships: here {columns} + {rows}.",
        columns=abs(across - column),
        rows=abs(down - row),
    )


def _gun_dice(battle: Battle, attack: Attack, throws: list[Throw], rolls: list[str]) -> object:
    kinds = [
        f"{counted(len(each.faces), GUNS.of(battle)[each.gun].title)} ({each.sides}-sided)"
        for each in throws
    ]
    return because(
        rolls,
        "She rolls one die for each gun that she fires: here {kinds}, of the {had} in that arc.",
        "usable_dice",
        "die_sides",
        kinds=kinds,
        had=attack.firer.guns.get(attack.arc, 0),
        sides=[each.sides for each in throws],
    )


def _what_dice_need(battle: Battle, throws: list[Throw], range: int, bonus: int) -> str:
    guns = GUNS.of(battle)

    def needs(throw: Throw) -> str:
        gun, single, double = guns[throw.gun], range - bonus, 2 * range - bonus
        die = "a die" if len(throws) == 1 else f"a {gun.title}'s die"
        if single > throw.sides:
            return f"{die} needs {single}, which is more than it can roll"
        if double <= 1:
            return f"{die} does {2 * gun.damage} damage on any roll"
        hit = f"{die} does {gun.damage} damage on {max(single, 1)} or more"
        return hit + (f", or {2 * gun.damage} on {double} or more" if double <= throw.sides else "")

    changed = any(hasattr(hit, "workings") for each in throws for hit in each.hits)
    return (
        f"At range {range}{f', with {bonus:+d} to each die' if bonus else ''}, "
        f"{'; '.join(map(needs, throws))}{', before any rule changes it' * changed}."
    )


def _what_dice_did(throws: list[Throw]) -> str:
    faces = [face for each in throws for face in each.faces]
    hits = [hit for each in throws for hit in each.hits]
    total = f" = {sum(hits)}" if len(hits) > 1 else ""
    return f"Here {listing(faces)} did {' + '.join(map(str, hits))}{total}."


def damage_inflicted(battle: Battle, ship: Ship, points: int, taken: int) -> None:
    told = "A rule in force deals her {points} damage directly, with no gun dice."
    why = because(taken, told, "damage_taken", points=points)
    battle.say("{ship} takes {taken} damage.", ship=ship, taken=why)


def damage_bonus(battle: Battle, ship: Ship, bonus: int) -> None:
    told = "This is added to each 20-sided die that she rolls to see what the damage costs her."
    why = because(f"{bonus:+d}", told, "damage_roll")
    battle.say("{ship} rolls for damage at {by}.", ship=ship, by=why, steps=bonus)


def losses_to_damage(
    battle: Battle, ship: Ship, before: Wholeness, points: int, rolls: Sequence[int]
) -> None:
    if not rolls:
        told = f"A rule in force decided what the {points} damage cost her."
        if not HULLS.of(battle)[ship.hull].rigged:
            told = f"She has no rigging, so each point of the {points} damage costs a gun die."
        losses(battle, ship, before, told)
        return
    until = " until her guns were gone" if len(rolls) < points else ""
    rolled = (
        f"She took {points} damage, and rolled a 20-sided die for each point{until}: "
        f"{listing(rolls)}."
    )
    repeats = [face for at, face in enumerate(rolls) if face in before.lost or face in rolls[:at]]
    for_guns = (
        f"{rolled} A maneuver that she has already lost, or never had, costs a gun die instead, "
        f"on the side that was hit while it has any: here {listing(repeats) or 'none'}."
    )
    if len(repeats) != sum(before.guns.values()) - ship.gun_dice:
        for_guns += " A rule in force changed how many she lost."
    for_maneuvers = f"{rolled} Each knocks out the maneuver of that number, if she still has it."
    losses(battle, ship, before, for_maneuvers, for_guns)


def losses(battle: Battle, ship: Ship, before: Wholeness, why: str, why_guns: str = "") -> None:
    """Say which maneuvers and gun dice she has lost, if any."""
    values = "damage_taken", "damage_roll"
    facts: dict[str, object] = {}
    if numbers := sorted(ship.lost - before.lost):
        facts["maneuvers"] = because(
            wording.maneuver_numbers(numbers),
            "{why} She can no longer order: {names}.",
            *values,
            why=why,
            names=wording.maneuver_names(battle, numbers),
        )
    dice = {arc: had - ship.guns[arc] for arc, had in before.guns.items() if had > ship.guns[arc]}
    if dice:
        facts["guns"] = because(_gun_dice_lost(dice), "{why}", *values, why=why_guns or why)
    if facts:
        gone = because(
            wording.maneuvers_gone(battle, numbers),
            "{why}",
            *values,
            why=why,
        )
        lost = ", and ".join(f"{{{name}}}" for name in facts)
        after = " {gone}" if gone.fact else ""
        battle.say(f"{{ship}} loses {lost}.{after}", None, ship=ship, gone=gone, **facts)


def _gun_dice_lost(dice: Mapping[str, int]) -> str:
    total = counted(sum(dice.values()), "gun die", "gun dice")
    arcs = ", ".join(f"{count} {arc}" if len(dice) > 1 else arc for arc, count in dice.items())
    return total if ALL_ROUND in dice else f"{total} ({arcs})"


def boarders(
    battle: Battle, ship: Ship, counts: list[int], faces: list[int], bonus: int, strength: int
) -> None:
    scores = [max(0, face + bonus) for face in faces]
    rolls = because(
        _spaced(faces) or "nothing",
        "In a boarding action a ship rolls all the gun dice that she has left: here {dice}.",
        "boarding_dice",
        dice=ship.gun_dice,
    )
    total = because(
        strength,
        "Her dice are added up"
        + (", with {by} to each and none below 0" if bonus else "")
        + ": {scores} = {rolled}.",
        "boarding_strength",
        "boarding_roll",
        by=f"{bonus:+d}",
        scores=" + ".join(map(str, scores)) or "0",
        rolled=sum(scores),
    )
    battle.say(
        "{ship}'s boarders roll {rolls}: {strength} in all.",
        ship=ship,
        rolls=rolls,
        steps=[counts, bonus],
        strength=total,
    )


def boarding_action(
    battle: Battle, ships: list[Ship], best: int, worst: int, odds: float, winners: list[Ship]
) -> None:
    """There are no `winners` if it decided nothing."""
    totals = because(
        f"{best} against {worst}",
        "These are the two sides' totals. To win, the higher must be more than {times} times the "
        "lower, so here it had to be more than {needed}.",
        "odds_to_win",
        "boarding_strength",
        times=max(1, odds),
        needed=max(1, odds) * worst,
    )
    if winners:
        battle.say("{totals} is a win for {winners}.", winners=winners, totals=totals, steps=odds)
    else:
        battle.say("{totals} decides nothing.", ships=ships, totals=totals, steps=odds)


def score(battle: Battle, ship: Ship, worth: float, scored: float) -> None:
    why = because(
        scored,
        "{ship} is worth {worth} points. {rule}",
        "bounty",
        "points",
        ship=ship,
        worth=worth,
        rule=_BOUNTIES.get(ship.status, ""),
    )
    battle.say("{side} score {scored}.", side=battle.enemy_of(ship.side).title(), scored=why)


def forfeit(battle: Battle, ship: Ship, points: float) -> None:
    told = "That is what {ship} scores as a prize, and she is one no longer."
    why = because(points, told, "bounty", "points", ship=ship)
    battle.say("{side} lose {forfeit}.", side=battle.enemy_of(ship.side).title(), forfeit=why)


def _spaced(faces: Sequence[int]) -> str:
    return " ".join(map(str, faces))
