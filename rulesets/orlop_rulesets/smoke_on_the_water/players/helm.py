"""How the captain steers: she ranks every move once, and writes the best one that is safe."""

from cmath import phase
from collections.abc import Callable
from math import degrees
from typing import NamedTuple

from orlop import Decision, Seat
from orlop.geometry.open_table.plane import Point, distance
from orlop_rulesets.smoke_on_the_water import terrain
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.handling import Draft
from orlop_rulesets.smoke_on_the_water.model import IMMOBILE, Battle, Ship
from orlop_rulesets.smoke_on_the_water.orders import Notes, draft_of, notes_of, ship_of
from orlop_rulesets.smoke_on_the_water.players import estimates
from orlop_rulesets.smoke_on_the_water.players.engagement import Engagement
from orlop_rulesets.smoke_on_the_water.players.exchanges import Aims
from orlop_rulesets.smoke_on_the_water.players.moves import (
    Move,
    Position,
    Repertoire,
    place_of,
    repertoire_of,
)
from orlop_rulesets.smoke_on_the_water.players.ramming import can_collide
from orlop_rulesets.smoke_on_the_water.routes import DEGREES_PER_CENTIMETRE, EDGE_MARGIN, Navigator

ERRAND = "errand"
"""The tactic by which a plugin can give her a point to stop at, instead of fighting."""
_ARRIVED = 8
_TOO_FAST = 12
"""Arriving too fast is as bad as ending this many centimetres further off."""

_ENEMIES_WATCHED = 2
_ASIDE = 0.7
"""What an exchange of fire with any but the nearest enemy counts for."""
_SHORTLIST = 12
"""How many moves are weighed against every guess at the enemy's."""
_FINALISTS = 8
"""How many of those are followed into the next turn."""
_NEXT_TURN = 0.8
"""What next turn's harm counts for, against this turn's."""
_LOSING_WAY = 3
"""A ship that stops or backs is easy to steer for, and slow to get going again."""
_STOPPING_LEAKS = 2.5
"""What slowing down to stop the leaks is worth, for each flooding point."""
_SEA_ROOM, _CRAMPED = 20, 0.05
"""The centimetres that she likes to have to the table's edge, and the cost of each one less."""
_GETTING_FREE = 6
_RUINOUS = 100

Merits = dict[Move, float]


class _Plan(NamedTuple):
    ranking: list[Draft]
    choice: Draft


def speed(seat: Seat[Battle], decision: Decision) -> str:
    draft = _best(seat, decision, lambda draft: draft.speed in decision.options)
    return draft.speed if draft else str(decision.default)


def manoeuvre(seat: Seat[Battle], decision: Decision) -> str:
    written = draft_of(decision)
    count = len(written.course)

    def follows(draft: Draft) -> bool:
        agrees = draft.speed == written.speed and draft.course[:count] == written.course
        return agrees and len(draft.course) > count and draft.course[count] in decision.options

    draft = _best(seat, decision, follows)
    return draft.course[count] if draft else str(decision.default)


def _best(
    seat: Seat[Battle], decision: Decision, possible: Callable[[Draft], bool]
) -> Draft | None:
    """Her plan, or the best that is still possible if someone else has begun her orders."""
    battle, ship, notes = seat.board, ship_of(seat.board, decision), notes_of(decision)
    if ship not in notes:
        errand = seat.player.tactics.get(ERRAND)
        ranking = _ranking(battle, ship, notes, errand(seat, decision) if errand else None)
        notes[ship] = _Plan(ranking, _first_safe(battle, ship, ranking))
    plan: _Plan = notes[ship]
    if possible(plan.choice):
        return plan.choice
    left = list(filter(possible, plan.ranking))
    return _first_safe(battle, ship, left) if left else None


def _first_safe(battle: Battle, ship: Ship, drafts: list[Draft]) -> Draft:
    navigator = Navigator(battle, ship)
    if ship.aground or (battle.zones and not terrain.lies_clear(battle, ship, ship.pose)):
        # Every way off a shoal begins over it, so by the usual test only lying still is safe.
        for draft in drafts:
            if draft.speed != IMMOBILE and navigator.leads_off(draft):
                return draft
    if ship.speed == IMMOBILE != drafts[0].speed:
        # With the way ahead blocked she must back, or she would lie there for good.
        drafts = sorted(drafts, key=lambda draft: draft.speed == IMMOBILE)
    obstacles = [
        other
        for other in navigator.ships_in_reach()
        if (other.side == ship.side or not other.in_action)
        and battle.sees(ship.side, other)
        and can_collide(battle, ship, other)
    ]
    return navigator.first_safe(drafts, obstacles)


