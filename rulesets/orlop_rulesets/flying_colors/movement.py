"""Movement points, and the steps that spend them."""

from functools import partial

from orlop import Decision
from orlop.geometry import hexes
from orlop.geometry.hexes import Hex
from orlop.kit import Forecast, Question, RuleFault
from orlop_rulesets.age_of_sail import ask_allowed, pace
from orlop_rulesets.age_of_sail.workings import percent
from orlop_rulesets.flying_colors import boarding, damage, fates, previews, reports
from orlop_rulesets.flying_colors.aiming import courses_cross
from orlop_rulesets.flying_colors.catalogues import SPEEDS, figure
from orlop_rulesets.flying_colors.condition import counter_of, damaged, dismasted, quality, rate
from orlop_rulesets.flying_colors.dice import chance_of_at_most, d10
from orlop_rulesets.flying_colors.fleet import distance, enemies, enemies_within
from orlop_rulesets.flying_colors.model import RAKE_TRIED, RATES, Battle, Broadside, End, Ship
from orlop_rulesets.flying_colors.reports import Roll
from orlop_rulesets.flying_colors.steps import (
    STEPS,
    TURNS,
    Move,
    Step,
    barred_after,
    handling_of,
    next_steps,
)
from orlop_rulesets.flying_colors.vocabulary import vocabulary
from orlop_rulesets.flying_colors.wind import attitude

TACK = Question(
    "tack",
    "{unit} is through the wind. Which way does she fall off?",
    previews.of_tack,
    about="She began pointing into the wind, and now turns away from it to one side.",
)
PASS = Question(
    "pass",
    "{unit} shares a hex with an enemy. Which end does she pass?",
    previews.of_passing,
    about="Unless the enemy evades, she can rake that end. A rake from astern does more.",
)


@vocabulary.permission("move")
def why_not_move(battle: Battle, ship: Ship) -> str | None:
    """Moving under her own sails or oars in this activation, or evading. She can still `drift`,
    `fire` and `grapple`.
    """
    if counter_of(battle, ship).fixed or ship.status != "afloat":
        return "she is not afloat"
    return "she is grappled" if ship.grapples else None


@vocabulary.permission("take_step")
def why_not_take_step(battle: Battle, ship: Ship, step: Step, hex: Hex) -> str | None:
    """Taking one step of a move that she has the points for. `hex` is where it ends. Falling off
    from a tack is not tested: to stop that too, forbid `move`, or one side of `fall_off`.
    """
    if step in TURNS and _holds_an_enemy(battle, ship, hex):
        return "she has no room to turn in an enemy's hex"
    return why_not_enter(battle, ship, hex)


def why_not_enter(battle: Battle, ship: Ship, hex: Hex) -> str | None:
    if not ship.in_command and hex != ship.at and _holds_an_enemy(battle, ship, hex):
        return "she is out of command, and cannot enter an enemy's hex"
    return None


def _holds_an_enemy(battle: Battle, ship: Ship, hex: Hex) -> bool:
    for other in battle.units.values():
        hostile = other.at == hex and other.side != ship.side and other.in_action
        if hostile and battle.sees(ship.side, other):
            return True
    return False


@vocabulary.permission("set_full_sail")
def why_not_set_full_sail(battle: Battle, ship: Ship) -> str | None:
    """Setting full sail at the end of her move. A ship that has it set already keeps it."""
    if ship.rigging_hits >= figure(battle, "rigging-to-bar-full-sail"):
        return "her rigging is too damaged"
    return (
        "she has no sails to set" if counter_of(battle, ship).galley else why_not_move(battle, ship)
    )


@vocabulary.permission("drift")
def why_not_drift(battle: Battle, ship: Ship) -> str | None:
    """Drifting downwind, when she is helpless. A rule can still `carry` her."""
    return "she is held fast" if ship.grapples or ship.status == "aground" else None


@vocabulary.permission("collide")
def why_not_collide(battle: Battle, ship: Ship, other: Ship) -> str | None:
    """The risk of a collision, when she ends her move in another ship's hex."""
    return None


@vocabulary.permission("fall_off")
def why_not_fall_off(battle: Battle, ship: Ship, broadside: Broadside) -> str | None:
    """Falling off to this side after a tack. If both sides are forbidden, neither is."""
    return None


@vocabulary.permission("pass_end")
def why_not_pass_end(battle: Battle, ship: Ship, other: Ship, end: End) -> str | None:
    """Passing this end of an enemy in her hex. If both ends are forbidden, neither is."""
    return None


@vocabulary.permission("evade")
def why_not_evade(battle: Battle, ship: Ship, other: Ship) -> str | None:
    """Trying to evade an enemy who has sailed into her hex."""
    return None


