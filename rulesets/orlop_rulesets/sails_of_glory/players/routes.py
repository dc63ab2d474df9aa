"""Where cards would take a ship, for players that try many before they choose one."""

from collections.abc import Iterable, Sequence

from orlop.geometry.open_table.courses import travel
from orlop.geometry.open_table.plane import Point, Pose, bearing
from orlop_rulesets.sails_of_glory import courses, wind
from orlop_rulesets.sails_of_glory.catalogues import SHOTS, figure
from orlop_rulesets.sails_of_glory.courses import Course, Position
from orlop_rulesets.sails_of_glory.model import ABACK, Attitude, Battle, CardId, Ship
from orlop_rulesets.sails_of_glory.orders import why_not_play_card
from orlop_rulesets.sails_of_glory.reloading import common_shot
from orlop_rulesets.sails_of_glory.terrain import distance_to_edge

EDGE_MARGIN = 10
"""Any nearer the edge, in centimetres, she may have no room to turn."""


def swing(heading: int, wanted: int, closest: int) -> int:
    """The turn from one heading to another, wearing if the wind is in the way.

    All three are degrees clockwise from the wind. To make dead to windward, she need only haul as
    close as she can on her present tack.
    """
    if not closest < wanted < 360 - closest:
        wanted = closest if heading < 180 else 360 - closest
    return abs(wanted - heading)


class Routes:
    """Where cards take one ship. It remembers the rules' answers, so it lasts one decision."""

    def __init__(self, battle: Battle, ship: Ship) -> None:
        self.battle, self.ship = battle, ship
        self._pack, self._way = courses.pack_of(battle, ship), courses.way_of(battle, ship)
        self.straight = self._pack.plainest(False, "straight").id
        self.reach = SHOTS.of(battle)[common_shot(battle)].reach
        self._closest = figure(battle, "beating-from")
        self._attitudes: dict[int, Attitude] = {}
        self._next_cards: dict[CardId | None, Sequence[CardId]] = {}

    def course(self, position: Position, card: CardId) -> Course:
        return self._pack.course(card, self._attitude(position), position.turns_aback, self._way)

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
        return max(EDGE_MARGIN - distance_to_edge(self.battle, pose.at), 0)

    def swing_towards(self, pose: Pose, target: Point) -> int:
        wind = self.battle.wind
        wanted = (bearing(pose.at, target) - wind) % 360
        return swing((pose.heading - wind) % 360, wanted, self._closest)

    def legal(self, cards: Iterable[CardId], previous: CardId | None) -> list[CardId]:
        return [
            card for card in cards if not why_not_play_card(self.battle, self.ship, card, previous)
        ]

    def next_cards(self, card: CardId | None) -> Sequence[CardId]:
        """The cards, other than red ones, that she could play after this: port to starboard."""
        if card not in self._next_cards:
            deck: Sequence[CardId] = self._pack.white
            if why_not_play_card.is_hooked(self.battle):
                deck = self.legal(deck, card)
            self._next_cards[card] = deck or [self.straight]
        return self._next_cards[card]

    def tightest(self, card: CardId | None) -> list[CardId]:
        """The tightest turn each way that can follow a card."""
        battle, ship = self.battle, self.ship
        return [
            next(
                (id for id in turns if not why_not_play_card(battle, ship, id, card)), self.straight
            )
            for turns in self._pack.by_tightness
        ]

    def _attitude(self, position: Position) -> Attitude:
        heading = position.pose.heading
        if heading not in self._attitudes:
            self._attitudes[heading] = wind.attitude_on(self.battle, self.ship, heading)
        return self._attitudes[heading]
