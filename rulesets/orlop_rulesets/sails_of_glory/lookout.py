"""The `captain`'s reading of the next few turns: whose guns will bear, and to what effect."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from orlop import Decision, Seat
from orlop.geometry.open_table.plane import Pose
from orlop_rulesets.sails_of_glory.estimates import Battery, Sighting, best_use
from orlop_rulesets.sails_of_glory.forecast import Track, tracks_of
from orlop_rulesets.sails_of_glory.helm import Helm
from orlop_rulesets.sails_of_glory.model import BROADSIDES, Battle, Broadside, Ship, ShotId
from orlop_rulesets.sails_of_glory.pilot import Pilot
from orlop_rulesets.sails_of_glory.reloading import common_shot, shot_known

_ENEMIES_WATCHED = 2
_FORESIGHT = 0.4
"""What a turn beyond the one being planned counts for, since the enemy will have answered."""
_CAUTION = 1.6
"""What damage taken counts for, beside damage dealt."""

Chances = list[float]
"""What each broadside could do in one turn: her own two, and then two for each threat."""


class Threat(NamedTuple):
    enemy: Ship
    tracks: list[Track]


class Lookout(Pilot):
    """A pilot who also watches the nearest enemies."""

    def __init__(self, seat: Seat[Battle], decision: Decision, moves: int) -> None:
        """`moves` is how far he looks beyond the cards that are planned already."""
        super().__init__(seat, decision)
        as_she_seems = self.helm.along([self.helm.straight] * (len(self.plan) + moves))[1:]
        quarry = [fix.pose.at for fix in as_she_seems]
        self.threats = [
            Threat(enemy, tracks_of(Helm(self.battle, enemy), quarry))
            for enemy in self.enemies[:_ENEMIES_WATCHED]
        ]
        self.committed = [fix.pose for fix in self.helm.along(self.plan)[1:]]
        """Where her face-down cards take her."""
        ships = self.ship, *(threat.enemy for threat in self.threats)
        self._waits = [ship.reloading.get(side, 0) for ship in ships for side in BROADSIDES]

    def shot(self, broadside: Broadside) -> ShotId:
        return shot_known(self.battle, self.seat.secrets, self.ship, broadside)

    def chances(self, turn: int, pose: Pose) -> Chances:
        """With the ship at this pose, so many turns from now."""
        dealt, taken = [0.0, 0.0], []
        weight = _FORESIGHT if turn > len(self.plan) else 1
        for (_, tracks), (ours, hers) in zip(self.threats, self._batteries, strict=True):
            sightings = [Sighting.of(track[turn], pose) for track in tracks]
            returned = [sighting.returned() for sighting in sightings]
            share = weight / len(tracks)
            for side, battery in enumerate(ours):
                dealt[side] = max(dealt[side], share * sum(map(battery.effect, sightings)))
            taken += [share * sum(map(battery.effect, returned)) for battery in hers]
        return dealt + taken

    def exchange(self, turns: Sequence[Chances]) -> float:
        """What she stands to gain by these turns, if every broadside is fired at its best."""
        port, starboard, *taken = map(best_use, zip(*turns, strict=True), self._waits)
        return port + starboard - _CAUTION * sum(taken)

    def prospect(self, broadside: Broadside, shot: ShotId, turn: int) -> float:
        """The most that a broadside could hope to do with this shot, so many turns from now."""
        if turn < len(self.committed):
            poses = [self.committed[turn]]
        else:
            fixes = [self.start]
            for _ in range(turn + 1 - len(self.committed)):
                cards = self.helm.spread(self.previous)
                fixes = [self.helm.after(fix, card) for fix in fixes for card in cards]
            poses = [fix.pose for fix in fixes]
        best = 0.0
        for enemy, tracks in self.threats:
            battery = Battery(self.battle, self.ship, enemy, broadside, shot)
            for pose in poses:
                effects = [battery.effect(Sighting.of(track[turn], pose)) for track in tracks]
                best = max(best, sum(effects) / len(effects))
        return best

    @cached_property
    def _batteries(self) -> list[tuple[list[Battery], list[Battery]]]:
        """For each threat, her own broadsides and the enemy's, whose shot she cannot know."""
        battle, ship, usual = self.battle, self.ship, common_shot(self.battle)
        return [
            (
                [Battery(battle, ship, enemy, side, self.shot(side)) for side in BROADSIDES],
                [Battery(battle, enemy, ship, side, usual) for side in BROADSIDES],
            )
            for enemy, _ in self.threats
        ]
