"""The grappling phase and the boarding phase."""

from orlop import Decision
from orlop.kit import Preview, Question
from orlop_rulesets.ship_of_the_line import forecasts, grapples, reports, wording
from orlop_rulesets.ship_of_the_line.armament import throw
from orlop_rulesets.ship_of_the_line.boarders import (
    boarding_dice,
    boarding_roll,
    boarding_strength,
    odds_to_win,
)
from orlop_rulesets.ship_of_the_line.catalogues import GUNS, HULLS
from orlop_rulesets.ship_of_the_line.fates import capture
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary


@vocabulary.permission("grapple")
def why_not_grapple(battle: Battle, ship: Ship, target: Ship) -> str | None:
    """Choosing to grapple an enemy in the same square. She can still be grappled, or lashed by a
    rule, and then fights the boarding action.
    """
    hulls = HULLS.of(battle)
    if hulls[ship.hull].fixed or hulls[target.hull].fixed:
        return "only vessels can grapple or be grappled"
    return None


@vocabulary.procedure
def throw_grapples(battle: Battle, ship: Ship, target: Ship) -> None:
    """A ship has chosen to grapple an enemy. It always works."""
    grapples.lash(battle, ship, target)


@vocabulary.permission("take_prizes")
def why_not_take_prizes(battle: Battle, ship: Ship, losers: list[Ship]) -> str | None:
    """Capturing the losers of a boarding action. `ship` is the first of the winners."""
    return None


@vocabulary.permission("break_free")
def why_not_break_free(battle: Battle, ship: Ship, losers: list[Ship]) -> str | None:
    """Breaking free after winning an action. If she may not take prizes either, it goes on."""
    return None


@vocabulary.procedure
def fight_action(battle: Battle, ships: list[Ship]) -> None:
    """Fight one boarding action. A side that more than doubles the other wins it."""
    totals = dict.fromkeys(battle.sides, 0)
    for ship in ships:
        totals[ship.side] += _strength(battle, ship)
    victor = max(totals, key=totals.__getitem__)
    winners = [ship for ship in ships if ship.side == victor]
    losers = [ship for ship in ships if ship.side != victor]
    best, worst = totals[victor], totals[battle.enemy_of(victor)]
    odds = odds_to_win(battle, victor, ships)
    won = bool(winners) and best > max(1, odds) * worst
    if battle.logging:
        reports.boarding_action(battle, ships, best, worst, odds, winners if won else [])
    if won:
        _settle(battle, winners, losers)


def _settle(battle: Battle, winners: list[Ship], losers: list[Ship]) -> None:
    bans = {"capture": why_not_take_prizes, "break-free": why_not_break_free}
    ways = [way for way, why_not in bans.items() if not why_not(battle, winners[0], losers)]
    if not ways:
        return
    way = battle.ask(OUTCOME, winners[0], ways, ways[0]) if len(ways) > 1 else ways[0]
    if way == "capture":
        for ship in losers:
            capture(battle, ship)
    else:
        for ship in winners:
            grapples.break_grapples(battle, ship)
            battle.say("{ship} breaks free.", ship=ship)


def grappling_phase(battle: Battle) -> None:
    """A ship that is not yet grappled may grapple one enemy in her square."""
    ships = battle.ships_in_action()
    if len({ship.at for ship in ships}) == len(ships):
        return  # No two ships share a square.
    by_square: dict[tuple[int, int], list[Ship]] = {}
    for ship in ships:
        by_square.setdefault(ship.at, []).append(ship)
    free = [ship for ship in ships if len(by_square[ship.at]) > 1 and not ship.grapples]

    def choose(side: str) -> list[tuple[Ship, str | None]]:
        chosen = []
        for ship in free:
            if ship.side == side:
                targets = [
                    other.id
                    for other in by_square[ship.at]
                    if other.side != side
                    and battle.sees(side, other)
                    and not why_not_grapple(battle, ship, other)
                ]
                chosen.append((ship, battle.ask(GRAPPLE, ship, [None, *targets], None)))
        return chosen

    for chosen in battle.sealed(choose).values():
        for ship, target in chosen:
            if target is not None:
                throw_grapples(battle, ship, battle.units[target])


def boarding_phase(battle: Battle) -> None:
    """Ships that grapples link together fight one action."""
    for ships in grapples.actions(battle):
        fight_action(battle, ships)


def _strength(battle: Battle, ship: Ship) -> int:
    bonus = boarding_roll(battle, ship)
    faces: list[int] = []
    counts = []
    for gun in GUNS.of(battle).values():
        counts.append(boarding_dice(battle, ship, gun.id))
        if counts[-1] > 0:
            faces += throw(battle, ship, "boarding", gun.sides, counts[-1])
    rolled = sum(max(0, face + bonus) for face in faces)
    strength = boarding_strength(battle, ship, rolled)
    if battle.logging:
        reports.boarders(battle, ship, counts, faces, bonus, strength)
    return strength


def _preview_target(battle: Battle, decision: Decision, target: str | None) -> Preview:
    if target is None:
        return Preview("keep clear")
    enemy = battle.units[target]
    return Preview(
        f"grapple {enemy.name}, who has {enemy.gun_dice} gun dice", (enemy.at,), target=target
    )


def _why_not(battle: Battle, decision: Decision, answer: object) -> str | None:
    ship, target = battle.units[str(decision.unit)], battle.units.get(str(answer))
    alongside = target and target.in_action and target.at == ship.at and target.side != ship.side
    if target and alongside and battle.sees(ship.side, target):
        return why_not_grapple(battle, ship, target)
    return "no such enemy is in her square"


def _preview_outcome(battle: Battle, decision: Decision, way: str) -> Preview:
    about = {
        "capture": "Every enemy in the action becomes your prize, and you score for her.",
        "break-free": "The grapples are cut. Both sides can sail and fire again next round.",
    }
    return Preview(wording.boarding_outcome(battle, way), about=about[way])


GRAPPLE = Question(
    "grapple",
    "Does {unit} grapple?",
    _preview_target,
    _why_not,
    about="Grappled ships cannot sail or fire. They fight a boarding action each round, in which "
    "the side with far more gun dice can capture the other. The enemy may grapple even if you "
    "do not.",
    forecast=forecasts.of_grapple,
)
OUTCOME = Question("boarding", "{unit} has won the boarding action. What now?", _preview_outcome)
