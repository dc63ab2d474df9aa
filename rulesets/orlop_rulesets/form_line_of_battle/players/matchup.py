"""How a ship would fare against one enemy: under way, or locked together."""

import math
from collections.abc import Sequence
from functools import cached_property

from orlop.geometry.open_table.plane import Pose
from orlop_rulesets.form_line_of_battle import boarding
from orlop_rulesets.form_line_of_battle.cards import full_deck
from orlop_rulesets.form_line_of_battle.catalogues import type_of
from orlop_rulesets.form_line_of_battle.clearance import would_be_within
from orlop_rulesets.form_line_of_battle.damage import firepower
from orlop_rulesets.form_line_of_battle.firing import why_not_fire_out_of_turn
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.players import charts
from orlop_rulesets.form_line_of_battle.players.estimates import Guns
from orlop_rulesets.form_line_of_battle.players.handling import HELD, handling_of
from orlop_rulesets.form_line_of_battle.strength import whole_ratings

_CAUTION = 0.9
"""What a point of harm to her counts for at first, beside one to the enemy."""
_PATIENCE = 150
"""The rounds over which her caution runs out, so that no battle is put off for ever."""
_WORST_ODDS = 1.3
"""An enemy's guns count for at most so many times her own, or a weak ship would only run."""
_CARDS_LOCKED = 3
"""About how many cards each side has, before one of two locked ships cuts free."""
_WORTH_OF_FREEDOM = 1.5
"""The points of rating that a lock must promise, to be better than sailing on."""
_GRAPNELS_HOLD = 0.5
_DREAD_OF_CAPTURE = 2.5
"""Being carried by boarders throws away a game that her guns might have won."""
_FAIR_SHOTS = (0, 2)
"""The modifiers at which a chart's worths are set against what a ship's guns really do."""
_FAIR_SHOTS_IN_A_CHART = sum(map(charts.worth_of, _FAIR_SHOTS))


class Matchup:
    """Every figure is in points of rating: the enemy's loss, less her own."""

    def __init__(self, battle: Battle, ship: Ship, enemy: Ship) -> None:
        self._battle, self._ship, self._enemy = battle, ship, enemy
        self.ours, self._theirs = Guns(battle, ship, enemy), Guns(battle, enemy, ship)
        self._caution = _CAUTION * max(0, 1 - battle.round / _PATIENCE)

    def broadsides(self, ends: Sequence[Pose]) -> list[float]:
        """Her fire on this card, from each place where she could end her move."""
        target = self._enemy.pose
        return [self.ours.harm(end, target) for end in ends]

    def sequels(self, ends: Sequence[Pose], interest: float = 1) -> list[float]:
        """All that follows that fire. `interest` is how much she cares to harm this enemy."""
        battle, ship, enemy = self._battle, self._ship, self._enemy
        merits = self._prospects(ends, interest)
        if ship.crew_parties and ship.in_command:
            reach = boarding.grapple_range(battle, ship)
            furthest = reach + (ship.length + enemy.length + 1) / 2
            for index, end in enumerate(ends):
                if math.dist(end.at, enemy.at) < furthest and would_be_within(
                    ship, end, enemy, reach
                ):
                    merits[index] += _GRAPNELS_HOLD * max(
                        0, self.gain_by_a_lock(end) - merits[index]
                    )
        if why_not_fire_out_of_turn(battle, enemy) is None:
            for index, end in enumerate(ends):
                merits[index] -= self._caution * self._theirs.harm(enemy.pose, end)
        return merits

    def gain_by_a_lock(self, pose: Pose) -> float:
        """Locked ships cannot turn, so one that has the better broadside keeps it."""
        theirs = self._enemy.pose
        guns = self.ours.harm(pose, theirs) - self._theirs.harm(theirs, pose)
        return _CARDS_LOCKED * (guns + self._gain_by_boarding) - _WORTH_OF_FREEDOM

    @cached_property
    def _gain_by_boarding(self) -> float:
        battle, ship, enemy = self._battle, self._ship, self._enemy
        hope = enemy.hull * _chance_to_carry(battle, ship, enemy)
        return hope - _DREAD_OF_CAPTURE * ship.hull * _chance_to_carry(battle, enemy, ship)

    def _prospects(self, ends: Sequence[Pose], interest: float) -> list[float]:
        """Her chart if the next card is hers, and the enemy's if it is not."""
        battle, ship, enemy = self._battle, self._ship, self._enemy
        hers, enemys = handling_of(battle, ship), handling_of(battle, enemy)
        ours = charts.prospects(self.ours.field, hers, enemys is not HELD)
        theirs = charts.prospects(self._theirs.field, enemys, hers is not HELD)
        chance = _chance_of_next_card(battle, ship.side)
        our_weight = _points_to_a_worth(self.ours)
        their_weight = min(_points_to_a_worth(self._theirs), _WORST_ODDS * our_weight)
        gain, loss = chance * interest * our_weight, (1 - chance) * self._caution * their_weight
        promises = charts.read(ours, theirs, ends, enemy.pose, battle.wind)
        return [gain * own - loss * others for own, others in promises]


def advantage(battle: Battle, ship: Ship, enemy: Ship) -> float:
    """What her position promises, in points of standing."""
    if not (firepower(battle, ship) and firepower(battle, enemy)):
        return 0
    [rating] = Matchup(battle, ship, enemy).sequels([ship.pose])
    # A point of rating comes off both hull and firepower.
    return 2 * rating * type_of(battle, enemy).points / whole_ratings(battle, enemy)


def _points_to_a_worth(guns: Guns) -> float:
    return sum(map(guns.harm_with, _FAIR_SHOTS)) / _FAIR_SHOTS_IN_A_CHART


def _chance_of_next_card(battle: Battle, side: str) -> float:
    cards = [card for card in battle.deck if card] or [card for card in full_deck(battle) if card]
    return cards.count(side) / max(1, len(cards))


def _chance_to_carry(battle: Battle, ship: Ship, target: Ship) -> float:
    """On each card of a lock. A lead tends to grow, so it is counted as one more than it is."""
    lead = boarding.boarding_lead(battle, ship, target)
    if lead < 0 or not ship.crew_parties:
        return 0
    margin = boarding.carrying_margin(battle, ship, target) if target.crew_parties > 1 else 1
    return sum(min(max(die + lead + 1 - margin, 0), 6) for die in range(1, 7)) / 36