@vocabulary.value
def movement_points(battle: Battle, ship: Ship) -> int:
    """The points that she must spend in this activation, by how she lies as it begins."""
    speed = SPEEDS.of(battle)[attitude(battle, ship)]
    points = speed.full if ship.full_sail else speed.plain
    if points:
        points += figure(battle, f"points-when-{battle.weather}")
    points -= ship.rigging_hits // max(1, figure(battle, "rigging-hits-a-point"))
    oars = figure(battle, "galley-points") * counter_of(battle, ship).galley
    points = max(oars, 0 if dismasted(battle, ship) else points, 0)
    return points and max(0, points + pace(battle, ship))


@vocabulary.value
def tack_roll(battle: Battle, ship: Ship) -> int:
    """What is added to the roll of a ship that is taken aback."""
    nearest = min((distance(battle, ship, other) for other in enemies(battle, ship)), default=99)
    for_range = (nearest > figure(battle, "tack-clear-beyond")) - (
        nearest <= figure(battle, "tack-pressed-within")
    )
    return quality(battle, ship) + for_range - damaged(battle, ship)


@vocabulary.value
def evasion_roll(battle: Battle, ship: Ship, other: Ship) -> int:
    """What is added to her roll to evade an enemy, which she wants low."""
    unwieldy = RATES.index(rate(battle, ship)) >= RATES.index("4")
    return figure(battle, "evasion-for-large-ships") * unwieldy


@vocabulary.value
def collision_roll(battle: Battle, ship: Ship, other: Ship) -> int:
    """What is added to her roll for a collision, which she wants low: 1 under full sail."""
    return int(ship.full_sail)


@vocabulary.event
def step_taken(battle: Battle, ship: Ship, step: Step) -> None:
    """The active ship has taken a step, and has met whatever was in its hex."""


@vocabulary.event
def hex_entered(battle: Battle, ship: Ship) -> None:
    """A ship has come into a hex, under way or adrift."""


def begin(battle: Battle, ship: Ship) -> list[str]:
    """Give her her points. Coming out of a tack is a step, which is returned."""
    ship.points_spent, ship.points_left = 0, 0
    if why_not_move(battle, ship):
        return []
    if must_tack(battle, ship):
        return _finish_tack(battle, ship)
    ship.points_left = min(max(0, int(movement_points(battle, ship))), 99)
    return []


def must_tack(battle: Battle, ship: Ship) -> bool:
    return attitude(battle, ship) == "aback" and not (
        counter_of(battle, ship).galley or dismasted(battle, ship)
    )


def moves(battle: Battle, ship: Ship, taken: list[str]) -> dict[str, Move]:
    """The steps open to her. With no points she can still make a free turn, if she has a mast."""
    if why_not_move(battle, ship) or (not ship.points_left and dismasted(battle, ship)):
        return {}
    barred: tuple[str, ...] = ()
    for step in taken:
        if step in STEPS:
            barred = barred_after(step, barred)
    found, handling = {}, handling_of(battle, ship)
    for step, cost, towards, heading in next_steps(
        handling, ship.heading, ship.points_left, barred
    ):
        at = hexes.stepped(ship.at, towards) if towards else ship.at
        if not why_not_take_step(battle, ship, step, at):
            found[step] = Move(cost, at, heading)
    return found


def move_by(battle: Battle, ship: Ship, step: str) -> Move | None:
    """What a step would do, if she has the points for it. No permission is tested."""
    for each in next_steps(handling_of(battle, ship), ship.heading, ship.points_left, ()):
        if each.step == step:
            at = hexes.stepped(ship.at, each.towards) if each.towards else ship.at
            return Move(each.cost, at, each.heading)
    return None


def take(battle: Battle, ship: Ship, step: str, move: Move) -> None:
    ship.points_left -= move.cost
    ship.points_spent += move.cost
    ship.heading = move.heading
    if move.at != ship.at:
        ship.passing = None
        _enter(battle, ship, move.at)
        _meet(battle, ship)
    if ship.in_action:
        step_taken(battle, ship, step)


def end(battle: Battle, ship: Ship) -> None:
    """A ship that ends a move in another's hex may fall aboard her."""
    ship.points_left, ship.passing = 0, None
    ship.state.pop(RAKE_TRIED, None)
    for other in battle.ships_in_action():
        at_risk = ship.points_spent and ship.in_action and other is not ship and other.at == ship.at
        if at_risk and not why_not_collide(battle, ship, other):
            bonus = collision_roll(battle, ship, other)
            roll = Roll(d10(battle, ship, "collision"), bonus)
            if roll.total >= figure(battle, "collision-on"):
                reports.collision(battle, ship, other, roll)
                hits = figure(battle, "collision-rigging-hits")
                for each in (ship, other):
                    damage.suffer(battle, each, 0, hits, 0, reports.IN_A_COLLISION)
                boarding.lash(battle, ship, other)
            return


