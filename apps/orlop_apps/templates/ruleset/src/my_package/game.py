"""Knights step in secret, strike their neighbours, and score for holding the hill."""

from collections.abc import Callable

from attrs import define, frozen

from orlop import Decision, InputError, kit

SIZE, HILL, HEALTH = 5, (3, 3), 3
STEPS = {"stay": (0, 0), "north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


@define(kw_only=True, eq=False)
class Knight(kit.Unit):
    at: kit.Square
    health: int = HEALTH


@define(kw_only=True, eq=False)
class Field(kit.Board):
    units: dict[str, Knight]

    def standing(self) -> list[Knight]:
        return [knight for knight in self.units.values() if knight.health > 0]


@frozen(kw_only=True)
class Entry(kit.Section):
    name: str
    side: kit.Side
    at: kit.Square


@frozen(kw_only=True)
class Plan(kit.Section):
    knights: tuple[Entry, ...]


words = kit.Vocabulary("My package", Field, Knight, "knight")
words.expose(Knight, at="His square.", health="The wounds that he can still take.")


@words.field
def on_the_hill(field: Field, knight: Knight) -> bool:
    """Whether he is on the hill."""
    return knight.at == HILL


@words.value
def blow(field: Field, knight: Knight, target: Knight, face: int) -> int:
    """The force of a blow. It wounds at 4 or more."""
    return face


def lay_out(plan: Plan, rules: object) -> Field:
    knights: dict[str, Knight] = {}
    for each in plan.knights:
        if each.name in knights or not inside(each.at):
            raise InputError(
                "Give him his own name, and a square on the field.", each.origin.of("at")
            )
        knights[each.name] = Knight(id=each.name, name=each.name, side=each.side, at=each.at)
    return Field(sides=tuple(dict.fromkeys(each.side for each in plan.knights)), units=knights)


def inside(square: tuple[int, int]) -> bool:
    return 1 <= min(square) <= max(square) <= SIZE


def after(knight: Knight, step: str) -> tuple[int, int]:
    return knight.at[0] + STEPS[step][0], knight.at[1] + STEPS[step][1]


def preview(field: Field, decision: Decision, step: str) -> kit.Preview:
    knight = field.units[str(decision.unit)]
    return kit.Preview(step, path=(knight.at, after(knight, step)))


STEP = kit.Question("step", "Where does {unit} step?", preview)


def march(field: Field) -> None:
    def choose(side: str) -> list[tuple[Knight, str]]:
        return [
            (
                knight,
                field.ask(STEP, knight, [s for s in STEPS if inside(after(knight, s))], "stay"),
            )
            for knight in field.standing()
            if knight.side == side
        ]

    for steps in field.sealed(choose).values():
        for knight, step in steps:
            knight.at = after(knight, step)


def fight(field: Field) -> None:
    for knight in (fighters := field.standing()):
        for target in fighters:
            apart = abs(knight.at[0] - target.at[0]) + abs(knight.at[1] - target.at[1])
            if target.side != knight.side and apart <= 1:
                force = blow(field, knight, target, field.roll(knight, "blow")[0])
                field.say(
                    "{firer} hits {target} for {force}.", firer=knight, target=target, force=force
                )
                target.health = max(0, target.health - (force >= 4))
    for knight in field.standing():
        field.score[knight.side] += on_the_hill(field, knight)


def draw(field: Field, visible: Callable[[Knight], bool]) -> kit.Scene:
    knights = list(filter(visible, field.standing()))
    return kit.Scene(
        "squares",
        (SIZE, SIZE),
        patches=(kit.Patch(HILL, "hill", "^", "#6b7a2f"),),
        counters=tuple(kit.Counter(k.id, k.side, k.at, None) for k in knights),
        cards=tuple(
            kit.Card(k.id, k.side, k.name, "knight", (kit.Gauge("health", k.health, HEALTH),))
            for k in knights
        ),
    )


RULESET = kit.Ruleset(
    id="my-package",
    about="Knights fight for a hill.",
    vocabulary=words,
    plan=Plan,
    lay_out=lay_out,
    phases={"march": march, "fight": fight},
    finished=lambda field: len({knight.side for knight in field.standing()}) < 2,
    draw=draw,
    lost_by=lambda field, knight: None if knight.health else knight.side,
    round_limit=12,
)
