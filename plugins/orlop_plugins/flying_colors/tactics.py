"""What the novice does with the choices that these rules add."""

from orlop import Player

NOVICE = Player(
    "novice",
    "",
    {
        "defensive_fire": lambda seat, decision: "hull",
        "double_shot": lambda seat, decision: decision.options[-1],
        "refit": lambda seat, decision: next(filter(None, decision.options)),
    },
)
