"""The battles of the Lake Ontario campaign, set up with the ships that the last one left."""

from typing import Any

import yaml

from orlop import InputError
from orlop.geometry import hexes
from orlop.kit import Brief, listing, read_source, slug

SCHEDULE = ("sacketts-harbor", "genesee-river", "burlington-races", "lake-ontario")
# The British renamed their squadron between the two years.
RENAMED = {
    "Wolfe": "Montreal",
    "Royal George": "Niagara",
    "Melville": "Star",
    "Moira": "Charwell",
    "Sydney Smith": "Magnet",
    "Beresford": "Netly",
}
_GAP = 2

Entry = dict[str, Any]


def next_battle(brief: Brief) -> dict[str, Any] | None:
    if not brief.forces:
        return None
    name = SCHEDULE[brief.kept.get("battles_fought", 0)]
    text = read_source(brief.registry.scenarios()[f"flying-colors/{name}"]).text
    scenario: dict[str, Any] = yaml.load(text, yaml.BaseLoader)  # Every value stays text.
    if {entry["side"] for entry in brief.forces} - scenario["audacity"].keys():
        raise InputError(
            f"The Lake Ontario campaign is between {listing(scenario['audacity'])}. "
            f"Begin it with flying-colors/{SCHEDULE[0]}."
        )
    ships: list[Entry] = []
    for side in scenario["audacity"]:
        printed = [entry for entry in scenario["ships"] if entry["side"] == side]
        survivors = [dict(entry) for entry in brief.forces if entry["side"] == side]
        ships += _fleet(printed, survivors, brief.kept.get("casualties", ()))
    present = {ship.get("id", ship["name"]) for ship in ships}
    for ship in ships:
        if "towed_by" in ship and ship["towed_by"] not in present:
            del ship["towed_by"]
    return scenario | {"ships": ships, "round_limit": 200}


def _fleet(printed: list[Entry], spare: list[Entry], casualties: list[str]) -> list[Entry]:
    """Each printed place goes to its own ship, or to a replacement if she has been lost."""
    fleet: list[Entry] = []
    gaps: list[Entry] = []
    for entry in printed:
        place: Entry = {key: entry[key] for key in ("at", "heading", "towed_by") if key in entry}
        names = {entry["name"], *(old for old, new in RENAMED.items() if new == entry["name"])}
        if own := next((ship for ship in spare if ship["name"] in names), None):
            spare.remove(own)
            renamed = {
                "name": entry["name"],
                "id": entry["name"],
                "counter": slug(f"{entry['side']} {entry['name']}"),
            }
            fleet.append(own | place | (renamed if own["name"] != entry["name"] else {}))
        elif names.isdisjoint(casualties):
            fleet.append(
                {key: value for key, value in entry.items() if key not in ("commander", "flagship")}
            )
        elif "towed_by" not in entry:
            gaps.append(place)
    flag = next(entry for entry in printed if "commander" in entry)
    heading, rear = int(flag["heading"]), printed[-1]["at"]
    taken = {entry["at"] for entry in printed}
    # Extra ships form a second line, abreast of the first and a hex from it.
    positions = (
        hexes.stepped(hexes.stepped(rear, hexes.turned(heading, 1), lane), heading, step)
        for lane in range(-1, -9, -1)
        for step in range(0, 8 * _GAP, _GAP)
    )
    free = (
        {"at": at, "heading": heading}
        for at in positions
        if at not in taken and hexes.on_map(at, (70, 34))
    )
    fleet += [ship | (gaps.pop(0) if gaps else next(free)) for ship in spare]
    if fleet:
        # The printed flagship, or else the one that was chosen, or else the one in her place.
        flagship = max(
            fleet,
            key=lambda ship: (
                ship["name"] == flag["name"],
                "takes_flag" in ship,
                ship["at"] == flag["at"],
            ),
        )
        flagship |= {"commander": flag["commander"], "flagship": True}
    return fleet