@vocabulary.effect
def carry(battle: Battle, ship: Ship, heading: int) -> None:
    """Carry a ship one hex, without turning her."""
    if ship.on_map and not counter_of(battle, ship).fixed:
        _enter(battle, ship, hexes.stepped(ship.at, hexes.turned(heading, 0)))


@vocabulary.setter("full_sail")
def set_sail(battle: Battle, ship: Ship, full: bool) -> None:
    ship.full_sail = full


@vocabulary.setter("points_left")
def set_points_left(battle: Battle, ship: Ship, points: int) -> None:
    if battle.active == ship.id:
        ship.points_left = min(max(0, int(points)), 99)


@vocabulary.setter("fired")
def set_fired(battle: Battle, ship: Ship, fired: list[Broadside]) -> None:
    ship.fired = tuple(sorted(set(fired)))


def _enter(battle: Battle, ship: Ship, hex: str) -> None:
    if hexes.on_map(hex, battle.size):
        ship.at = hex
        hex_entered(battle, ship)
    else:
        fates.withdraw(battle, ship)


def _finish_tack(battle: Battle, ship: Ship) -> list[str]:
    bonus = tack_roll(battle, ship)
    roll = Roll(d10(battle, ship, "tack"), bonus)
    ship.in_irons = roll.total <= figure(battle, "tack-in-irons-on")
    if ship.in_irons:
        reports.tack(battle, ship, roll)
        return []
    why_not = partial(why_not_fall_off, battle, ship)
    side = ask_allowed(battle, TACK, ship, ["starboard", "port"], "starboard", why_not)
    ship.heading = hexes.turned(ship.heading, TURNS[side])
    ship.points_left = (roll.total >= figure(battle, "tack-one-point-on")) + (
        roll.total >= figure(battle, "tack-two-points-on")
    )
    reports.tack(battle, ship, roll)
    return [side]


def _meet(battle: Battle, ship: Ship) -> None:
    other = next(iter(enemies_within(battle, ship, 0)), None)
    if other and ship.in_action and not counter_of(battle, other).fixed:
        pass_enemy(battle, ship, other)


@vocabulary.procedure
def pass_enemy(battle: Battle, ship: Ship, other: Ship) -> None:
    """A ship has sailed into an enemy's hex. If their courses cross, she chooses an end to pass,
    and the enemy may evade the rake. Otherwise they pass side by side.
    """
    if courses_cross(ship.heading, other.heading):
        cross_course(battle, ship, other)


def cross_course(battle: Battle, ship: Ship, other: Ship) -> None:
    why_not = partial(why_not_pass_end, battle, ship, other)
    ship.passing = ask_allowed(battle, PASS, ship, ["stern", "bow"], "stern", why_not)
    held = why_not_move(battle, other) or why_not_evade(battle, other, ship)
    if not held and battle.ask(EVADE, other, [True, False], True):
        bonus = evasion_roll(battle, other, ship)
        roll = Roll(d10(battle, other, "evasion"), bonus)
        evaded = roll.total <= figure(battle, "evasion-succeeds-on")
        ship.passing = None if evaded else ship.passing
        reports.evasion(battle, other, ship, roll, evaded)


def _chance_to_evade(battle: Battle, decision: Decision, tries: bool) -> Forecast | None:
    ship, mover = battle.units[str(decision.unit)], battle.units.get(battle.active or "")
    if not (tries and mover):
        return None
    bonus = evasion_roll(battle.with_secrets_of(decision.side), ship, mover)
    chance = chance_of_at_most(figure(battle, "evasion-succeeds-on") - bonus)
    return Forecast(f"{percent(chance)} to evade")


EVADE = Question(
    "evade",
    "Does {unit} try to evade?",
    routine=True,
    about="An enemy is crossing her bow or stern. If she evades, she cannot be raked from there.",
    forecast=_chance_to_evade,
)


@vocabulary.setter("heading")
def turn(battle: Battle, ship: Ship, heading: int) -> None:
    ship.heading = hexes.turned(heading, 0)


@vocabulary.setter("at")
def put(battle: Battle, ship: Ship, hex: Hex) -> None:
    if not hexes.on_map(hex, battle.size):
        raise RuleFault(f"puts {ship.name} at {hex}, which is off the map")
    ship.at = hex
