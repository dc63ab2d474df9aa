"""Where the `captain` expects an enemy to go. Her cards are hidden, so he makes a few guesses."""

from collections.abc import Sequence

from orlop.open_table.plane import Point, Pose
from orlop_rulesets.sails_of_glory import courses
from orlop_rulesets.sails_of_glory.catalogues import CARDS, SHOTS
from orlop_rulesets.sails_of_glory.courses import Fix
from orlop_rulesets.sails_of_glory.model import ABACK, Battle, CardId, Ship
from orlop_rulesets.sails_of_glory.novice import demerits
from orlop_rulesets.sails_of_glory.planning import why_not_play
from orlop_rulesets.sails_of_glory.reloading import common_shot

Track = Sequence[Pose]
"""Where a ship is at each coming combat phase."""

_LIKELY_CARDS = 3


def tracks_of(battle: Battle, enemy: Ship, quarry: Sequence[Point]) -> list[Track]:
    """She may hold her course, or try to lay her broadside on a ship that passes these points."""
    if not enemy.under_way:
        return [[enemy.pose] * len(quarry)]
    start, straight = Fix.of(enemy), courses.plainest(battle, enemy, red=False).id
    moves = _likeliest(battle, enemy, start, enemy.last_card, quarry[0])[:_LIKELY_CARDS]
    tracks: list[Track] = []
    for card, fix in [*moves, (straight, courses.reckon(battle, enemy, start, [straight]))]:
        poses = [fix.pose]
        for point in quarry[1:]:
            card, fix = _likeliest(battle, enemy, fix, card, point)[0]
            poses.append(fix.pose)
        tracks.append(poses)
    return tracks


def _likeliest(
    battle: Battle, ship: Ship, fix: Fix, previous: CardId | None, quarry: Point
) -> list[tuple[CardId, Fix]]:
    reach, table = SHOTS.of(battle)[common_shot(battle)].reach, CARDS.of(battle)
    deck = courses.cards(battle, ship)
    legal = [
        card
        for card in deck
        if not table[card].red and not why_not_play(battle, ship, card, previous)
    ] or [courses.plainest(battle, ship, red=False).id]

    def faults(move: tuple[CardId, Fix]) -> tuple[bool, bool, float]:
        pose = move[1].pose
        aback = courses.attitude_on(battle, ship, pose.heading) == ABACK
        return not battle.holds(pose.at), aback, demerits(pose, quarry, reach)

    return sorted(((card, courses.reckon(battle, ship, fix, [card])) for card in legal), key=faults)
