"""The battle as a scene: a counter and a card for each ship."""

from collections.abc import Callable

from orlop.geometry.open_table import drawing
from orlop.kit import Card, Counter, Flow, Gauge, Scene, Sector
from orlop_rulesets.age_of_sail import ship_card
from orlop_rulesets.sails_of_glory import courses, damage, gunnery, reloading, wind, wording
from orlop_rulesets.sails_of_glory.catalogues import ARCS, CARDS, DECKS, SHOTS, log_of
from orlop_rulesets.sails_of_glory.model import BROADSIDES, Battle, Ship
from orlop_rulesets.sails_of_glory.plans import planned


def draw(battle: Battle, visible: Callable[[Ship], bool]) -> Scene:
    ships = [ship for ship in battle.units.values() if visible(ship)]
    return drawing.scene(
        battle,
        counters=(_counter(battle, ship) for ship in ships if ship.on_table),
        cards=(_card(battle, ship, visible) for ship in ships),
        flows=[Flow(wording.wind(battle), (battle.wind + 180) % 360)],
    )


def _counter(battle: Battle, ship: Ship) -> Counter:
    # The longest reach of any shot, since her own would give away what she has loaded.
    reach = max(shot.reach for shot in SHOTS.of(battle).values()) + ship.width / 2
    sectors = (
        Sector(f"{broadside} {arc.title}", *arc.on(broadside), reach)
        for broadside in BROADSIDES
        for arc in ARCS.of(battle).values()
        if ship.in_action
    )
    status = "" if ship.status == "afloat" else ship.status
    return drawing.counter(ship, "square-rigger", status, sectors)


def _card(battle: Battle, ship: Ship, visible: Callable[[Ship], bool]) -> Card:
    log = log_of(battle, ship)
    gauges = (
        Gauge("hull", log.hull_boxes - ship.hull_lost, log.hull_boxes),
        Gauge("crew", log.crew_boxes - ship.crew_lost, log.crew_boxes),
    )
    notes = [] if ship.status == "afloat" else [ship.status]
    if ship.in_action:
        notes += _condition(battle, ship)
    subtitle = (
        f"{log.title}, deck {DECKS.of(battle)[log.deck].title}, "
        f"burden {damage.burden(battle, ship)}, "
        f"maneuverability {courses.maneuverability(battle, ship)}"
    )
    return ship_card(
        battle,
        ship,
        visible,
        subtitle=subtitle,
        gauges=gauges,
        notes=notes,
        active=ship.in_the_fight,
    )


def _condition(battle: Battle, ship: Ship) -> list[str]:
    powers = [gunnery.firepower(battle, ship, arc) for arc in ARCS.of(battle)]
    notes = [wording.firepower(battle, powers)]
    notes += [f"{side} {'loaded' if side in ship.loaded else 'reloading'}" for side in BROADSIDES]
    if ship.hull_damage:
        notes.append(f"{ship.hull_damage} damage in the next hull box")
    if ship.under_way:
        notes.append(wind.attitude(battle, ship).replace("-", " "))
        if ship.last_card:
            notes.append(f"last card {CARDS.of(battle)[ship.last_card].caption}")
    return notes


def own_notes(battle: Battle, ship: Ship) -> list[str]:
    """What her guns hold, if there is a choice of shot, and the cards that she has face down."""
    shots, notes = SHOTS.of(battle), []
    for side in BROADSIDES if ship.in_action and len(shots) > 1 else ():
        if shot := reloading.shot_in(battle, ship, side):
            notes.append(f"{shots[shot].title} in the {side} guns")
    if plan := planned(battle, ship):
        notes.append(f"planned: {wording.cards_in_order(battle, plan)}")
    return notes
