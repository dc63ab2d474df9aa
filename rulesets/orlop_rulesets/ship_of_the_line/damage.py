"""What damage does to a ship's maneuvers and guns."""

from collections.abc import Iterator

from orlop import Decision
from orlop.kit import Preview, Question
from orlop_rulesets.ship_of_the_line import reports
from orlop_rulesets.ship_of_the_line.armament import guns_by_kind
from orlop_rulesets.ship_of_the_line.catalogues import GUNS, HULLS
from orlop_rulesets.ship_of_the_line.fleet import DAMAGE_DIE, full_guns
from orlop_rulesets.ship_of_the_line.model import ALL_ROUND, Arc, Battle, GunId, Ship, ShotId
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

_PREFERENCE = ("port", "starboard", "fore", "aft", ALL_ROUND)


@vocabulary.value
def damage_taken(battle: Battle, ship: Ship, points: int) -> int:
    """How much of any damage, from an attack or not, gets through to a ship."""
    return points


@vocabulary.value
def damage_roll(battle: Battle, ship: Ship) -> int:
    """What is added to each d20 that she rolls for damage. The result is kept from 1 to 20."""
    return 0


@vocabulary.permission("choose_loss")
def why_not_choose_loss(battle: Battle, ship: Ship, arc: Arc, gun: GunId) -> str | None:
    """Choosing this as the gun die that she loses. If every choice is forbidden, none is."""
    return None


@vocabulary.event
def damage_suffered(battle: Battle, ship: Ship, points: int) -> None:
    """A ship has taken some damage, from an attack or not."""


@vocabulary.event
def gun_lost(battle: Battle, ship: Ship, arc: Arc, gun: GunId) -> None:
    """A ship has lost one gun die."""


@vocabulary.event
def gun_restored(battle: Battle, ship: Ship, arc: Arc) -> None:
    """A ship has got one gun die back. It is a long gun, unless a rule now says otherwise."""


@vocabulary.procedure
def suffer(battle: Battle, ship: Ship, points: int, arcs: list[Arc], shot: ShotId | None) -> None:
    """Roll a d20 for each point. It knocks out that maneuver, or else a gun on the side hit.

    `arcs` are the sides that face the harm. None does if it is not an attack.
    """
    hull = HULLS.of(battle)[ship.hull]
    if hull.endurance:
        return
    modified = damage_roll.is_hooked(battle)
    # The dice stop when the guns are gone, so no more are rolled than could all cost a gun.
    while points and (count := min(points, ship.gun_dice)):
        points -= count
        if hull.rigged:
            faces = battle.roll(ship, "damage", DAMAGE_DIE, count)
            if modified:
                faces = _with_bonus(battle, ship, faces)
            if battle.logging:
                battle.damage_rolls += tuple(faces)
            for number in faces:
                if number not in ship.lost:
                    ship.lost |= {number}
                else:
                    hit_guns(battle, ship, arcs, shot)
        else:
            battle.spend(10 * count)
            for _ in range(count):
                hit_guns(battle, ship, arcs, shot)


def _with_bonus(battle: Battle, ship: Ship, faces: list[int]) -> list[int]:
    if bonus := damage_roll(battle, ship):
        reports.damage_bonus(battle, ship, bonus)
    return [min(max(face + bonus, 1), DAMAGE_DIE) for face in faces]


@vocabulary.procedure
def hit_guns(battle: Battle, ship: Ship, arcs: list[Arc], shot: ShotId | None) -> None:
    """Take a gun die from one of these arcs, or from another if they are bare. The defender
    chooses.
    """
    if (arc := _arc_to_lose_from(battle, ship, arcs)) is None:
        return
    gun = _gun_to_lose(battle, ship, arc)
    ship.guns[arc] -= 1
    gun_lost(battle, ship, arc, gun)


def _arc_to_lose_from(battle: Battle, ship: Ship, arcs: list[str]) -> str | None:
    guns = ship.guns
    if len(arcs) == 1 and guns.get(arcs[0]):
        return arcs[0]
    armed = [arc for arc in _PREFERENCE if guns.get(arc)]
    armed = [arc for arc in armed if arc in arcs] or armed
    if len(armed) > 1 and why_not_choose_loss.is_hooked(battle):
        armed = [arc for arc in armed if _guns_open_to_loss(battle, ship, arc)] or armed
    if len(armed) > 1:
        return battle.ask(LOSE_FROM, ship, armed, max(armed, key=guns.__getitem__))
    return armed[0] if armed else None


def _gun_to_lose(battle: Battle, ship: Ship, arc: str) -> str:
    kinds: list[str] = list(GUNS.of(battle))
    if len(kinds) > 1:
        kinds = _guns_open_to_loss(battle, ship, arc) or _guns_left(battle, ship, arc)
    return battle.ask(LOSE_GUN, ship, kinds, kinds[0]) if len(kinds) > 1 else kinds[0]


def _guns_left(battle: Battle, ship: Ship, arc: str) -> list[str]:
    return [gun for gun, count in guns_by_kind(battle, ship, arc).items() if count]


