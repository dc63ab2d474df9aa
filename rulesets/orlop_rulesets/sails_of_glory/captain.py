"""The `captain` player, who steers for the best exchange of broadsides over the next turns."""

from collections.abc import Iterator
from statistics import fmean
from typing import Any, NamedTuple

from orlop.decisions import Decision
from orlop.open_table.plane import distance
from orlop.players import Player, Seat
from orlop_rulesets.sails_of_glory import gunnery
from orlop_rulesets.sails_of_glory.catalogues import CARDS, SHOTS
from orlop_rulesets.sails_of_glory.courses import Fix
from orlop_rulesets.sails_of_glory.estimates import (
    Battery,
    best_use,
    priority,
    token_worth,
)
from orlop_rulesets.sails_of_glory.forecast import Track, tracks_of
from orlop_rulesets.sails_of_glory.gunnery import Attack
from orlop_rulesets.sails_of_glory.model import BROADSIDES, Battle, Broadside, CardId, Ship, ShotId
from orlop_rulesets.sails_of_glory.pilot import Pilot
from orlop_rulesets.sails_of_glory.reloading import common_shot, shot_known

# Merits are in shares of a ship.
_ABACK = 0.03
_FOUL = 0.1
_PER_CENTIMETRE_OFF = 0.001
_WHIM = 0.0005
_PATIENCE = 0.6
"""What the hope of a shot next turn is worth, beside the same one now."""
_FORESIGHT = 0.4
"""What the move after this one counts for, since the enemy will have answered by then."""
_CAUTION = 1.0
"""What damage taken counts for, beside damage dealt."""
_SURE_OF_THE_RANGE = 0.75
"""A shot that carries less far is loaded only if it still looks better at this discount."""
_ENEMIES_WATCHED = 2


class _Threat(NamedTuple):
    enemy: Ship
    tracks: list[Track]
    batteries: list[Battery]


