"""What a rule written in Python may use of Sails of Glory.

These names are kept from release to release, and the game's other modules are not. Each word of
the vocabulary is here under its own name, except that a permission is `why_not_WORD`. The
catalogues are in capitals.
"""

from orlop.geometry.open_table.pieces import apart, bearing, distance, gap, point, point_from
from orlop_rulesets.age_of_sail import api as _family
from orlop_rulesets.age_of_sail.api import *  # noqa: F403
from orlop_rulesets.sails_of_glory.aiming import face_hit, in_plain_view
from orlop_rulesets.sails_of_glory.catalogues import (
    ARCS,
    CARDS,
    DECKS,
    FIGURES,
    LOGS,
    POOLS,
    SHOTS,
    TERRAIN,
    TOKENS,
    figure,
)
from orlop_rulesets.sails_of_glory.courses import hardest_turn, maneuverability, speed
from orlop_rulesets.sails_of_glory.damage import (
    burden,
    damage_taken,
    draw_damage,
    refill_pool,
    token_casualties,
    token_damage,
    tokens_in,
)
from orlop_rulesets.sails_of_glory.declarations import fire_declared
from orlop_rulesets.sails_of_glory.deployment import why_not_face, why_not_place
from orlop_rulesets.sails_of_glory.family import (
    bring_in,
    damage_hull,
    give_up,
    gunshots,
    gunshots_apart,
    hold_back,
    lengths_apart,
    mend_hits,
    repair_hull,
    retake,
    shift_wind,
    take_hits,
    to_windward,
)
from orlop_rulesets.sails_of_glory.fates import (
    beaten,
    clear_fouling,
    flee,
    refloat,
    run_aground,
    ship_lost,
    strike,
)
from orlop_rulesets.sails_of_glory.firing import why_not_fire_off, why_not_hold_fire
from orlop_rulesets.sails_of_glory.gunnery import (
    broadside_fired,
    damage_pool,
    damage_tokens,
    firepower,
    shot_reach,
    why_not_fire,
)
from orlop_rulesets.sails_of_glory.model import Battle, Ship
from orlop_rulesets.sails_of_glory.movement import (
    collide,
    collision_tokens,
    moved,
    pounding_tokens,
    reveal,
    why_not_move,
)
from orlop_rulesets.sails_of_glory.musketry import (
    musket_reach,
    musketry_tokens,
    why_not_fire_muskets,
)
from orlop_rulesets.sails_of_glory.orders import (
    turns_planned_ahead,
    why_not_plan_card,
    why_not_play_card,
)
from orlop_rulesets.sails_of_glory.reloading import (
    discharge,
    load_with,
    reloading_turns,
    shot_in,
    why_not_load,
)
from orlop_rulesets.sails_of_glory.restoring import bring_back
from orlop_rulesets.sails_of_glory.rigging import damage_rigging, repair_rigging
from orlop_rulesets.sails_of_glory.terrain import draught
from orlop_rulesets.sails_of_glory.victory import bounty
from orlop_rulesets.sails_of_glory.wind import attitude_on

__all__ = [
    "ARCS",
    "CARDS",
    "DECKS",
    "FIGURES",
    "LOGS",
    "POOLS",
    "SHOTS",
    "TERRAIN",
    "TOKENS",
    "Battle",
    "Ship",
    "apart",
    "attitude_on",
    "bearing",
    "beaten",
    "bounty",
    "bring_back",
    "bring_in",
    "broadside_fired",
    "burden",
    "clear_fouling",
    "collide",
    "collision_tokens",
    "damage_hull",
    "damage_pool",
    "damage_rigging",
    "damage_taken",
    "damage_tokens",
    "discharge",
    "distance",
    "draught",
    "draw_damage",
    "face_hit",
    "figure",
    "fire_declared",
    "firepower",
    "flee",
    "gap",
    "give_up",
    "gunshots",
    "gunshots_apart",
    "hardest_turn",
    "hold_back",
    "in_plain_view",
    "lengths_apart",
    "load_with",
    "maneuverability",
    "mend_hits",
    "moved",
    "musket_reach",
    "musketry_tokens",
    "point",
    "point_from",
    "pounding_tokens",
    "refill_pool",
    "refloat",
    "reloading_turns",
    "repair_hull",
    "repair_rigging",
    "retake",
    "reveal",
    "run_aground",
    "shift_wind",
    "ship_lost",
    "shot_in",
    "shot_reach",
    "speed",
    "strike",
    "take_hits",
    "to_windward",
    "token_casualties",
    "token_damage",
    "tokens_in",
    "turns_planned_ahead",
    "why_not_face",
    "why_not_fire",
    "why_not_fire_muskets",
    "why_not_fire_off",
    "why_not_hold_fire",
    "why_not_load",
    "why_not_move",
    "why_not_place",
    "why_not_plan_card",
    "why_not_play_card",
]
__all__ += _family.__all__
