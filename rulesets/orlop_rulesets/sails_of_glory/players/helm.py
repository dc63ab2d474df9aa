"""A rough and quick reckoning of where cards take a ship, for trying hundreds in one decision.

A point is a complex number here, so that one multiplication turns a move to any heading.
"""

from cmath import polar, rect
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import floor, pi, radians

from orlop.geometry.open_table.courses import travel
from orlop.geometry.open_table.plane import Pose
from orlop_rulesets.sails_of_glory import courses, wind
from orlop_rulesets.sails_of_glory.catalogues import SHOTS, figure
from orlop_rulesets.sails_of_glory.courses import Pack, Position, Way
from orlop_rulesets.sails_of_glory.model import ABACK, ATTITUDES, Attitude, Battle, CardId, Ship
from orlop_rulesets.sails_of_glory.orders import why_not_play_card
from orlop_rulesets.sails_of_glory.players.novice import (
    CLOSE_ENOUGH,
    DEGREES_PER_CENTIMETRE,
    EDGE_WEIGHT,
)
from orlop_rulesets.sails_of_glory.players.routes import EDGE_MARGIN, swing
from orlop_rulesets.sails_of_glory.reloading import common_shot

Place = tuple[complex, int, bool]
"""Where a ship is, her heading, and whether her last move was made aback."""
_Steps = Mapping[CardId, tuple[complex, int]]
"""For each card, how far ahead and to the right it takes her, and how far it turns her."""

DEGREES = 180 / pi
TO_BEARING = 90.5
"""`floor(angle * DEGREES + TO_BEARING)` is the bearing, from -90 to 270, of a number's angle."""
_AHEAD = [rect(1, radians(heading - 90)) for heading in range(360)]
_ASKEW = [float(abs(90 - off % 180)) for off in range(720)]
_ABACK = 120.0
_TYPICAL = ((-100, 65), (-40, 65), (0, 35), (0, 100), (40, 65), (100, 65))
"""The turns and lengths of a few cards that can stand for a whole deck."""


def place_of(position: Position) -> Place:
    (at, heading), turns_aback = position
    return complex(*at), heading, turns_aback > 0


