"""The exact damage of one attack, for `orlop odds`."""

from collections.abc import Mapping
from fractions import Fraction
from functools import reduce
from typing import Any

import yaml

from orlop import InputError
from orlop.geometry.squares import turned
from orlop.kit import (
    Chances,
    Odds,
    Wager,
    counted,
    every_outcome,
    listing,
    mapped,
    spelt,
    suggest,
    summed,
)
from orlop_rulesets.ship_of_the_line.aiming import Attack, Shots
from orlop_rulesets.ship_of_the_line.armament import arc_towards, throw
from orlop_rulesets.ship_of_the_line.catalogues import GUNS, HULLS, SHOT
from orlop_rulesets.ship_of_the_line.damage import damage_taken
from orlop_rulesets.ship_of_the_line.firing import why_not_load
from orlop_rulesets.ship_of_the_line.gunnery import (
    attack_damage,
    die_damage,
    die_sides,
    gun_roll,
    roll_attack,
)
from orlop_rulesets.ship_of_the_line.model import ARCS, Battle

_LONGEST_RANGE = 40
_SIDES = ARCS[:4]


def _scenario(terms: Mapping[str, str]) -> dict[str, Any]:
    """The target lies due east of the firer."""
    range = _number(terms, "range", _LONGEST_RANGE)

    def ship(role: str, column: int, towards: str, arc: str) -> dict[str, Any]:
        if (side := spelt(terms[arc], _SIDES)) is None:
            raise InputError(f"'{arc}' cannot be '{terms[arc]}'.{suggest(terms[arc], _SIDES)}")
        keys = {name.removeprefix(f"{role}."): text for name, text in terms.items()}
        for key in keys.keys() & {"name", "id", "side", "at", "facing"}:
            raise InputError(f"'{role}.{key}' follows from the other terms, so it cannot be set.")
        return {
            "hull": terms[role],
            **{key: _as_data(text) for key, text in keys.items() if key not in terms},
            "name": role,
            "side": role,
            "at": [column, 3],
            "facing": turned(towards, -_SIDES.index(side)),
        }

    return {
        "map": {"size": [range + 5, 5]},
        "wind": terms["wind"],
        "ships": [ship("firer", 3, "east", "arc"), ship("target", 3 + range, "west", "hits")],
    }


def _odds(battle: Battle, terms: Mapping[str, str]) -> Odds:
    firer, target = battle.units["firer"], battle.units["target"]
    battle.round, battle.phase = _number(terms, "round", battle.round_limit), "firing"
    shots, range = Shots(battle, firer, [target], None), target.at[0] - firer.at[0]
    arc = str(arc_towards(battle, firer, target))
    if not (order := shots.everything_at((range, arc, target))):
        reason = shots.why_not({"arc": arc, "target": target.id}) if firer.guns[arc] else None
        raise InputError(f"She cannot fire: {reason or 'that arc has no guns'}.")
    shots.commit(order)
    if terms["shot"]:
        if not (shot := spelt(terms["shot"], SHOT.of(battle))):
            hint = suggest(terms["shot"], SHOT.of(battle))
            raise InputError(f"The rules in force have no shot called '{terms['shot']}'.{hint}")
        if reason := why_not_load(battle, firer, shot):
            raise InputError(f"She cannot load {shot}: {reason}.")
        firer.shot = shot
    (attack,) = shots.attacks
    guns = listing(counted(n, GUNS.of(battle)[gun].title) for gun, n in attack.dice.items() if n)
    hulls = [HULLS.of(battle)[ship.hull].title for ship in (firer, target)]
    return Odds(
        f"A {hulls[0]} fires {guns} at a {hulls[1]}'s {terms['hits']} side, at range {range}.",
        "damage",
        _played_out(battle, attack) if throw.is_hooked(battle) else _added(battle, attack),
    )


def _added(battle: Battle, attack: Attack) -> Chances:
    """While no rule changes the throw, each die is independent of the rest."""
    firer, target, range_, arc, dice, _ = attack
    bonus = gun_roll(battle, firer, target, range_, arc)

    def one_die(gun: str) -> Chances:
        sides = die_sides(battle, firer, gun)
        faces = dict.fromkeys(range(1, sides + 1), Fraction(1, sides))
        return mapped(faces, lambda n: die_damage(battle, firer, target, range_, gun, n, bonus))

    def damage(rolled: int) -> int:
        dealt = attack_damage(battle, firer, target, range_, arc, rolled)
        return max(0, damage_taken(battle, target, max(0, dealt)))

    return mapped(
        reduce(summed, (one_die(gun) for gun, n in dice.items() for _ in range(n))), damage
    )


def _played_out(battle: Battle, attack: Attack) -> Chances:
    def damage(copy: Battle) -> int:
        ships = {"firer": copy.units["firer"], "target": copy.units["target"]}
        return roll_attack(copy, attack._replace(**ships))[2]  # type: ignore[arg-type]

    return every_outcome(battle, damage)


def _number(terms: Mapping[str, str], name: str, most: int) -> int:
    if terms[name] not in map(str, range(1, most + 1)):
        raise InputError(f"The {name} must be from 1 to {most}, not '{terms[name]}'.")
    return int(terms[name])


def _as_data(text: str) -> Any:
    try:
        return yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError:
        return text


WAGER = Wager(
    {
        "firer": "third-rate",
        "firer.": "",
        "target": "third-rate",
        "target.": "",
        "range": "2",
        "arc": "starboard",
        "hits": "port",
        "shot": "",
        "wind": "north",
        "round": "1",
    },
    _scenario,
    _odds,
)
