"""The seamanship that both computer players have: dead reckoning, and keeping off the ground."""

from collections.abc import Iterable
from functools import cached_property

from orlop.decisions import Decision
from orlop.open_table import shapes
from orlop.open_table.courses import track, travel
from orlop.open_table.plane import Pose, distance
from orlop.players import Seat
from orlop_rulesets.sails_of_glory import courses
from orlop_rulesets.sails_of_glory.catalogues import CARDS
from orlop_rulesets.sails_of_glory.courses import Fix
from orlop_rulesets.sails_of_glory.model import ABACK, Battle, CardId, Ship
from orlop_rulesets.sails_of_glory.planning import plan_in, previous_card, why_not_play
from orlop_rulesets.sails_of_glory.waters import is_perilous

_SOUNDINGS = 3
"""The places at which a later move is tried for danger. The first is tried all along."""
_MOVES_OF_SEA_ROOM = 3


class Pilot:
    """Thinks ahead for one ship, from what her side knows."""

    def __init__(self, seat: Seat[Battle], decision: Decision) -> None:
        self.seat, self.battle = seat, seat.board
        self.ship = self.battle.units[str(decision.unit)]
        self.plan = plan_in(seat.secrets, self.ship)
        self.start = courses.reckon(self.battle, self.ship, Fix.of(self.ship), self.plan)
        """Where she will be when the card that is now being chosen is played."""
        self.straight = courses.plainest(self.battle, self.ship, red=False).id
        self._decision = decision
        self._sequels: dict[CardId | None, list[CardId]] = {}

    @cached_property
    def cards(self) -> list[CardId]:
        """Those on offer, less any that would prove illegal."""
        offered = list(self._decision.options)
        return self._legal(offered, previous_card(self.ship, self.plan)) or offered

    def after(self, fix: Fix, card: CardId) -> Fix:
        return courses.reckon(self.battle, self.ship, fix, [card])

    def is_aback(self, fix: Fix) -> bool:
        return courses.attitude_on(self.battle, self.ship, fix.pose.heading) == ABACK

    def sequels(self, card: CardId | None) -> list[CardId]:
        """The cards, other than red ones, that she could play after this."""
        if card not in self._sequels:
            table = CARDS.of(self.battle)
            deck = [id for id in courses.cards(self.battle, self.ship) if not table[id].red]
            self._sequels[card] = self._legal(deck, card) or [self.straight]
        return self._sequels[card]

    def expected(self, other: Ship, further: int = 1) -> Pose:
        """Where another ship will be, if she holds her course beyond any cards that are known."""
        if not other.under_way:
            return other.pose
        moves = len(self.plan) + further
        straight = [courses.plainest(self.battle, other, red=False).id] * moves
        cards = [*plan_in(self.seat.secrets, other), *straight][:moves]
        return courses.reckon(self.battle, other, Fix.of(other), cards).pose

    @cached_property
    def friends(self) -> list[tuple[Ship, Pose]]:
        ships = self.battle.ships_in_action(self.ship.side)
        return [(other, self.expected(other)) for other in ships if other is not self.ship]

    def fouls(self, pose: Pose, others: Iterable[tuple[Ship, Pose]]) -> bool:
        ship = self.ship
        return any(
            distance(pose.at, there.at) < ship.length + other.length
            and shapes.overlap(ship.base.at(pose), other.base.at(there))
            for other, there in others
        )

    def safest(self, ranked: list[CardId]) -> CardId:
        """The first of these cards that leaves her the most sea room."""
        for moves in range(_MOVES_OF_SEA_ROOM, -1, -1):
            for card in ranked:
                if self._is_safe(self.start, card, moves):
                    return card
        return ranked[0]

    def _is_safe(self, fix: Fix, card: CardId, moves: int) -> bool:
        """Whether she survives a card, and then has some way to survive so many more."""
        move = courses.course(self.battle, self.ship, fix, card)
        (across, down), (width, depth) = fix.pose.at, self.battle.size
        offing = min(across, down, width - across, depth - down)
        if self.battle.zones or offing <= sum(abs(leg.length) for leg in move.legs):
            poses = track(fix.pose, move.legs, None if fix is self.start else _SOUNDINGS)[1:]
        else:
            poses = [travel(fix.pose, move.legs)]
        if any(is_perilous(self.battle, self.ship, pose) for pose in poses):
            return False
        then = Fix(poses[-1], move.turns_aback)
        return not moves or any(self._is_safe(then, way, moves - 1) for way in self._escapes(card))

    def _escapes(self, card: CardId) -> list[CardId]:
        """The tightest turn each way that can follow a card."""
        rows = [CARDS.of(self.battle)[id] for id in self.sequels(card)]
        return [min(rows, key=lambda row: (way * row.turn, row.length)).id for way in (1, -1)]

    def _legal(self, cards: list[CardId], previous: CardId | None) -> list[CardId]:
        return [card for card in cards if not why_not_play(self.battle, self.ship, card, previous)]
