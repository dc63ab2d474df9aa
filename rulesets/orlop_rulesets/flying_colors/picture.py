"""The battle as a scene to draw: the map, a counter for each ship, and her status card."""

from collections.abc import Callable

from orlop.geometry.hexes import position
from orlop.kit import Card, Counter, Flow, Gauge, Patch, Scene, Sector, reworded
from orlop_rulesets.age_of_sail import notes_that_hold, ship_card
from orlop_rulesets.flying_colors import condition, gunnery, wind
from orlop_rulesets.flying_colors.catalogues import COMMANDERS, TERRAIN, figure
from orlop_rulesets.flying_colors.model import RATES, Battle, Ship
from orlop_rulesets.flying_colors.wording import (
    RATE_NAMES,
    card_effect,
    card_in_force,
    card_named,
    card_steering,
    cards_in_hand,
    compass_point,
)

# In hexes.
_SHORTEST, _LONGEST, _FORT = 0.6, 1.0, 0.7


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
        flows=(Flow(wind_label(battle), degrees(battle.wind)),),
        cards=tuple(_card(battle, ship, visible) for ship in ships),
    )


def degrees(heading: int) -> int:
    return 60 * (heading - 1)


def _counter(battle: Battle, ship: Ship) -> Counter:
    counter = condition.counter_of(battle, ship)
    length = _SHORTEST + (_LONGEST - _SHORTEST) * RATES.index(counter.rate) / (len(RATES) - 1)
    if counter.fixed:
        shape, size = "fort", (_FORT, _FORT)
    else:
        rig = "fore-and-aft" if counter.rate == "T" else "square-rigger"
        shape, size = "galley" if counter.galley else rig, (round(length, 2), round(length / 3, 2))
    return Counter(
        ship.id,
        ship.side,
        position(ship.at),
        None if counter.fixed else degrees(ship.heading),
        "" if ship.status == "afloat" else ship.status,
        ship.at,
        shape,
        size,
        _sectors(battle, ship) if ship.in_action else (),
    )


def _sectors(battle: Battle, ship: Ship) -> tuple[Sector, ...]:
    """Her arcs, each as far as the firepower table carries in her present state."""
    shifts = gunnery.shifts_for_state(battle, ship)
    full, partial = (
        len(gunnery.table_row(battle, ship, each).by_range) for each in (shifts, shifts + 1)
    )
    if condition.counter_of(battle, ship).fixed:
        return (Sector("all round", 0, 360, full),)
    sectors = []
    for side, beam in (("port", 270), ("starboard", 90)):
        sectors += [
            Sector(side, beam - 30, beam + 30, full),
            Sector(f"{side}, partial", beam - 60, beam - 30, partial),
            Sector(f"{side}, partial", beam + 30, beam + 60, partial),
        ]
    if condition.rate(battle, ship) == "T":
        sectors += [Sector("ahead", 330, 30, full), Sector("astern", 150, 210, full)]
    return tuple(sectors)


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
        notes.append(wind.attitude(battle, ship))
    marks = {
        "damaged": condition.damaged(battle, ship),
        "full sail": ship.full_sail,
        "on fire": ship.burning,
        "grappled": ship.grapples,
    }
    notes += notes_that_hold(marks) + [f"{side} fired" for side in ship.fired]
    if ship.commander:
        notes.append(commander_note(battle, ship))
    if ship.in_action and (card := card_in_force(battle, ship)):
        notes.append(f"card in force, {card_named(battle, card)}: {card_steering(battle, card)}")
    return ship_card(
        battle,
        ship,
        visible,
        subtitle=subtitle(battle, ship),
        gauges=gauges,
        notes=notes,
        active=ship.in_action,
    )


def own_notes(battle: Battle, ship: Ship) -> list[str]:
    """A side's hand, which is shown once: on its first ship in action."""
    if not (hand := cards_in_hand(battle, ship.side)):
        return []
    if ship is not next(
        (each for each in battle.ships_in_action() if each.side == ship.side), None
    ):
        return []
    return [f"in hand, {card_named(battle, card)}: {card_effect(battle, card)}" for card in hand]


@reworded
def wind_label(battle: Battle) -> str:
    weather = "" if battle.weather == "normal" else f", {battle.weather}"
    return f"wind towards the {compass_point(battle, battle.wind)}{weather}"


@reworded
def subtitle(battle: Battle, ship: Ship) -> str:
    ashore = "guns ashore, firing as a " * condition.counter_of(battle, ship).fixed
    return ashore + RATE_NAMES[condition.rate(battle, ship)]


@reworded
def commander_note(battle: Battle, ship: Ship) -> str:
    commander = COMMANDERS.of(battle)[str(ship.commander)]
    state = "wounded" if ship.wounded else f"quality {condition.quality(battle, ship)}"
    return f"commander {commander.title}, {state}"
