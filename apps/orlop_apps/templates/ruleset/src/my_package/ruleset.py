"""Knights step in secret, strike their neighbours, and score for holding the hill."""

from orlop import Decision, kit

from .model import Battle, Knight, on_the_field
from .picture import draw
from .scenario import Plan, lay_out
from .vocabulary import blow, on_the_hill, words

STEPS = {"stay": (0, 0), "north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def destination(knight: Knight, step: str) -> tuple[int, int]:
    return knight.at[0] + STEPS[step][0], knight.at[1] + STEPS[step][1]


def open_steps(knight: Knight) -> list[str]:
    return [step for step in STEPS if on_the_field(destination(knight, step))]


def preview(battle: Battle, decision: Decision, step: str) -> kit.Preview:
    knight = battle.units[str(decision.unit)]
    return kit.Preview(step, path=(knight.at, destination(knight, step)))


STEP = kit.Question("step", "Where does {unit} step?", preview)


def march(battle: Battle) -> None:
    def choose(side: str) -> list[tuple[Knight, str]]:
        own = [knight for knight in battle.standing() if knight.side == side]
        return [(knight, battle.ask(STEP, knight, open_steps(knight), "stay")) for knight in own]

    for steps in battle.sealed(choose).values():
        for knight, step in steps:
            knight.at = destination(knight, step)


def fight(battle: Battle) -> None:
    for knight in (fighters := battle.standing()):
        for target in fighters:
            apart = abs(knight.at[0] - target.at[0]) + abs(knight.at[1] - target.at[1])
            if target.side != knight.side and apart <= 1:
                force = blow(battle, knight, target, battle.roll(knight, "blow")[0])
                battle.say(
                    "{firer} hits {target} for {force}.", firer=knight, target=target, force=force
                )
                target.health = max(0, target.health - (force >= 4))
    for knight in battle.standing():
        battle.score[knight.side] += on_the_hill(battle, knight)


RULESET = kit.Ruleset[Battle, Plan](
    id="my-package",
    about="Knights fight for a hill.",
    vocabulary=words,
    plan=Plan,
    lay_out=lay_out,
    phases={"march": march, "fight": fight},
    finished=lambda battle: len({knight.side for knight in battle.standing()}) < 2,
    draw=draw,
    lost_by=lambda battle, knight: None if knight.health else knight.side,
    round_limit=12,
)
