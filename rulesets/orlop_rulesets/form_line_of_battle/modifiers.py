"""What the game's own rules add to each roll, cause by cause, for telling people.

Play adds the same figures up without naming them, which is quicker.
"""

from orlop_rulesets.age_of_sail import accuracy
from orlop_rulesets.age_of_sail.workings import Modifiers
from orlop_rulesets.form_line_of_battle.aiming import raked_end
from orlop_rulesets.form_line_of_battle.broadsides import band_at
from orlop_rulesets.form_line_of_battle.catalogues import crew_of, figure, rig
from orlop_rulesets.form_line_of_battle.model import Battle, Ship


def _her_crew(battle: Battle, ship: Ship) -> str:
    return f"her {crew_of(battle, ship).title} crew"


def for_broadside(battle: Battle, firer: Ship, target: Ship, range: float) -> Modifiers:
    band, end = band_at(battle, range), raked_end(battle, firer, target)
    ashore = rig(battle, target) == "ashore"
    return {
        f"{band.title} range": band.modifier,
        f"a {end} rake": figure(battle, f"{end}-rake") if end else 0,
        _her_crew(battle, firer): crew_of(battle, firer).gunnery,
        "firing at stonework": figure(battle, "against-stonework") * ashore,
        "accuracy": accuracy(battle, firer, target),
    }


def for_irons(battle: Battle, ship: Ship) -> Modifiers:
    return {
        "a lost mast": figure(battle, "irons-for-lost-masts") * (ship.masts_lost > 0),
        _her_crew(battle, ship): -crew_of(battle, ship).seamanship,
    }


def for_grappling(battle: Battle, ship: Ship) -> Modifiers:
    return {_her_crew(battle, ship): crew_of(battle, ship).seamanship}


def for_melee(battle: Battle, party: list[Ship]) -> Modifiers:
    return {f"{battle.name_of(each)}'s crew parties": each.crew_parties for each in party}


def for_repair(battle: Battle, ship: Ship, short_handed: bool) -> Modifiers:
    return {
        _her_crew(battle, ship): crew_of(battle, ship).seamanship,
        "being short of hands": figure(battle, "short-handed") * short_handed,
        "being out of command": figure(battle, "out-of-command") * (not ship.in_command),
    }
