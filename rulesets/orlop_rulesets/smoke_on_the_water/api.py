"""What a rule written in Python may use of Smoke on the Water.

These names are kept from release to release, and the game's other modules are not. Each word of
the vocabulary is here under its own name, except that a permission is `why_not_WORD`. The
catalogues are in capitals.
"""

from orlop.geometry.open_table.pieces import apart, bearing, distance, gap, point, point_from
from orlop_rulesets.age_of_sail import api as _family
from orlop_rulesets.age_of_sail.api import *  # noqa: F403
from orlop_rulesets.smoke_on_the_water.aiming import lines_blocked, range_between
from orlop_rulesets.smoke_on_the_water.boarding import (
    boarding_losses,
    boarding_modifier,
    fight_boarding,
    why_not_board,
)
from orlop_rulesets.smoke_on_the_water.catalogues.crews import ALARMS, ODDS, OUTCOMES, SPARKS
from orlop_rulesets.smoke_on_the_water.catalogues.figures import FIGURES, figure
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import (
    DRAUGHTS,
    IMPACTS,
    INSTRUCTIONS,
    MANOEUVRABILITY,
    MARKERS,
    SPEEDS,
    TERRAIN,
)
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import (
    AMMUNITION,
    ARMOUR,
    BANDS,
    GUNS,
    HIT_TABLES,
    LOCATIONS,
    MOUNTS,
    NAVIES,
    ORDNANCE,
    WEIGHTS,
)
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import (
    CONFIGURATIONS,
    PROFILES,
    SIZES,
    VESSELS,
)
from orlop_rulesets.smoke_on_the_water.collisions import (
    collision_damage,
    lock,
    locking_chance,
    parting_chance,
    ships_collided,
    wheel_smashing_chance,
    why_not_collide,
)
from orlop_rulesets.smoke_on_the_water.damage import (
    alarm,
    armour_at,
    cripple,
    flood,
    inflict,
    kill_captain,
    kindle,
    leak_chance,
    restore_hull,
)
from orlop_rulesets.smoke_on_the_water.declarations import fire_declared
from orlop_rulesets.smoke_on_the_water.deployment import why_not_place
from orlop_rulesets.smoke_on_the_water.drifting import drift, stream, stream_heading
from orlop_rulesets.smoke_on_the_water.family import (
    bring_in,
    give_up,
    gunshots,
    gunshots_apart,
    hold_back,
    mend_hits,
    retake,
    shift_wind,
    take_hits,
    to_windward,
)
from orlop_rulesets.smoke_on_the_water.fates import (
    abandon,
    blast_damage,
    blow_up,
    capture,
    flee,
    scuttling_chance,
    ship_lost,
    sink,
    surrender,
    unlock,
)
from orlop_rulesets.smoke_on_the_water.fires import (
    burn,
    fire_damage,
    fire_modifier,
    magazine_chance,
)
from orlop_rulesets.smoke_on_the_water.firing import firing_order
from orlop_rulesets.smoke_on_the_water.grounding import (
    grounding_chance,
    grounding_damage,
    refloat,
    refloating_chance,
    run_aground,
)
from orlop_rulesets.smoke_on_the_water.gunnery import (
    deviation_dice,
    hit_chance,
    misfire_modifier,
    reloading_turns,
    salvo_fired,
)
from orlop_rulesets.smoke_on_the_water.handling import (
    top_speed,
    turning_radius,
    why_not_steam,
    why_not_steer,
)
from orlop_rulesets.smoke_on_the_water.hit_effects import (
    boiler_chance,
    captain_killing_chance,
    jam_rudder,
    pilot_house_points,
    pilot_killing_chance,
    turns_to_replace_pilot,
    unsteerable_chance,
)
from orlop_rulesets.smoke_on_the_water.hits import (
    armour_modifier,
    damage_done,
    deflection,
    fuse,
    hit_damage,
    hit_resolved,
    locate_hit,
    resolve_hit,
)
from orlop_rulesets.smoke_on_the_water.instructions import why_not_instruct
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.morale import (
    escape_range,
    lose_heart,
    morale_modifier,
    surrender_range,
)
from orlop_rulesets.smoke_on_the_water.movement import ship_moved
from orlop_rulesets.smoke_on_the_water.orders import orders_revealed
from orlop_rulesets.smoke_on_the_water.repairs import (
    beyond_repair,
    leak_stopping_chance,
    pumping,
    repair_chance,
)
from orlop_rulesets.smoke_on_the_water.restoring import (
    bring_back,
    reload_guns,
    restore_gun,
    restore_pilot_house,
    restore_turrets,
    wreck_gun,
)
from orlop_rulesets.smoke_on_the_water.salvos import why_not_fire, why_not_hold_fire
from orlop_rulesets.smoke_on_the_water.strength import worth
from orlop_rulesets.smoke_on_the_water.terrain import (
    depth_needed,
    has_room,
    passed_within,
    terrain_crossed,
)
from orlop_rulesets.smoke_on_the_water.victory import bounty
from orlop_rulesets.smoke_on_the_water.vocabulary import lay_markers, markers

