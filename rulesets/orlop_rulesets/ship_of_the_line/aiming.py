"""What a ship can fire at: the options of a `fire` decision."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import product
from operator import itemgetter
from typing import Any, NamedTuple

from orlop.geometry.squares import Crowd, distance, turned
from orlop.kit import counted, suggest
from orlop_rulesets.age_of_sail import why_not_attack
from orlop_rulesets.ship_of_the_line.armament import arc_towards, guns_by_kind, usable_dice
from orlop_rulesets.ship_of_the_line.catalogues import GUNS, WEAPONS, Gun
from orlop_rulesets.ship_of_the_line.model import ALL_ROUND, ARCS, Arc, Battle, Ship, WeaponId
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

Order = dict[str, Any]
"""`{arc, target, dice}` with a count for any other kind of gun, or `{weapon, target}`."""


@vocabulary.permission("fire")
def why_not_fire(battle: Battle, firer: Ship, target: Ship, range: int, arc: Arc) -> str | None:
    """Firing at an enemy that an arc bears on. For a weapon without arcs, `arc` is `all`."""
    return "she is grappled" if firer.grapples else None


def why_not_shoot(battle: Battle, firer: Ship, target: Ship, range: int, arc: Arc) -> str | None:
    """Gunfire needs both this game's permission and the family's."""
    return why_not_fire(battle, firer, target, range, arc) or why_not_attack(battle, firer, target)


@vocabulary.value
def carries(battle: Battle, ship: Ship, weapon: WeaponId) -> bool:
    """Whether a ship has a weapon that a rule adds. She can fire it once a round."""
    return False


Aim = tuple[int, str, Ship]
"""A range, an arc and a target."""
_range = itemgetter(0)
_SEARCHED_FIRST = 4
"""The range within which targets are first sought, when the orders are listed."""


class Attack(NamedTuple):
    firer: Ship
    target: Ship
    range: int
    arc: str
    dice: dict[str, int]
    """By kind of gun."""
    weapon: str | None = None


def _ways_to_fire(
    guns: Mapping[str, Gun], arc: str, target: str, usable: int, spare: dict[str, int]
) -> Iterator[Order]:
    """Each order that an arc could give against a target, the heaviest first."""
    if len(spare) == 1:  # It is the usual case, and several times as quick.
        [(gun, most)] = spare.items()
        for count in range(min(most, usable), 0, -1):
            yield {"arc": arc, "target": target, guns[gun].key: count}
        return
    keys = [guns[gun].key for gun in spare]
    for counts in product(*(range(most, -1, -1) for most in spare.values())):
        if 0 < sum(counts) <= usable:
            yield {"arc": arc, "target": target, **dict(zip(keys, counts, strict=True))}


class Shots(Collection[Order | None]):
    """The orders that a ship can still give in this exchange of fire. None means hold fire.

    A ship may fire at any range, so listing every order is slow. A computer player calls
    `aims_within` and `everything_at` instead, and only the order that it gives is checked.
    """

    def __init__(
        self,
        battle: Battle,
        ship: Ship,
        enemies: list[Ship],
        crowd: Crowd[Ship] | None,
        why_not: Callable[[Battle, Ship, Ship, int, Arc], str | None] = why_not_shoot,
    ) -> None:
        """`crowd` is an index of the enemies, if they are many enough to need one."""
        self.battle = battle
        self.ship = ship
        self.enemies = enemies
        self._crowd = crowd
        self._why_not = why_not
        self.attacks: list[Attack] = []
        self._reach = 0
        self._aims: list[Aim] = []
        self._spare: dict[str, tuple[int, dict[str, int]]] = {}
        self._offered: Order | None = None
        """The last order that `everything_at` gave, which needs no second check."""

    def aims_within(self, reach: int) -> list[Aim]:
        """The enemies in an arc, nearest first and then in the scenario's order."""
        if reach != self._reach:
            near = self._crowd.within(reach, self.ship.at) if self._crowd else self.enemies
            self._reach, self._aims = reach, self._aims_at(near, reach)
        return self._aims

    def _aims_at(self, targets: list[Ship], reach: int) -> list[Aim]:
        ship, aims = self.ship, []
        column, row = ship.at
        for target in targets:
            # This is `distance`, written out because no line runs more often in a fleet action.
            range = abs(target.at[0] - column) + abs(target.at[1] - row)
            if range <= reach and (arc := arc_towards(self.battle, ship, target)):
                aims.append((range, arc, target))
        if len(aims) > 1:
            aims.sort(key=_range)
        return aims

    def everything_at(self, aim: Aim) -> Order | None:
        """The order to fire all that the arc has left, long guns first, if it may."""
        _, arc, target = aim
        usable, spare = self._left(arc)
        if not usable or self._why_not_aim(aim):
            return None
        guns = GUNS.of(self.battle)
        order: Order = {"arc": arc, "target": target.id}
        for gun, count in spare.items():
            order[guns[gun].key] = fired = min(count, usable)
            usable -= fired
        self._offered = order.copy()
        return order

    def commit(self, order: Order) -> None:
        self._offered = None
        target = self.battle.units[order["target"]]
        range = distance(self.ship.at, target.at)
        if "weapon" in order:
            self.attacks.append(Attack(self.ship, target, range, ALL_ROUND, {}, order["weapon"]))
            return
        arc, guns = order["arc"], GUNS.of(self.battle)
        usable, spare = self._left(arc)
        dice, left = {}, {}
        for gun, count in spare.items():
            dice[gun] = fired = order[guns[gun].key]
            left[gun] = count - fired
            usable -= fired
        self._spare[arc] = usable, left
        self.attacks.append(Attack(self.ship, target, range, arc, dice))

    def in_firing_order(self) -> list[Attack]:
        """By arc, and then by target."""
        if len(self.attacks) > 1:
            self.attacks.sort(key=self._place_of)
        return self.attacks

    def _place_of(self, attack: Attack) -> tuple[int, int]:
        return ARCS.index(attack.arc), self.enemies.index(attack.target)

    def __iter__(self) -> Iterator[Order | None]:
        yield None
        for aim in self._aims_outwards():
            _, arc, target = aim
            usable, spare = self._left(arc)
            if usable and not self._why_not_aim(aim):
                yield from _ways_to_fire(GUNS.of(self.battle), arc, target.id, usable, spare)
        for weapon in WEAPONS.of(self.battle):
            if self.enemies and not self._why_not_ready(weapon):
                for target in self.enemies:
                    if not self._why_not_weapon(weapon, target):
                        yield {"weapon": weapon, "target": target.id}

    def _aims_outwards(self) -> Iterable[Aim]:
        """Nearest first."""
        whole_map = sum(self.battle.size)
        if self._crowd is None or ALL_ROUND in self.ship.guns:
            return self.aims_within(whole_map)
        return self._search_outwards(self._crowd, whole_map)

    def _search_outwards(self, crowd: Crowd[Ship], whole_map: int) -> Iterator[Aim]:
        """Aims are found lazily, as one is enough to know that she has a choice."""
        battle, ship = self.battle, self.ship
        if ship.grapples and not why_not_fire.is_hooked(battle):
            return
        armed = [turned(ship.facing, ARCS.index(arc)) for arc in ship.guns if self._left(arc)[0]]
        searched, reach = 0, _SEARCHED_FIRST
        while searched < whole_map:
            aims = self._aims_at(crowd.towards(armed, reach, ship.at), reach)
            yield from (aim for aim in aims if _range(aim) > searched)
            searched, reach = reach, 2 * reach

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __contains__(self, order: object) -> bool:
        if order is None or order == self._offered:
            return True
        return isinstance(order, dict) and not self.why_not(order)

    def why_not(self, order: Order) -> str | None:
        battle, ship = self.battle, self.ship
        target = battle.units.get(order.get("target", ""))
        if target is None or target not in self.enemies:
            hint = suggest(order.get("target"), (enemy.id for enemy in self.enemies))
            return f"her target is not an enemy in sight and in action.{hint}".rstrip(".")
        if "weapon" in order:
            return self._why_not_weapon(order["weapon"], target)
        arc = arc_towards(battle, ship, target)
        if arc is None or arc != order.get("arc"):
            return f"{target.name} is in her {arc} arc" if arc else f"{target.name} is in no arc"
        if reason := self._why_not_aim((distance(ship.at, target.at), arc, target)):
            return reason
        usable, spare = self._left(arc)
        guns, total = GUNS.of(battle), 0
        for gun, most in spare.items():
            count = order.get(guns[gun].key)
            if type(count) is not int or not 0 <= count <= most:
                return f"that arc has {counted(most, guns[gun].title)} to fire"
            total += count
        if not 0 < total <= usable:
            return f"that arc can fire from 1 to {counted(usable, 'die', 'dice')}"
        return "that arc has no such guns" if len(order) > 2 + len(spare) else None

    def _left(self, arc: str) -> tuple[int, dict[str, int]]:
        """How many more dice an arc may fire, and how many of each kind have not fired."""
        if arc not in self._spare:
            battle, ship = self.battle, self.ship
            usable = ship.guns[arc]
            if usable_dice.is_hooked(battle):
                usable = max(0, min(int(usable_dice(battle, ship, arc)), usable))
            self._spare[arc] = usable, guns_by_kind(battle, ship, arc)
        return self._spare[arc]

    def _why_not_aim(self, aim: Aim) -> str | None:
        range, arc, target = aim
        for attack in self.attacks:
            if attack.target is target and not attack.weapon:
                return f"her dice against {target.name} are already counted"
        return self._why_not(self.battle, self.ship, target, range, arc)

    def _why_not_weapon(self, weapon: str, target: Ship) -> str | None:
        range = distance(self.ship.at, target.at)
        return self._why_not_ready(weapon) or self._why_not(
            self.battle, self.ship, target, range, ALL_ROUND
        )

    def _why_not_ready(self, weapon: str) -> str | None:
        if weapon not in WEAPONS.of(self.battle) or not carries(self.battle, self.ship, weapon):
            return "she has no such weapon"
        if any(attack.weapon == weapon for attack in self.attacks):
            return f"her {weapon} has a target already"
        return None
