"""The words for an umpire, and what the printout needs besides the map and the cards."""

from collections.abc import Iterator

from attrs import evolve

from orlop.kit import Box, Caption, Chart, Gauge, Paperwork
from orlop_rulesets.age_of_sail.paperwork import PIECE_CAPTIONS
from orlop_rulesets.smoke_on_the_water import aiming
from orlop_rulesets.smoke_on_the_water.catalogues import navigation, ordnance, vessels
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship


def _record(battle: Battle, ship: Ship) -> Iterator[Gauge | Chart | str]:
    batteries = aiming.batteries(ship.guns)
    if batteries:
        boxes = tuple(
            Box(str(number), "", gun.fault == "wrecked")
            for number, guns in enumerate(batteries.values(), start=1)
            for gun in guns
        )
        yield Gauge("guns", ship.guns_left, len(boxes), boxes)
        rows = [(number, *_battery(battle, each)) for number, each in enumerate(batteries, start=1)]
        yield Chart(("", "Mounting", "Gun", "Type", "Range bands (cm)"), rows)
    if ship.full_stack:
        yield Gauge("stack", max(0, ship.stack), ship.full_stack)
    armour = ordnance.ARMOUR.of(battle)
    plated = (
        f"{area.replace('-', ' ')} {armour[each].title}" for area, each in ship.armour.items()
    )
    yield f"Armour: {', '.join(plated) or 'none'}."
    yield from _particulars(battle, ship)


def _battery(battle: Battle, battery: aiming.Battery) -> tuple[str, ...]:
    gun = ordnance.GUNS.of(battle)[battery.gun]
    weight, kind = (
        ordnance.WEIGHTS.of(battle)[gun.weight],
        ordnance.ORDNANCE.of(battle)[gun.ordnance],
    )
    mount = ordnance.MOUNTS.of(battle)[battery.mount]
    return mount.title, gun.title, f"{weight.title} {kind.title}", " ".join(map(str, gun.ranges))


def _particulars(battle: Battle, ship: Ship) -> Iterator[str]:
    profiles = vessels.PROFILES.of(battle)
    yield (
        f"Size {vessels.SIZES.of(battle)[ship.size].title}. Targeting size "
        f"{profiles[ship.end_profile].title} from the ends, and "
        f"{profiles[ship.side_profile].title} from the side."
    )
    if vessels.build_of(battle, ship).floats:
        speed = navigation.SPEEDS.of(battle)[ship.rated_speed]
        handling = navigation.MANOEUVRABILITY.of(battle)[ship.manoeuvrability]
        yield f"Top speed {speed.title} ({speed.distance} cm). Manoeuvrability {handling.title}."
    extras = {
        "High-pressure boilers.": ship.high_pressure,
        "A spar for a charge.": ship.spar,
        "A boarding party.": ship.boarders,
        "A local pilot.": ship.local_pilot,
    }
    yield from (words for words, has in extras.items() if has)


PAPERWORK = Paperwork(
    rolls={
        "armour": "to see if {unit}'s armour deflects the hit",
        "blast": "for the blast's damage to {unit}",
        "boarding": "for the boarding fight that {unit} leads",
        "boiler": "to see if {unit}'s boiler explodes",
        "burning": "for the fire's damage to {unit}",
        "collision": "for the collision's damage to {unit}",
        "deviation": "for how far {unit}'s shot falls wide",
        "fire": "for the fire test aboard {unit}",
        "fuse": "to see if {unit}'s shell detonates",
        "grounding": "to see if {unit} runs aground",
        "gun": "for {unit}'s guns",
        "leak": "to see if {unit} springs a leak",
        "location": "for where {unit} is hit",
        "locking": "to see if {unit} is locked with the other ship",
        "losses": "for {unit}'s losses in the boarding fight",
        "magazine": "to see if the fire reaches {unit}'s magazine",
        "misfire": "for the misfire aboard {unit}",
        "morale": "for {unit}'s morale",
        "parting": "to see if {unit} pulls free",
        "pilot": "for how long {unit} is without a pilot",
        "pilot-house": "for {unit}'s captain, and then her pilot",
        "pounding": "for the damage to {unit} from running aground",
        "refloating": "to see if {unit} floats free",
        "repair": "for the repairs aboard {unit}",
        "rudder": "for which way {unit}'s rudder jams",
        "scuttling": "to see if {unit} is scuttled",
        "steering": "to see if {unit}'s steering is lost",
        "wheel": "to see if {unit}'s paddlewheel is smashed",
        "which": "to choose which of {unit}'s guns or turrets is hit",
    },
    captions={
        **PIECE_CAPTIONS,
        "speed": Caption("Speed"),
        "hull": Caption("Hull points", "The hull damage points that she has left."),
        "flotation": Caption("Flotation points", "The flotation points that she has left."),
        "flooding": Caption("Flooding"),
        "stack": Caption("Stack points"),
        "machinery_hits": Caption("Machinery hits"),
        "pilot_house_damage": Caption("Pilot house damage", "The damage that it has taken."),
        "rudder": Caption("Jammed steering"),
        "turns_without_pilot": Caption("Turns without a pilot"),
        "captain_alive": Caption("Captain alive"),
        "turns_on_fire": Caption("Turns on fire"),
        "ablaze": Caption("Ablaze"),
        "spirit": Caption("Morale"),
        "anchored": Caption("At anchor"),
        "aground": Caption("Aground"),
        "stranded": Caption("Hard aground"),
        "status": Caption("Fate"),
        "on_table": Caption("On the table"),
        "side": Caption("Side"),
        "name": Caption("Name", "What she is called."),
    },
    record=_record,
    placed=lambda ship: evolve(ship, on_table=True),
)
