"""The words of Orlop 0.1, which the games that began in it keep."""

from orlop.geometry.open_table.courses import Leg
from orlop.kit import Edition
from orlop_rulesets.age_of_sail.workings import gloss, no_gloss
from orlop_rulesets.smoke_on_the_water import handling, wording
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import BANDS, GunType
from orlop_rulesets.smoke_on_the_water.handling import Draft
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.salvos import Salvo


def _manoeuvre(battle: Battle, draft: Draft, leg: Leg) -> str:
    way = "starboard" if leg.turn > 0 else "port"
    words = f"{abs(leg.turn)}° to {way}" if leg.turn else "straight"
    left = handling.distance_left(battle, draft)
    return f"{' '.join(draft.course)}: {words}" + (f", {left} cm left" if left else "")


def _salvo(battle: Battle, salvo: Salvo, needed: int | None, steps: int) -> str:
    odds = "indirect" if needed is None else f"hits on {needed}"
    if needed is None and steps:
        odds += f", accuracy {steps:+d}"
    prospect = f"{BANDS.of(battle)[salvo.band].title}, {odds}" if salvo.band else "out of range"
    guns = wording.guns_in_words(battle, salvo)
    return f"{guns}: {salvo.ammunition} at {salvo.target.name}, {prospect}"


def _faults(battle: Battle, ship: Ship) -> dict[str, object]:
    return {
        f"flooding {ship.flooding}": ship.flooding,
        f"machinery hits {ship.machinery_hits}": ship.machinery_hits,
        f"stack {ship.stack} of {ship.full_stack}": ship.stack < ship.full_stack,
        f"steering jammed {ship.rudder}": ship.rudder,
    }


def _guns(battle: Battle, number: int, kind: GunType) -> str:
    return f"{number} {kind.aliases[0] if kind.aliases else kind.title}"


FIRST_EDITION = Edition(
    wording={
        gloss: no_gloss,
        wording.manoeuvre: _manoeuvre,
        wording.salvo: _salvo,
        wording.speed: lambda battle, now, best: f"{now} (at best {best})",
        wording.faults: _faults,
        wording.turret: lambda battle, points: f"turret {points}",
        wording.guns: _guns,
        wording.mounting: lambda battle, mount, batteries: f"{mount} {' + '.join(batteries)}",
        wording.plating: lambda battle, armour, area: f"{armour.title} {area}",
    }
)
