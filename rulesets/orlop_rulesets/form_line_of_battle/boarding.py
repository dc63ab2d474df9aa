"""Grappling and boarding."""

from collections.abc import Callable
from typing import Any

from orlop import Decision
from orlop.kit import Forecast, Point, Preview, Question, spelt
from orlop_rulesets.form_line_of_battle import forecasts, reports, wording
from orlop_rulesets.form_line_of_battle.catalogues import crew_of, figure
from orlop_rulesets.form_line_of_battle.damage import lose_crew
from orlop_rulesets.form_line_of_battle.fates import capture
from orlop_rulesets.form_line_of_battle.locks import lock, locked_with, within_gap
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.vocabulary import enemies, enemies_near, vocabulary

_Permission = Point[[Battle, Ship, Ship], str | None]


@vocabulary.value
def grapple_range(battle: Battle, ship: Ship) -> int:
    """The widest gap between two bases that her grapnels carry across."""
    return figure(battle, "alongside")


@vocabulary.permission("grapple")
def why_not_grapple(battle: Battle, ship: Ship, target: Ship) -> str | None:
    """Throwing grapnels at an enemy. Ships that collide can still foul each other."""
    if target.id in ship.locks:
        return "they are locked together already"
    if not within_gap(ship, target, grapple_range(battle, ship)):
        return "they are not alongside"
    return _why_not_send_men(ship)


@vocabulary.permission("board")
def why_not_board(battle: Battle, ship: Ship, target: Ship) -> str | None:
    """Sending boarders into an enemy."""
    if target.id not in ship.locks:
        return "they are not fouled or grappled"
    return "her boarders have fought on this card" if ship.boarded else _why_not_send_men(ship)


def _why_not_send_men(ship: Ship) -> str | None:
    if not ship.in_command:
        return "she is out of command"
    return None if ship.crew_parties else "she has no crew parties"


@vocabulary.value
def grapple_roll(battle: Battle, ship: Ship, target: Ship) -> int:
    """What is added to a roll to grapple."""
    return crew_of(battle, ship).seamanship


@vocabulary.value
def melee_roll(battle: Battle, ship: Ship) -> int:
    """What she adds to her die in a boarding action: her crew parties."""
    return ship.crew_parties


@vocabulary.value
def melee_support(battle: Battle, ship: Ship) -> int:
    """What she adds to a friend's die when she joins in boarding: her crew parties."""
    return ship.crew_parties


@vocabulary.value
def carrying_margin(battle: Battle, ship: Ship, target: Ship) -> int:
    """By how much her boarders must win, to carry a target that still has crew parties."""
    return figure(battle, "carried-by")


@vocabulary.query
def boarders(battle: Battle, ship: Ship, target: Ship) -> list[Ship]:
    """A ship, and the friends that would join her in boarding a target."""
    others = (each for each in locked_with(battle, target) if each is not ship)
    willing = (each for each in others if why_not_board(battle, each, target) is None)
    return [ship, *(each for each in willing if each.side == ship.side)]


def boarding_lead(battle: Battle, ship: Ship, target: Ship) -> int:
    """By how much the boarders would lead, before the dice."""
    return _attack(battle, boarders(battle, ship, target)) - melee_roll(battle, target)


def _attack(battle: Battle, party: list[Ship]) -> int:
    leader, *others = party
    return melee_roll(battle, leader) + sum(melee_support(battle, each) for each in others)


@vocabulary.procedure
def throw_grapnels(battle: Battle, ship: Ship, target: Ship) -> None:
    """Roll to lock a ship to an enemy."""
    natural, bonus = battle.roll(ship, "grapple")[0], grapple_roll(battle, ship, target)
    if held := natural + bonus >= figure(battle, "grapples-on"):
        lock(battle, ship, target)
    reports.grappling(battle, ship, target, natural, bonus, held)


