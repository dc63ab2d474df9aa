"""The order phase: each side chooses its ships' maneuvers in secret."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from orlop import Decision
from orlop.geometry.squares import QUARTERS, edge_crossed
from orlop.kit import Preview, Question, Rulebook, matching
from orlop_rulesets.age_of_sail import POINTS_OF_SAIL
from orlop_rulesets.ship_of_the_line import forecasts, wording
from orlop_rulesets.ship_of_the_line.catalogues import HULLS, MANEUVERS, ORDERS
from orlop_rulesets.ship_of_the_line.courses import Course, course, safety
from orlop_rulesets.ship_of_the_line.model import Battle, ManeuverId, OrderId, Ship
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary
from orlop_rulesets.ship_of_the_line.wind import point_of_sail

HEAVE_TO = 6
_WARNINGS = {
    "stopped": "stops short",
    "aground": "runs aground",
    "wrecked": "is wrecked",
    "captured": "is captured at a hostile edge",
    "escaped": "leaves the battle",
}


@vocabulary.permission("take_orders")
def why_not_take_orders(battle: Battle, ship: Ship) -> str | None:
    """Being given any maneuver or order this round. She can still drift, `fire`, `grapple` and
    `surrender`.
    """
    if ship.grapples:
        return "she is grappled"
    return "she is aground" if ship.status == "aground" else None


@vocabulary.permission("maneuver")
def why_not_maneuver(battle: Battle, ship: Ship, maneuver: ManeuverId) -> str | None:
    """Choosing one of the maneuvers that her hull, her damage and the wind leave her."""
    return None


@vocabulary.permission("give_order")
def why_not_give_order(battle: Battle, ship: Ship, order: OrderId) -> str | None:
    """Choosing an order that a rule has added, instead of a maneuver."""
    return None


@vocabulary.permission("stay")
def why_not_stay(battle: Battle, ship: Ship) -> str | None:
    """Staying where she is, when she has no maneuver left but could give an order."""
    return None


@vocabulary.event
def order_sealed(battle: Battle, ship: Ship) -> None:
    """A ship's maneuver or order has been chosen, and is still secret."""


def order_key(ship: Ship) -> str:
    """Where her order is kept among her side's secrets."""
    return f"order@{ship.id}"


class _OrderTables:
    """What the tables let a ship order, worked out once for a rulebook."""

    def __init__(self, rules: Rulebook) -> None:
        table = MANEUVERS.under(rules)
        self.by_point_of_sail = {
            point: sorted(
                id for id, row in table.items() if row.needs in POINTS_OF_SAIL[: rank + 1]
            )
            for rank, point in enumerate(POINTS_OF_SAIL)
        }
        self.under_sail = {id for id, hull in HULLS.under(rules).items() if hull.top_maneuver}
        self.orders = tuple(ORDERS.under(rules))
        self.restricted = why_not_maneuver.is_hooked(rules)
        self.left = lru_cache(maxsize=1024)(self._left)

    def _left(self, point: str, lost: frozenset[int]) -> tuple[int, ...]:
        return tuple([each for each in self.by_point_of_sail[point] if each not in lost])


@vocabulary.field
def maneuvers(battle: Battle, ship: Ship) -> list[ManeuverId]:
    """The maneuvers that she could order if a round began now."""
    return list(choices(battle, ship, with_orders=False))


def choices(battle: Battle, ship: Ship, with_orders: bool = True) -> tuple[Any, ...]:
    """Her maneuvers, and then any orders that rules add. None is to stay where she is."""
    tables = battle.rules.derive(_OrderTables)
    if (
        ship.hull not in tables.under_sail
        or not ship.in_action
        or why_not_take_orders(battle, ship)
    ):
        return ()
    options: tuple[Any, ...] = tables.left(point_of_sail(battle, ship), ship.lost)
    if tables.restricted:
        options = _allowed(why_not_maneuver, battle, ship, options)
    if tables.orders and with_orders:
        orders = _allowed(why_not_give_order, battle, ship, tables.orders)
        if orders and not options and not why_not_stay(battle, ship):
            options = (None,)
        options += orders
    return options


