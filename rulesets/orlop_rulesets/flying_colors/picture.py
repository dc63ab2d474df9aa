"""The battle as shapes and cards."""

from collections.abc import Callable

from orlop.hexes import position
from orlop.scene import Card, Counter, Flow, Gauge, Patch, Scene
from orlop.slots import state_notes
from orlop_rulesets.flying_colors import condition
from orlop_rulesets.flying_colors.catalogues import COMMANDERS, TERRAIN, figure
from orlop_rulesets.flying_colors.model import Battle, Ship


def draw(battle: Battle, visible: Callable[[Ship], bool]) -> Scene:
    ships = [ship for ship in battle.units.values() if visible(ship)]
    terrain = TERRAIN.of(battle)
    return Scene(
        grid="hexes",
        size=battle.size,
        patches=tuple(
            Patch(position(hex), terrain[kind].title, terrain[kind].glyph, terrain[kind].colour)
            for hex, kind in sorted(battle.terrain.items())
        ),
        counters=tuple(_counter(battle, ship) for ship in ships if ship.on_map),
        flows=(Flow(f"wind towards {battle.wind}, {battle.weather}", _degrees(battle.wind)),),
        cards=tuple(_card(battle, ship, visible) for ship in ships),
    )


def _degrees(heading: int) -> int:
    return 60 * (heading - 1)


def _counter(battle: Battle, ship: Ship) -> Counter:
    heading = None if condition.counter_of(battle, ship).fixed else _degrees(ship.heading)
    return Counter(
        ship.id,
        ship.side,
        position(ship.at),
        heading,
        "" if ship.status == "afloat" else ship.status,
        ship.at,
    )


def _card(battle: Battle, ship: Ship, visible: Callable[[Ship], bool]) -> Card:
    counter, rigging = condition.counter_of(battle, ship), figure(battle, "rigging-to-dismast")
    gauges = [
        Gauge(
            "hull", max(0, condition.hull_left(battle, ship)), counter.hull + counter.damaged_hull
        )
    ]
    notes = [] if ship.status == "afloat" else [ship.status]
    if not counter.fixed:
        gauges.append(Gauge("rigging", max(0, rigging - ship.rigging_hits), rigging))
        gauges.append(Gauge("marines", condition.marines(battle, ship), counter.marines))
        notes.append(condition.attitude(battle, ship))
    marks = {
        "damaged": condition.damaged(battle, ship),
        "full sail": ship.full_sail,
        "on fire": ship.burning,
        "grappled": ship.grapples,
    }
    notes += [mark for mark, shown in marks.items() if shown] + [
        f"{side} fired" for side in ship.fired
    ]
    if ship.commander:
        notes.append(COMMANDERS.of(battle)[ship.commander].title + ", wounded" * ship.wounded)
    notes += state_notes(battle, ship, visible)
    return Card(
        ship.id,
        ship.side,
        ship.name,
        f"rate {condition.rate(battle, ship)}",
        tuple(gauges),
        tuple(notes),
        ship.in_action,
    )