@vocabulary.procedure
def board_enemy(battle: Battle, ship: Ship, target: Ship) -> None:
    """Fight one boarding action. The loser loses a crew party, and the target may be carried."""
    party = boarders(battle, ship, target)
    dice = battle.roll(ship, "melee")[0], battle.roll(target, "melee")[0]
    attack, defence = dice[0] + _attack(battle, party), dice[1] + melee_roll(battle, target)
    if battle.logging:
        bonuses = [melee_roll(battle, ship), melee_roll(battle, target)]
        bonuses += [melee_support(battle, each) for each in party[1:]]
        reports.melee(battle, party, target, dice, bonuses, carrying_margin(battle, ship, target))
    if attack >= defence:
        lose_crew(battle, target, 1)
    if attack <= defence:
        lose_crew(battle, ship, 1)
        battle.say("The boarders from {ship} are thrown back.", ship=ship)
    elif attack - defence >= carrying_margin(battle, ship, target) or not target.crew_parties:
        capture(battle, target)
    else:
        battle.say("{target} loses a crew party, but holds out.", target=target)


def grappling_phase(battle: Battle) -> bool:
    """Each ship of the phasing side may try to grapple an enemy that is alongside."""
    return battle.one_at_a_time(battle.phasing_ships(), _grapple)


def boarding_phase(battle: Battle) -> bool:
    """Each ship of the phasing side may board an enemy. Friends that are locked to it join in."""
    return battle.one_at_a_time(battle.phasing_ships(), _board)


def _grapple(battle: Battle, ship: Ship) -> None:
    if target := _choose_enemy(battle, ship, GRAPPLE, why_not_grapple):
        throw_grapnels(battle, ship, target)


def _board(battle: Battle, ship: Ship) -> None:
    if not (ship.locks or why_not_board.is_hooked(battle)):
        return
    if target := _choose_enemy(battle, ship, BOARD, why_not_board):
        party = boarders(battle, ship, target)
        board_enemy(battle, ship, target)
        for each in party:
            each.boarded = True


def _choose_enemy(
    battle: Battle, ship: Ship, question: Question, why_not: _Permission
) -> Ship | None:
    if ship.locks or why_not.is_hooked(battle):  # A lock or a rule may reach any distance.
        among = enemies(battle, ship)
    else:
        among = enemies_near(battle, ship, grapple_range(battle, ship) + ship.length)
    ids = [each.id for each in among if why_not(battle, ship, each) is None]
    id = battle.ask(question, ship, [None, *ids], None) if ids else None
    return battle.units[id] if id else None


def _grappling_forecast(battle: Battle, ship: Ship, target: Ship) -> Forecast:
    return forecasts.of_roll(figure(battle, "grapples-on") - grapple_roll(battle, ship, target))


def _boarding_forecast(battle: Battle, ship: Ship, target: Ship) -> Forecast:
    lead, margin = boarding_lead(battle, ship, target), carrying_margin(battle, ship, target)
    return forecasts.of_boarding(lead, margin, target)


def _question(
    verb: str, why_not: _Permission, foresee: Callable[[Battle, Ship, Ship], Forecast]
) -> Question:
    def preview(battle: Battle, decision: Decision, id: str | None) -> Preview:
        if id is None:
            return Preview(f"do not {verb}")
        lead = boarding_lead(battle, battle.units[str(decision.unit)], battle.units[id])
        odds = wording.boarding_odds(battle, lead)
        return Preview(f"{verb} {battle.units[id].name}, {odds}", target=id)

    def forecast(battle: Battle, decision: Decision, id: str | None) -> Forecast | None:
        ship, known = battle.units[str(decision.unit)], battle.with_secrets_of(decision.side)
        return foresee(known, ship, battle.units[id]) if id else None

    def refusal(battle: Battle, decision: Decision, answer: Any) -> str | None:
        ship = battle.units[str(decision.unit)]
        id = spelt(str(answer), [each.id for each in enemies(battle, ship)])
        return why_not(battle, ship, battle.units[id]) if id else "there is no such enemy in action"

    prompt, about = f"Does {{unit}} {verb} an enemy?", wording.ABOUT_QUESTIONS[verb]
    return Question(verb, prompt, preview, refusal, about=about, forecast=forecast)


GRAPPLE = _question("grapple", why_not_grapple, _grappling_forecast)
BOARD = _question("board", why_not_board, _boarding_forecast)
