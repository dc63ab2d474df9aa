"""The enemies that a ship watches, and her hopes of bringing a broadside to bear on one."""

from functools import cached_property

from orlop import Decision, Seat
from orlop.geometry.open_table.plane import distance
from orlop_rulesets.sails_of_glory.model import BROADSIDES, Battle, Broadside, ShotId
from orlop_rulesets.sails_of_glory.players.estimates import Guns
from orlop_rulesets.sails_of_glory.players.fields_of_fire import aims
from orlop_rulesets.sails_of_glory.players.helm import Helm, place_of
from orlop_rulesets.sails_of_glory.players.predictions import Guess, Threat
from orlop_rulesets.sails_of_glory.players.steering import Navigator
from orlop_rulesets.sails_of_glory.reloading import shot_known

_GUNSHOTS_WATCHED = 2
"""How far off a second enemy is still worth watching."""
_LUCKS = [(step + 0.5) / 64 for step in range(64)]


class Targeting(Navigator):
    """A navigator that also watches the nearest two enemies."""

    clearance = 0.5

    def __init__(self, seat: Seat[Battle], decision: Decision) -> None:
        super().__init__(seat, decision)
        self.helm = helm = Helm(self.battle, self.ship)
        self.committed = helm.along(helm.place, self.plan)
        """Where her face-down cards take her."""
        self.place = place_of(self.start)
        self.luck = seat.pick(decision, _LUCKS)
        """From 0 to 1. It varies her guesses and breaks her ties, so that games differ."""
        watched, furthest = self.enemies[:2], _GUNSHOTS_WATCHED * helm.reach
        if len(watched) == 2 and distance(self.ship.at, watched[1].at) > furthest:
            watched.pop()
        shots = [self.shot(side) for side in BROADSIDES]
        self.threats = [Threat(helm, enemy, shots) for enemy in watched]
        self.in_a_crowd = len(watched) > 1 or bool(self.friends)

    def shot(self, broadside: Broadside) -> ShotId:
        return shot_known(self.battle, self.seat.secrets, self.ship, broadside)

    def prospect(self, broadside: Broadside, shot: ShotId, turns: int) -> float:
        """The most that a broadside could hope to do with this shot, in the next turn or two."""
        places = [[place] for place in self.committed[:turns]]
        ends, cards = [self.place], self.helm.typical_after(self.previous or self.helm.straight)
        while len(places) < turns:
            places.append(ends := [end for place in ends for end in self.helm.after(place, cards)])
        best = 0.0
        for threat, guesses in zip(self.threats, self._guesses, strict=True):
            guns = Guns(self.battle, self.ship, threat.enemy, (shot, shot))
            effects = guns.effects(broadside == "port", broadside == "starboard")
            for turn, ours in enumerate(places, 1):
                by_guess = [
                    [chance * effects[aim] for aim, _ in aims(ours, track[turn], guns.field, ())]
                    for chance, track, _ in guesses
                ]
                best = max(best, *map(sum, zip(*by_guess, strict=True)))
        return best

    @cached_property
    def _guesses(self) -> list[list[Guess]]:
        return [threat.guesses(2, self.luck) for threat in self.threats]
