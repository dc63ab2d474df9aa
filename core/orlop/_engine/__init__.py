"""Playing a game forward.

An `Umpire` starts from a snapshot and runs one step after another. It rolls the dice, keeps the
log, puts each question to a player, and stops when a person must answer. `view_of` gives what one
side may know of the result.
"""

from orlop._engine.added_choices import added_choices, asked_by, entries_on_offer
from orlop._engine.choosers import Chooser
from orlop._engine.correction_forms import correction_form
from orlop._engine.corrections import apply_new_corrections, correctable, unit_called
from orlop._engine.guides import guide_for
from orlop._engine.lessons import Experience, Lesson
from orlop._engine.observations import Event, Firing, WatchedHandler
from orlop._engine.previews import described, forecast_of, preview_of
from orlop._engine.real_dice import DIE, DieQuestion
from orlop._engine.record_sheets import record_sheets
from orlop._engine.records import Correction, PlayMode, Record, RuleChange, Snapshot
from orlop._engine.rounds import close_round, conclude, steps_of
from orlop._engine.rule_changes import apply_rule_change
from orlop._engine.running import (
    answer_in_place,
    from_the_start,
    run,
    take_step,
    trial_umpire,
    try_out,
)
from orlop._engine.standing_orders import (
    DEFAULT,
    POINTLESS,
    ROUTINE,
    SUGGESTED,
    USUAL_ORDERS,
    MissedChoice,
    StandingOrder,
    checked_orders,
)
from orlop._engine.tracing import HandlerUses, counting, traced
from orlop._engine.umpire import Umpire, Waiting, umpire_of
from orlop._engine.views import (
    Sight,
    View,
    as_plain_data,
    describe_decision,
    known_to,
    sight_of,
    view_of,
)

__all__ = [
    "DEFAULT",
    "DIE",
    "POINTLESS",
    "ROUTINE",
    "SUGGESTED",
    "USUAL_ORDERS",
    "Chooser",
    "Correction",
    "DieQuestion",
    "Event",
    "Experience",
    "Firing",
    "HandlerUses",
    "Lesson",
    "MissedChoice",
    "PlayMode",
    "Record",
    "RuleChange",
    "Sight",
    "Snapshot",
    "StandingOrder",
    "Umpire",
    "View",
    "Waiting",
    "WatchedHandler",
    "added_choices",
    "answer_in_place",
    "apply_new_corrections",
    "apply_rule_change",
    "as_plain_data",
    "asked_by",
    "checked_orders",
    "close_round",
    "conclude",
    "correctable",
    "correction_form",
    "counting",
    "describe_decision",
    "described",
    "entries_on_offer",
    "forecast_of",
    "from_the_start",
    "guide_for",
    "known_to",
    "preview_of",
    "record_sheets",
    "run",
    "sight_of",
    "steps_of",
    "take_step",
    "traced",
    "trial_umpire",
    "try_out",
    "umpire_of",
    "unit_called",
    "view_of",
]
