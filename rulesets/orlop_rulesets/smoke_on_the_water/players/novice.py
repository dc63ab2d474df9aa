"""The `novice` player, who closes with the nearest enemy and fires whatever bears."""

from typing import Any

from orlop import Decision, Player, Seat
from orlop.geometry.open_table.plane import distance
from orlop_rulesets.smoke_on_the_water import aiming, handling, salvos
from orlop_rulesets.smoke_on_the_water.handling import Draft
from orlop_rulesets.smoke_on_the_water.model import Battle
from orlop_rulesets.smoke_on_the_water.players import steering
from orlop_rulesets.smoke_on_the_water.routes import Navigator

_CLOSE_ENOUGH = 15
_GUN_RANGE = 45
_OUT_OF_ARC = 15
"""Having no gun that bears is as bad as lying this much further off."""
_LOSING_WAY = 8


def _steer(navigator: Navigator, drafts: list[Draft]) -> Draft:
    battle, ship = navigator.battle, navigator.ship
    enemy = battle.nearest_enemy(ship)
    goal = enemy.at if enemy else (battle.size[0] / 2, battle.size[1] / 2)
    mounts = dict.fromkeys(gun.mount for gun in ship.guns if not gun.fault)
    fields = [aiming.field_of_fire(battle, ship, mount) for mount in mounts]

    def penalty(draft: Draft) -> float:
        end, idle = (
            navigator.end_of(draft),
            _LOSING_WAY * (handling.level_of(battle, draft.speed) < 1),
        )
        range = distance(end.at, goal)
        if not any(fields) or range > _GUN_RANGE:
            return navigator.remoteness(draft, goal) + idle + _OUT_OF_ARC
        off = aiming.degrees_off(end, goal)
        blind = not any(off in field for field in fields)
        return abs(range - _CLOSE_ENOUGH) + idle + blind * _OUT_OF_ARC

    friends = [other for other in navigator.ships_in_reach() if other.side == ship.side]
    return navigator.first_safe(sorted(drafts, key=penalty), friends)


def _instruct(seat: Seat[Battle], decision: Decision) -> str:
    wanted = (id for id in ("weigh", "stop-leaks", "repair") if id in decision.options)
    return str(next(wanted, decision.default))


def _fire(seat: Seat[Battle], decision: Decision) -> Any:
    nearest = salvos.offered_in(decision).nearest_in_range()
    return seat.pick(decision, [salvo.option for salvo in nearest]) if nearest else None


NOVICE = Player(
    "novice",
    "Closes with the nearest enemy, and fires whatever bears with whatever comes to hand.",
    steering.tactics(_steer) | {"instruction": _instruct, "fire": _fire},
)