class Helm:
    """How one ship answers her cards. It remembers the rules' answers, so it lasts one decision."""

    def __init__(self, battle: Battle, ship: Ship) -> None:
        self.battle, self.ship = battle, ship
        self.place: Place = complex(*ship.at), ship.heading, ship.turns_aback > 0
        self.reach = float(SHOTS.of(battle)[common_shot(battle)].reach)
        self._wind, self._closest = battle.wind, figure(battle, "beating-from")
        self._pack = pack = courses.pack_of(battle, ship)
        self.straight = pack.plainest(False, "straight").id
        self.deck = pack.white
        """Her cards, other than red ones, from port to starboard."""
        self._steps = _steps(pack, courses.way_of(battle, ship) if ship.under_way else (0, 0))
        self._attitudes: Sequence[Attitude] | Mapping[int, Attitude] = (
            _RuledAttitudes(battle, ship)
            if wind.attitude_on.is_hooked(battle)
            else battle.rules.derive(wind.attitudes)
        )
        """How she lies, by her heading less the wind's."""
        self._legal: dict[tuple[Sequence[CardId], int | None], list[CardId]] = {}

    def after(self, place: Place, cards: Iterable[CardId]) -> list[Place]:
        """Where each of these cards would take her from a place."""
        at, heading, was_aback = place
        lie = self._attitudes[heading - self._wind]
        steps, ahead, aback = self._steps[lie, was_aback], _AHEAD[heading], lie == ABACK
        return [
            (at + ahead * step, (heading + turn) % 360, aback)
            for step, turn in map(steps.__getitem__, cards)
        ]

    def along(self, place: Place, cards: Iterable[CardId]) -> list[Place]:
        """Where she would be after each of these cards in turn."""
        return [place := self.after(place, (card,))[0] for card in cards]

    def straight_on(self, place: Place, moves: int = 1) -> Place:
        for _ in range(moves):
            [place] = self.after(place, (self.straight,))
        return place

    def last_place(self) -> Place | None:
        """Where she was a move ago, if her last card took her all the way here."""
        card, (at, heading, aback) = self.ship.last_card, self.place
        if card is None or self.ship.fouled:
            return None
        was_aback = self.ship.turns_aback > 1
        heading = (heading - self._steps[ABACK if aback else "reaching", False][card][1]) % 360
        step, _ = self._steps[self._attitudes[heading - self._wind], was_aback][card]
        return at - _AHEAD[heading] * step, heading, was_aback

    def faults(self, places: Iterable[Place], target: complex) -> list[float]:
        """How badly each place would suit a ship that seeks a fight, much as the novice judges it.

        Out of range she should make for the target, and in range lie close and broadside on.
        """
        attitudes, wind, reach, closest = self._attitudes, self._wind, self.reach, self._closest
        width, depth = self.battle.size
        # Floats throughout, since Python is slower with a mixture.
        margin, close = float(EDGE_MARGIN), float(CLOSE_ENOUGH)
        right, bottom, per_centimetre = (
            width - margin,
            depth - margin,
            float(DEGREES_PER_CENTIMETRE),
        )
        faults = []
        for at, heading, _ in places:
            apart, angle = polar(target - at)
            line = floor(angle * DEGREES + TO_BEARING)
            if apart > reach:
                fault = 90.0 + swing((heading - wind) % 360, (line - wind) % 360, closest)
            else:
                fault = _ASKEW[line - heading]
            fault += per_centimetre * (apart - close if apart > close else close - apart)
            x, y = at.real, at.imag
            if not (margin < x < right and margin < y < bottom):
                cramped = max(margin - x, margin - y, x - right, y - bottom)
                fault += EDGE_WEIGHT * per_centimetre * cramped
            faults.append(fault + _ABACK if attitudes[heading - wind] == ABACK else fault)
        return faults

    def best_of(self, places: Iterable[Place], target: complex) -> int:
        """The index of the place that has the least fault."""
        faults = self.faults(places, target)
        return faults.index(min(faults))

    def is_aback(self, place: Place) -> bool:
        return self._attitudes[place[1] - self._wind] == ABACK

    def cards_after(self, previous: CardId | None) -> Sequence[CardId]:
        """The cards that could follow one."""
        return self._following(self.deck, previous) or [self.straight]

    def typical_after(self, previous: CardId) -> Sequence[CardId]:
        """A few of the cards that could follow one, to stand for them all."""
        return self._following(_typical(self._pack), previous) or [previous]

    def _following(self, cards: Sequence[CardId], previous: CardId | None) -> Sequence[CardId]:
        battle, ship = self.battle, self.ship
        if not why_not_play_card.is_hooked(battle):
            return cards
        # Cards that turn alike are taken to allow the same cards after them.
        key = cards, self._pack.table[previous].turn if previous else None
        if key not in self._legal:
            legal = [card for card in cards if not why_not_play_card(battle, ship, card, previous)]
            self._legal[key] = legal
        return self._legal[key]


class _RuledAttitudes(dict[int, Attitude]):
    """Asks the rules about each heading as it is first wanted."""

    def __init__(self, battle: Battle, ship: Ship) -> None:
        self._battle, self._ship = battle, ship

    def __missing__(self, off_the_wind: int) -> Attitude:
        heading = (self._battle.wind + off_the_wind) % 360
        return self.setdefault(off_the_wind, wind.attitude_on(self._battle, self._ship, heading))


@lru_cache(maxsize=256)
def _steps(pack: Pack, way: Way) -> dict[tuple[Attitude, bool], _Steps]:
    """By how she lies, and whether her last move was made aback."""

    def step(card: CardId, lie: Attitude, was_aback: bool) -> tuple[complex, int]:
        at, turn = travel(Pose((0, 0), 90), pack.course(card, lie, was_aback, way).legs)
        return complex(*at), turn - 90

    return {
        state: {card: step(card, *state) for card in pack.table}
        for state in product(ATTITUDES, (False, True))
    }


@lru_cache(maxsize=64)
def _typical(pack: Pack) -> Sequence[CardId]:
    cards = [pack.cards[id] for id in pack.white if not pack.cards[id].sidestep]
    nearest = (
        min(cards, key=lambda card: (abs(card.turn - turn), abs(card.length - length))).id
        for turn, length in (_TYPICAL if cards else ())
    )
    return tuple(dict.fromkeys(nearest))
