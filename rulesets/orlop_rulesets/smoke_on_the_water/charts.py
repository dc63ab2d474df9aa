"""The game's tables as the guide prints them, cut down to what this battle uses."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from orlop.kit import Chart, listing
from orlop_rulesets.smoke_on_the_water import wording
from orlop_rulesets.smoke_on_the_water.catalogues.crews import (
    ALARMS,
    ODDS,
    OUTCOMES,
    SPARKS,
    Outcome,
)
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import (
    DRAUGHTS,
    IMPACTS,
    INSTRUCTIONS,
    MANOEUVRABILITY,
    SPEEDS,
    TERRAIN,
)
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import (
    AMMUNITION,
    ARMOUR,
    BAND_ORDER,
    BANDS,
    GUNS,
    HIT_TABLES,
    LOCATIONS,
    MOUNTS,
    NAVIES,
    ORDNANCE,
    WEIGHT_ORDER,
    WEIGHTS,
    Armour,
)
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import PROFILES, build_of, bulk_of
from orlop_rulesets.smoke_on_the_water.damage import plating
from orlop_rulesets.smoke_on_the_water.model import NO_INSTRUCTION, Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import AREAS
from orlop_rulesets.smoke_on_the_water.reports.crews import totals_for
from orlop_rulesets.smoke_on_the_water.strength import worth

Columns = Mapping[str, Callable[[Any], object]]
"""Each heading, and what goes under it for a row."""


def _chart(rows: Iterable[Any], columns: Columns) -> Chart:
    return Chart(list(columns), [[cell(row) for cell in columns.values()] for row in rows])


def _title(row: Any) -> object:
    return row.title


def _signed(column: str) -> Callable[[Any], str]:
    return lambda row: f"{getattr(row, column):+d}"


def _spaced(ids: Iterable[str]) -> list[str]:
    return [id.replace("-", " ") for id in ids]


def _fleet(battle: Battle) -> list[Ship]:
    """The scenario's own ships, whose records are known to all."""
    return list(islice(battle.units.values(), len(battle.plan.ships)))


def of_ships(battle: Battle) -> dict[str, Chart]:
    ships, profiles = _fleet(battle), PROFILES.of(battle)

    def fittings(ship: Ship) -> list[str]:
        has = {
            "ram": ship.ram,
            "spar": ship.spar,
            "high-pressure boiler": ship.high_pressure,
            "boarding party": ship.boarders,
            f"{build_of(battle, ship).wheels} paddlewheels": build_of(battle, ship).wheels,
        }
        return [fitting for fitting, fitted in has.items() if fitted]

    def armour(ship: Ship) -> str:
        """A rule may cover an area that her record leaves bare."""
        plates = {
            area.replace("-", " "): plating(battle, ship, area, "side")
            for area in AREAS
            if area in ship.armour or f"{area}-side" not in ship.armour
        }
        covered = [f"{area}: {row.title}" for area, row in plates.items() if row.id != "unarmoured"]
        return "; ".join(covered) or "none"

    points: Columns = {
        "Hull": lambda ship: ship.full_hull,
        "Flotation": lambda ship: ship.full_flotation,
        "Stack": lambda ship: ship.full_stack,
        "Worth": lambda ship: worth(battle, ship),
        "Size": lambda ship: bulk_of(battle, ship),
        "As a target, side on": lambda ship: f"{profiles[ship.side_profile].to_hit:+d}",
        "End on": lambda ship: f"{profiles[ship.end_profile].to_hit:+d}",
    }
    handling: Columns = {
        "Best speed": lambda ship: SPEEDS.of(battle)[ship.rated_speed].title,
        "Turning": lambda ship: MANOEUVRABILITY.of(battle)[ship.manoeuvrability].title,
        "Draught": lambda ship: DRAUGHTS.of(battle)[ship.draught].title,
        "Base, cm": lambda ship: f"{ship.length:g} by {ship.width:g}",
        "Fittings": fittings,
    }
    defences: Columns = {
        "Guns and fuses": lambda ship: NAVIES.of(battle)[ship.navy].title,
        "Hit chart": lambda ship: HIT_TABLES.of(battle)[build_of(battle, ship).hit_table].title,
        "Armour": armour,
    }
    named = {"ship-points": points, "ship-handling": handling, "ship-armour": defences}
    return {id: _chart(ships, {"Ship": battle.name_of, **each}) for id, each in named.items()}