class _Quarterdeck(Pilot):
    """A pilot who also watches the nearest enemies."""

    def __init__(self, seat: Seat[Battle], decision: Decision, moves: int) -> None:
        """`moves` is how far he looks beyond the cards that are planned already."""
        super().__init__(seat, decision)
        battle, ship = self.battle, self.ship
        turns = len(self.plan) + moves
        self.weights = [1.0] * (len(self.plan) + 1) + [_FORESIGHT]
        self.holding_on = self._track([*self.plan, *[self.straight] * moves])
        as_she_seems = [pose.at for pose in self._track([self.straight] * turns)]
        enemies = sorted(battle.enemies_in_sight(ship), key=lambda it: distance(ship.at, it.at))
        self.threats = [
            _Threat(
                enemy,
                tracks_of(battle, enemy, as_she_seems),
                [Battery(battle, enemy, ship, side, common_shot(battle)) for side in BROADSIDES],
            )
            for enemy in enemies[:_ENEMIES_WATCHED]
        ]

    def _track(self, cards: list[CardId]) -> Track:
        fix, poses = Fix.of(self.ship), []
        for card in cards:
            fix = self.after(fix, card) if self.ship.under_way else fix
            poses.append(fix.pose)
        return poses

    def shot(self, broadside: Broadside) -> ShotId:
        return shot_known(self.battle, self.seat.secrets, self.ship, broadside)

    def batteries(self, broadside: Broadside, shot: ShotId) -> list[Battery]:
        """One of her own broadsides, against each threat."""
        return [Battery(self.battle, self.ship, it.enemy, broadside, shot) for it in self.threats]

    def ways_on(self, card: CardId, fix: Fix) -> Iterator[tuple[Track, Fix]]:
        """Her track by a card that leads to `fix`, and then by each of a spread of others."""
        table = CARDS.of(self.battle)
        sequels = sorted(self.sequels(card), key=lambda id: (table[id].turn, table[id].length))
        for sequel in dict.fromkeys(sequels[(len(sequels) - 1) * step // 4] for step in range(5)):
            end = self.after(fix, sequel)
            yield [*self.holding_on[: len(self.plan)], fix.pose, end.pose], end

    def dealt(self, batteries: list[Battery], track: Track) -> float:
        """What a broadside can hope to do along a track, to the enemy that suits it best."""
        return max(
            (
                fmean(
                    [best_use(list(map(it.effect, track, hers)), self.weights, it.wait) for hers in threat.tracks]
                )
                for it, threat in zip(batteries, self.threats, strict=True)
            ),
            default=0,
        )

    def taken(self, track: Track) -> float:
        return sum(
            best_use(list(map(battery.effect, hers, track)), self.weights, battery.wait) / len(threat.tracks)
            for threat in self.threats
            for battery in threat.batteries
            for hers in threat.tracks
        )

    def prospect(self, broadside: Broadside, shot: ShotId, turns: int) -> float:
        """The most that a broadside could do in the next turns, if it were loaded now."""
        batteries, track = self.batteries(broadside, shot), self.holding_on[:turns]
        for battery in batteries:
            battery.wait = 0
        if len(self.plan) >= turns or not self.ship.under_way:
            return self.dealt(batteries, track)
        last = self.plan[-1] if self.plan else self.ship.last_card
        return max(
            self.dealt(batteries, [*track[: len(self.plan)], self.after(self.start, card).pose])
            for card in self.sequels(last)
        )


def steer(seat: Seat[Battle], decision: Decision) -> CardId:
    deck = _Quarterdeck(seat, decision, moves=2)
    guns = [deck.batteries(side, deck.shot(side)) for side in BROADSIDES]
    middle = deck.battle.size[0] / 2, deck.battle.size[1] / 2
    goal = deck.threats[0].tracks[0][-1].at if deck.threats else middle
    others = [(it.enemy, it.tracks[0][len(deck.plan)]) for it in deck.threats] + deck.friends

    def outcome(track: Track, end: Fix) -> float:
        exchange = sum(deck.dealt(gun, track) for gun in guns) - _CAUTION * deck.taken(track)
        lost = not deck.battle.holds(end.pose.at)
        off = _PER_CENTIMETRE_OFF * distance(end.pose.at, goal)
        return exchange - off - _ABACK * deck.is_aback(end) - lost

    def merit(card: CardId) -> float:
        fix = deck.after(deck.start, card)
        mishaps = _ABACK * deck.is_aback(fix) + _FOUL * deck.fouls(fix.pose, others)
        whim = _WHIM * seat.pick(decision, range(4))
        return max(outcome(*way) for way in deck.ways_on(card, fix)) - mishaps + whim

    return deck.safest(sorted(deck.cards, key=merit, reverse=True))


def fire(seat: Seat[Battle], decision: Decision) -> Any:
    """The heaviest shot on offer, unless that broadside will have a much better one next turn."""
    deck = _Quarterdeck(seat, decision, moves=1)
    battle, ship = deck.battle, deck.ship

    def worth(attack: Attack) -> float:
        pool = SHOTS.of(battle)[attack.shot].pool_at(attack.range)
        each = token_worth(battle, pool, attack.target) * priority(battle, attack.target)
        return gunnery.damage_tokens(battle, *attack) * each

    attacks = [
        attack
        for side in ship.loaded
        for attack in gunnery.within_reach(battle, ship, side, deck.shot(side))
        if attack.option in decision.options
    ]
    for attack in sorted(attacks, key=worth, reverse=True):
        if worth(attack) >= _PATIENCE * deck.prospect(
            attack.broadside, attack.shot, turns=1
        ):
            return attack.option
    return None


def load(seat: Seat[Battle], decision: Decision) -> ShotId:
    deck = _Quarterdeck(seat, decision, moves=2)
    broadside = decision.kind.removeprefix("load_")

    def merit(shot: ShotId) -> float:
        trust = 1 if shot == decision.default else _SURE_OF_THE_RANGE
        return trust * deck.prospect(broadside, shot, turns=2)

    best: ShotId = max(decision.options, key=merit)
    return best


def fire_off(seat: Seat[Battle], decision: Decision) -> Any:
    """Waste a short-ranged shot, when no enemy will come within its reach before he can reload."""
    battle, usual = seat.board, common_shot(seat.board)
    ship = battle.units[str(decision.unit)]
    for broadside in filter(None, decision.options):
        shot = shot_known(battle, seat.secrets, ship, broadside)
        if shot != usual and not _Quarterdeck(seat, decision, moves=2).prospect(broadside, shot, 2):
            return broadside
    return None


CAPTAIN = Player(
    "captain",
    "Steers for the best exchange of broadsides, rakes, picks his shot and waits for his moment.",
    {"maneuver": steer, "fire": fire, "fire_off": fire_off}
    | {f"load_{broadside}": load for broadside in BROADSIDES},
)
