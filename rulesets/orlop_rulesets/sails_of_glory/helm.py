"""Dead reckoning for the computer players, who try many cards for each one that they play."""

from collections.abc import Iterable

from orlop.geometry.open_table.courses import travel
from orlop.geometry.open_table.plane import Point, Pose, bearing
from orlop_rulesets.sails_of_glory import courses
from orlop_rulesets.sails_of_glory.catalogues import CARDS, SHOTS, figure
from orlop_rulesets.sails_of_glory.courses import Course, Fix
from orlop_rulesets.sails_of_glory.model import ABACK, Attitude, Battle, CardId, Ship
from orlop_rulesets.sails_of_glory.planning import why_not_play
from orlop_rulesets.sails_of_glory.reloading import common_shot
from orlop_rulesets.sails_of_glory.waters import offing

_SPREAD = 5
_SEA_ROOM = 10
"""Any nearer the edge, in centimetres, she may have no room to turn."""


class Helm:
    """How one ship handles. It asks the rules each thing once, so it serves for one decision."""

    def __init__(self, battle: Battle, ship: Ship) -> None:
        self.battle, self.ship = battle, ship
        self.straight = courses.plainest(battle, ship, red=False).id
        self.reach = SHOTS.of(battle)[common_shot(battle)].reach
        self._closest = figure(battle, "beating-from")
        self._attitudes: dict[int, Attitude] = {}
        self._courses: dict[tuple[Attitude, int, CardId], Course] = {}
        self._sequels: dict[CardId | None, list[CardId]] = {}

    def course(self, fix: Fix, card: CardId) -> Course:
        key = self._attitude(fix), fix.turns_aback, card
        if key not in self._courses:
            self._courses[key] = courses.course(self.battle, self.ship, fix, card)
        return self._courses[key]

    def after(self, fix: Fix, card: CardId) -> Fix:
        if not self.ship.under_way:
            return fix
        move = self.course(fix, card)
        return Fix(travel(fix.pose, move.legs), move.turns_aback)

    def along(self, cards: Iterable[CardId]) -> list[Fix]:
        """How she lies now, and after each of these cards."""
        fixes = [Fix.of(self.ship)]
        for card in cards:
            fixes.append(self.after(fixes[-1], card))
        return fixes

    def is_aback(self, fix: Fix) -> bool:
        return self._attitude(fix) == ABACK

    def cramped(self, pose: Pose) -> float:
        """The centimetres by which she would be too near the edge."""
        return max(_SEA_ROOM - offing(self.battle, pose.at), 0)

    def swing_towards(self, pose: Pose, target: Point) -> int:
        """The degrees that she must turn to make for a point, wearing if the wind is in the way.

        For one dead to windward, she need only haul as close as she can on her present tack.
        """
        heading, wanted = (
            (way - self.battle.wind) % 360 for way in (pose.heading, bearing(pose.at, target))
        )
        if not self._closest < wanted < 360 - self._closest:
            wanted = self._closest if heading < 180 else 360 - self._closest
        return abs(wanted - heading)

    def legal(self, cards: Iterable[CardId], previous: CardId | None) -> list[CardId]:
        return [card for card in cards if not why_not_play(self.battle, self.ship, card, previous)]

    def sequels(self, card: CardId | None) -> list[CardId]:
        """The cards, other than red ones, that she could play after this: port to starboard."""
        if card not in self._sequels:
            table = CARDS.of(self.battle)
            deck = [id for id in courses.cards(self.battle, self.ship) if not table[id].red]
            deck.sort(key=lambda id: (table[id].turn, table[id].turn * -table[id].length))
            self._sequels[card] = self.legal(deck, card) or [self.straight]
        return self._sequels[card]

    def spread(self, card: CardId | None) -> list[CardId]:
        """A few of the sequels, the same on either hand, to stand for them all."""
        cards = self.sequels(card)
        steps = [(len(cards) - 1) * step // (_SPREAD - 1) for step in range(_SPREAD // 2)]
        middle = self.straight if self.straight in cards else cards[len(cards) // 2]
        return list(
            dict.fromkeys([*(cards[i] for i in steps), middle, *(cards[~i] for i in steps)])
        )

    def tightest(self, card: CardId | None) -> list[CardId]:
        """The tightest turn each way that can follow a card."""
        rows = [CARDS.of(self.battle)[id] for id in self.sequels(card)]
        return [min(rows, key=lambda row: (way * row.turn, row.length)).id for way in (1, -1)]

    def _attitude(self, fix: Fix) -> Attitude:
        heading = fix.pose.heading
        if heading not in self._attitudes:
            self._attitudes[heading] = courses.attitude_on(self.battle, self.ship, heading)
        return self._attitudes[heading]
