"""What a rule written in Python may use of Form Line of Battle.

These names are kept from release to release, and the game's other modules are not. Each word of
the vocabulary is here under its own name, except that a permission is `why_not_WORD`. The
catalogues are in capitals.
"""

from orlop.geometry.open_table.pieces import apart, bearing, distance, gap, point, point_from
from orlop_rulesets.age_of_sail import api as _family
from orlop_rulesets.age_of_sail.api import *  # noqa: F403
from orlop_rulesets.form_line_of_battle.aiming import (
    aiming_points,
    bears,
    firing_point,
    gun_range,
    masked,
    raked_end,
    reach,
    solid_share,
)
from orlop_rulesets.form_line_of_battle.boarding import (
    board_enemy,
    boarders,
    grapple_roll,
    melee_roll,
    throw_grapnels,
    why_not_board,
    why_not_grapple,
)
from orlop_rulesets.form_line_of_battle.cards import draw_card, movement_cards
from orlop_rulesets.form_line_of_battle.catalogues import (
    ARCS,
    ATTITUDES,
    BROADSIDES,
    CREWS,
    FIGURES,
    ORDERS,
    RANGE_BANDS,
    SAILING_CLASSES,
    TERRAIN,
    TYPES,
    figure,
)
from orlop_rulesets.form_line_of_battle.command import reads_signals, why_not_take_prize
from orlop_rulesets.form_line_of_battle.damage import (
    full_firepower,
    lose_crew,
    lose_firepower,
    lose_hull,
    lose_mast,
    reduce_ratings,
)
from orlop_rulesets.form_line_of_battle.drifting import drift, drift_distance, run_aground
from orlop_rulesets.form_line_of_battle.family import (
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
from orlop_rulesets.form_line_of_battle.fates import (
    capture,
    ship_lost,
    sink,
    strike,
    withdraw,
    wreck,
)
from orlop_rulesets.form_line_of_battle.firing import (
    open_fire,
    why_not_fire,
    why_not_fire_out_of_turn,
)
from orlop_rulesets.form_line_of_battle.gunnery import (
    broadside_resolved,
    gun_roll,
    shoot,
    why_not_harm,
)
from orlop_rulesets.form_line_of_battle.launching import launch, stow
from orlop_rulesets.form_line_of_battle.locks import alongside, collide, lock, release
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.movement import (
    carry_out,
    movement_dice,
    sail,
    ship_moved,
    speed_percent,
    throw_for_way,
    why_not_move,
)
from orlop_rulesets.form_line_of_battle.orders import why_not_give_order, why_not_turn
from orlop_rulesets.form_line_of_battle.repairs import (
    burn,
    fight_fires,
    mend,
    repair_roll,
    short_handed,
    why_not_repair,
)
from orlop_rulesets.form_line_of_battle.tacking import (
    finish_tack,
    irons_roll,
    risks_irons,
    roll_for_irons,
)
from orlop_rulesets.form_line_of_battle.terrain import crosses_land
from orlop_rulesets.form_line_of_battle.victory import beaten, bounty
from orlop_rulesets.form_line_of_battle.wind import (
    attitude_on,
    attitudes_through,
    turn_to,
    why_not_steer,
)

__all__ = [
    "ARCS",
    "ATTITUDES",
    "BROADSIDES",
    "CREWS",
    "FIGURES",
    "ORDERS",
    "RANGE_BANDS",
    "SAILING_CLASSES",
    "TERRAIN",
    "TYPES",
    "Battle",
    "Ship",
    "aiming_points",
    "alongside",
    "apart",
    "attitude_on",
    "attitudes_through",
    "bearing",
    "bears",
    "beaten",
    "board_enemy",
    "boarders",
    "bounty",
    "bring_in",
    "broadside_resolved",
    "burn",
    "capture",
    "carry_out",
    "collide",
    "crosses_land",
    "distance",
    "draw_card",
    "drift",
    "drift_distance",
    "fight_fires",
    "figure",
    "finish_tack",
    "firing_point",
    "full_firepower",
    "gap",
    "give_up",
    "grapple_roll",
    "gun_range",
    "gun_roll",
    "gunshots",
    "gunshots_apart",
    "hold_back",
    "irons_roll",
    "launch",
    "lock",
    "lose_crew",
    "lose_firepower",
    "lose_hull",
    "lose_mast",
    "masked",
    "melee_roll",
    "mend",
    "mend_hits",
    "movement_cards",
    "movement_dice",
    "open_fire",
    "point",
    "point_from",
    "raked_end",
    "reach",
    "reads_signals",
    "reduce_ratings",
    "release",
    "repair_roll",
    "retake",
    "risks_irons",
    "roll_for_irons",
    "run_aground",
    "sail",
    "shift_wind",
    "ship_lost",
    "ship_moved",
    "shoot",
    "short_handed",
    "sink",
    "solid_share",
    "speed_percent",
    "stow",
    "strike",
    "take_hits",
    "throw_for_way",
    "throw_grapnels",
    "to_windward",
    "turn_to",
    "why_not_board",
    "why_not_fire",
    "why_not_fire_out_of_turn",
    "why_not_give_order",
    "why_not_grapple",
    "why_not_harm",
    "why_not_move",
    "why_not_repair",
    "why_not_steer",
    "why_not_take_prize",
    "why_not_turn",
    "withdraw",
    "wreck",
]
__all__ += _family.__all__
