"""Ships sail in secret, in any direction but the wind's, and then fire all at once."""

from collections.abc import Callable

from attrs import frozen

from orlop import kit
from orlop.geometry import squares
from orlop_rulesets import age_of_sail as family

from .model import GUNSHOT, HULL, SPEED, Battle, Ship
from .vocabulary import gunshots, take_hits, words

COURSE = kit.Question("course", "Which way does {unit} sail?")
FIRE = kit.Question(
    "fire",
    "What does {unit} fire at?",
    lambda battle, decision, shot: (
        kit.Preview(f"at {battle.units[shot['target']].name}", target=shot["target"])
        if shot
        else kit.Preview("hold fire")
    ),
)


@frozen(kw_only=True)
class ShipEntry(family.ShipKeys):
    at: kit.Square


@frozen(kw_only=True)
class Plan(kit.Section):
    scope = "game"
    ships: tuple[ShipEntry, ...]
    size: int = 16
    wind: squares.Direction = "north"


def lay_out(plan: Plan, rules: kit.Rulebook) -> Battle:
    kit.check_number(kit.THE_GAME, "size", plan.size, (2, 99), plan.origin.of("size"))
    for each in plan.ships:
        for number in each.at:
            kit.check_number(each.name, "at", number, (1, plan.size), each.origin.of("at"))
    units = family.ships_by_id(plan.ships, (Ship(**each.unit(), at=each.at) for each in plan.ships))
    sides = family.two_sides(plan.ships, plan)
    return Battle(sides=sides, units=units, size=plan.size, wind=plan.wind)


def orders(battle: Battle, ask: Callable[[Ship], object]) -> list[tuple[Ship, object]]:
    """What each ship in action is told to do. Both sides choose in secret."""
    ships = family.ships(battle)
    given = battle.sealed(lambda side: {ship: ask(ship) for ship in ships if ship.side == side})
    return [(ship, given[ship.side][ship]) for ship in ships]


def sail(battle: Battle) -> None:
    """Each ship sails two squares, or as far as the edge."""
    courses = [each for each in squares.DIRECTIONS if each != battle.wind]
    for ship, course in orders(battle, lambda ship: battle.ask(COURSE, ship, courses, courses[0])):
        ahead = squares.stepped(ship.at, course, max(0, SPEED + family.pace(battle, ship)))
        ship.at = min(max(ahead[0], 1), battle.size), min(max(ahead[1], 1), battle.size)


def fire(battle: Battle) -> None:
    """Each ship may roll six dice at an enemy. A die hits if it shows the range or more."""

    def aim(ship: Ship) -> object:
        shots = [
            {"target": enemy.id}
            for enemy in family.enemies(battle, ship)
            if gunshots(battle, ship, enemy) <= 1
            and battle.sees(ship.side, enemy)
            and not family.why_not_attack(battle, ship, enemy)
        ]
        return battle.ask(FIRE, ship, [*shots, None], shots[0]) if shots else None

    for ship, shot in orders(battle, aim):
        if shot:
            target = battle.units[shot["target"]]
            needed = squares.distance(ship.at, target.at) - family.accuracy(battle, ship, target)
            hits = sum(face >= needed for face in battle.roll(ship, "gun", count=6))
            battle.say("{firer} scores {hits} on {target}.", firer=ship, target=target, hits=hits)
            take_hits(battle, target, hits)
            family.attacked(battle, ship, target)


def draw(battle: Battle, visible: Callable[[Ship], bool]) -> kit.Scene:
    def card(ship: Ship) -> kit.Card:
        hull, notes = [kit.Gauge("hull", ship.hull, HULL)], ["struck"] * ship.struck
        return family.ship_card(
            battle, ship, visible, subtitle="", gauges=hull, notes=notes, active=ship.in_action
        )

    seen = list(filter(visible, battle.units.values()))
    return kit.Scene(
        "squares",
        (battle.size, battle.size),
        counters=tuple(kit.Counter(s.id, s.side, s.at, None) for s in seen if s.in_action),
        flows=(kit.Flow("wind", (squares.QUARTERS[battle.wind] * 90 + 180) % 360),),
        cards=tuple(map(card, seen)),
    )


def stage(example: family.Example) -> kit.Staging:
    """Set up an example that is written for the whole family."""
    ships = [{"at": [round(across), round(down)]} for across, down in example.places(GUNSHOT)]
    wind = "west" if example.wind_is_from_the_left else "east"
    scenario = {"size": GUNSHOT * family.MAP_IN_GUNSHOTS, "wind": wind}
    return example.staged(scenario, ships, {"fire": fire})


RULESET = kit.Ruleset[Battle, Plan](
    id="my-package",
    about="Two squadrons fight for prizes.",
    vocabulary=words,
    families=[family.AGE_OF_SAIL],
    stages={family.AGE_OF_SAIL: stage},
    plan=Plan,
    lay_out=lay_out,
    phases={"sail": sail, "fire": fire},
    finished=lambda battle: len(family.sides_with(battle, lambda ship: not ship.struck)) < 2,
    draw=draw,
    lost_by=lambda battle, ship: ship.side if ship.struck else None,
    round_limit=20,
)
