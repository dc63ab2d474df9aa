"""Asking how a ship moves: along a course, or by an order such as `tack` or `anchor`."""

from typing import Any

from orlop import Decision
from orlop.geometry.open_table.courses import Leg
from orlop.geometry.open_table.drawing import course_preview
from orlop.kit import Forecast, Preview, Question, spelt
from orlop_rulesets.form_line_of_battle import forecasts, wording
from orlop_rulesets.form_line_of_battle.catalogues import (
    ATTITUDES,
    ORDERS,
    SailingClass,
    figure,
    rig,
    sailing_class_of,
)
from orlop_rulesets.form_line_of_battle.model import Battle, OrderId, Ship
from orlop_rulesets.form_line_of_battle.passage import Passage, passage
from orlop_rulesets.form_line_of_battle.tacking import BEATING, other_tack
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary
from orlop_rulesets.form_line_of_battle.wind import (
    attitude,
    attitude_on,
    attitudes_through,
    room_to_steer,
    why_not_steer,
)

Course = dict[str, int]
HOLD = "hold"


@vocabulary.permission("turn")
def why_not_turn(battle: Battle, ship: Ship, degrees: int) -> str | None:
    """Choosing a course that turns so far. To starboard is positive. Tacking and anchoring also
    turn her, and are stopped by `give_order`.
    """
    for each in attitudes_through(battle, ship, degrees):
        if reason := why_not_steer(battle, ship, each):
            return reason
    return None


@vocabulary.permission("make_way")
def why_not_make_way(battle: Battle, ship: Ship, length: int) -> str | None:
    """Choosing a course of so many centimetres, which are negative astern."""
    return None


@vocabulary.value
def slowest_percent(battle: Battle, ship: Ship) -> int:
    """The least of her throw that she may go."""
    return figure(battle, "slowest-percent")


@vocabulary.permission("give_order")
def why_not_give_order(battle: Battle, ship: Ship, order: OrderId) -> str | None:
    """Spending a move on an order, instead of on a course. A ship with no course open to her can
    always `hold`.
    """
    if order == "tack" and (rig(battle, ship) == "oared" or attitude(battle, ship) not in BEATING):
        return "only a ship that begins her move beating under sail can tack"
    if order == "heave-to" and rig(battle, ship) == "oared":
        return "she has no sails to back"
    if ship.anchored and order in ("tack", "heave-to", "anchor"):
        return "she is at anchor"
    if not ship.anchored and order in ("weigh", HOLD):
        return "she is not at anchor"
    if order == "withdraw" and (ship.anchored or not _near_the_edge(battle, ship)):
        return "she must be under way, near the table's edge"
    return None


def _near_the_edge(battle: Battle, ship: Ship) -> bool:
    (x, y), margin = ship.at, figure(battle, "withdraws-within")
    corners = (
        (round(x - margin, 1), round(y - margin, 1)),
        (round(x + margin, 1), round(y + margin, 1)),
    )
    return not all(map(battle.holds, corners))


def turns(battle: Battle, ship: Ship) -> list[int]:
    """Those of her sailing class, either way, whatever the wind allows."""
    return [0, *(side * size for size in sailing_class_of(battle, ship).turns for side in (-1, 1))]


def _widest_turn(handling: SailingClass, length: int) -> int:
    """Under sail she needs way to turn, though any way at all is enough for her least turn."""
    return max(length * handling.swing, min(handling.turns, default=0))