def _guns_open_to_loss(battle: Battle, ship: Ship, arc: str) -> list[str]:
    left = _guns_left(battle, ship, arc)
    return [gun for gun in left if not why_not_choose_loss(battle, ship, arc, gun)]


def harm(battle: Battle, ship: Ship, points: int, arcs: list[str], shot: str | None) -> None:
    """Apply damage that has got through to a ship, and say what it cost her."""
    if points <= 0 or not ship.in_action:
        return
    ship.damage += points
    if battle.logging:
        # A rule can do more harm in the middle of this.
        before, outer, battle.damage_rolls = reports.Wholeness.of(ship), battle.damage_rolls, ()
        suffer(battle, ship, points, arcs, shot)
        reports.losses_to_damage(battle, ship, before, points, battle.damage_rolls)
        battle.damage_rolls = outer
    else:
        suffer(battle, ship, points, arcs, shot)
    damage_suffered(battle, ship, points)


@vocabulary.effect
def inflict(battle: Battle, ship: Ship, points: int) -> None:
    """Damage a ship without an attack: there is no rake, and no side faces it."""
    if ship.in_action and points > 0:
        taken = damage_taken(battle, ship, points)
        reports.damage_inflicted(battle, ship, points, taken)
        harm(battle, ship, taken, [], None)


@vocabulary.field
def lost(battle: Battle, ship: Ship) -> list[int]:
    """The maneuvers that she cannot use: those shot away, and those her hull never had."""
    return sorted(ship.lost)


@vocabulary.field
def shot_away(battle: Battle, ship: Ship) -> list[int]:
    """The maneuvers that her hull has, but she has lost."""
    top = HULLS.of(battle)[ship.hull].top_maneuver
    return [number for number in sorted(ship.lost) if number <= top]


@vocabulary.field
def depleted_arcs(battle: Battle, ship: Ship) -> list[Arc]:
    """The arcs with fewer gun dice than her hull has."""
    whole = whole_guns(battle, ship)
    return [arc for arc, count in ship.guns.items() if count < whole[arc]]


def whole_guns(battle: Battle, ship: Ship) -> dict[str, int]:
    if ALL_ROUND in ship.guns:
        return {ALL_ROUND: ship.starting_gun_dice}
    return full_guns(HULLS.of(battle)[ship.hull])


@vocabulary.effect
def lose_maneuver(battle: Battle, ship: Ship, number: int) -> None:
    """Knock out a maneuver, if she still has it."""
    if 1 <= number <= DAMAGE_DIE:
        ship.lost |= {number}


@vocabulary.effect
def lose_gun(battle: Battle, ship: Ship, arc: Arc, gun: GunId) -> None:
    """Take away one gun die of this kind, if the arc has one."""
    if guns_by_kind(battle, ship, arc).get(gun):
        ship.guns[arc] -= 1
        gun_lost(battle, ship, arc, gun)


@vocabulary.effect
def restore_maneuver(battle: Battle, ship: Ship, number: int) -> None:
    """Give back a maneuver that was shot away."""
    if number in shot_away(battle, ship):
        ship.lost -= {number}


@vocabulary.effect
def restore_gun(battle: Battle, ship: Ship, arc: Arc) -> None:
    """Give back a gun die, if the arc has fewer than her hull does."""
    if arc in depleted_arcs(battle, ship):
        ship.guns[arc] += 1
        gun_restored(battle, ship, arc)


def _preview_arc(battle: Battle, decision: Decision, arc: str) -> Preview:
    return Preview(f"{arc}, which has {battle.units[str(decision.unit)].guns[arc]}")


def _preview_gun(battle: Battle, decision: Decision, gun: str) -> Preview:
    return Preview(GUNS.of(battle)[gun].title)


def _losses_to_come(
    battle: Battle, decision: Decision
) -> Iterator[tuple[Question, Ship, list[str]]]:
    """Any ship of the side that is fired at, from this one on, may have to choose too."""
    targets = [attack.target for attack in battle.declared if attack.target.side == decision.side]
    asked = battle.units[str(decision.unit)]
    later = targets[targets.index(asked) :] if asked in targets else []
    for ship in dict.fromkeys([asked, *later]):
        arcs = [arc for arc in _PREFERENCE if ship.guns.get(arc)]
        kinds = list(dict.fromkeys(gun for arc in arcs for gun in _guns_left(battle, ship, arc)))
        for question, options in (LOSE_FROM, arcs), (LOSE_GUN, kinds):
            if len(options) > 1:
                yield question, ship, options


LOSE_FROM = Question(
    "lose_from",
    "{unit} loses a gun die. From which side?",
    _preview_arc,
    foresee=_losses_to_come,
    about="No one arc that has guns faces the harm, so you choose. She sinks when all her gun "
    "dice are gone.",
)
LOSE_GUN = Question(
    "lose_gun",
    "{unit} loses a gun die. Of which kind?",
    _preview_gun,
    foresee=_losses_to_come,
    about="That arc has more than one kind of gun, so you choose which to give up.",
)
