"""Where an enemy may go. Her cards are hidden, so there are several guesses."""

from bisect import bisect
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from orlop_rulesets.sails_of_glory.model import BROADSIDES, CardId, Ship, ShotId
from orlop_rulesets.sails_of_glory.orders import cards_wanted
from orlop_rulesets.sails_of_glory.players.estimates import Guns
from orlop_rulesets.sails_of_glory.players.fields_of_fire import aims
from orlop_rulesets.sails_of_glory.players.helm import Helm, Place
from orlop_rulesets.sails_of_glory.reloading import common_shot

_DRAWS = 6
_WARY_DRAWS = 4
_HEADLONG_DOUBT = 6
"""A card with so much more fault than her best is half as likely, if she comes on headlong."""
_WARY_DOUBT = 150
"""And if she does not."""
_SLACK = 13
"""The most fault, beyond her best card's, that a headlong move can have."""
_SLACK_IF_PLANNED = 25
"""And one that was laid turns ago, when she could not know where her target would be."""
_FAULT_A_SHIP = 2_000
"""The fault that a wary enemy would put up with, to do a whole ship's worth of damage."""
_HER_CAUTION = 1.5
_MOVES_SHE_EXPECTS = 2


class Guess(NamedTuple):
    chance: float
    track: list[Place]
    """Where she is now, and at each coming combat phase."""
    card: CardId
    """The last of her cards."""


class Threat:
    """One enemy, as she appears to a ship with these shots in her guns."""

    def __init__(self, own: Helm, enemy: Ship, shots: Sequence[ShotId]) -> None:
        self._own, self._shots = own, shots
        self.enemy, self.helm = enemy, Helm(own.battle, enemy)
        self._plans_ahead = cards_wanted(own.battle, enemy) > 1

    @cached_property
    def our_guns(self) -> Guns:
        return Guns(self._own.battle, self._own.ship, self.enemy, self._shots)

    @cached_property
    def her_guns(self) -> Guns:
        """Her shot is her secret, so it is taken to be the usual."""
        battle = self._own.battle
        return Guns(battle, self.enemy, self._own.ship, [common_shot(battle)] * 2)

    def is_wary(self) -> bool:
        """Whether her last move was other than a headlong one, to bring her guns to bear."""
        own, helm = self._own, self.helm
        ours, hers = own.last_place(), helm.last_place()
        if ours is None or hers is None:
            return False
        target = own.straight_on(ours)[0]
        *faults, played = helm.faults([*helm.after(hers, helm.deck), helm.place], target)
        return played > min(faults) + (_SLACK_IF_PLANNED if self._plans_ahead else _SLACK)

    def guesses(self, turns: int, luck: float, wary: bool = False) -> list[Guess]:
        """Her likely tracks for some turns, against a ship that she expects to hold her course.

        They are drawn at even intervals of their odds, and `luck`, from 0 to 1, places the first.
        """
        own, helm = self._own, self.helm
        next_turn, *later = own.along(own.place, [own.straight] * turns)
        cards = helm.cards_after(self.enemy.last_card)
        places = helm.after(helm.place, cards)
        if self._plans_ahead and (before := own.last_place()):
            next_turn = own.straight_on(before, 2)  # As it looked when she planned.
        faults = helm.faults(places, next_turn[0])
        if wary:
            gains = self._her_gains(places, next_turn)
            faults = [each - _FAULT_A_SHIP * gain for each, gain in zip(faults, gains, strict=True)]
        doubt, draws = (_WARY_DOUBT, _WARY_DRAWS) if wary else (_HEADLONG_DOUBT, _DRAWS)
        least = min(faults)
        odds = list(accumulate([1 / (1 + ((fault - least) / doubt) ** 4) for fault in faults]))
        drawn = [bisect(odds, odds[-1] * (draw + luck) / draws) for draw in range(draws)]
        found: list[Guess] = []
        for index in dict.fromkeys(drawn):
            card, track = cards[index], [helm.place, places[index]]
            for target, _, _ in later:
                following = helm.cards_after(card)
                ends = helm.after(track[-1], following)
                best = helm.best_of(ends, target)
                if wary and len(found) % 2 and helm.straight in following:
                    best = following.index(helm.straight)  # In half the guesses, she stands on.
                card = following[best]
                track.append(ends[best])
            found.append(Guess(drawn.count(index) / draws, track, card))
        return found

    def _her_gains(self, places: list[Place], holding_course: Place) -> list[float]:
        """What she could hope for at each place, if we held our course or came on headlong."""
        own, hers, ours = self._own, self.her_guns, self.our_guns
        moves = own.after(own.place, own.typical_after(own.straight))
        faults = own.faults(moves, self.helm.straight_on(self.helm.place)[0])
        ranked = sorted(range(len(moves)), key=faults.__getitem__)
        expected = [holding_course, *(moves[index] for index in ranked[:_MOVES_SHE_EXPECTS])]
        dealt = hers.effects(*_loaded(self.enemy, 1 / len(expected)))
        taken = ours.effects(*_loaded(own.ship, _HER_CAUTION / len(expected)))
        by_move = [
            [dealt[a] - taken[b] for a, b in aims(places, move, hers.field, ours.field)]
            for move in expected
        ]
        return list(map(sum, zip(*by_move, strict=True)))


def _loaded(ship: Ship, weight: float) -> list[float]:
    return [0 if side in ship.reloading else weight for side in BROADSIDES]
