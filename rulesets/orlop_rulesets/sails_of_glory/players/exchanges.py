"""What a ship stands to gain from one enemy's broadsides and her own, over two moves."""

from collections.abc import Iterable, Sequence

from orlop_rulesets.sails_of_glory.damage import damage_shares
from orlop_rulesets.sails_of_glory.model import BROADSIDES, Battle, CardId, Ship
from orlop_rulesets.sails_of_glory.players.estimates import Guns
from orlop_rulesets.sails_of_glory.players.fields_of_fire import SIDE_OF, aims
from orlop_rulesets.sails_of_glory.players.helm import Place
from orlop_rulesets.sails_of_glory.players.meetings import meeting
from orlop_rulesets.sails_of_glory.players.predictions import Threat
from orlop_rulesets.sails_of_glory.players.targeting import Targeting

_LATER = 0.35
"""What the second move counts for, beside the first."""
_COLLISION = 0.08
_CAUTION = 3.0
"""What damage taken counts for, beside damage dealt. A headlong enemy can be waited for."""
_CAUTION_WITH_THE_WARY = 1.2
_RECKLESS = 0.5
"""What it counts for when her patience is gone."""
_PATIENT_ROUNDS = 6
_ROUNDS_A_SHIP = 8
"""The rounds that a whole ship's worth of damage adds to her patience."""
_ROUNDS_TO_LOSE_IT = 14


def patience(battle: Battle, *ships: Ship) -> float:
    """From 1 down to 0, as the rounds go by with little harm done to these ships."""
    harm = sum(max(damage_shares(battle, ship)) for ship in ships)
    overdue = battle.round - _PATIENT_ROUNDS - _ROUNDS_A_SHIP * harm
    return min(max(1 - overdue / _ROUNDS_TO_LOSE_IT, 0), 1)


class _Broadsides:
    """What each aim of one ship is worth, in the first move and in the second."""

    def __init__(
        self, ship: Ship, guns: Guns, weight: float, turn: int, aimed: Iterable[tuple[float, int]]
    ) -> None:
        """The first move is `turn` turns off. `aimed` are her likely aims in the one before."""
        waits = [ship.reloading.get(side, 0) for side in BROADSIDES]
        loaded = [float(wait <= turn) for wait in waits]
        for chance, aim in aimed:
            if aim and waits[SIDE_OF[aim]] < turn:
                loaded[SIDE_OF[aim]] -= chance
        self.first = guns.effects(*[weight * chance for chance in loaded])
        both = guns.effects(*[weight * _LATER * (wait <= turn + 1) for wait in waits])
        half = len(both) // 2
        spent = [0.0] * half
        self._second = [0.0, *spent, *both[half + 1 :]], both[: half + 1] + spent, both

    def after(self, aim: int) -> list[float]:
        """The worths in the second move, when the first has ended with this aim."""
        return self._second[SIDE_OF[aim] if self.first[aim] > 0 else -1]


class Exchange:
    """One enemy's part in the choice of a card. Its figures are shares of a whole ship."""

    def __init__(
        self, targeting: Targeting, threat: Threat, places: list[Place], zeal: float
    ) -> None:
        """The cards lead to `places`. `zeal` is what damage to this enemy counts for."""
        self._targeting, self._threat, self._places = targeting, threat, places
        ship, enemy, helm = targeting.ship, threat.enemy, threat.helm
        turn = len(targeting.committed)
        # In a crowd, there is no telling whom she steers for, and no waiting for a perfect shot.
        wary = targeting.in_a_crowd or threat.is_wary()
        self.guesses = guesses = threat.guesses(turn + 1, targeting.luck, wary)
        self.patience = patience(targeting.battle, ship, enemy)
        caution = _CAUTION_WITH_THE_WARY if wary else _CAUTION
        caution = _RECKLESS + (caution - _RECKLESS) * self.patience
        self._fields = fields = threat.our_guns.field, threat.her_guns.field
        before = [
            (chance, *aims(targeting.committed[-1:], track[-2], *fields)[0])
            for chance, track, _ in (guesses if turn else ())
        ]
        ours, hers = [(p, aim) for p, aim, _ in before], [(p, aim) for p, _, aim in before]
        self._ours = _Broadsides(ship, threat.our_guns, zeal, turn, ours)
        self._hers = _Broadsides(enemy, threat.her_guns, caution, turn, hers)
        self._fouled = not turn and enemy.id in ship.fouled
        self._aims = [aims(places, track[-1], *fields) for _, track, _ in guesses]
        self._replies = [helm.after(way[-1], helm.typical_after(card)) for _, way, card in guesses]

    def of_one_move(self) -> list[list[float]]:
        """For each guess, its part in what each card would gain at once."""
        dealt, taken = self._ours.first, self._hers.first
        return [
            [chance * (dealt[ours] - taken[hers]) for ours, hers in found]
            for (chance, _, _), found in zip(self.guesses, self._aims, strict=True)
        ]

    def of_two_moves(
        self, index: int, cards: Sequence[CardId], ends: list[Place], costs: list[float]
    ) -> float:
        """What one card would gain, with the best of `cards` after it.

        Those lead to `ends`, each of which has a cost. The enemy lays her own second card after
        the coming move, to meet a ship that holds her course from there.
        """
        own, helm, fields = self._targeting.helm, self._threat.helm, self._fields
        move = self._targeting.place, self._places[index]
        seen = [*self._targeting.committed, move[1]]
        ahead = own.straight_on(seen[0], len(seen))[0]
        total = 0.0
        for (chance, track, card), found, replies in zip(
            self.guesses, self._aims, self._replies, strict=True
        ):
            (ours, hers), our_ends, target, gain = found[index], ends, ahead, 0.0
            if met := meeting(own.ship, move, helm.ship, (track[-2], track[-1]), self._fouled):
                here, there = met
                [(ours, hers)] = aims([here], there, *fields)
                our_ends, target, gain = own.after(here, cards), here[0], -_COLLISION
                replies = helm.after(there, helm.typical_after(card))
            then = aims(our_ends, replies[helm.best_of(replies, target)], *fields)
            dealt, taken = self._ours.after(ours), self._hers.after(hers)
            gains = [dealt[a] - taken[b] - cost for (a, b), cost in zip(then, costs, strict=True)]
            total += chance * (gain + self._ours.first[ours] - self._hers.first[hers] + max(gains))
        return total
