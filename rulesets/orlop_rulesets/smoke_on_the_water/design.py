"""The design system: working out a ship's record sheet from her length, beam, guns and armour."""

from collections.abc import Mapping
from typing import Any

from orlop.kit import Rulebook
from orlop_rulesets.smoke_on_the_water.catalogues.figures import FIGURES
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import MOUNTS
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import (
    CONFIGURATIONS,
    PROFILES,
    SIZES,
    Vessel,
)
from orlop_rulesets.smoke_on_the_water.model import Gun, Turret

_CENTIMETRES_PER_FOOT = 30.48
_AS_PRINTED = (
    *("navy", "configuration", "draught", "manoeuvrability"),
    *("ram", "spar", "high_pressure", "boarders"),
)


def record_sheet(vessel: Vessel, rules: Rulebook) -> dict[str, Any]:
    """The fields of an undamaged `Ship` that her record settles."""
    figures = {id: row.value for id, row in FIGURES.under(rules).items()}
    build = CONFIGURATIONS.under(rules)[vessel.configuration]
    mounts, profiles = MOUNTS.under(rules), PROFILES.under(rules)
    area = vessel.length * vessel.beam
    hull = vessel.hull or max(2, round(area * build.strength / 1000))
    flotation = vessel.flotation or max(1, hull * figures["flotation-share"] // 100)
    stack = vessel.stack_points
    if stack is None:
        stack = max(1, hull * figures["stack-share"] // 100)
    turrets = {mounts[mount].turret for mount in vessel.guns} - {0}

    def base(feet: int) -> float:
        model = feet * _CENTIMETRES_PER_FOOT / figures["model-scale"]
        return float(round(model + max(figures["base-margin"], 1), 1))

    def profile(feet: int) -> str:
        return _first_to_hold(profiles, feet * build.freeboard // 100)

    return {name: getattr(vessel, name) for name in _AS_PRINTED} | {
        "description": vessel.title,
        "rated_speed": vessel.speed,
        "length": base(vessel.length),
        "width": base(vessel.beam),
        "size": vessel.size or _first_to_hold(SIZES.under(rules), area),
        "end_profile": vessel.end_profile or profile(vessel.beam),
        "side_profile": vessel.side_profile or profile(vessel.length),
        "armour": dict(vessel.armour),
        "guns": [Gun(kind, mount) for mount, kinds in vessel.guns.items() for kind in kinds],
        "turrets": {number: Turret(vessel.turret_points) for number in sorted(turrets)},
        **dict.fromkeys(("hull", "full_hull"), hull),
        **dict.fromkeys(("flotation", "full_flotation"), flotation),
        **dict.fromkeys(("stack", "full_stack"), stack),
    }


def _first_to_hold(table: Mapping[str, Any], measure: int) -> str:
    ids = sorted(table, key=lambda id: table[id].up_to)
    return next((id for id in ids if measure <= table[id].up_to), ids[-1])
