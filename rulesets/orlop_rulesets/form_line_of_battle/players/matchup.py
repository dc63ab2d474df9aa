"""How a ship would fare against one enemy: under way, or locked together."""

import math
from collections.abc import Sequence

from orlop.geometry.open_table import shapes
from orlop.geometry.open_table.plane import Pose
from orlop_rulesets.form_line_of_battle import boarding
from orlop_rulesets.form_line_of_battle.firing import why_not_fire_out_of_turn
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.players.estimates import Guns
from orlop_rulesets.form_line_of_battle.players.outlook import Combatant, outlook

_CAUTION = 0.9
"""What a point of harm to her counts for at first, beside one to the enemy."""
_PATIENCE = 150
"""The rounds over which her caution runs out, so that no battle is put off for ever."""
_CARDS_LOCKED = 3
"""About how many cards each side has, before one of two locked ships cuts free."""
_WORTH_OF_FREEDOM = 1.5
"""The points of rating that a lock must promise, to be better than sailing on."""
_GRAPNELS_HOLD = 0.5
_DREAD_OF_CAPTURE = 2
"""Being carried by boarders throws away a game that her guns might have won."""


class Matchup:
    """Every figure is in points of rating: the enemy's loss, less her own."""

    def __init__(self, battle: Battle, ship: Ship, enemy: Ship) -> None:
        self._battle, self._ship, self._enemy = battle, ship, enemy
        self.ours, self.theirs = Guns(battle, ship, enemy), Guns(battle, enemy, ship)
        self._caution = _CAUTION * max(0, 1 - battle.round / _PATIENCE)

    def broadsides(self, ends: Sequence[Pose]) -> list[float]:
        """Her fire on this card, from each place where she could end her move."""
        target = self._enemy.pose
        return [self.ours.harm(end, target) for end in ends]

    def sequels(self, ends: Sequence[Pose], interest: float = 1) -> list[float]:
        """All that follows that fire. `interest` is how much she cares to harm this enemy."""
        battle, ship, enemy = self._battle, self._ship, self._enemy
        we = Combatant(battle, ship, self.ours, interest)
        they = Combatant(battle, enemy, self.theirs, self._caution)
        merits = outlook(battle, we, they, ends)
        reach = boarding.grapple_range(battle, ship)
        within = reach + (ship.length + enemy.length) / 2 + 0.5
        for index, end in enumerate(ends):
            if math.dist(end.at, enemy.at) < within and ship.crew_parties and ship.in_command:
                gain = self.gain_by_a_lock(end) - merits[index]
                if gain > 0 and shapes.gap(ship.base.at(end), enemy.outline) <= reach:
                    merits[index] += _GRAPNELS_HOLD * gain
        if why_not_fire_out_of_turn(battle, enemy) is None:
            replies = (self.theirs.harm(enemy.pose, end) for end in ends)
            return [
                merit - self._caution * reply for merit, reply in zip(merits, replies, strict=True)
            ]
        return merits

    def gain_by_a_lock(self, pose: Pose) -> float:
        """Locked ships cannot turn, so one that has the better broadside keeps it."""
        battle, ship, enemy = self._battle, self._ship, self._enemy
        guns = self.ours.harm(pose, enemy.pose) - self.theirs.harm(enemy.pose, pose)
        boarders = enemy.hull * _chance_to_carry(battle, ship, enemy)
        boarders -= _DREAD_OF_CAPTURE * ship.hull * _chance_to_carry(battle, enemy, ship)
        return _CARDS_LOCKED * (guns + boarders) - _WORTH_OF_FREEDOM


def _chance_to_carry(battle: Battle, ship: Ship, target: Ship) -> float:
    """On each card of a lock. A lead tends to grow, so it is counted as one more than it is."""
    lead = boarding.boarding_lead(battle, ship, target)
    if lead < 0 or not ship.crew_parties:
        return 0
    margin = boarding.carrying_margin(battle, ship, target) if target.crew_parties > 1 else 1
    return sum(min(max(die + lead + 1 - margin, 0), 6) for die in range(1, 7)) / 36
