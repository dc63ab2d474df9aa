"""Where cards would take a ship, for players that try many before they choose one."""

from collections.abc import Iterable

from orlop.geometry.open_table.courses import travel
from orlop.geometry.open_table.plane import Point, Pose, bearing
from orlop_rulesets.sails_of_glory import courses, wind
from orlop_rulesets.sails_of_glory.catalogues import CARDS, SHOTS, figure
from orlop_rulesets.sails_of_glory.courses import Course, Position
from orlop_rulesets.sails_of_glory.model import ABACK, Attitude, Battle, CardId, Ship
from orlop_rulesets.sails_of_glory.orders import why_not_play_card
from orlop_rulesets.sails_of_glory.reloading import common_shot
from orlop_rulesets.sails_of_glory.terrain import distance_to_edge

_SPREAD = 5
_EDGE_MARGIN = 10
"""Any nearer the edge, in centimetres, she may have no room to turn."""


class Routes:
    """Where cards take one ship. It remembers the rules' answers, so it lasts one decision."""

    def __init__(self, battle: Battle, ship: Ship) -> None:
        self.battle, self.ship = battle, ship
        self.straight = courses.plainest(battle, ship, red=False).id
        self.reach = SHOTS.of(battle)[common_shot(battle)].reach
        self._closest = figure(battle, "beating-from")
        self._attitudes: dict[int, Attitude] = {}
        self._courses: dict[tuple[Attitude, int, CardId], Course] = {}
        self._next_cards: dict[CardId | None, list[CardId]] = {}

    def course(self, position: Position, card: CardId) -> Course:
        key = self._attitude(position), position.turns_aback, card
        if key not in self._courses:
            self._courses[key] = courses.course(self.battle, self.ship, position, card)
        return self._courses[key]

    def after(self, position: Position, card: CardId) -> Position:
        if not self.ship.under_way:
            return position
        move = self.course(position, card)
        return Position(travel(position.pose, move.legs), move.turns_aback)

    def along(self, cards: Iterable[CardId]) -> list[Position]:
        """How she lies now, and after each of these cards."""
        positions = [Position.of(self.ship)]
        for card in cards:
            positions.append(self.after(positions[-1], card))
        return positions

    def is_aback(self, position: Position) -> bool:
        return self._attitude(position) == ABACK

    def cramped(self, pose: Pose) -> float:
        """The centimetres by which she would be too near the edge."""
        return max(_EDGE_MARGIN - distance_to_edge(self.battle, pose.at), 0)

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
        return [
            card for card in cards if not why_not_play_card(self.battle, self.ship, card, previous)
        ]

    def next_cards(self, card: CardId | None) -> list[CardId]:
        """The cards, other than red ones, that she could play after this: port to starboard."""
        if card not in self._next_cards:
            table = CARDS.of(self.battle)
            deck = [id for id in courses.cards(self.battle, self.ship) if not table[id].red]
            deck.sort(key=lambda id: (table[id].turn, table[id].turn * -table[id].length))
            self._next_cards[card] = self.legal(deck, card) or [self.straight]
        return self._next_cards[card]

    def spread(self, card: CardId | None) -> list[CardId]:
        """A few of the next cards, the same on either hand, to stand for them all."""
        cards = self.next_cards(card)
        steps = [(len(cards) - 1) * step // (_SPREAD - 1) for step in range(_SPREAD // 2)]
        middle = self.straight if self.straight in cards else cards[len(cards) // 2]
        return list(
            dict.fromkeys([*(cards[i] for i in steps), middle, *(cards[~i] for i in steps)])
        )

    def tightest(self, card: CardId | None) -> list[CardId]:
        """The tightest turn each way that can follow a card."""
        rows = [CARDS.of(self.battle)[id] for id in self.next_cards(card)]
        return [min(rows, key=lambda row: (way * row.turn, row.length)).id for way in (1, -1)]

    def _attitude(self, position: Position) -> Attitude:
        heading = position.pose.heading
        if heading not in self._attitudes:
            self._attitudes[heading] = wind.attitude_on(self.battle, self.ship, heading)
        return self._attitudes[heading]
