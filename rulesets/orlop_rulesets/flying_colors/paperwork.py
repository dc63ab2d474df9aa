"""The words for an umpire, and what the printout needs besides the map and the cards."""

from collections.abc import Iterator

from attrs import evolve

from orlop.kit import Box, Caption, Chart, Gauge, Paperwork, listing
from orlop_rulesets.flying_colors import condition
from orlop_rulesets.flying_colors.catalogues import AREAS, COMMANDERS, Counter
from orlop_rulesets.flying_colors.deployment import arrival_roll
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.wording import COMPASS

_HEADINGS = dict(enumerate(map(str.capitalize, COMPASS), start=1))
_GUNS = {
    "plain": "",
    "black": " Her guns are light (black).",
    "white": " Her guns are heavy (white).",
}


def _record(battle: Battle, ship: Ship) -> Iterator[Gauge | Chart | str]:
    counter = condition.counter_of(battle, ship)
    if ship.status == "expected" and ship.area and ship.arrives_on is not None:
        needed = ship.arrives_on - arrival_roll(battle, ship)
        yield (
            f"She arrives later. Roll a d10 (0 to 9) for her in each status phase: on {needed} "
            f"or less she comes on in {_hexes(battle, ship.area)}, as near the edge as that goes."
        )
    yield _hull(counter, ship.hull_hits)
    yield Chart(("Counter", "Rate", "Hull", "Marines", "Symbol"), list(_sides(counter)))
    yield f"{ship.nation.title()} navy. Worth {counter.points:g} points.{_GUNS[counter.shade]}"
    if ship.commander:
        commander = COMMANDERS.of(battle)[ship.commander]
        flag = ", and leads the fleet" if ship.flagship else ""
        yield f"{commander.title} has quality {commander.quality}, range {commander.range}{flag}."


def _hull(counter: Counter, hits: int) -> Gauge:
    """The boxes of her damaged side are marked with a D."""
    labels = [""] * counter.hull + ["D"] * counter.damaged_hull
    boxes = tuple(Box(label, "", place < hits) for place, label in enumerate(labels))
    return Gauge("hull", max(0, len(labels) - hits), len(labels), boxes)


def _sides(counter: Counter) -> Iterator[tuple[object, ...]]:
    yield "Whole", counter.rate, counter.hull, counter.marines, counter.shape
    if counter.damaged_hull:
        rate, shape = counter.damaged_rate or counter.rate, counter.damaged_shape or counter.shape
        yield "Damaged (D)", rate, counter.damaged_hull, counter.damaged_marines, shape


def _layout(battle: Battle) -> Iterator[str]:
    yield "A hex is named by its column and then its row, so 0813 is column 8, row 13."
    audacity = (f"{side.title()} {each}" for side, each in battle.side_audacity.items())
    yield f"The year is {battle.year}. Audacity: {listing(audacity)}."
    in_area: dict[str, list[str]] = {}
    for entry in battle.plan.ships if battle.round <= 1 else ():
        if entry.area and entry.arrives_on is None:
            in_area.setdefault(entry.area, []).append(entry.name)
    for area, names in in_area.items():
        yield f"{listing(names)} may be set up anywhere in {_hexes(battle, area)}."


def _hexes(battle: Battle, area: str) -> str:
    row = AREAS.of(battle)[area]
    return f"the hexes from {row.corner} to {row.opposite}"


PAPERWORK = Paperwork(
    rolls={
        "arrival": "to see if {unit} arrives",
        "bombardment": "for the bombardment of {unit}",
        "break": "to see if a fleet breaks off",
        "collision": "to see if {unit} collides",
        "command": "to see if {unit} acts while out of command",
        "evasion": "to see if {unit} evades",
        "fire": "for the fire aboard {unit}",
        "grapple": "for {unit}'s grappling",
        "gun": "for {unit}'s broadside",
        "ignition": "to see if {unit} catches fire",
        "initiative": "for the initiative",
        "melee": "for {unit}'s marines in the melee",
        "rake": "to see if {unit} rakes her target",
        "sinking": "to see if {unit} sinks",
        "strike": "to see if {unit} strikes her colours",
        "tack": "to see if {unit} comes through the wind",
        "wound": "for the fate of the commander aboard {unit}",
    },
    captions={
        "wind": Caption("Wind", "The way that it blows towards.", lambda battle: _HEADINGS),
        "weather": Caption("Weather"),
        "side_audacity": Caption("Audacity", "How bold each side is."),
        "broken": Caption("Broken fleets"),
        "at": Caption("Hex", "Her column and row, as in 0813."),
        "heading": Caption("Heading", "The way that her bow points.", lambda battle: _HEADINGS),
        "hull_hits": Caption("Hull hits"),
        "rigging_hits": Caption("Rigging hits"),
        "marine_hits": Caption("Marine hits"),
        "full_sail": Caption("Full sail"),
        "burning": Caption("On fire"),
        "in_irons": Caption("In irons", "Whether she has failed a tack, and lies head to wind."),
        "fired": Caption("Broadsides fired"),
        "status": Caption("Fate"),
        "on_map": Caption("On the map"),
        "side": Caption("Side"),
        "commander": Caption("Commander"),
        "wounded": Caption("Commander wounded"),
        "flagship": Caption("Flagship"),
        "name": Caption("Name", "What she is called."),
    },
    record=_record,
    layout=_layout,
    placed=lambda ship: evolve(ship, on_map=True),
)
