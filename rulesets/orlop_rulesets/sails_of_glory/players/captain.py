"""The `captain` player, who steers for the best exchange of broadsides over the next turns."""

from typing import Any

from orlop import Decision, Player, Seat
from orlop.geometry.open_table.plane import distance
from orlop_rulesets.sails_of_glory import gunnery
from orlop_rulesets.sails_of_glory.courses import Position
from orlop_rulesets.sails_of_glory.damage import damage_shares
from orlop_rulesets.sails_of_glory.gunnery import Attack
from orlop_rulesets.sails_of_glory.model import Battle, CardId
from orlop_rulesets.sails_of_glory.players.estimates import token_worth
from orlop_rulesets.sails_of_glory.players.targeting import Chances, Targeting

# A move's merit is measured in shares of a whole ship.
_ABACK = 0.03
_FOUL = 0.1
_PER_CENTIMETRE_OFF = 0.001
_PER_DEGREE_OFF = 0.0002
_PER_CENTIMETRE_CRAMPED = 0.005
_TIE_BREAK = 0.0005
_NEXT_TURN_WEIGHT = 0.3
"""What the hope of a shot next turn is worth, beside the same one now."""
_SHORTLIST = 8
"""The cards that are followed for a second move."""


def steer(seat: Seat[Battle], decision: Decision) -> CardId:
    targeting = Targeting(seat, decision, moves=2)
    routes, turn, threats = targeting.routes, len(targeting.plan), targeting.threats
    goal = threats[0].tracks[0][-1].at if threats else seat.board.middle
    distant = distance(targeting.start.pose.at, goal) > routes.reach + targeting.ship.length
    others = [(enemy, tracks[0][turn]) for enemy, tracks in threats] + targeting.friends
    settled = [targeting.chances(*each) for each in enumerate(targeting.committed)]
    positions = {card: routes.after(targeting.start, card) for card in targeting.cards}
    turns = {
        card: [*settled, targeting.chances(turn, position.pose)]
        for card, position in positions.items()
    }
    penalties = {
        card: _FOUL * targeting.fouls(position.pose, others)
        + _TIE_BREAK * seat.pick(decision, range(4))
        for card, position in positions.items()
    }

    def outcome(chances: list[Chances], end: Position) -> float:
        cramped = _PER_CENTIMETRE_CRAMPED * routes.cramped(end.pose)
        off = _PER_CENTIMETRE_OFF * distance(end.pose.at, goal)
        if distant:
            off += _PER_DEGREE_OFF * routes.swing_towards(end.pose, goal)
        return targeting.exchange(chances) - off - cramped - _ABACK * routes.is_aback(end)

    def merit_of_one_move(card: CardId) -> float:
        return outcome(turns[card], positions[card]) - penalties[card]

    def merit_of_two_moves(card: CardId) -> float:
        ends = (routes.after(positions[card], next_card) for next_card in routes.spread(card))
        best = max(
            outcome([*turns[card], targeting.chances(turn + 1, end.pose)], end) for end in ends
        )
        return best - _ABACK * routes.is_aback(positions[card]) - penalties[card]

    ranked = sorted(targeting.cards, key=merit_of_one_move, reverse=True)
    ranked[:_SHORTLIST] = sorted(ranked[:_SHORTLIST], key=merit_of_two_moves, reverse=True)
    return targeting.safest(ranked)


def fire(seat: Seat[Battle], decision: Decision) -> Any:
    """The heaviest shot on offer, unless that broadside will have a much better one next turn."""
    targeting = Targeting(seat, decision, moves=1)
    battle, ship = targeting.battle, targeting.ship

    def worth(attack: Attack) -> float:
        pool = gunnery.pool_of(battle, attack)
        return gunnery.damage_tokens(battle, *attack) * token_worth(battle, pool, attack.target)

    attacks = [
        attack
        for side in ship.loaded
        for attack in gunnery.within_reach(battle, ship, side, targeting.shot(side))
        if attack.option in decision.options
    ]
    for attack in sorted(attacks, key=worth, reverse=True):
        if worth(attack) >= _NEXT_TURN_WEIGHT * targeting.prospect(
            attack.broadside, attack.shot, turn=0
        ):
            return attack.option
    return decision.default


def volley(seat: Seat[Battle], decision: Decision) -> Any:
    """At the ship with the least of her crew left."""
    return max(decision.options, key=lambda id: damage_shares(seat.board, seat.board.units[id])[1])


CAPTAIN = Player(
    "captain",
    "Steers for the best exchange of broadsides, rakes, picks his shot and waits for his moment.",
    {"maneuver": steer, "fire": fire, "volley": volley},
    adapts=True,
)