__all__ = [
    "ALARMS",
    "AMMUNITION",
    "ARMOUR",
    "BANDS",
    "CONFIGURATIONS",
    "DRAUGHTS",
    "FIGURES",
    "GUNS",
    "HIT_TABLES",
    "IMPACTS",
    "INSTRUCTIONS",
    "LOCATIONS",
    "MANOEUVRABILITY",
    "MARKERS",
    "MOUNTS",
    "NAVIES",
    "ODDS",
    "ORDNANCE",
    "OUTCOMES",
    "PROFILES",
    "SIZES",
    "SPARKS",
    "SPEEDS",
    "TERRAIN",
    "VESSELS",
    "WEIGHTS",
    "Battle",
    "Ship",
    "abandon",
    "alarm",
    "apart",
    "armour_at",
    "armour_modifier",
    "bearing",
    "beyond_repair",
    "blast_damage",
    "blow_up",
    "boarding_losses",
    "boarding_modifier",
    "boiler_chance",
    "bounty",
    "bring_back",
    "bring_in",
    "burn",
    "captain_killing_chance",
    "capture",
    "collision_damage",
    "cripple",
    "damage_done",
    "deflection",
    "depth_needed",
    "deviation_dice",
    "distance",
    "drift",
    "escape_range",
    "fight_boarding",
    "figure",
    "fire_damage",
    "fire_declared",
    "fire_modifier",
    "firing_order",
    "flee",
    "flood",
    "fuse",
    "gap",
    "give_up",
    "grounding_chance",
    "grounding_damage",
    "gunshots",
    "gunshots_apart",
    "has_room",
    "hit_chance",
    "hit_damage",
    "hit_resolved",
    "hold_back",
    "inflict",
    "jam_rudder",
    "kill_captain",
    "kindle",
    "lay_markers",
    "leak_chance",
    "leak_stopping_chance",
    "lines_blocked",
    "locate_hit",
    "lock",
    "locking_chance",
    "lose_heart",
    "magazine_chance",
    "markers",
    "mend_hits",
    "misfire_modifier",
    "morale_modifier",
    "orders_revealed",
    "parting_chance",
    "passed_within",
    "pilot_house_points",
    "pilot_killing_chance",
    "point",
    "point_from",
    "pumping",
    "range_between",
    "refloat",
    "refloating_chance",
    "reload_guns",
    "reloading_turns",
    "repair_chance",
    "resolve_hit",
    "restore_gun",
    "restore_hull",
    "restore_pilot_house",
    "restore_turrets",
    "retake",
    "run_aground",
    "salvo_fired",
    "scuttling_chance",
    "shift_wind",
    "ship_lost",
    "ship_moved",
    "ships_collided",
    "sink",
    "stream",
    "stream_heading",
    "surrender",
    "surrender_range",
    "take_hits",
    "terrain_crossed",
    "to_windward",
    "top_speed",
    "turning_radius",
    "turns_to_replace_pilot",
    "unlock",
    "unsteerable_chance",
    "wheel_smashing_chance",
    "why_not_board",
    "why_not_collide",
    "why_not_fire",
    "why_not_hold_fire",
    "why_not_instruct",
    "why_not_place",
    "why_not_steam",
    "why_not_steer",
    "worth",
    "wreck_gun",
]
__all__ += _family.__all__
