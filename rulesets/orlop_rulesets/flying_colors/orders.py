"""Asking the active ship what she does next: take a step, fire, grapple or end her move."""

from typing import Any

from orlop import Decision
from orlop.kit import Preview, Question, spelt
from orlop_rulesets.flying_colors import boarding, firing, forecasts, gunnery, movement, previews
from orlop_rulesets.flying_colors.catalogues import ORDERS
from orlop_rulesets.flying_colors.condition import rate
from orlop_rulesets.flying_colors.fleet import enemies_within
from orlop_rulesets.flying_colors.model import RATES, Battle, OrderId, Ship
from orlop_rulesets.flying_colors.steps import STEPS, Move
from orlop_rulesets.flying_colors.vocabulary import vocabulary

_SMALL = RATES[: RATES.index("6") + 1]
_LABELS = {
    "end": "end her move",
    "set-full-sail": "end her move, and set full sail",
    "drop-full-sail": "end her move, and take in full sail",
    "hasten": "take a small ship's extra point",
}
_ABOUT = {
    "set-full-sail": "She will be faster, but with weaker fire, and rigging that is easier to hit.",
    "drop-full-sail": "She will be slower, but will fight at full strength.",
    "hasten": "She must then spend it, like the rest.",
    "grapple": "If the grapples hold, both ships stop, and their crews fight hand to hand.",
}


@vocabulary.permission("give_order")
def why_not_give_order(battle: Battle, ship: Ship, order: OrderId) -> str | None:
    """Giving an order that a rule adds, at this point of her activation."""
    return None


@vocabulary.permission("hasten")
def why_not_hasten(battle: Battle, ship: Ship) -> str | None:
    """Taking a small ship's extra movement point."""
    return None


@vocabulary.permission("take_in_sail")
def why_not_take_in_sail(battle: Battle, ship: Ship) -> str | None:
    """Taking in full sail at the end of her move."""
    return None


@vocabulary.event
def order_carried_out(battle: Battle, ship: Ship, order: OrderId) -> None:
    """The active ship has given an order that a rule adds."""


def ask_what_next(battle: Battle, ship: Ship, moves: dict[str, Move], taken: list[str]) -> Any:
    """Her side's choice, after the actions `taken` so far. With one option, nobody is asked."""
    options = _options(battle, ship, moves, taken)
    return battle.ask(HELM, ship, options, options[0]) if len(options) > 1 else options[0]


def _options(battle: Battle, ship: Ship, moves: dict[str, Move], taken: list[str]) -> list[Any]:
    """The first is the default: straight on while she has points, and then the end of her move."""
    options: list[Any] = list(moves)
    if not ship.points_left or "ahead" not in moves:
        options.insert(0, "end")
        if ship.full_sail and not why_not_take_in_sail(battle, ship):
            options.append("drop-full-sail")
        elif not ship.full_sail and not movement.why_not_set_full_sail(battle, ship):
            options.append("set-full-sail")
    starting = ship.points_left and not ship.points_spent and "hasten" not in taken
    if starting and rate(battle, ship) in _SMALL and not why_not_hasten(battle, ship):
        options.append("hasten")
    options += [
        order
        for order in ORDERS.of(battle)
        if order not in taken and not why_not_give_order(battle, ship, order)
    ]
    for target in enemies_within(battle, ship, gunnery.longest_range(battle)):
        options += firing.shots_at(battle, ship, target)
        if "grapple" not in taken and boarding.within_grappling(battle, ship, target):
            options.append({"grapple": target.id})
    return options


def _preview(battle: Battle, decision: Decision, choice: Any) -> Preview:
    ship = battle.units[str(decision.unit)]
    if isinstance(choice, dict):
        target = battle.units[choice.get("target") or choice["grapple"]]
        if "grapple" in choice:
            return Preview(f"grapple {target.name}", target=target.id, about=_ABOUT["grapple"])
        return previews.of_shot(battle, ship, target, choice["aim"])
    if choice in ORDERS.of(battle):
        return Preview(ORDERS.of(battle)[choice].title)
    if move := movement.move_by(battle, ship, choice):
        return previews.of_step(battle, ship, choice, move)
    return Preview(_LABELS[choice], about=_ABOUT.get(choice, ""))


_PERMISSIONS = {
    "set-full-sail": movement.why_not_set_full_sail,
    "drop-full-sail": why_not_take_in_sail,
    "hasten": why_not_hasten,
}


def _why_not(battle: Battle, decision: Decision, answer: Any) -> str | None:
    ship = battle.units[str(decision.unit)]
    if isinstance(answer, dict) and "target" in answer:
        target = battle.units.get(spelt(answer["target"], battle.units) or "", ship)
        if reason := gunnery.obstacle(battle, ship, target):
            return reason
        if aim := spelt(answer.get("aim"), ("hull", "rigging")):
            return gunnery.why_not_aim_at(battle, ship, target, aim)
        return "say whether the 'aim' is hull or rigging"
    if order := spelt(answer, ORDERS.of(battle)):
        return why_not_give_order(battle, ship, order)
    if (why_not := _PERMISSIONS.get(str(answer))) and (reason := why_not(battle, ship)):
        return reason
    if step := spelt(answer, STEPS):
        return movement.why_not_move(battle, ship) or movement.why_not_take_step(
            battle, ship, step, ship.at
        )
    return f"she has {ship.points_left} points left to spend" if ship.points_left else None


HELM = Question(
    "helm",
    "What does {unit} do?",
    _preview,
    _why_not,
    about="She must spend all her movement points, and may fire each broadside once a round.",
    forecast=forecasts.of_helm,
)
