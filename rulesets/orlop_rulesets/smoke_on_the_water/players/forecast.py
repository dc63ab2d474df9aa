"""Guessing an enemy's move from where the ships lie, and from how she steered last turn."""

import math
from typing import NamedTuple

from orlop_rulesets.smoke_on_the_water import handling
from orlop_rulesets.smoke_on_the_water.handling import Draft
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.players.exchanges import Aims, Exchange, best_few, by_eye
from orlop_rulesets.smoke_on_the_water.players.moves import LYING_STILL, Move, Position, Repertoire
from orlop_rulesets.smoke_on_the_water.players.threats import Threat

Guesses = dict[Move, float]
"""Some moves, with the odds on each."""

_STAYS = 0.6
"""The chance that an enemy who chose to lie still goes on doing so."""
_SHREWD = 0.8
"""The chance that one who did not steer by eye last turn will not now."""
_PLAIN_GUESSES, _SHREWD_GUESSES = 2, 3
_OBVIOUS_MOVES = 4
"""How many of this ship's moves a shrewd enemy reckons with."""
_DOUBT = 2
"""A move that looks this much worse than the best is about a third as likely."""
_NEGLIGIBLE = 0.15
_SHREWD_CAUTION = 0.7
_SHREWD_AIMS = Aims(closing=0.06)


class Party(NamedTuple):
    """One of the two ships in an engagement."""

    ship: Ship
    position: Position
    repertoire: Repertoire
    guns: Threat

    def last_move(self) -> Move | None:
        """If she could make it again."""
        return self.repertoire.by_draft.get(Draft(self.ship.speed, self.ship.course))

    def was_checked(self, battle: Battle) -> bool:
        """Whether her course does not fit her speed, as after a collision or before she moves."""
        return handling.distance_left(battle, Draft(self.ship.speed, self.ship.course)) != 0

    def steer_by_eye(
        self, battle: Battle, start: Position, quarry: Position, count: int = 1
    ) -> list[tuple[Move, float]]:
        moves = self.repertoire.plain
        return best_few(
            battle, start, moves, by_eye(moves, self.guns, quarry.seen_from(start)), count
        )


class Forecast(NamedTuple):
    guesses: Guesses
    shrewd: bool
    """Whether the enemy seems to steer for where this ship is going, and not for where she is."""


def forecast(battle: Battle, we: Party, they: Party) -> Forecast:
    plain = _odds(they.steer_by_eye(battle, they.position, we.position, _PLAIN_GUESSES))
    if _steered_by_eye(battle, we, they):
        return Forecast(plain, False)
    if not they.ship.course:
        return Forecast(_blend(plain, {LYING_STILL.moves[0]: 1}, _STAYS), False)
    return Forecast(_blend({next(iter(plain)): 1}, _shrewd_moves(battle, we, they), _SHREWD), True)


def _shrewd_moves(battle: Battle, we: Party, they: Party) -> Guesses:
    """The enemy's best answers to this ship's most obvious moves."""
    exchange, moves = Exchange(they.guns, we.guns, _SHREWD_CAUTION), they.repertoire.plain
    answers = [
        exchange.after(moves, we.position.then(move).seen_from(they.position), move, _SHREWD_AIMS)
        for move, _ in we.steer_by_eye(battle, we.position, they.position, _OBVIOUS_MOVES)
    ]
    worths = [sum(each) / len(answers) for each in zip(*answers, strict=True)]
    return _odds(best_few(battle, they.position, moves, worths, _SHREWD_GUESSES))


def _steered_by_eye(battle: Battle, we: Party, they: Party) -> bool:
    """Whether the enemy's last move was a plain helmsman's, for all that can be told."""
    if (we.ship.course and we.was_checked(battle)) or they.was_checked(battle):
        return True
    ours, theirs = we.last_move(), they.last_move()
    if theirs is None:
        return False
    start = they.position.before(theirs)
    quarry = we.position.before(ours) if ours else we.position
    # The speeds that she had to choose from are not known, but she could have kept way on.
    moves = [move for move in they.repertoire.plain if move.level == (theirs.level or 1)]
    moves = list(dict.fromkeys([*moves, theirs]))
    worths = by_eye(moves, they.guns, quarry.seen_from(start))
    return best_few(battle, start, moves, worths, 1)[0][0] is theirs


def _odds(best: list[tuple[Move, float]]) -> Guesses:
    likelihoods = {move: math.exp((worth - best[0][1]) / _DOUBT) for move, worth in best}
    likely = {move: each for move, each in likelihoods.items() if each > _NEGLIGIBLE}
    total = sum(likely.values())
    return {move: each / total for move, each in likely.items()}


def _blend(guesses: Guesses, others: Guesses, share: float) -> Guesses:
    blend = {move: odds * (1 - share) for move, odds in guesses.items()}
    return blend | {move: blend.get(move, 0) + odds * share for move, odds in others.items()}
