"""The captain's use of anchors and tows."""

from typing import Any

from orlop import Decision, Seat
from orlop.geometry import hexes
from orlop_rulesets.flying_colors.advice import goal, should_hold
from orlop_rulesets.flying_colors.condition import dismasted
from orlop_rulesets.flying_colors.fleet import distance, sighted
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.movement import why_not_drift, why_not_move
from orlop_rulesets.flying_colors.players.choices import fleet_of, ship_of
from orlop_rulesets.flying_colors.players.foes import range_to_enemy
from orlop_rulesets.flying_colors.players.objectives import has_somewhere_to_go, stationary_friends
from orlop_rulesets.flying_colors.players.outlook import Outlook
from orlop_rulesets.flying_colors.players.steering import steer_or_fire
from orlop_rulesets.flying_colors.steps import STEPS, TURNS
from orlop_rulesets.flying_colors.terrain import hazardous

_GUNSHOT = 4
_CLOSE = 2
_A_MOVE = 5
_ENEMY_NEAR = 7


def work_the_anchor(seat: Seat[Battle], decision: Decision) -> Any:
    """Fight at anchor while the enemy is in reach, and weigh when the battle is elsewhere. What the
    scenario wants of her comes first.
    """
    battle, ship, choice = seat.board, ship_of(seat, decision), decision.default
    if "anchor" in decision.options and _should_anchor(battle, ship, choice):
        return "anchor"
    if isinstance(choice, dict):
        return choice
    if "weigh" in decision.options and _wanted_elsewhere(seat, ship):
        return "weigh"
    headings = {
        order: hexes.turned(ship.heading, swing)
        for side, swing in TURNS.items()
        if (order := f"rotate-to-{side}") in decision.options
    }
    if not headings:
        return choice
    outlook, headings = Outlook(battle, ship), {choice: ship.heading} | headings
    return max(headings, key=lambda order: outlook.best_shot(headings[order]))


def enter(seat: Seat[Battle], decision: Decision) -> bool:
    """Bring a ship on as soon as may be, unless the scenario would have her wait."""
    return not should_hold(seat.board, ship_of(seat, decision))


def work_the_tow(seat: Seat[Battle], decision: Decision) -> Any:
    """Tow a ship that cannot sail, and cast off one that can when the enemy is near."""
    battle, ship, options = seat.board, ship_of(seat, decision), decision.options
    if "towing" not in battle.rules.settings:
        return decision.default
    hulks = [each for each in fleet_of(seat) if each is not ship and dismasted(battle, each)]
    alongside = any(hulk.at == ship.at for hulk in hulks)
    if "take-in-tow" in options and alongside:
        return "take-in-tow"
    if "cast-off" in options:
        needless = not alongside and range_to_enemy(battle, ship) <= _ENEMY_NEAR
        return "cast-off" if needless else decision.default
    stranded = next((hulk for hulk in hulks if _worth_fetching(battle, ship, hulk)), None)
    if stranded and decision.default in (*STEPS, "end", "hasten"):
        # A tow is passed as a move begins, and by then the hulk will have drifted.
        drift = 0 if why_not_drift(battle, stranded) else 1
        return steer_or_fire(battle, ship, options, hexes.stepped(stranded.at, battle.wind, drift))
    return decision.default


def _worth_fetching(battle: Battle, tug: Ship, hulk: Ship) -> bool:
    """If both have somewhere to go, the hulk is near and free to be towed, and no enemy is."""
    return (
        distance(battle, tug, hulk) <= _A_MOVE
        and all(has_somewhere_to_go(battle, each) for each in (tug, hulk))
        and not why_not_move(battle, hulk)
        and range_to_enemy(battle, hulk) > _GUNSHOT
    )


def _should_anchor(battle: Battle, ship: Ship, choice: Any) -> bool:
    """Rather than drift or run ashore, or to batter an enemy who cannot get away, or to hold her
    goal.
    """
    ashore = choice == "ahead" and hazardous(battle, hexes.stepped(ship.at, ship.heading))
    if ashore or dismasted(battle, ship):
        return True
    if has_somewhere_to_go(battle, ship):
        return False
    if goal(battle, ship):
        return should_hold(battle, ship)
    if not isinstance(choice, dict) or "aim" not in choice:
        return False
    target = battle.units[choice["target"]]
    return distance(battle, ship, target) <= _CLOSE and why_not_move(battle, target) is not None


def _passed_by(battle: Battle, ship: Ship) -> bool:
    """Whether the enemy has closed with another part of her anchored line, out of her reach."""
    return range_to_enemy(battle, ship) > _ENEMY_NEAR and any(
        range_to_enemy(battle, friend) <= _CLOSE for friend in stationary_friends(battle, ship)
    )


def _wanted_elsewhere(seat: Seat[Battle], ship: Ship) -> bool:
    battle = seat.board
    if dismasted(battle, ship):
        return False
    if has_somewhere_to_go(battle, ship):
        return True
    if range_to_enemy(battle, ship) <= _GUNSHOT:
        return False
    if should_hold(battle, ship):
        return goal(battle, ship) is None and _passed_by(battle, ship)
    coming = any(not why_not_move(battle, enemy) for enemy in sighted(battle, ship))
    return not coming or any(
        range_to_enemy(battle, friend) <= _GUNSHOT for friend in fleet_of(seat)
    )
