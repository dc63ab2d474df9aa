"""The words for an umpire, and what the printout needs besides the map and the cards."""

from collections.abc import Iterator

from attrs import evolve

from orlop.kit import Caption, Chart, Paperwork, listing
from orlop_rulesets.age_of_sail.paperwork import PIECE_CAPTIONS
from orlop_rulesets.form_line_of_battle.aiming import reach
from orlop_rulesets.form_line_of_battle.catalogues import type_of
from orlop_rulesets.form_line_of_battle.model import Battle, Ship


def _record(battle: Battle, ship: Ship) -> Iterator[Chart | str]:
    type = type_of(battle, ship)
    if ship.status == "stowed":
        yield "She is stowed aboard, and comes on when she is launched."
    figures = type.rate, type.sailing_class, f"{reach(battle, ship)} cm", type.draught, type.points
    yield Chart(("Rate", "Sailing class", "Range", "Draught", "Points"), [figures])
    arcs = f" Her arcs are {listing(type.arcs)}." if type.arcs else ""
    yield f"Rig: {type.rig}.{arcs}"


def _placed(ship: Ship) -> Ship:
    return evolve(ship, on_table=True, status="fighting")


PAPERWORK = Paperwork(
    rolls={
        "broadside": "for {unit}'s broadside: the red die, and then the white",
        "card": "for the next card",
        "drift": "for how far {unit} drifts",
        "fire": "for the fire aboard {unit}",
        "foul": "to see if {unit} runs foul",
        "founder": "to see if {unit} sinks",
        "grapple": "to see if {unit}'s grapples hold",
        "hits": "to see if the odd hit on {unit} tells",
        "irons": "to see if {unit} comes through the wind",
        "melee": "for {unit}'s men in the melee",
        "repair": "for the repairs aboard {unit}",
        "way": "for how far {unit} sails",
    },
    captions={
        "wind": Caption("Wind", "Where it blows from, in degrees clockwise from the top."),
        **PIECE_CAPTIONS,
        "hull": Caption("Hull rating"),
        "firepower_lost": Caption("Firepower lost"),
        "crew_parties": Caption("Crew parties"),
        "masts_lost": Caption("Masts lost"),
        "fires": Caption("Fires"),
        "anchored": Caption("At anchor"),
        "aground": Caption("Aground"),
        "in_command": Caption("In command"),
        "fired": Caption("Arcs fired"),
        "status": Caption("Fate"),
        "wrecked": Caption("Wrecked"),
        "on_table": Caption("On the table"),
        "side": Caption("Side"),
        "crew": Caption("Crew"),
        "flagship": Caption("Flagship"),
        "name": Caption("Name", "What she is called."),
    },
    record=_record,
    placed=_placed,
)
