"""The clearly better answer under each rule that added_choices.py plays.

A judge is shown every decision, and marks only those in which one answer is clearly better.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from commits import ROOT

import orlop
from orlop_rulesets.age_of_sail import condition, enemies, gunshots, ships
from orlop_rulesets.ship_of_the_line.api import arc_towards

RULES = ROOT / "benchmarks/added_choices"
NEAR = 0.35
"""In gunshots, as the rules have it."""
IN_RANGE = 1
"""Further off, a change in accuracy may well make no difference."""
ORDERS_AND_SHOT = {"maneuver", "helm", "move", "instruction", "shot", "load_port", "load_starboard"}


class Choice(NamedTuple):
    board: Any
    decision: orlop.Decision
    answer: Any

    @property
    def ship(self) -> Any:
        return self.board.units[self.decision.unit]

    @property
    def ranges(self) -> dict[str, float]:
        """The gunshots to each of her enemies, by id."""
        board, ship = self.board, self.ship
        return {enemy.id: gunshots(board, ship, enemy) for enemy in enemies(board, ship)}

    @property
    def nearest(self) -> float:
        return min(self.ranges.values(), default=float("inf"))

    @property
    def target(self) -> Any:
        """The ship that the prompt ends with."""
        units, prompt = self.board.units.values(), self.decision.question.prompt
        return next(each for each in units if prompt.endswith(f" {each.name}?"))


class Mark(NamedTuple):
    right: bool
    situation: str = ""
    occasion: object = None
    """Decisions that share one count once, and the last of them is the one marked."""


Judge = Callable[[Choice], Mark | None]


def on(question: str, judge: Judge) -> Judge:
    return lambda choice: judge(choice) if choice.decision.kind == question else None


def if_offered(option: str, judge: Judge) -> Judge:
    return lambda choice: (
        judge(choice)
        if choice.decision.kind in ORDERS_AND_SHOT and option in choice.decision.options
        else None
    )


def in_range(judge: Judge) -> Judge:
    return lambda choice: judge(choice) if choice.nearest <= IN_RANGE else None


def always(best: object) -> Judge:
    return lambda choice: Mark(choice.answer == best)


def only_when_near(taken: bool, distance: float) -> Mark:
    return Mark(taken, "near") if distance <= NEAR else Mark(not taken, "far")


def elevation(choice: Choice) -> Mark:
    best, situation = ("low", "near") if choice.nearest <= NEAR else ("high", "far")
    return Mark(choice.answer == best, situation)


def swivels(choice: Choice) -> Mark | None:
    """There is nothing to gain from a target that is lost already."""
    if not condition(choice.board, choice.target):
        return None
    return only_when_near(choice.answer, choice.ranges[choice.target.id])


def drill(choice: Choice) -> Mark | None:
    board = choice.board
    pairs = ((ship, enemy) for ship in ships(board) for enemy in enemies(board, ship))
    engaged = any(gunshots(board, *pair) <= IN_RANGE for pair in pairs)
    return Mark(choice.answer == "guns") if engaged else None


def rockets(choice: Choice) -> Mark:
    if choice.nearest > NEAR:
        return Mark(choice.answer is None, "far")
    return Mark(choice.answer is not None and choice.ranges[choice.answer] <= NEAR, "near")


def carpenters(choice: Choice) -> Mark:
    if condition(choice.board, choice.ship) < 0.75:
        return Mark(choice.answer, "battered")
    return Mark(not choice.answer, "sound")


def mortar(choice: Choice) -> Mark:
    """In Flying Colors it is offered at each step of a move, and any step will do."""
    mark = only_when_near(choice.answer == "fire-mortar", choice.nearest)
    return mark._replace(occasion=(choice.board.round, choice.decision.unit))


def double_shot(choice: Choice) -> Mark:
    return only_when_near(choice.answer == "double", choice.nearest)


def steel_bolts(choice: Choice) -> Mark | None:
    return Mark(choice.answer["ammunition"] == "bolt") if choice.answer else None


def kedge(choice: Choice) -> Mark | None:
    """She should if either turn would bring guns to bear, and no broadside bears as she lies."""
    board, ship = choice.board, choice.ship
    within = [board.units[id] for id, distance in choice.ranges.items() if distance <= IN_RANGE]
    arcs = {arc_towards(board, ship, enemy) for enemy in within}
    end_on = "fore" in arcs or "aft" in arcs
    if end_on and all(ship.guns[side] and side not in arcs for side in ("port", "starboard")):
        return Mark(choice.answer in ("kedge-to-port", "kedge-to-starboard"))
    return None


def howitzer(choice: Choice) -> Mark | None:
    """It could be saved for later, but would do no more then, and she may not get the chance."""
    return Mark(choice.answer) if condition(choice.board, choice.target) > 0.25 else None


QUESTIONS = {
    "steady-aim": on("steady", in_range(always(True))),
    "grog": on("grog", in_range(always(False))),
    "overcharge": on("overcharge", always(False)),
    "elevation": on("lay", in_range(elevation)),
    "swivels": on("swivels", swivels),
    "drill": on("drill", drill),
    "rockets": on("rocket", rockets),
    "charge": on("charge", always(3)),
    "carpenters": on("carpenters", carpenters),
    "slow-match": on("mine", always(True)),
}
OTHERS = {
    "sails-of-glory": {RULES / "heavy-ball.rules": if_offered("heavy", always("heavy"))},
    "ship-of-the-line": {
        RULES / "double-shot.rules": if_offered("double", in_range(double_shot)),
        ROOT / "docs/cookbook/kedge.rules": if_offered("kedge-to-port", kedge),
        ROOT / "examples/howitzer.rules": on("howitzer", howitzer),
    },
    "smoke-on-the-water": {RULES / "steel-bolts.rules": on("fire", steel_bolts)},
}


def judges_for(ruleset: str) -> dict[Path, Judge]:
    """By rule file. Sails of Glory has no orders to add a mortar to."""
    judges = {RULES / f"{name}.rules": judge for name, judge in QUESTIONS.items()}
    if (order := RULES / f"mortar-{ruleset}.rules").exists():
        judges[order] = if_offered("fire-mortar", mortar)
    return judges | OTHERS.get(ruleset, {})