def of_movement(battle: Battle) -> dict[str, Chart]:
    speeds = sorted(SPEEDS.of(battle).values(), key=lambda row: row.level)
    ahead = [speed.title for speed in speeds if speed.level > 0]
    kinds = {"wreck", *(zone.terrain for zone in battle.zones)}
    waters = [
        row for row in TERRAIN.of(battle).values() if row.id in kinds and (row.dry or row.depth)
    ]
    return {
        "speeds": _chart(
            speeds,
            {
                "Speed": _title,
                "Level": lambda row: row.level,
                "Move, cm": lambda row: row.distance,
                "To hit, when firing": _signed("firing"),
                "To hit, as a target": _signed("as_target"),
            },
        ),
        "circles": Chart(
            ["Turning", *(f"Radius at {speed}, cm" for speed in ahead)],
            [[row.title, *row.radii] for row in MANOEUVRABILITY.of(battle).values()],
        ),
        "instructions": _chart(
            (row for row in INSTRUCTIONS.of(battle).values() if row.id != NO_INSTRUCTION),
            {
                "Instruction": _title,
                "Highest speed level": lambda row: row.fastest,
                "What it does": lambda row: wording.ABOUT_INSTRUCTIONS.get(row.id, "See its rule."),
            },
        ),
        "draughts": _chart(
            DRAUGHTS.of(battle).values(),
            {
                "Draught": _title,
                "Needs": lambda row: row.depth,
                "To get off": _signed("refloating"),
            },
        ),
        "waters": _chart(
            waters,
            {
                "Ground": _title,
                "Depth": lambda row: "dry" if row.dry else row.depth,
                "Chance of grounding": lambda row: "certain" if row.dry else row.grounding,
                "Damage": _signed("pounding"),
                "Stops a shot": lambda row: row.blocks_fire,
            },
        ),
        "impacts": _chart(
            IMPACTS.of(battle).values(),
            {
                "She strikes": _title,
                "The other's speed level": lambda row: (
                    "is added"
                    if row.closing > 0
                    else "is taken off"
                    if row.closing
                    else "is ignored"
                ),
                "Damage": _signed("damage"),
                "They lock on": lambda row: f"{row.locks} or less",
                "She stops": lambda row: row.stops,
            },
        ),
    }


def of_guns(battle: Battle) -> dict[str, Chart]:
    carried = [gun for ship in _fleet(battle) for gun in ship.guns]
    guns = [row for row in GUNS.of(battle).values() if any(gun.kind == row.id for gun in carried)]
    mounts = [row for row in MOUNTS.of(battle).values() if any(g.mount == row.id for g in carried)]
    ordnance = [
        row for row in ORDNANCE.of(battle).values() if any(g.ordnance == row.id for g in guns)
    ]
    bands = [BANDS.of(battle)[id] for id in BAND_ORDER]
    return {
        "mounts": _chart(
            mounts,
            {
                "Mounting": _title,
                "Points, in degrees clockwise from the bow": lambda row: listing(
                    row.bearings, "or"
                ),
                "Degrees to either side": lambda row: row.traverse,
                "Behind a port": lambda row: row.ported,
            },
        ),
        "guns": Chart(
            ["Gun", *(f"{band.title.capitalize()}, up to cm" for band in bands)],
            [[gun.title, *gun.ranges] for gun in guns],
        ),
        "bands": _chart(
            bands,
            {
                "Range": _title,
                "To hit": _signed("to_hit"),
                "To armour": _signed("deflection"),
                "Dice that a shell strays": lambda row: row.deviation,
                "From behind a port": lambda row: row.through_ports,
                "Shot that glances off does damage": lambda row: row.bruises,
            },
        ),
        "ordnance": _chart(
            ordnance,
            {
                "Type of gun": _title,
                "To armour": _signed("deflection"),
                "Indirect at": lambda row: _spaced(BAND_ORDER[row.flat_bands :]) or "no range",
                "More dice to stray": lambda row: row.scatter,
                "Least range, cm": lambda row: row.least_range,
            },
        ),
        "navies": _chart(
            NAVIES.of(battle).values(),
            {
                "Guns and fuses": _title,
                "A misfire jams on": lambda row: f"{row.jams_from} or more",
                "It bursts on": lambda row: f"{row.bursts_from} or more",
                "A shell detonates on": lambda row: f"{row.fuse} or less",
            },
        ),
    }


