"""The battles of the Lake Ontario campaign, set up with the ships that the last one left."""

from typing import Any

import yaml

from orlop.geometry import hexes
from orlop.kit import Brief, read_source, slug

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
    if not (brief.forces or brief.sides):
        return None
    name = SCHEDULE[min(brief.kept.get("battles_fought", 0), len(SCHEDULE) - 1)]
    text = read_source(brief.registry.scenarios()[f"flying-colors/{name}"]).text
    scenario: dict[str, Any] = yaml.load(text, yaml.BaseLoader)  # Every value stays text.
    sides = _sides(list(scenario["audacity"]), brief)
    ships: list[Entry] = []
    for navy, side in sides.items():
        own = {} if side == navy else {"side": side, "nation": navy}
        printed = [entry | own for entry in scenario["ships"] if entry["side"] == navy]
        survivors = [dict(entry) for entry in brief.forces if entry["side"] == side]
        ships += _fleet(navy, printed, survivors, brief.kept.get("casualties", ()))
    present = set()
    for ship in ships:
        if ship.get("id", ship["name"]) in present:
            ship["id"] = f"{ship['name']} ({ship['side']})"
        present.add(ship.get("id", ship["name"]))
    for ship in ships:
        if "towed_by" in ship and ship["towed_by"] not in present:
            del ship["towed_by"]
    audacity = {side: scenario["audacity"][navy] for navy, side in sides.items()}
    return scenario | {"audacity": audacity, "ships": ships, "round_limit": 200}


def _sides(navies: list[str], brief: Brief) -> dict[str, str]:
    """The side that plays each navy: the one of that name, or else one named for neither."""
    sides = {*(entry["side"] for entry in brief.forces), *brief.sides}
    others = iter(sorted(sides - set(navies)))
    return {navy: navy if navy in sides else next(others, navy) for navy in navies}


def _fleet(
    navy: str, printed: list[Entry], spare: list[Entry], casualties: list[str]
) -> list[Entry]:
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
                "counter": slug(f"{navy} {entry['name']}"),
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
    if not fleet:
        # The campaign is over, but a scenario needs both sides. With no hex, she never comes on.
        return [{key: value for key, value in flag.items() if key != "at"}]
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
