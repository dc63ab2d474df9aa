"""What a ship stands to gain or lose from one other, wherever the two of them end up."""

from functools import cached_property

from orlop.geometry.squares import distance
from orlop_rulesets.ship_of_the_line.boarding import why_not_grapple
from orlop_rulesets.ship_of_the_line.forecasts import expected_menace
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.players.boarding import prospects_against
from orlop_rulesets.ship_of_the_line.players.estimates import Gunnery, lines_of_fire, loss
from orlop_rulesets.ship_of_the_line.players.positions import Position


class Encounter:
    """`places` are where the enemy may end her move, all taken to be as likely."""

    def __init__(self, battle: Battle, ship: Ship, enemy: Ship, places: list[Position]) -> None:
        self._battle, self._ship, self._enemy, self._places = battle, ship, enemy, places
        self._ours, self._theirs = Gunnery(battle, ship, enemy), Gunnery(battle, enemy, ship)

    def exchange(self, place: Position) -> tuple[float, float]:
        """The points that she can expect to gain there, and to lose."""
        (column, row), facing, _ = place
        ours, theirs = self._ours, self._theirs
        gained = lost = 0.0
        for (across, down), heading, _ in self._places:
            if across == column and down == row:
                gained, lost = gained + max(0, self._alongside), lost + max(0, -self._alongside)
            else:
                there, back = lines_of_fire(across - column, down - row, facing, heading)
                gained += ours[there]
                lost += theirs[back]
        return gained / len(self._places), lost / len(self._places)

    @cached_property
    def _alongside(self) -> float:
        """A boarding action is fought if either ship wants it, and is allowed to grapple."""
        battle, ship, enemy = self._battle, self._ship, self._enemy
        worth = prospects_against(battle, ship, enemy)
        if worth > 0:
            return 0 if why_not_grapple(battle, ship, enemy) else worth
        return 0 if enemy.grapples or why_not_grapple(battle, enemy, ship) else worth


def menace(battle: Battle, source: Ship, source_at: Position, ship: Ship, place: Position) -> float:
    """The points that a ship can expect to lose to one that does harm without firing."""
    damage = expected_menace(battle, source, distance(source_at.at, place.at))
    return damage and loss(battle, ship, damage)
