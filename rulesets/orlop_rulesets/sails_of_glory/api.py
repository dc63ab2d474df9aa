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
from orlop_rulesets.sails_of_glory.courses import maneuverability, speed
from orlop_rulesets.sails_of_glory.damage import burden, damage_taken, draw_damage, tokens_in
from orlop_rulesets.sails_of_glory.family import (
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
from orlop_rulesets.sails_of_glory.fates import (
    beaten,
    flee,
    refloat,
    run_aground,
    ship_lost,
    strike,
)
from orlop_rulesets.sails_of_glory.firing import why_not_fire_off
from orlop_rulesets.sails_of_glory.gunnery import (
    broadside_fired,
    damage_tokens,
    firepower,
    why_not_fire,
)
from orlop_rulesets.sails_of_glory.model import Battle, Ship
from orlop_rulesets.sails_of_glory.movement import (
    collide,
    collision_tokens,
    moved,
    reveal,
    why_not_move,
)
from orlop_rulesets.sails_of_glory.musketry import musketry_tokens, why_not_fire_muskets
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
    "bring_in",
    "broadside_fired",
    "burden",
    "collide",
    "collision_tokens",
    "damage_taken",
    "damage_tokens",
    "discharge",
    "distance",
    "draught",
    "draw_damage",
    "face_hit",
    "figure",
    "firepower",
    "flee",
    "gap",
    "give_up",
    "gunshots",
    "gunshots_apart",
    "hold_back",
    "in_plain_view",
    "load_with",
    "maneuverability",
    "mend_hits",
    "moved",
    "musketry_tokens",
    "point",
    "point_from",
    "refloat",
    "reloading_turns",
    "retake",
    "reveal",
    "run_aground",
    "shift_wind",
    "ship_lost",
    "shot_in",
    "speed",
    "strike",
    "take_hits",
    "to_windward",
    "tokens_in",
    "turns_planned_ahead",
    "why_not_fire",
    "why_not_fire_muskets",
    "why_not_fire_off",
    "why_not_load",
    "why_not_move",
    "why_not_plan_card",
    "why_not_play_card",
]
__all__ += _family.__all__
