"""What each of a ship's moves is worth against one enemy, whose own move she can only guess."""

from typing import NamedTuple

from orlop_rulesets.smoke_on_the_water import handling
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.orders import Notes
from orlop_rulesets.smoke_on_the_water.players.exchanges import Aims, Exchange, best_few
from orlop_rulesets.smoke_on_the_water.players.forecast import Party, forecast
from orlop_rulesets.smoke_on_the_water.players.moves import (
    LYING_STILL,
    Move,
    Position,
    Repertoire,
    repertoire_of,
)
from orlop_rulesets.smoke_on_the_water.players.ramming import Ramming, can_collide
from orlop_rulesets.smoke_on_the_water.players.threats import threat_of


class _Temper(NamedTuple):
    caution: float
    aims: Aims


_PATIENT = _Temper(1.5, Aims(astern=0.8, closing=0.06))
"""Against an enemy whose moves can be foreseen, she can wait for shots that cost her nothing."""
_BOLD = _Temper(0.8, Aims(astern=1.6, closing=0.15))
_NEXT_AIMS = Aims(astern=2)
_STOPPED = 3
"""The cost of being brought to a stand by her own blow."""
_CHOICES = 3
"""How many of her best moves next turn she counts on, since the enemy may spoil some."""
_WORST_PROSPECT = -5


class Engagement:
    """A ship and one enemy."""

    def __init__(
        self, battle: Battle, ship: Ship, repertoire: Repertoire, enemy: Ship, notes: Notes
    ) -> None:
        self._battle = battle
        theirs = repertoire_of(battle, enemy) if handling.can_move(battle, enemy) else LYING_STILL
        self._we = Party(ship, Position.of(ship), repertoire, threat_of(battle, ship, enemy, notes))
        self._they = Party(enemy, Position.of(enemy), theirs, threat_of(battle, enemy, ship, notes))
        self._ramming = Ramming(battle, ship, enemy) if can_collide(battle, ship, enemy) else None
        self.guesses, self.shrewd = forecast(battle, self._we, self._they)
        self.likeliest = max(self.guesses, key=self.guesses.__getitem__)
        caution, self.aims = _BOLD if self.shrewd else _PATIENT
        self._fire = Exchange(self._we.guns, self._they.guns, caution if ship.guns_left else 0)

    def worth(self, moves: list[Move], guess: Move, aims: Aims) -> list[float]:
        """That of each of some moves, if the enemy makes this one."""
        enemy = self._they.position.then(guess).seen_from(self._we.position)
        worths = self._fire.after(moves, enemy, guess, aims)
        if not (self._ramming and (met := self._ramming.meetings(moves, guess))):
            return worths
        ours, theirs, caution = self._fire
        for index, move in enumerate(moves):
            if move in met:
                blow, range, aim, shown = met[move]
                dealt = blow.dealt + blow.fires * ours.at(range, aim, shown)
                taken = blow.taken + blow.enemy_fires * theirs.at(range, shown, aim)
                worths[index] = dealt - caution * taken - _STOPPED * blow.strikes
        return worths

    def prospect(self, move: Move) -> float:
        """What her best few moves would be worth in the turn after this, if the enemy comes on."""
        battle, we, they = self._battle, self._we, self._they
        moves = we.repertoire.following[move.level]
        here, there = we.position.then(move), they.position.then(self.likeliest)
        ((reply, _),) = they.steer_by_eye(battle, there, here)
        worths = self._fire.after(moves, there.then(reply).seen_from(here), reply, _NEXT_AIMS)
        best = best_few(battle, here, moves, worths, _CHOICES)
        return sum([max(worth, _WORST_PROSPECT) for _, worth in best]) / len(best)
