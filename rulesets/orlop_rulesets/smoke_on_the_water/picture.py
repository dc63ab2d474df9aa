"""The battle as a scene: a counter and a card for each ship."""

from collections.abc import Callable, Iterator

from orlop.geometry.open_table import drawing
from orlop.kit import Card, Counter, Flow, Gauge, Mark, Scene, Sector
from orlop_rulesets.age_of_sail import notes_that_hold, ship_card
from orlop_rulesets.smoke_on_the_water import aiming, drifting, handling, wording
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import MARKERS, SPEEDS
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import ARMOUR, GUNS, MOUNTS
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship


def draw(battle: Battle, visible: Callable[[Ship], bool]) -> Scene:
    ships = [ship for ship in battle.units.values() if visible(ship)]
    stream, kinds = drifting.stream(battle), MARKERS.of(battle)
    current = Flow(f"current of {stream} cm", drifting.stream_heading(battle) % 360)
    return drawing.scene(
        battle,
        counters=(_counter(battle, ship) for ship in ships if ship.on_table),
        cards=(_card(battle, ship, visible) for ship in ships),
        flows=[current] if stream else [],
        marks=(
            Mark(at, kinds[kind].title, kinds[kind].glyph)
            for kind, places in sorted(battle.markers.items())
            for at in places
        ),
    )


def _counter(battle: Battle, ship: Ship) -> Counter:
    reaches: dict[str, int] = {}
    for battery in aiming.batteries(gun for gun in ship.guns if not gun.fault and ship.in_action):
        reach = aiming.reach_of(battle, battery)
        reaches[battery.mount] = max(reach, reaches.get(battery.mount, 0))
    sectors = (
        Sector(MOUNTS.of(battle)[mount].title, *arc, reach)
        for mount, reach in reaches.items()
        for arc in aiming.arcs(battle, ship, mount)
    )
    status = next(iter(_troubles(ship)), "")
    return drawing.counter(ship, build_of(battle, ship).figure, status, sectors)


def _card(battle: Battle, ship: Ship, visible: Callable[[Ship], bool]) -> Card:
    build = build_of(battle, ship)
    gauges = [Gauge("hull", ship.hull, ship.full_hull)]
    if build.floats:
        gauges.append(Gauge("flotation", ship.flotation, ship.full_flotation))
    if ship.guns:
        gauges.append(Gauge("guns", sum(not gun.fault for gun in ship.guns), len(ship.guns)))
    notes = _troubles(ship)
    if ship.in_action:
        notes += [*_condition(battle, ship), *_armament(battle, ship), *_armour(battle, ship)]
    particulars = [ship.description if ship.description != ship.name else "", build.title]
    if build.floats:
        particulars += [f"{ship.draught.replace('-', ' ')} draught", "ram" * ship.ram]
    subtitle = ", ".join(filter(None, dict.fromkeys(particulars)))
    return ship_card(
        battle,
        ship,
        visible,
        subtitle=subtitle,
        gauges=gauges,
        notes=notes,
        active=ship.in_the_fight,
        with_state=ship.in_the_fight,
    )


def _troubles(ship: Ship) -> list[str]:
    troubles = {
        ship.status.replace("-", " "): ship.status != "fighting",
        "on fire": ship.on_fire and ship.on_table,
        "hard aground" if ship.stranded else "aground": ship.aground and ship.on_table,
        "locked": bool(ship.locked_with),
        ship.spirit: ship.spirit != "steady" and ship.in_action,
        "at anchor": ship.anchored and ship.in_action,
    }
    return notes_that_hold(troubles)


def _condition(battle: Battle, ship: Ship) -> Iterator[str]:
    if build_of(battle, ship).floats:
        speeds, top = (
            SPEEDS.of(battle),
            handling.speed_at(battle, max(handling.top_speed(battle, ship), 0)),
        )
        yield wording.speed(battle, speeds[ship.speed].title, speeds[top].title)
    faults = wording.faults(battle, ship) | {
        "no pilot": ship.turns_without_pilot,
        "captain killed": not ship.captain_alive,
    }
    yield from notes_that_hold(faults)
    for turret in ship.turrets.values():
        jam = "" if turret.stuck_at is None else ", jammed"
        yield (
            wording.turret(battle, turret.points) + jam if turret.points >= 0 else "turret wrecked"
        )


def _armament(battle: Battle, ship: Ship) -> Iterator[str]:
    mounted: dict[str, list[str]] = {}
    for battery, guns in aiming.batteries(g for g in ship.guns if g.fault != "wrecked").items():
        words = wording.guns(battle, len(guns), GUNS.of(battle)[battery.gun])
        if jammed := sum(bool(gun.fault) for gun in guns):
            words += f" ({jammed} jammed)"
        if any(gun.reloading for gun in guns):
            words += " (reloading)"
        mounted.setdefault(MOUNTS.of(battle)[battery.mount].title, []).append(words)
    return (wording.mounting(battle, mount, guns) for mount, guns in mounted.items())


def _armour(battle: Battle, ship: Ship) -> Iterator[str]:
    for area in ("casemate", "turret", "hull"):
        if armour := ship.armour.get(f"{area}-side") or ship.armour.get(area):
            yield wording.plating(battle, ARMOUR.of(battle)[armour], area)