def courses(battle: Battle, ship: Ship, way: int) -> list[Course]:
    """She goes all that she rolled, or the least that she may. Oars can also stop or back her."""
    slow = -(-way * max(0, slowest_percent(battle, ship)) // 100)
    rowed = rig(battle, ship) == "oared"
    handling = sailing_class_of(battle, ship)
    legal = _legal_turns(battle, ship, turns(battle, ship) if way else [0])
    found = []
    for length in dict.fromkeys((way, slow, 0) if rowed else (way, slow)):
        widest = 360 if rowed else _widest_turn(handling, length)
        found += [{"turn": turn, "distance": int(length)} for turn in legal if abs(turn) <= widest]
    if rowed and slow and 0 in legal:
        found.append({"turn": 0, "distance": -slow})
    return [course for course in found if not why_not_make_way(battle, ship, course["distance"])]


def _legal_turns(battle: Battle, ship: Ship, possible: list[int]) -> list[int]:
    if why_not_turn.is_hooked(battle) or why_not_steer.is_hooked(battle):
        return [turn for turn in possible if why_not_turn(battle, ship, turn) is None]
    to_port, to_starboard = room_to_steer(battle, ship)
    return [turn for turn in possible if -to_port <= turn <= to_starboard]


def allowed_orders(battle: Battle, ship: Ship) -> list[str]:
    return [order for order in ORDERS.of(battle) if why_not_give_order(battle, ship, order) is None]


def leg_of(course: Course) -> Leg:
    return Leg(course["distance"], course["turn"])


def is_safe(battle: Battle, ship: Ship, course: Course) -> bool:
    """Whether, for all that her side can see, she would run it to its end."""
    return passage(battle, ship, leg_of(course), ship.side).clear


def _preview(battle: Battle, decision: Decision, move: Course | str) -> Preview:
    ship = battle.units[str(decision.unit)]
    if isinstance(move, str):
        title, heading = ORDERS.of(battle)[move].title, ship.heading
        if move == "tack":
            title, heading = "tack, over two moves", other_tack(battle, ship)
        return Preview(title, (ship.at,), heading, about=wording.ABOUT_ORDERS.get(move, ""))
    leg = leg_of(move)
    lie = ATTITUDES.of(battle)[attitude_on(battle, ship.heading + leg.turn)].title
    warning = _warning(passage(battle, ship, leg, ship.side))
    return course_preview(f"{wording.course_in_words(leg)}: {lie}", ship.pose, [leg], warning)


def _forecast(battle: Battle, decision: Decision, move: Course | str) -> Forecast | None:
    ship = battle.units[str(decision.unit)]
    if isinstance(move, str):
        return forecasts.of_withdrawing(battle, ship) if move == "withdraw" else None
    return forecasts.of_course(battle, ship, leg_of(move))


def _warning(run: Passage) -> str:
    if run.struck:
        return f"runs into {run.struck.name}"
    if run.grounds:
        return "touches the ground"
    return "stops at the table's edge" if run.at_edge else ""


def _why_not(battle: Battle, decision: Decision, answer: Any) -> str | None:
    ship = battle.units[str(decision.unit)]
    if not isinstance(answer, dict):
        order = spelt(str(answer), ORDERS.of(battle))
        return why_not_give_order(battle, ship, order) if order else None
    if ship.anchored:
        return "she is at anchor"
    turn = {str(each): each for each in turns(battle, ship)}.get(str(answer.get("turn", 0)))
    if turn is None:
        sizes = ", ".join(map(str, sailing_class_of(battle, ship).turns))
        return f"her turns, in degrees either way, are {sizes}"
    offered = (each for each in decision.offer if isinstance(each, dict) and each["turn"] == turn)
    lengths = " or ".join(str(each["distance"]) for each in offered)
    if reason := why_not_turn(battle, ship, turn):
        return reason
    length = answer.get("distance")
    if isinstance(length, int) and (reason := why_not_make_way(battle, ship, length)):
        return reason
    return f"she can go {lengths} cm on that course" if lengths else "she has too little way for it"


MOVE = Question(
    "move",
    "How does {unit} move?",
    _preview,
    _why_not,
    about=wording.ABOUT_QUESTIONS["move"],
    forecast=_forecast,
)


def choose_move(battle: Battle, ship: Ship, courses: list[Course]) -> Course | str:
    """By default she takes the straightest course that is safe, or stays at anchor."""
    allowed = allowed_orders(battle, ship)
    if not courses and HOLD not in allowed:
        allowed.append(HOLD)
    moves: list[Course | str] = [*courses, *allowed]
    safe = (course for course in courses if is_safe(battle, ship, course))
    default = next(safe, courses[0]) if courses else HOLD
    return battle.ask(MOVE, ship, moves, default) if len(moves) > 1 else default
