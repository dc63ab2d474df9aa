"""The boarding phase: crew against crew, between ships that lie still and touch."""

from statistics import fmean

from orlop import Decision
from orlop.geometry.open_table import pieces
from orlop.kit import Forecast, Preview, Question, Rulebook
from orlop_rulesets.age_of_sail.workings import Modifiers, percent
from orlop_rulesets.smoke_on_the_water import collisions, damage, fates, wording
from orlop_rulesets.smoke_on_the_water.catalogues.crews import ODDS, OUTCOMES, Outcome
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import GUNS, MOUNTS, WEIGHT_ORDER
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.model import IMMOBILE, Battle, Ship
from orlop_rulesets.smoke_on_the_water.reports import crews as reports
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

_LARGE = WEIGHT_ORDER[2:]


@vocabulary.permission("board")
def why_not_board(battle: Battle, attacker: Ship, defender: Ship) -> str | None:
    """Boarding, for a ship that has the order to."""
    if not build_of(battle, defender).floats:
        return "only a vessel can be boarded"
    if attacker.speed != IMMOBILE or defender.speed != IMMOBILE:
        return "both ships must be immobile"
    if pieces.gap(battle, attacker, defender) > figure(battle, "contact"):
        return "they are not in contact"
    return None


@vocabulary.value
def boarding_modifier(battle: Battle, attackers: list[Ship], defender: Ship) -> int:
    """Added to the attackers' two dice."""
    return sum(_modifiers(battle, attackers, defender).values())


def _modifiers(battle: Battle, attackers: list[Ship], defender: Ship) -> Modifiers:
    deck_guns = any(
        not gun.fault
        and not MOUNTS.of(battle)[gun.mount].ported
        and GUNS.of(battle)[gun.kind].weight in _LARGE
        for gun in defender.guns
    )
    parties = any(ship.boarders for ship in attackers) - defender.boarders
    return {
        "the odds in hull points": _odds(
            battle, sum(ship.hull for ship in attackers), defender.hull
        ),
        "her deck guns": deck_guns * figure(battle, "boarding-deck-guns"),
        "a boarding party": parties * figure(battle, "boarding-party"),
        "boarding an ironclad": damage.ironclad(battle, defender)
        * figure(battle, "boarding-ironclad"),
    }


@vocabulary.value
def boarding_losses(battle: Battle, ship: Ship, rolled: int) -> int:
    """The hull points that she loses in a turn of boarding: what the dice show."""
    return rolled


def _odds(battle: Battle, attack: int, defence: int) -> int:
    strong, weak = max(attack, defence), min(attack, defence)
    met = (row.modifier for row in ODDS.of(battle).values() if 100 * strong >= row.ratio * weak)
    return max(met, default=0) * (1 if attack >= defence else -1)


def outcome_of(rules: Rulebook, total: int) -> Outcome:
    outcomes = sorted(OUTCOMES.under(rules).values(), key=lambda row: row.up_to)
    return next((row for row in outcomes if total <= row.up_to), outcomes[-1])


@vocabulary.procedure
def fight_boarding(battle: Battle, attackers: list[Ship], defender: Ship) -> None:
    """One turn of a boarding action. The strongest attacker leads it, and bears the losses."""
    if not attackers:
        return
    leader = max(attackers, key=lambda ship: ship.hull)
    modifier = boarding_modifier(battle, attackers, defender)
    dice = battle.roll(leader, "boarding", 6, 2)
    outcome = outcome_of(battle.rules, sum(dice) + modifier)
    modifiers = _modifiers(battle, attackers, defender)
    reports.boarding(battle, attackers, defender, dice, modifier, modifiers, outcome)
    for ship, count in ((leader, outcome.attacker_dice), (defender, outcome.defender_dice)):
        if count:
            dice = battle.roll(ship, "losses", 6, count)
            losses = boarding_losses(battle, ship, sum(dice))
            reports.losses(battle, ship, dice, losses)
            damage.inflict(battle, ship, losses)
    if outcome.kills:
        damage.kill_captain(battle, leader if outcome.kills == "attacker" else defender)
    if outcome.goes_on:
        for ship in attackers:
            ship.boarding = True
            collisions.lock(battle, ship, defender)
    if outcome.scuttles and fates.would_scuttle(battle, defender, outcome.scuttles):
        fates.scuttle(battle, defender)
    elif outcome.captures or (defender.hull == 0 < leader.hull):
        fates.capture(battle, defender)


def _preview(battle: Battle, decision: Decision, id: str) -> Preview:
    return Preview(f"board {battle.units[id].name}", target=id)


def _forecast(battle: Battle, decision: Decision, id: str) -> Forecast:
    ship, known = battle.units[str(decision.unit)], battle.with_secrets_of(decision.side)
    modifier = boarding_modifier(known, [ship], battle.units[id])
    totals = [one + other + modifier for one in range(1, 7) for other in range(1, 7)]
    odds = fmean(outcome_of(battle.rules, total).captures for total in totals)
    return Forecast(f"{percent(odds)} to carry her deck alone")


BOARD = Question(
    "board",
    "Which ship does {unit} board?",
    _preview,
    about=wording.ABOUT_QUESTIONS["board"],
    forecast=_forecast,
)


def _choose_defender(battle: Battle, ship: Ship) -> Ship | None:
    enemies = battle.enemies_in_sight(ship)
    ids = [enemy.id for enemy in enemies if not why_not_board(battle, ship, enemy)]
    if not ids:
        return None
    return battle.units[battle.ask(BOARD, ship, ids, ids[0]) if len(ids) > 1 else ids[0]]


def boarding_phase(battle: Battle) -> None:
    """Ships that board one enemy attack together. The strongest attack is fought first."""
    attacks: dict[Ship, list[Ship]] = {}
    for ship in battle.ships_in_action():
        ship.boarding = False
        if ship.instruction == "board" and (defender := _choose_defender(battle, ship)):
            attacks.setdefault(defender, []).append(ship)
    for defender in sorted(attacks, key=lambda each: -sum(ship.hull for ship in attacks[each])):
        attackers = [ship for ship in attacks[defender] if ship.in_action and ship.hull]
        if defender.in_action:
            fight_boarding(battle, attackers, defender)
    fates.abandon_the_beaten(battle)
