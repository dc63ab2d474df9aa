"""The `captain` player, who weighs what each move and each shot can be expected to do."""

from typing import Any

from orlop import Decision, Player, Seat
from orlop.geometry.open_table import pieces
from orlop.geometry.open_table.plane import Pose, distance, turn_between
from orlop_rulesets.smoke_on_the_water import boarding, collisions, drifting, handling, salvos
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.handling import Draft
from orlop_rulesets.smoke_on_the_water.model import IMMOBILE, Battle, Ship
from orlop_rulesets.smoke_on_the_water.orders import ship_of
from orlop_rulesets.smoke_on_the_water.players import steering
from orlop_rulesets.smoke_on_the_water.players.estimates import Threat, harm_of_salvo
from orlop_rulesets.smoke_on_the_water.routes import Navigator

_DAMAGE_TAKEN_WEIGHT = 0.6
"""What a point of damage taken counts for, against one dealt."""
_ENEMIES_WATCHED = 2
_GUESSES = 5
_ENEMY_CLOSING = 0.3
"""The damage that an enemy is taken to give up, to end a centimetre nearer."""
_CLOSING = 0.06
"""The damage that is worth giving up to end a centimetre nearer, when she lies far off."""
_FIGHTING_RANGE = 20
_LOSING_WAY = 0.4
"""A ship that stops or backs is easier to hit, and slow to get going again."""
_MEAN_DIE = 5.5
_RAM_ODDS = 0.6
"""How often an enemy under way is where she was expected to be."""
_SPAR = 20
_BOARDING_EDGE = 2
_PRIZE = 6
_STOPPING_LEAKS = 2.5
"""What slowing down to stop the leaks is worth, for each flooding point."""


class _MoveRating:
    """How good each move looks against the nearest enemies."""

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.battle, self.ship = battle, ship = navigator.battle, navigator.ship
        enemies = battle.enemies_in_sight(ship)
        enemies.sort(key=lambda enemy: distance(ship.at, enemy.at))
        self.enemies = enemies[:_ENEMIES_WATCHED]
        self._matchups = []
        for enemy in self.enemies:
            ours, theirs = Threat(battle, ship, enemy), Threat(battle, enemy, ship)
            self._matchups.append((self._guesses(enemy, theirs), ours, theirs))
        middle = battle.size[0] / 2, battle.size[1] / 2
        self._goal = self._matchups[0][0][0].at if enemies else middle

    def _guesses(self, enemy: Ship, threat: Threat) -> list[Pose]:
        """Where an enemy is likeliest to end: near this ship, with her guns bearing."""
        if not handling.can_move(self.battle, enemy):
            return [enemy.pose]
        navigator, here = Navigator(self.battle, enemy), self.ship.pose
        speeds = handling.speeds(self.battle, enemy)
        ends = [navigator.end_of(draft) for speed in speeds for draft in navigator.openings(speed)]

        def appeal(end: Pose) -> float:
            off_station = abs(distance(end.at, here.at) - _FIGHTING_RANGE)
            return threat.at(end, here) - _ENEMY_CLOSING * off_station

        return sorted(ends, key=appeal, reverse=True)[:_GUESSES]

    def merit(self, draft: Draft) -> float:
        ship, end = self.ship, self.navigator.end_of(draft)
        dealt, taken = 0.0, 0.0
        for guesses, ours, theirs in self._matchups:
            dealt = max(dealt, sum(ours.at(end, pose) for pose in guesses) / len(guesses))
            taken += sum(theirs.at(pose, end) for pose in guesses) / len(guesses)
        caution = _DAMAGE_TAKEN_WEIGHT if ship.guns_left else 0
        remoteness = self.navigator.remoteness(draft, self._goal)
        merit = dealt - caution * taken - _CLOSING * max(remoteness - _FIGHTING_RANGE, 0)
        level = handling.level_of(self.battle, draft.speed)
        merit -= _LOSING_WAY * max(1 - level, 0)
        if level <= 1:
            merit += _STOPPING_LEAKS * ship.flooding
        if ship.aground or ship.locked_with:
            return merit + self._getting_free(level)
        return merit + sum(self._collision_gain(draft, end, enemy) for enemy in self.enemies)

    def _getting_free(self, level: int) -> float:
        holds = (self.battle.units[id] for id in self.ship.locked_with)
        stay = any(would_board(self.battle, self.ship, other) for other in holds)
        return _PRIZE * (level == 0 if stay else level < 0)

    def _collision_gain(self, draft: Draft, end: Pose, enemy: Ship) -> float:
        """What running into an enemy would gain, or cost."""
        battle, ship = self.battle, self.ship
        level = handling.level_of(battle, draft.speed)
        if (
            not level
            or not build_of(battle, enemy).floats
            or not self.navigator.meets(draft, enemy)
        ):
            return 0
        if level < 0 or pieces.gap(battle, ship, enemy) < figure(battle, "run-up"):
            return -_PRIZE
        angle = abs(turn_between(end.heading, enemy.heading))
        impact = "square" if 45 <= angle <= 135 else "glancing"
        dealt, taken = (
            max(_MEAN_DIE + collisions.collision_damage(battle, *ships, impact, level), 0)
            for ships in ((enemy, ship, False), (ship, enemy, True))
        )
        gain = dealt - taken + _SPAR * ship.spar + _PRIZE * would_board(battle, ship, enemy)
        return gain * (1 if enemy.speed == IMMOBILE else _RAM_ODDS)


