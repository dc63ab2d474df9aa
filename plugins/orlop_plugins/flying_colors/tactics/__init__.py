"""What the computer players do with the choices that these rules add."""

from orlop import Player
from orlop_plugins.flying_colors.tactics import cards, events, gunnery, refits, seamanship

_RULES = [
    "anchoring",
    "campaign",
    "card-events",
    "defensive-fire",
    "independent-galley-command",
    "initiative-cards",
    "kingston",
    "towing",
]

NOVICE = Player(
    "novice",
    "",
    {
        "defensive_fire": lambda seat, decision: "hull",
        "double_shot": lambda seat, decision: decision.options[-1],
        "refit": lambda seat, decision: next(filter(None, decision.options)),
    },
    knows=_RULES,
)

CAPTAIN = Player(
    "captain",
    "",
    {
        "card": cards.play,
        "discard": cards.discard,
        "double_shot": cards.load_double_shot,
        "fire_as_she_bears": lambda seat, decision: decision.options[-1],
        "move_event": events.whether(events.before_a_move),
        "move_card": events.which(events.before_a_move),
        "shot_event": events.whether(events.before_a_shot),
        "shot_card": events.which(events.before_a_shot),
        "melee_event": events.whether(events.before_a_melee),
        "melee_card": events.which(events.before_a_melee),
        "order:override-card": cards.override,
        "defensive_fire": gunnery.fire_defensively,
        "helm:defensive-fire": gunnery.hold_fire,
        "enter": seamanship.enter,
        "helm:anchoring": seamanship.work_the_anchor,
        "helm:towing": seamanship.work_the_tow,
        "withdraw": refits.withdraw,
        "refit": refits.refit,
        "repair": refits.worst_hurt,
    },
    knows=_RULES,
)