def _allowed(
    why_not: Callable[..., str | None], battle: Battle, ship: Ship, options: tuple[Any, ...]
) -> tuple[Any, ...]:
    return tuple(option for option in options if not why_not(battle, ship, option))


@vocabulary.field
def plotted(battle: Battle, ship: Ship) -> ManeuverId | None:
    """The maneuver that she is to make in this round's move phase. It is her side's secret."""
    choice = battle.secrets(ship.side).get(order_key(ship))
    return choice if isinstance(choice, int) else None


@vocabulary.setter("plotted")
def replot(battle: Battle, ship: Ship, maneuver: ManeuverId | None) -> None:
    battle.secrets(ship.side).pop(order_key(ship), None)
    if maneuver is not None:
        battle.secrets(ship.side)[order_key(ship)] = maneuver


@vocabulary.procedure
def plot(battle: Battle, ships: list[Ship]) -> None:
    """Have both sides choose for these ships at once. One with no choice is not asked."""
    orders: list[tuple[Ship, Any]] = []
    battle.plotting = orders

    def choose(side: str) -> None:
        for ship in ships:
            if ship.side == side and (options := choices(battle, ship)):
                default = HEAVE_TO if HEAVE_TO in options else _first_safe(battle, ship, options)
                orders.append((ship, battle.ask(MANEUVER, ship, options, default)))

    battle.sealed(choose, repeatable=True)
    for ship, choice in orders:
        battle.secrets(ship.side)[order_key(ship)] = choice
    if order_sealed.is_hooked(battle):
        for ship, _ in orders:
            order_sealed(battle, ship)


def order_phase(battle: Battle) -> None:
    """Each captain chooses a maneuver, in secret."""
    plot(battle, battle.ships_in_action())


def _first_safe(battle: Battle, ship: Ship, options: tuple[Any, ...]) -> Any:
    return next(filter(safety(battle, ship), options), options[0])


def _preview(battle: Battle, decision: Decision, choice: int | str | None) -> Preview:
    if choice is None:
        return Preview("stay where she is")
    if isinstance(choice, str):
        return Preview(ORDERS.of(battle)[choice].title)
    ends = course(battle, battle.units[str(decision.unit)], choice)
    return _preview_course(wording.maneuver_name(battle, choice), ends, battle.size)


@lru_cache(maxsize=4096)
def _preview_course(title: str, ends: Course, size: tuple[int, int]) -> Preview:
    column, row = ends.path[-1]
    place = "off the map" if edge_crossed((column, row), size) else f"{column},{row} {ends.facing}"
    return Preview(
        f"{title} \u2192 {place}",
        ends.path,
        90 * QUARTERS[ends.facing],
        _WARNINGS[ends.mishap] if ends.mishap else "",
    )


def _why_not(battle: Battle, decision: Decision, answer: Any) -> str | None:
    ship = battle.units[str(decision.unit)]
    if answer is None or matching(answer, ["none"]):
        return "she has a maneuver" if maneuvers(battle, ship) else why_not_stay(battle, ship)
    for order in matching(answer, ORDERS.of(battle)):
        return why_not_give_order(battle, ship, order)
    for number in matching(answer, MANEUVERS.of(battle)):
        hull = HULLS.of(battle)[ship.hull]
        if number in ship.lost:
            restricted = number > hull.top_maneuver
            return f"a {hull.title} cannot use it" if restricted else "she has lost it to damage"
        point = point_of_sail(battle, ship)
        if number not in battle.rules.derive(_OrderTables).by_point_of_sail[point]:
            return f"she is {point}, and it needs her {MANEUVERS.of(battle)[number].needs}"
        return why_not_maneuver(battle, ship, number)
    return "there is no such maneuver"


MANEUVER = Question(
    "maneuver",
    "Choose a maneuver for {unit}.",
    _preview,
    _why_not,
    about="Both sides choose in secret, and then all ships move at once. The wind limits her "
    "choice: she has fewest maneuvers close-hauled, more reaching, and most running.",
    forecast=forecasts.of_maneuver,
)
