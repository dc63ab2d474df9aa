"""What a ship stands to gain or lose from one enemy, wherever the two of them end up."""

from collections.abc import Callable
from itertools import compress

from orlop.geometry.squares import distance
from orlop_rulesets.ship_of_the_line.boarding import why_not_grapple
from orlop_rulesets.ship_of_the_line.expectations import expected_menace
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.players import prizes
from orlop_rulesets.ship_of_the_line.players.boarding import prospects_against
from orlop_rulesets.ship_of_the_line.players.estimates import loss
from orlop_rulesets.ship_of_the_line.players.firepower import UNARMED, WHOLE_SHIP, Matchup
from orlop_rulesets.ship_of_the_line.players.lines_of_fire import ALONGSIDE, Fan, lines_between
from orlop_rulesets.ship_of_the_line.players.passages import SAILING_RANGE
from orlop_rulesets.ship_of_the_line.players.positions import Places, Position, position_of
from orlop_rulesets.ship_of_the_line.players.rigs import Rig

WARINESS = 1.8
"""How much a point lost weighs against a point gained, as the battle begins."""
PATIENCE = 90
"""The rounds after which she is half as wary of being hit."""
STALLED = 16
"""After this round, a ship that is idle near the enemy soon loses her wariness."""
SPARRING = 7
"""The same, while neither ship has been hurt."""
PRIZE_DELAYED = 0.5
"""What is left of a prize's worth for each round that it takes to reach her."""


Whereabouts = Callable[[Ship, Rig], list[Position]]
"""Where another ship, with this rig, may be when the guns fire. Each place is as likely."""


class Encounter:
    def __init__(
        self, battle: Battle, ship: Ship, enemy: Ship, matchup: Matchup, whereabouts: Whereabouts
    ) -> None:
        self._battle, self._ship, self.enemy = battle, ship, enemy
        self._matchup = matchup
        self._places = whereabouts(enemy, matchup.theirs.rig)
        self._wariness = WARINESS * PATIENCE / (PATIENCE + battle.round)
        self._seeing, self._seen = position_of(ship).seeing, position_of(enemy).seen
        self.ours, self.theirs = matchup.firepowers(battle, ship, enemy)
        self.chase = None
        if len(self._places) <= prizes.MOST_MANEUVERS and prizes.can_hardly_move(battle, enemy):
            self.chase = prizes.chase_of(battle, ship, enemy)
            self.ours = UNARMED if self.chase else self.ours
        there, back = lines_between(self._seen - self._seeing)
        self.is_quiet = not (self.ours[there] or self.theirs[back])
        """Whether neither can fire as they lie now, and so neither did last round."""
        long_enough = STALLED if ship.damage or enemy.damage else SPARRING
        if self.is_quiet and battle.round > long_enough:
            self._wariness *= (long_enough / battle.round) ** 4

    def is_close(self) -> bool:
        """Whether they are near enough to fight, and either has the means."""
        armed = self.ours is not UNARMED or self.theirs is not UNARMED
        return armed and distance(self._ship.at, self.enemy.at) <= SAILING_RANGE

    def has_work(self, place: Position) -> bool:
        """Whether she would be firing or taking a prize there, if the enemy lay still."""
        there, _ = lines_between(self._seen - place.seeing)
        return bool(self.ours[there] or self.chase)

    def expect_her_best_move(self, fan: Fan, places: Places) -> None:
        """Take it as even odds that the enemy reasons as this ship does, and no further."""
        ours, theirs = self._matchup.ours.stake, self._matchup.theirs.stake * self._wariness
        open_to_us = [choice in places for choice in fan.columns]

        def merit(hers: Position) -> float:
            row = fan.rows[hers.seen - self._seeing]
            dealt = sum(compress(row.translate(self.ours), open_to_us))
            taken = sum(compress(row[fan.width :].translate(self.theirs), open_to_us))
            return taken * ours - dealt * theirs

        self._places = self._places + [max(self._places, key=merit)] * len(self._places)

    def added_to(self, worths: dict[int, float], fan: Fan, weight: float) -> dict[int, float]:
        """Each choice's worth, with the points that she can expect to gain and to lose by it."""
        seeing, rows, columns = self._seeing, fan.rows, fan.columns
        lines = b"".join([rows[other.seen - seeing] for other in self._places])
        dealt, taken = lines.translate(self.ours), lines[fan.width :].translate(self.theirs)
        each_place = weight / len(self._places)
        gain = self._matchup.theirs.stake / WHOLE_SHIP * each_place
        cost = self._matchup.ours.stake / WHOLE_SHIP * each_place * self._wariness
        worths = {
            choice: worth + gain * sum(dealt[columns[choice]]) - cost * sum(taken[columns[choice]])
            for choice, worth in worths.items()
        }
        if ALONGSIDE in lines and (alongside := self._alongside() * each_place):
            for choice in worths:
                worths[choice] += alongside * lines[columns[choice]].count(ALONGSIDE)
        return worths

    def add_the_chase(self, worths: dict[int, float], places: Places, weight: float) -> None:
        """Add a share of the prize to each place from which she could soon take it."""
        prize = self._alongside() * weight
        for choice, place in places.items():
            if self.chase and (rounds := self.chase.rounds_from(place)) is not None:
                worths[choice] += prize * PRIZE_DELAYED ** (rounds + 1)

    def _alongside(self) -> float:
        """A boarding action is fought if either ship wants it, and is allowed to grapple."""
        battle, ship, enemy = self._battle, self._ship, self.enemy
        worth = prospects_against(battle, ship, enemy)
        if worth > 0:
            return 0 if why_not_grapple(battle, ship, enemy) else worth
        held = not (enemy.grapples or why_not_grapple(battle, enemy, ship))
        return worth * self._wariness if held else 0


def menace(battle: Battle, source: Ship, source_at: Position, ship: Ship, place: Position) -> float:
    """The points that a ship can expect to lose to one that does harm without firing."""
    damage = expected_menace(battle, source, distance(source_at.at, place.at))
    return damage and loss(battle, ship, damage)
