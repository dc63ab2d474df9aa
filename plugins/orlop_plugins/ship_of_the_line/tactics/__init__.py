"""What the captain does with the choices that these rules add."""

from orlop import Player
from orlop_plugins.ship_of_the_line.tactics import ammunition, incendiaries, officers, tows

CAPTAIN = Player(
    "captain",
    "",
    {
        "shot": ammunition.best_shot,
        "tow": tows.helpless_friend,
        "cast_off": tows.once_arrived,
        "release": incendiaries.when_she_will_burn_the_enemy,
        "fend_off": incendiaries.towards_the_enemy,
        "extra_square": officers.if_better_placed,
        "reroll": officers.poor_die,
        "repair": officers.greater_need,
        "repair_maneuver": officers.most_useful_maneuver,
        "repair_gun": officers.weaker_broadside,
        "buy_back": lambda seat, decision: True,
        "train": lambda seat, decision: decision.options[-1],
        "hire": officers.most_useful,
    },
    knows=[
        "bomb-vessels",
        "campaign",
        "chain-shot",
        "fire-ships",
        "hot-shot",
        "legendary-artillerist",
        "legendary-boatswain",
        "legendary-captain",
        "legendary-sailing-master",
        "prize-money",
        "stern-chase",
        "towing",
    ],
)