def would_board(battle: Battle, ship: Ship, other: Ship) -> bool:
    hostile = other.side != ship.side and other.in_action
    return hostile and boarding.boarding_modifier(battle, [ship], other) >= _BOARDING_EDGE


def _steer(navigator: Navigator, drafts: list[Draft]) -> Draft:
    battle, ship = navigator.battle, navigator.ship
    obstacles = [
        other
        for other in navigator.ships_in_reach()
        if battle.sees(ship.side, other) and (other.side == ship.side or not other.in_action)
    ]
    return navigator.first_safe(
        sorted(drafts, key=_MoveRating(navigator).merit, reverse=True), obstacles
    )


def _instruct(seat: Seat[Battle], decision: Decision) -> str:
    battle, ship = seat.board, ship_of(seat.board, decision)
    enemy, helpless = battle.nearest_enemy(ship), handling.top_speed(battle, ship) <= 0
    sinking = ship.flotation <= 4 * ship.flooding
    wishes = (
        ("stop-leaks", sinking),
        ("board", enemy is not None and would_board(battle, ship, enemy)),
        ("stop-leaks", True),
        ("repair", True),
        ("weigh", not helpless),
        ("anchor", helpless and drifting.drift(battle, ship) > 0),
        ("carry-on", True),
    )
    return next(id for id, wanted in wishes if wanted and id in decision.options)


def _fire(seat: Seat[Battle], decision: Decision) -> Any:
    """The most damage, counted for more against a ship that is nearer to being beaten."""

    def merit(salvo: salvos.Salvo) -> float:
        return harm_of_salvo(seat.board, salvo) * (2 - salvo.target.hull / salvo.target.full_hull)

    best = max(salvos.offered_in(decision).in_range(), key=merit, default=None)
    return best.option if best and merit(best) > 0 else decision.default


def _board(seat: Seat[Battle], decision: Decision) -> str:
    battle, ship = seat.board, ship_of(seat.board, decision)
    ids: list[str] = decision.options
    return max(ids, key=lambda id: boarding.boarding_modifier(battle, [ship], battle.units[id]))


CAPTAIN = Player(
    "captain",
    "Brings the most guns to bear on the thinnest armour, rams, and boards when she is stronger.",
    steering.tactics(_steer) | {"instruction": _instruct, "fire": _fire, "board": _board},
    adapts=True,
)
