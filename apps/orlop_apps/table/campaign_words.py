"""What a campaign has kept, in words for its players."""

from collections.abc import Mapping
from typing import Any

from orlop import Game
from orlop._game import Campaign
from orlop._model import in_words
from orlop._rules import GAME, ComposedRulebook

_NAMING_KEYS = ("id", "name", "side")


def accounts(campaign: Campaign, rulebook: ComposedRulebook) -> list[dict[str, str]]:
    """Each thing that rules keep for the whole campaign, such as the purses."""
    slots = [slot for slot in rulebook.slots.values() if slot.kept and slot.scope == GAME]
    return [
        {
            "title": _spaced(slot.name).capitalize(),
            "text": _amounts(campaign.kept.get(slot.name)) or "none yet",
        }
        for slot in slots
        if not slot.name.startswith("_")
    ]


def fleets(campaign: Campaign, rulebook: ComposedRulebook) -> list[dict[str, Any]]:
    """Each side's units as the last battle left them, with a few words for each thing about one."""
    return [
        {
            "side": side,
            "units": [
                {"name": entry.get("name", entry["id"]), "state": _state(entry, rulebook)}
                for entry in campaign.forces
                if entry["side"] == side
            ],
        }
        for side in campaign.players
        if campaign.history
    ]


def prices(rulebook: ComposedRulebook) -> list[dict[str, str]]:
    """The entries of the game's tables that have a `cost`."""
    return [
        {"title": f"{row.title} ({_spaced(table)})".capitalize(), "text": _amounts(cost)}
        for table, rows in rulebook.tables.items()
        for row in rows.values()
        if (cost := getattr(row, "cost", None))
    ]


def rules_between_battles(game: Game, rulebook: ComposedRulebook) -> list[dict[str, Any]]:
    """The guide's account of each rule that acts between battles, with its settings."""
    acting = rulebook.about_rules_on("between_battles")
    return [rule for rule in game.guide()["rules"] if rule["about"] in acting]


def _state(entry: Mapping[str, Any], rulebook: ComposedRulebook) -> list[str]:
    """What only repeats a unit's name or her side is left out."""
    name = _spaced(entry.get("name", "")).lower().partition(" (")[0]

    def repeats(value: str) -> bool:
        return value == entry["side"] or _spaced(value).endswith(f" {name}")

    return [
        _fact(key, value, rulebook)
        for key, value in entry.items()
        if key not in _NAMING_KEYS and not key.startswith("_")
        if not (isinstance(value, str) and repeats(value))
    ]


def _fact(key: str, value: object, rulebook: ComposedRulebook) -> str:
    label = _spaced(key)
    if isinstance(value, bool):
        return label if value else f"not {label}"
    if isinstance(value, int) and label.endswith("s"):
        return f"{value} {label.removesuffix('s') if value == 1 else label}"
    rows = rulebook.tables.get(key) or rulebook.tables.get(key.removesuffix("s")) or {}
    if isinstance(value, str) and value in rows:
        return f"{rows[value].title} {label}"
    if isinstance(value, list):
        value = [rows[id].title if isinstance(id, str) and id in rows else id for id in value]
    if isinstance(value, dict):
        value = [f"{_amounts(each)} {_spaced(name)}" for name, each in value.items()]
    return f"{label}: {_amounts(value) or 'none'}"


def _amounts(value: object) -> str:
    if isinstance(value, dict):
        value = [
            f"{_amounts(each)} for {name[:1].upper()}{name[1:]}" for name, each in value.items()
        ]
    if isinstance(value, float):
        value = round(value, 2)
    return "" if value in (None, []) else in_words(value)


def _spaced(name: str) -> str:
    return name.replace("_", " ").replace("-", " ")
