"""Tables of what one ship's guns would do to another in a turn, wherever the two might lie."""

from functools import lru_cache
from typing import NamedTuple

from orlop_rulesets.age_of_sail import accuracy, why_not_attack
from orlop_rulesets.smoke_on_the_water import aiming, gunnery
from orlop_rulesets.smoke_on_the_water.aiming import Battery, RangeCard
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import AMMUNITION, BAND_ORDER, BANDS
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import Aspect, BandId, GunId
from orlop_rulesets.smoke_on_the_water.orders import Notes
from orlop_rulesets.smoke_on_the_water.players import estimates

FURTHEST = 200
"""The centimetres from which no harm is counted on."""
_EDGE = 2
"""The degrees either side of an arc's edge in which its guns are only partly counted on."""
_NEARER = 0.8
"""When a rule forbids her to fire, she hopes that it will not from this share of the range."""
_MOST_ARMAMENTS = 64
_ASPECTS: tuple[Aspect, ...] = ("bow", "side", "stern")
ASPECT_AT = [_ASPECTS.index(aiming.aspect_at(min(off, 360 - off))) for off in range(360)]
"""For each degree clockwise from a ship's bow, the number of the aspect that she shows there."""

_BANDS = (*BAND_ORDER, None)

_ByAspect = tuple[float, ...]
_Zone = list[tuple[int, float]]
"""The number of each battery that bears, and how far it is counted on."""


class Threat(NamedTuple):
    """The harm that one ship's working guns can be expected to do to another."""

    harms: list[list[_ByAspect]]
    """By whole centimetres of range, by her zone, and by the target's aspect."""
    zone_at: list[int]
    """For each degree clockwise from her bow. The same guns bear throughout a zone."""
    bears: list[bool]
    """For each such degree, whether any gun does."""

    def at(self, range: int, aim: int, shown: int) -> float:
        """With the target `aim` degrees from her bow, and her `shown` degrees from the target's."""
        return self.harms[range][self.zone_at[aim]][ASPECT_AT[shown]]


def threat_of(battle: Battle, firer: Ship, target: Ship, notes: Notes) -> Threat:
    threat = _Gunner(battle, firer, target, notes).threat()
    if not why_not_attack(battle, firer, target):
        return threat
    reach = min(int(_NEARER * aiming.range_between(battle, firer, target)), FURTHEST)
    silence = threat.harms[FURTHEST:] * (FURTHEST + 1 - reach)
    return threat._replace(harms=threat.harms[:reach] + silence)


class _Fire(NamedTuple):
    """All that a battery adds to a threat, so that no rule can make a table stale."""

    guns: int
    field: frozenset[int]
    card: RangeCard
    harms: tuple[_ByAspect, ...]
    """Those of one gun, in each band and then out of range."""


class _Gunner:
    """Works out the fire of one ship's batteries at another, unless it has been noted."""

    def __init__(self, battle: Battle, firer: Ship, target: Ship, notes: Notes) -> None:
        self._battle, self._firer, self._target = battle, firer, target
        self._hits = estimates.Hits(battle, firer, target, estimates.notes_on_hits(battle, notes))
        self._steps = accuracy(battle, firer, target)
        conditions = self._steps, target.side_profile, target.end_profile
        lasting = not gunnery.deviation_dice.is_hooked(battle)
        self._known: Notes = self._hits.known.setdefault(conditions, {}) if lasting else {}

    def threat(self) -> Threat:
        firer = self._firer
        working = [gun for gun in firer.guns if not gun.fault]
        stuck = [(number, turret.stuck_at) for number, turret in firer.turrets.items()]
        armament = *stuck, *[(gun.mount, gun.kind) for gun in working]
        threat: Threat | None = self._known.get(armament)
        if threat is None:
            estimates.make_room(self._known, _MOST_ARMAMENTS)
            batteries = aiming.batteries(working).items()
            fire = tuple(self._fire(battery, len(guns)) for battery, guns in batteries)
            threat = self._known[armament] = _tabulate(fire)
        return threat

    def _fire(self, battery: Battery, guns: int) -> _Fire:
        battle = self._battle
        card = aiming.range_card(battle, battery)
        harms: tuple[_ByAspect, ...] | None = self._known.get(battery)
        if harms is None:
            harms = self._known[battery] = tuple(
                tuple(self._harm(battery.gun, band, aspect) for aspect in _ASPECTS)
                for band in _BANDS
            )
        return _Fire(guns, aiming.field_of_fire(battle, self._firer, battery.mount), card, harms)

    def _harm(self, gun: GunId, band: BandId | None, aspect: Aspect) -> float:
        battle = self._battle
        if band is None:
            return 0
        if aiming.is_indirect(battle, gun, band):
            aspect = "plunging"
            odds = estimates.indirect_odds(battle, self._firer, gun, band, self._steps)
        else:
            chance = figure(battle, "base-chance") + BANDS.of(battle)[band].to_hit
            chance += gunnery.profile_modifier(battle, self._target, aspect)
            odds = estimates.direct_odds(gunnery.with_accuracy(chance, self._steps))
        loads = AMMUNITION.of(battle)
        return odds * max(self._hits.harm(gun, load, band, aspect) for load in loads)


@lru_cache(maxsize=256)
def _tabulate(fire: tuple[_Fire, ...]) -> Threat:
    zones, zone_at, bears = _zones(tuple(each.field for each in fire))
    rings, ring_at = _rings(tuple(each.card for each in fire))

    def total(ring: tuple[int, ...], zone: _Zone) -> _ByAspect:
        bow = side = stern = 0.0
        for battery, share in zone:
            guns, harms = share * fire[battery].guns, fire[battery].harms[ring[battery]]
            bow, side, stern = (
                bow + guns * harms[0],
                side + guns * harms[1],
                stern + guns * harms[2],
            )
        return bow, side, stern

    rows = [[total(ring, zone) for zone in zones] for ring in rings]
    return Threat([rows[ring] for ring in ring_at], zone_at, bears)


@lru_cache(maxsize=256)
def _zones(fields: tuple[frozenset[int], ...]) -> tuple[list[_Zone], list[int], list[bool]]:
    """The zones that some fields of fire make, each degree's zone, and whether any holds it."""
    shares = [_shares(field) for field in fields]
    by_degree = list(zip(*shares, strict=True)) or [()] * 360
    numbers = {zone: number for number, zone in enumerate(dict.fromkeys(by_degree))}
    zones = [[(battery, share) for battery, share in enumerate(zone) if share] for zone in numbers]
    held = frozenset().union(*fields)
    return zones, [numbers[zone] for zone in by_degree], [off in held for off in range(360)]


@lru_cache(maxsize=256)
def _shares(field: frozenset[int]) -> list[float]:
    either_side = (((off - _EDGE) % 360, (off + _EDGE) % 360) for off in range(360))
    return [((one in field) + (other in field)) / 2 for one, other in either_side]


@lru_cache(maxsize=256)
def _rings(cards: tuple[RangeCard, ...]) -> tuple[list[tuple[int, ...]], list[int]]:
    """The rings in which no card changes its band, and the ring of each centimetre of range."""
    by_range = list(zip(*map(_band_numbers, cards), strict=True)) or [()] * (FURTHEST + 1)
    numbers = {ring: number for number, ring in enumerate(dict.fromkeys(by_range))}
    return list(numbers), [numbers[ring] for ring in by_range]


@lru_cache(maxsize=256)
def _band_numbers(card: RangeCard) -> list[int]:
    bands = [*(card.band_at(each + 0.5) for each in range(FURTHEST)), None]
    return [_BANDS.index(band) for band in bands]
