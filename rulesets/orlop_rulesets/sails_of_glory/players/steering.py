"""How both computer players keep clear of other ships, the ground and the table's edge."""

from collections.abc import Iterable
from functools import cached_property, partial

from orlop import Decision, Seat
from orlop.geometry.open_table import neighbours, shapes
from orlop.geometry.open_table.courses import track, travel
from orlop.geometry.open_table.plane import Pose, distance
from orlop_rulesets.sails_of_glory.courses import Position, longest_run
from orlop_rulesets.sails_of_glory.model import Battle, CardId, Ship
from orlop_rulesets.sails_of_glory.orders import why_not_plan_card
from orlop_rulesets.sails_of_glory.plans import plan_in, previous_card
from orlop_rulesets.sails_of_glory.players.routes import Routes
from orlop_rulesets.sails_of_glory.terrain import distance_to_edge, is_unsafe

_POINTS_TESTED = 3
"""The places at which a later move is tried for danger. The first is tried all along."""
_SAFE_MOVES_WANTED = 3


class Navigator:
    """Thinks ahead for one ship, from what her side knows."""

    clearance = 0.0
    """The centimetres that a later move must keep from the edge, at the places that are tried."""

    def __init__(self, seat: Seat[Battle], decision: Decision) -> None:
        self.seat, self.battle = seat, seat.board
        self.ship = self.battle.units[str(decision.unit)]
        self.routes = Routes(self.battle, self.ship)
        self.plan = plan_in(seat.secrets, self.ship)
        self.previous = previous_card(self.ship, self.plan)
        self.start = self.routes.along(self.plan)[-1]
        """Where she will be when the next card to be chosen is played."""
        self._decision = decision

    @cached_property
    def cards(self) -> list[CardId]:
        """Those on offer, less any that would prove illegal."""
        offered = list(self._decision.options)
        if not why_not_plan_card.is_hooked(self.battle):  # Then only legal ones are offered.
            return offered
        return self.routes.legal(offered, self.previous) or offered

    @cached_property
    def enemies(self) -> list[Ship]:
        """Those in sight, the nearest first."""
        enemies = self.battle.enemies_in_sight(self.ship)
        return sorted(enemies, key=lambda enemy: distance(self.ship.at, enemy.at))

    def nearest_enemy(self) -> Ship | None:
        in_sight = partial(self.battle.is_enemy_in_sight, self.ship)
        return neighbours.nearest(self.battle.units.values(), self.ship.at, in_sight)

    @cached_property
    def friends(self) -> list[tuple[Ship, Pose]]:
        """Those that the next card could bring her near, and where each will be."""
        battle, ship = self.battle, self.ship
        reach = 2 * (len(self.plan) + 1) * longest_run(battle) + ship.length
        return [
            (other, self.expected(other))
            for other in neighbours.near(battle.units.values(), reach, ship.at)
            if other.side == ship.side and other.in_action and other is not ship
        ]

    def expected(self, other: Ship) -> Pose:
        """Where another ship will be, if she holds her course beyond any cards that are known."""
        routes, moves = Routes(self.battle, other), len(self.plan) + 1
        cards = [*plan_in(self.seat.secrets, other), *[routes.straight] * moves]
        return routes.along(cards[:moves])[-1].pose

    def fouls(self, pose: Pose, others: Iterable[tuple[Ship, Pose]]) -> bool:
        ship = self.ship
        return any(
            distance(pose.at, there.at) < ship.length + other.length
            and shapes.overlap(ship.base.at(pose), other.base.at(there))
            for other, there in others
        )

    def safest(self, ranked: list[CardId]) -> CardId:
        """The first of these cards that leaves her the most safe moves afterwards."""
        for moves in range(_SAFE_MOVES_WANTED, -1, -1):
            for card in ranked:
                if self._is_safe(self.start, card, moves):
                    return card
        return ranked[0]

    def _is_safe(self, position: Position, card: CardId, moves: int) -> bool:
        """Whether she survives a card, and then has some way to survive so many more."""
        move = self.routes.course(position, card)
        run = sum(abs(leg.length) for leg in move.legs)
        first, battle = position is self.start, self.battle
        clearance = 0 if first else self.clearance
        if battle.zones or distance_to_edge(battle, position.pose.at) <= run + clearance:
            poses = track(position.pose, move.legs, None if first else _POINTS_TESTED)[1:]
        else:
            poses = [travel(position.pose, move.legs)]
        for pose in poses:
            if is_unsafe(battle, self.ship, pose):
                return False
            if clearance and distance_to_edge(battle, pose.at) < clearance:
                return False
        then = Position(poses[-1], move.turns_aback)
        escapes = self.routes.tightest(card) if moves else ()
        return not moves or any(self._is_safe(then, way, moves - 1) for way in escapes)
