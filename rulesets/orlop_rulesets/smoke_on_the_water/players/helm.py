"""How the captain steers: she ranks every move once, and writes the best one that is safe."""

from collections.abc import Callable
from typing import NamedTuple

from orlop import Decision, Seat
from orlop.geometry.open_table.plane import distance
from orlop_rulesets.smoke_on_the_water import terrain
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.handling import Draft
from orlop_rulesets.smoke_on_the_water.model import IMMOBILE, Battle, Ship
from orlop_rulesets.smoke_on_the_water.orders import Notes, draft_of, notes_of, ship_of
from orlop_rulesets.smoke_on_the_water.players import estimates
from orlop_rulesets.smoke_on_the_water.players.engagement import STALKING, Engagement
from orlop_rulesets.smoke_on_the_water.players.exchanges import Aims
from orlop_rulesets.smoke_on_the_water.players.moves import (
    Move,
    Position,
    Repertoire,
    place_of,
    repertoire_of,
)
from orlop_rulesets.smoke_on_the_water.routes import EDGE_MARGIN, Navigator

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
    draft = _best(seat.board, decision, lambda draft: draft.speed in decision.options)
    return draft.speed if draft else str(decision.default)


def manoeuvre(seat: Seat[Battle], decision: Decision) -> str:
    written = draft_of(decision)
    count = len(written.course)

    def follows(draft: Draft) -> bool:
        agrees = draft.speed == written.speed and draft.course[:count] == written.course
        return agrees and len(draft.course) > count and draft.course[count] in decision.options

    draft = _best(seat.board, decision, follows)
    return draft.course[count] if draft else str(decision.default)


def _best(battle: Battle, decision: Decision, possible: Callable[[Draft], bool]) -> Draft | None:
    """Her plan, or the best that is still possible if someone else has begun her orders."""
    ship, notes = ship_of(battle, decision), notes_of(decision)
    if ship not in notes:
        ranking = _ranking(battle, ship, notes)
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
    obstacles = [
        other
        for other in navigator.ships_in_reach()
        if battle.sees(ship.side, other) and (other.side == ship.side or not other.in_action)
    ]
    return navigator.first_safe(drafts, obstacles)


def _ranking(battle: Battle, ship: Ship, notes: Notes) -> list[Draft]:
    repertoire = repertoire_of(battle, ship)
    moves, merits = repertoire.moves, _seamanship(battle, ship, repertoire)
    enemies = sorted(battle.enemies_in_sight(ship), key=lambda enemy: distance(ship.at, enemy.at))
    for other in enemies[1:_ENEMIES_WATCHED]:
        aside = Engagement(battle, ship, repertoire, other, notes)
        _add(merits, moves, aside.worth(moves, aside.likeliest, Aims()), _ASIDE)
    if enemies:
        ranking = _against(Engagement(battle, ship, repertoire, enemies[0], notes), merits)
    else:
        middle = Position(place_of((battle.size[0] / 2, battle.size[1] / 2)), 0)
        goal = middle.seen_from(Position.of(ship)).at
        _add(merits, moves, [abs(goal - move.at) for move in moves], -STALKING.closing)
        ranking = _best_first(merits, moves)
    return [move.draft for move in ranking]


def _against(enemy: Engagement, merits: Merits) -> list[Move]:
    """Every move is weighed against one guess at the enemy's, and the best few more carefully."""
    moves, at_first = list(merits), merits.copy()
    _add(at_first, moves, enemy.worth(moves, enemy.likeliest, STALKING), 1)
    ranking = _best_first(at_first, moves)
    likely = ranking[:_SHORTLIST]
    _add(merits, likely, [at_first[m] - merits[m] for m in likely], enemy.guesses[enemy.likeliest])
    for guess, odds in enemy.guesses.items():
        if guess is not enemy.likeliest:
            _add(merits, likely, enemy.worth(likely, guess, STALKING), odds)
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
        merit = _STOPPING_LEAKS * ship.flooding * (level <= 1) - _LOSING_WAY * max(1 - level, 0)
        if prize:
            return merit + (prize + _GETTING_FREE * held) * (level == 0)
        return merit + _GETTING_FREE * held * (level < 0)

    by_level = {level: of_speed(level) for level in repertoire.following}
    merits = {move: by_level[move.level] for move in repertoire.moves}
    here = Position.of(ship)
    if (now := here.room(battle)) < repertoire.longest + _SEA_ROOM:
        least = min(now, EDGE_MARGIN) - 0.2
        for move in repertoire.moves:
            if (room := here.room_after(battle, move)) < _SEA_ROOM:
                merits[move] -= _CRAMPED * (_SEA_ROOM - room) if room >= least else _RUINOUS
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
