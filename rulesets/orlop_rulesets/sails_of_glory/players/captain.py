"""The `captain` player, who steers for the best exchange of broadsides over the next turns."""

from operator import itemgetter
from typing import Any

from orlop import Decision, Player, Seat
from orlop_rulesets.sails_of_glory import gunnery
from orlop_rulesets.sails_of_glory.damage import damage_shares
from orlop_rulesets.sails_of_glory.gunnery import Attack
from orlop_rulesets.sails_of_glory.model import Battle, CardId
from orlop_rulesets.sails_of_glory.players.estimates import Guns, token_worths
from orlop_rulesets.sails_of_glory.players.exchanges import Exchange
from orlop_rulesets.sails_of_glory.players.helm import Place
from orlop_rulesets.sails_of_glory.players.meetings import touch
from orlop_rulesets.sails_of_glory.players.targeting import Targeting
from orlop_rulesets.sails_of_glory.reloading import shot_known

# A move's merit is measured in shares of a whole ship.
_PER_FAULT = 0.0003
_ABACK = 0.05
_FOUL = 0.15
_TIE_BREAK = 0.002
_TO_BREAK_FREE = 0.5
_SEA_ROOM = 32.0
"""The centimetres that she likes to have to each edge, lest she be pinned against one."""
_PER_SQUARE_CENTIMETRE_SHORT = 0.00012
_SECOND_ENEMY = 0.6
"""What a shot at the further enemy counts for, since the same guns may be wanted for the nearer."""
_NEXT_TURN_WEIGHT = 0.3
"""What the hope of a shot next turn is worth, beside the same one now."""
_SHORTLIST = 4
"""The cards that are followed for a second move. Twice as many are, if she plans ahead."""


def steer(seat: Seat[Battle], decision: Decision) -> CardId:
    targeting = Targeting(seat, decision)
    helm, cards = targeting.helm, targeting.cards
    places = helm.after(targeting.place, cards)
    exchanges = [
        Exchange(targeting, threat, places, zeal)
        for threat, zeal in zip(targeting.threats, (1, _SECOND_ENEMY), strict=False)
    ]
    goal, patience = complex(*seat.board.middle), 0.0
    if exchanges:
        goal = sum(chance * track[-1][0] for chance, track, _ in exchanges[0].guesses)
        patience = exchanges[0].patience if targeting.threats[0].enemy.under_way else 0
    biases = _biases(targeting, places, patience)
    per_fault = _PER_FAULT / 2 if targeting.plan else _PER_FAULT
    placing = [-per_fault * fault for fault in helm.faults(places, goal)]
    gains = [row for exchange in exchanges for row in exchange.of_one_move()]
    merits_of_one_move = list(map(sum, zip(biases, placing, *gains, strict=True)))

    def merit_of_two_moves(index: int) -> float:
        next_cards = helm.typical_after(cards[index])
        ends = helm.after(places[index], next_cards)
        costs = [
            (per_fault * fault + patience * _want_of_room(seat.board, at)) / (len(exchanges) or 1)
            for fault, (at, _, _) in zip(helm.faults(ends, goal), ends, strict=True)
        ]
        gains = [exchange.of_two_moves(index, next_cards, ends, costs) for exchange in exchanges]
        return sum(gains or [-min(costs)]) + biases[index] - _ABACK * helm.is_aback(places[index])

    ranked = sorted(range(len(cards)), key=merits_of_one_move.__getitem__, reverse=True)
    few = _SHORTLIST * (2 if targeting.plan else 1)
    ranked[:few] = sorted(ranked[:few], key=merit_of_two_moves, reverse=True)
    return targeting.safest([cards[index] for index in ranked])


def _want_of_room(battle: Battle, at: complex) -> float:
    (width, depth), cost = battle.size, 0.0
    for room in at.real, at.imag, width - at.real, depth - at.imag:
        if room < _SEA_ROOM:
            cost += (_SEA_ROOM - room) ** 2
    return _PER_SQUARE_CENTIMETRE_SHORT * cost


def _biases(targeting: Targeting, places: list[Place], patience: float) -> list[float]:
    """For each place, a little luck to break ties, less the cost of running foul of a friend."""
    ship, luck = targeting.ship, targeting.luck * 997
    # Two that lie foul may each keep choosing what blocks the other, until one tries something new.
    spread = _TIE_BREAK + (_TO_BREAK_FREE * (1 - patience) if ship.fouled else 0)
    biases = [spread * (luck * index * index % 1) for index in range(1, len(places) + 1)]
    for friend, (at, heading) in targeting.friends:
        there = complex(*at), heading, False
        for index, place in enumerate(places):
            if touch(ship, place, friend, there):
                biases[index] -= _FOUL
    return biases


def fire(seat: Seat[Battle], decision: Decision) -> Any:
    """The heaviest shot on offer, unless that broadside will have a much better one next turn."""
    battle = seat.board
    ship = battle.units[str(decision.unit)]

    def worth(attack: Attack) -> float:
        [token] = token_worths(battle, attack.target, gunnery.pool_of(battle, attack))
        return gunnery.damage_tokens(battle, *attack) * token

    offered = {option["broadside"] for option in decision.options if option}
    attacks = [
        (worth(attack), attack)
        for side in ship.loaded
        if side in offered
        for attack in gunnery.within_reach(
            battle, ship, side, shot_known(battle, seat.secrets, ship, side)
        )
        if attack.option in decision.options
    ]
    for gain, attack in sorted(attacks, key=itemgetter(0), reverse=True):
        if not _is_worth_waiting(seat, decision, attack, gain / _NEXT_TURN_WEIGHT):
            return attack.option
    return decision.default


def _is_worth_waiting(seat: Seat[Battle], decision: Decision, attack: Attack, bar: float) -> bool:
    """Whether that broadside can hope to do more than `bar` next turn."""
    guns = Guns(seat.board, attack.firer, attack.target, (attack.shot, attack.shot))
    if max(guns.effects(1, 0)) <= bar:
        return False
    return Targeting(seat, decision).prospect(attack.broadside, attack.shot, turns=1) > bar


def volley(seat: Seat[Battle], decision: Decision) -> Any:
    """At the ship with the least of her crew left."""
    return max(decision.options, key=lambda id: damage_shares(seat.board, seat.board.units[id])[1])


CAPTAIN = Player(
    "captain",
    "Steers for the best exchange of broadsides, rakes, picks his shot and waits for his moment.",
    {"maneuver": steer, "fire": fire, "volley": volley},
    adapts=True,
)
