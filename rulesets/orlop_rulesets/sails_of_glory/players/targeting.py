"""Whose guns will bear in the next few turns, and the harm that they would do."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from orlop import Decision, Seat
from orlop.geometry.open_table.plane import Pose
from orlop_rulesets.sails_of_glory.model import BROADSIDES, Battle, Broadside, Ship, ShotId
from orlop_rulesets.sails_of_glory.players.estimates import BroadsideEstimate, Sighting, best_use
from orlop_rulesets.sails_of_glory.players.predictions import Track, tracks_of
from orlop_rulesets.sails_of_glory.players.routes import Routes
from orlop_rulesets.sails_of_glory.players.steering import Navigator
from orlop_rulesets.sails_of_glory.reloading import common_shot, shot_known

_ENEMIES_WATCHED = 2
_LATER_TURN_WEIGHT = 0.4
"""What a turn beyond the one being planned counts for, since the enemy will have answered."""
_DAMAGE_TAKEN_WEIGHT = 1.6
"""What damage taken counts for, beside damage dealt."""

Chances = list[float]
"""What each broadside could do in one turn: her own two, and then two for each threat."""


class Threat(NamedTuple):
    enemy: Ship
    tracks: list[Track]


class Targeting(Navigator):
    """A navigator that also weighs the broadsides of her and the nearest enemies."""

    def __init__(self, seat: Seat[Battle], decision: Decision, moves: int) -> None:
        """`moves` is how far it looks beyond the cards that are planned already."""
        super().__init__(seat, decision)
        if_straight = self.routes.along([self.routes.straight] * (len(self.plan) + moves))[1:]
        opponent = [position.pose.at for position in if_straight]
        self.threats = [
            Threat(enemy, tracks_of(Routes(self.battle, enemy), opponent))
            for enemy in self.enemies[:_ENEMIES_WATCHED]
        ]
        self.committed = [position.pose for position in self.routes.along(self.plan)[1:]]
        """Where her face-down cards take her."""
        ships = self.ship, *(threat.enemy for threat in self.threats)
        self._waits = [ship.reloading.get(side, 0) for ship in ships for side in BROADSIDES]

    def shot(self, broadside: Broadside) -> ShotId:
        return shot_known(self.battle, self.seat.secrets, self.ship, broadside)

    def chances(self, turn: int, pose: Pose) -> Chances:
        """With the ship at this pose, so many turns from now."""
        dealt, taken = [0.0, 0.0], []
        weight = _LATER_TURN_WEIGHT if turn > len(self.plan) else 1
        for (_, tracks), (ours, hers) in zip(self.threats, self._estimates, strict=True):
            sightings = [Sighting.of(track[turn], pose) for track in tracks]
            returned = [sighting.returned() for sighting in sightings]
            share = weight / len(tracks)
            for side, estimate in enumerate(ours):
                dealt[side] = max(dealt[side], share * sum(map(estimate.effect, sightings)))
            taken += [share * sum(map(estimate.effect, returned)) for estimate in hers]
        return dealt + taken

    def exchange(self, turns: Sequence[Chances]) -> float:
        """What she stands to gain by these turns, if every broadside is fired at its best."""
        port, starboard, *taken = map(best_use, zip(*turns, strict=True), self._waits)
        return port + starboard - _DAMAGE_TAKEN_WEIGHT * sum(taken)

    def prospect(self, broadside: Broadside, shot: ShotId, turn: int) -> float:
        """The most that a broadside could hope to do with this shot, so many turns from now."""
        if turn < len(self.committed):
            poses = [self.committed[turn]]
        else:
            positions = [self.start]
            for _ in range(turn + 1 - len(self.committed)):
                cards = self.routes.spread(self.previous)
                positions = [
                    self.routes.after(position, card) for position in positions for card in cards
                ]
            poses = [position.pose for position in positions]
        best = 0.0
        for enemy, tracks in self.threats:
            estimate = BroadsideEstimate(self.battle, self.ship, enemy, broadside, shot)
            for pose in poses:
                effects = [estimate.effect(Sighting.of(track[turn], pose)) for track in tracks]
                best = max(best, sum(effects) / len(effects))
        return best

    @cached_property
    def _estimates(self) -> list[tuple[list[BroadsideEstimate], list[BroadsideEstimate]]]:
        """For each threat, her own broadsides and the enemy's, whose shot she cannot know."""
        battle, ship, usual = self.battle, self.ship, common_shot(self.battle)
        return [
            (
                [
                    BroadsideEstimate(battle, ship, enemy, side, self.shot(side))
                    for side in BROADSIDES
                ],
                [BroadsideEstimate(battle, enemy, ship, side, usual) for side in BROADSIDES],
            )
            for enemy, _ in self.threats
        ]
