"""The battle as a scene: a counter and a card for each ship."""

from collections.abc import Callable

from orlop.geometry.open_table import drawing
from orlop.kit import Card, Counter, Flow, Gauge, Scene, Sector
from orlop_rulesets.age_of_sail import notes_that_hold, ship_card
from orlop_rulesets.form_line_of_battle import wording
from orlop_rulesets.form_line_of_battle.aiming import arc_of, reach
from orlop_rulesets.form_line_of_battle.catalogues import ATTITUDES, crew_of, type_of
from orlop_rulesets.form_line_of_battle.damage import firepower, full_firepower
from orlop_rulesets.form_line_of_battle.locks import locked_with
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.wind import attitude

_FIGURES = {
    "square": "square-rigger",
    "fore-and-aft": "fore-and-aft",
    "oared": "galley",
    "ashore": "fort",
}


def draw(battle: Battle, visible: Callable[[Ship], bool]) -> Scene:
    ships = [ship for ship in battle.units.values() if visible(ship) and ship.status != "stowed"]
    return drawing.scene(
        battle,
        (_counter(battle, ship) for ship in ships if ship.on_table),
        (_card(battle, ship, visible) for ship in ships),
        [Flow(wording.wind(battle), (battle.wind + 180) % 360)],
    )


def _counter(battle: Battle, ship: Ship) -> Counter:
    type = type_of(battle, ship)
    figure = "boat" if type.rig == "oared" and not type.guns else _FIGURES[type.rig]
    arcs = type.arcs if ship.in_action and firepower(battle, ship) else ()
    sectors = [Sector(arc, *arc_of(battle, arc), reach(battle, ship)) for arc in arcs]
    status = "aground" * ship.aground if ship.status == "fighting" else ship.status
    return drawing.counter(ship, figure, status, sectors)


def _card(battle: Battle, ship: Ship, visible: Callable[[Ship], bool]) -> Card:
    type = type_of(battle, ship)
    gauges = (
        Gauge("hull", ship.hull, type.hull),
        Gauge("firepower", firepower(battle, ship), full_firepower(battle, ship)),
        Gauge("crew parties", ship.crew_parties, max(ship.crew_parties, type.crew_parties)),
        Gauge("masts", type.masts - ship.masts_lost, type.masts),
    )
    notes = _condition(battle, ship, visible) if ship.status == "fighting" else [ship.status]
    return ship_card(
        battle,
        ship,
        visible,
        subtitle=f"{type.title}, {crew_of(battle, ship).title} crew",
        gauges=(gauge for gauge in gauges if gauge.full > 0),
        notes=(*notes, *["wrecked"] * ship.wrecked),
        active=ship.status == "fighting",
    )


def _condition(battle: Battle, ship: Ship, visible: Callable[[Ship], bool]) -> list[str]:
    under_sail = ship.on_table and type_of(battle, ship).masts and not ship.anchored
    marks = {
        "flagship": ship.flagship,
        ATTITUDES.of(battle)[attitude(battle, ship)].title: under_sail,
        "tacking": ship.tacking_to is not None and not ship.in_irons,
        "in irons": ship.in_irons,
        "at anchor": ship.anchored,
        "aground": ship.aground,
        "out of command": not ship.in_command,
        wording.fires(battle, ship): ship.fires,
    }
    locks = [f"locked with {other.name}" for other in locked_with(battle, ship) if visible(other)]
    return notes_that_hold(marks) + locks
