"""The movement phase: each ship of the side whose card was turned moves or drifts."""

from orlop.geometry.open_table.courses import Leg
from orlop.geometry.open_table.plane import Pose
from orlop_rulesets.age_of_sail import pace
from orlop_rulesets.form_line_of_battle import orders, reports
from orlop_rulesets.form_line_of_battle.catalogues import ATTITUDES, figure, rig
from orlop_rulesets.form_line_of_battle.damage import dismasted
from orlop_rulesets.form_line_of_battle.drifting import drift, run_aground
from orlop_rulesets.form_line_of_battle.fates import withdraw
from orlop_rulesets.form_line_of_battle.locks import collide, tangle
from orlop_rulesets.form_line_of_battle.model import Battle, OrderId, Ship
from orlop_rulesets.form_line_of_battle.passage import has_room, passage
from orlop_rulesets.form_line_of_battle.tacking import begin_tack, finish_tack
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary
from orlop_rulesets.form_line_of_battle.wind import attitude, can_steer


@vocabulary.value
def movement_dice(battle: Battle, ship: Ship) -> int:
    """The dice that she throws for her move, before `pace`."""
    if rig(battle, ship) == "oared":
        return figure(battle, "rowing-dice")
    return ATTITUDES.of(battle)[attitude(battle, ship)].dice


def with_pace(battle: Battle, ship: Ship, dice: int) -> int:
    """Each step is a die. It comes last, since a rule for a rig may set the dice outright."""
    return max(0, dice + pace(battle, ship)) if dice > 0 else dice


@vocabulary.value
def speed_percent(battle: Battle, ship: Ship) -> int:
    """How much of her throw she makes good. It is halved for each mast that she has lost."""
    percent = 100
    for _ in range(ship.masts_lost):
        percent = percent * figure(battle, "speed-percent-for-a-lost-mast") // 100
    return percent


@vocabulary.procedure
def throw_for_way(battle: Battle, ship: Ship, dice: int) -> int:
    """Throw her movement dice, and give the total."""
    return reports.Throw.of(battle.roll(ship, "way", count=max(0, dice)))


@vocabulary.permission("move")
def why_not_move(battle: Battle, ship: Ship) -> str | None:
    """Moving under control. A ship that may not drifts, unless something holds her fast."""
    if ship.aground or rig(battle, ship) == "ashore":
        return "she is not afloat"
    if ship.locks:
        return "she is fouled or grappled"
    if dismasted(battle, ship) and rig(battle, ship) != "oared":
        return "she is dismasted"
    return None


@vocabulary.event
def ship_moved(battle: Battle, ship: Ship) -> None:
    """A ship has run her course, or as much of it as she could."""


@vocabulary.procedure
def sail(battle: Battle, ship: Ship, turn: int, length: int) -> None:
    """Move her so many centimetres, turning evenly as she goes."""
    if not ship.in_action:
        return
    longest = int(sum(battle.size))
    leg = Leg(min(max(length, -longest), longest), min(max(turn, -360), 360))
    run = passage(battle, ship, leg)
    ship.at, ship.heading = run.end
    reports.course(battle, ship, leg, run)
    if run.struck:
        collide(battle, ship, run.struck)
    elif run.grounds:
        run_aground(battle, ship)
    elif run.at_edge:
        battle.say("{ship} stops at the table's edge.", ship=ship)
    ship_moved(battle, ship)


@vocabulary.procedure
def carry_out(battle: Battle, ship: Ship, order: OrderId) -> None:
    """Obey an order. A rule that adds one wraps this."""
    if order == "tack":
        begin_tack(battle, ship)
    elif order == "heave-to":
        battle.say("{ship} heaves to.", ship=ship)
        drift(battle, ship)
    elif order == "withdraw":
        withdraw(battle, ship)
    elif order == "anchor":
        ship.anchored = True
        if has_room(battle, ship, Pose(ship.at, battle.wind)):
            ship.heading = battle.wind
        battle.say("{ship} anchors.", ship=ship)
    elif order == "weigh":
        ship.anchored = False
        battle.say("{ship} weighs anchor.", ship=ship)


def movement_phase(battle: Battle) -> bool:
    """Each ship of the phasing side moves or drifts, in the scenario's order."""
    own = (ship for ship in battle.units.values() if ship.side == battle.phasing and ship.on_table)
    return battle.one_at_a_time(own, _take_turn)


def _take_turn(battle: Battle, ship: Ship) -> None:
    if not ship.in_action or why_not_move(battle, ship):
        # A tangle drifts once in a phase, however many of the side's ships are in it.
        battle.acted += tuple(other.id for other in tangle(battle, ship)[1:])
        drift(battle, ship)
    elif ship.anchored:
        _move(battle, ship, [])
    elif ship.tacking_to is not None or not can_steer(battle, ship, ship.heading):
        finish_tack(battle, ship)
    else:
        ship.in_irons = False
        _move(battle, ship, orders.courses(battle, ship, _way(battle, ship)))


def _way(battle: Battle, ship: Ship) -> int:
    dice, percent = movement_dice(battle, ship), speed_percent(battle, ship)
    thrown = throw_for_way(battle, ship, with_pace(battle, ship, dice))
    way = max(0, thrown * percent // 100)
    reports.throw(battle, ship, dice, thrown, percent, way)
    return way


def _move(battle: Battle, ship: Ship, courses: list[orders.Course]) -> None:
    move = orders.choose_move(battle, ship, courses)
    if isinstance(move, str):
        carry_out(battle, ship, move)
    else:
        sail(battle, ship, move["turn"], move["distance"])