def _ranking(battle: Battle, ship: Ship, notes: Notes, errand: Point | None) -> list[Draft]:
    repertoire = repertoire_of(battle, ship)
    moves, merits = repertoire.moves, _seamanship(battle, ship, repertoire)
    enemies = sorted(battle.enemies_in_sight(ship), key=lambda enemy: distance(ship.at, enemy.at))
    if errand or not enemies:
        goal = errand or (battle.size[0] / 2, battle.size[1] / 2)
        _add(merits, moves, _faults_in_making_for(goal, ship, moves), -1)
        return [move.draft for move in _best_first(merits, moves)]
    for other in enemies[1:_ENEMIES_WATCHED]:
        aside = Engagement(battle, ship, repertoire, other, notes)
        _add(merits, moves, aside.worth(moves, aside.likeliest, Aims()), _ASIDE)
    nearest = Engagement(battle, ship, repertoire, enemies[0], notes)
    return [move.draft for move in _against(nearest, merits)]


def _faults_in_making_for(goal: Point, ship: Ship, moves: list[Move]) -> list[float]:
    place = Position(place_of(goal), 0).seen_from(Position.of(ship))

    def fault(move: Move) -> float:
        line = place.seen_from(Position(move.at, move.heading)).at
        if abs(line) <= _ARRIVED:
            return abs(line) + _TOO_FAST * (move.level > 1)
        return abs(line) + _TOO_FAST + abs(degrees(phase(line))) / DEGREES_PER_CENTIMETRE

    return [fault(move) for move in moves]


def _against(enemy: Engagement, merits: Merits) -> list[Move]:
    """Every move is weighed against one guess at the enemy's, and the best few more carefully."""
    moves, at_first = list(merits), merits.copy()
    _add(at_first, moves, enemy.worth(moves, enemy.likeliest, enemy.aims), 1)
    ranking = _best_first(at_first, moves)
    likely = ranking[:_SHORTLIST]
    _add(merits, likely, [at_first[m] - merits[m] for m in likely], enemy.guesses[enemy.likeliest])
    for guess, odds in enemy.guesses.items():
        if guess is not enemy.likeliest:
            _add(merits, likely, enemy.worth(likely, guess, enemy.aims), odds)
    likely = _best_first(merits, likely)
    if enemy.shrewd:  # Her move after this one is past guessing.
        return likely + ranking[_SHORTLIST:]
    finalists = likely[:_FINALISTS]
    _add(merits, finalists, [enemy.prospect(move) for move in finalists], _NEXT_TURN)
    return _best_first(merits, finalists) + likely[_FINALISTS:] + ranking[_SHORTLIST:]


def _add(merits: Merits, moves: list[Move], worths: list[float], weight: float) -> None:
    for move, worth in zip(moves, worths, strict=True):
        merits[move] += weight * worth


def _best_first(merits: Merits, moves: list[Move]) -> list[Move]:
    return sorted(moves, key=merits.__getitem__, reverse=True)


def _seamanship(battle: Battle, ship: Ship, repertoire: Repertoire) -> Merits:
    """What each move is worth, whatever the enemy does."""
    prize, held = _prize_alongside(battle, ship), ship.aground or bool(ship.locked_with)

    def of_speed(level: int) -> float:
        merit = _STOPPING_LEAKS * ship.flooding * (level <= 1)
        if prize:
            return merit + (prize + _GETTING_FREE * held) * (level == 0)
        if held:
            return merit + _GETTING_FREE * (level < 0)
        return merit - _LOSING_WAY * max(1 - level, 0)

    by_level = {level: of_speed(level) for level in repertoire.following}
    merits = {move: by_level[move.level] for move in repertoire.moves}
    here = Position.of(ship)
    if (now := here.room(battle)) < repertoire.longest + _SEA_ROOM:
        least = min(now, EDGE_MARGIN) - 0.2
        for move in repertoire.moves:
            if (room := here.room_after(battle, move)) < _SEA_ROOM:
                merits[move] -= _CRAMPED * (_SEA_ROOM - room) if room >= least else _RUINOUS
        cornered = all(merits[move] < -_RUINOUS / 2 for move in repertoire.moves if move.level > 0)
        if cornered and ship.speed == IMMOBILE and not prize:
            # Only backing will give her room to go ahead again.
            merits.update({move: merits[move] + _GETTING_FREE for move in merits if move.level < 0})
    return merits


def _prize_alongside(battle: Battle, ship: Ship) -> float:
    """What she would gain by lying still, to board an enemy that she touches."""
    contact = figure(battle, "contact")
    gains = (
        estimates.boarding_gain(battle, ship, enemy)
        for enemy in battle.enemies_in_sight(ship)
        if enemy.speed == IMMOBILE and terrain.gap_within(battle, ship, enemy, contact)
    )
    return max([0, *gains])
