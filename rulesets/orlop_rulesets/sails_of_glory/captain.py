"""The `captain` player, who steers for the best exchange of broadsides over the next turns."""

from typing import Any

from orlop import Decision, Player, Seat
from orlop.geometry.open_table.plane import distance
from orlop_rulesets.sails_of_glory import gunnery
from orlop_rulesets.sails_of_glory.catalogues import SHOTS
from orlop_rulesets.sails_of_glory.courses import Fix
from orlop_rulesets.sails_of_glory.damage import wear
from orlop_rulesets.sails_of_glory.estimates import token_worth
from orlop_rulesets.sails_of_glory.gunnery import Attack
from orlop_rulesets.sails_of_glory.lookout import Chances, Lookout
from orlop_rulesets.sails_of_glory.model import Battle, CardId

# Merits are in shares of a ship.
_ABACK = 0.03
_FOUL = 0.1
_PER_CENTIMETRE_OFF = 0.001
_PER_DEGREE_OFF = 0.0002
_PER_CENTIMETRE_CRAMPED = 0.005
_WHIM = 0.0005
_PATIENCE = 0.3
"""What the hope of a shot next turn is worth, beside the same one now."""
_SHORTLIST = 8
"""The cards that are followed for a second move."""


def steer(seat: Seat[Battle], decision: Decision) -> CardId:
    lookout = Lookout(seat, decision, moves=2)
    helm, turn, threats = lookout.helm, len(lookout.plan), lookout.threats
    goal = threats[0].tracks[0][-1].at if threats else seat.board.middle
    distant = distance(lookout.start.pose.at, goal) > helm.reach + lookout.ship.length
    others = [(enemy, tracks[0][turn]) for enemy, tracks in threats] + lookout.friends
    settled = [lookout.chances(*each) for each in enumerate(lookout.committed)]
    fixes = {card: helm.after(lookout.start, card) for card in lookout.cards}
    turns = {card: [*settled, lookout.chances(turn, fix.pose)] for card, fix in fixes.items()}
    mishaps = {
        card: _FOUL * lookout.fouls(fix.pose, others) + _WHIM * seat.pick(decision, range(4))
        for card, fix in fixes.items()
    }

    def outcome(chances: list[Chances], end: Fix) -> float:
        cramped = _PER_CENTIMETRE_CRAMPED * helm.cramped(end.pose)
        off = _PER_CENTIMETRE_OFF * distance(end.pose.at, goal)
        if distant:
            off += _PER_DEGREE_OFF * helm.swing_towards(end.pose, goal)
        return lookout.exchange(chances) - off - cramped - _ABACK * helm.is_aback(end)

    def at_a_glance(card: CardId) -> float:
        return outcome(turns[card], fixes[card]) - mishaps[card]

    def on_reflection(card: CardId) -> float:
        ends = (helm.after(fixes[card], sequel) for sequel in helm.spread(card))
        best = max(
            outcome([*turns[card], lookout.chances(turn + 1, end.pose)], end) for end in ends
        )
        return best - _ABACK * helm.is_aback(fixes[card]) - mishaps[card]

    ranked = sorted(lookout.cards, key=at_a_glance, reverse=True)
    ranked[:_SHORTLIST] = sorted(ranked[:_SHORTLIST], key=on_reflection, reverse=True)
    return lookout.safest(ranked)


def fire(seat: Seat[Battle], decision: Decision) -> Any:
    """The heaviest shot on offer, unless that broadside will have a much better one next turn."""
    lookout = Lookout(seat, decision, moves=1)
    battle, ship = lookout.battle, lookout.ship

    def worth(attack: Attack) -> float:
        pool = SHOTS.of(battle)[attack.shot].pool_at(attack.range)
        return gunnery.damage_tokens(battle, *attack) * token_worth(battle, pool, attack.target)

    attacks = [
        attack
        for side in ship.loaded
        for attack in gunnery.within_reach(battle, ship, side, lookout.shot(side))
        if attack.option in decision.options
    ]
    for attack in sorted(attacks, key=worth, reverse=True):
        if worth(attack) >= _PATIENCE * lookout.prospect(attack.broadside, attack.shot, turn=0):
            return attack.option
    return None


def volley(seat: Seat[Battle], decision: Decision) -> Any:
    """At the ship with the least of her crew left."""
    return max(decision.options, key=lambda id: wear(seat.board, seat.board.units[id])[1])


CAPTAIN = Player(
    "captain",
    "Steers for the best exchange of broadsides, rakes, picks his shot and waits for his moment.",
    {"maneuver": steer, "fire": fire, "volley": volley},
)