def of_hits(battle: Battle) -> dict[str, Chart]:
    used = dict.fromkeys(build_of(battle, ship).hit_table for ship in _fleet(battle))
    tables, places = [HIT_TABLES.of(battle)[id] for id in used], LOCATIONS.of(battle)
    columns = {**wording.ASPECTS, "critical": "critical", "special": "special"}
    struck = {id for table in tables for name in columns for id in getattr(table, name)}

    def entry(column: Sequence[str], roll: int) -> str:
        return places[column[roll - 1]].title if roll <= len(column) else "critical"

    def deflects(armour: Armour) -> list[object]:
        sure = figure(battle, "sure-deflection")
        return ["always" if n >= sure else n if n > 0 else "never" for n in armour.deflects]

    return {
        "hit-charts": Chart(
            ["Hit chart", "Roll", *(name.capitalize() for name in columns.values())],
            [
                [
                    table.title if roll == 1 else "",
                    roll,
                    *(entry(getattr(table, name), roll) for name in columns),
                ]
                for table in tables
                for roll in range(1, 11)
            ],
        ),
        "armour": Chart(
            [
                "Armour",
                *(f"{weight.capitalize()} gun" for weight in _spaced(WEIGHT_ORDER)),
                "Soft",
                "Iron",
                "In a collision",
            ],
            [
                [row.title, *deflects(row), row.soft, row.iron, f"{-row.stoutness:+d}"]
                for row in ARMOUR.of(battle).values()
            ],
        ),
        "ammunition": _chart(
            AMMUNITION.of(battle).values(),
            {"Ammunition": _title, "To armour": _signed("deflection")},
        ),
        "weights": Chart(
            ["Gun", *(f"Shot, {band}" for band in _spaced(BAND_ORDER)), "Glancing", "Shell", "Dud"],
            [
                [row.title, *row.shot, row.bruise, row.shell, row.dud]
                for row in WEIGHTS.of(battle).values()
            ],
        ),
        "locations": _chart(
            (row for row in places.values() if row.id in struck - {"special"}),
            {
                "Place": _title,
                "Armour over it": lambda row: _spaced([row.area or "none"]),
                "What the damage does": lambda row: wording.HARMS[row.harm],
            },
        ),
    }


def _aftermath(outcome: Outcome) -> str:
    events = {
        f"the {outcome.kills}'s captain is killed": outcome.kills,
        "the ships are locked": outcome.goes_on,
        "she is captured": outcome.captures,
    }
    scuttled = f", unless her crew scuttle her on {outcome.scuttles} or less" * bool(
        outcome.scuttles
    )
    return listing(event for event, happens in events.items() if happens) + scuttled


def of_crews(battle: Battle) -> dict[str, Chart]:
    return {
        "odds": _chart(
            ODDS.of(battle).values(),
            {"Odds": lambda row: f"{row.ratio / 100:g} to 1", "Worth": lambda row: row.modifier},
        ),
        "boarding": _chart(
            sorted(OUTCOMES.of(battle).values(), key=lambda row: row.up_to),
            {
                "Total": lambda row: totals_for(battle, row),
                "Result": _title,
                "Attacker's dice": lambda row: row.attacker_dice,
                "Defender's dice": lambda row: row.defender_dice,
                "Then": _aftermath,
            },
        ),
        "alarms": _chart(
            ALARMS.of(battle).values(), {"Cause": _title, "Adds": _signed("modifier")}
        ),
        "sparks": _chart(
            SPARKS.of(battle).values(), {"Marker": _title, "Adds": _signed("modifier")}
        ),
    }
