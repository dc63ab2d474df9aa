"""The `captain` player, who weighs each move by the broadsides that would follow it."""

from typing import Any

from attrs import evolve

from orlop import Decision, Player, Seat
from orlop_rulesets.form_line_of_battle.aiming import gun_range
from orlop_rulesets.form_line_of_battle.boarding import boarding_lead
from orlop_rulesets.form_line_of_battle.damage import firepower
from orlop_rulesets.form_line_of_battle.gunnery import gun_roll
from orlop_rulesets.form_line_of_battle.locks import locked_with
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.players import novice
from orlop_rulesets.form_line_of_battle.players.estimates import average_harm
from orlop_rulesets.form_line_of_battle.players.manoeuvres import manoeuvre
from orlop_rulesets.form_line_of_battle.players.matchup import Matchup
from orlop_rulesets.form_line_of_battle.victory import bounty
from orlop_rulesets.form_line_of_battle.vocabulary import is_enemy

_BOARDING_LEAD = 2
"""With less, one bad throw would hand the lead to the enemy."""
_NEARLY_BEATEN = 2
"""The hull at which she would rather have one more point of it than a crew party."""


def choose_shot(seat: Seat[Battle], decision: Decision) -> Any:
    """The shot that takes the greatest share of what an enemy has left."""
    battle = seat.board
    ship = battle.units[str(decision.unit)]

    def merit(shot: dict[str, str]) -> float:
        target = battle.units[shot["target"]]
        bonus = gun_roll(battle, ship, target, gun_range(battle, ship, target))
        left = min(target.hull, firepower(battle, target) + 1)
        return round(average_harm(battle, firepower(battle, ship), bonus) / (left + 2), 6)

    shots = list(filter(None, decision.options))
    return shots[0] if len(shots) == 1 else max(shots, key=merit, default=None)


def grapple_when_it_pays(seat: Seat[Battle], decision: Decision) -> Any:
    battle = seat.board
    ship = battle.units[str(decision.unit)]
    targets = filter(None, decision.options)
    return next((id for id in targets if _wants_a_lock(battle, ship, battle.units[id])), None)


def _wants_a_lock(battle: Battle, ship: Ship, enemy: Ship) -> bool:
    """A vessel with no guns has nothing better to do, whatever the odds."""
    return not firepower(battle, ship) or Matchup(battle, ship, enemy).gain_by_a_lock(ship.pose) > 0


def board_when_stronger(seat: Seat[Battle], decision: Decision) -> Any:
    battle = seat.board
    ship = battle.units[str(decision.unit)]
    if not firepower(battle, ship):
        return novice.attack_the_smaller_crew(seat, decision)
    leads = {id: boarding_lead(battle, ship, battle.units[id]) for id in decision.options if id}
    return max(
        (id for id in leads if leads[id] >= _BOARDING_LEAD), key=leads.__getitem__, default=None
    )


def choose_repair(seat: Seat[Battle], decision: Decision) -> Any:
    """The first job that helps. Getting afloat comes before all others."""
    battle = seat.board
    ship = battle.units[str(decision.unit)]

    def helps(job: str | None) -> bool:
        if job == "cut-free":
            held = (each for each in locked_with(battle, ship) if is_enemy(battle, ship, each))
            armed = ship.crew_parties or firepower(battle, ship)
            return not (armed and any(_wants_a_lock(battle, ship, each) for each in held))
        return job != "rating" or ship.hull <= _NEARLY_BEATEN or _can_spare_a_party(battle, ship)

    return next(filter(helps, decision.options), decision.default)


def _can_spare_a_party(battle: Battle, ship: Ship) -> bool:
    """Whether she would still have hands to fight a fire, and the nearest enemy's boarders."""
    enemy = novice.nearest_enemy(battle, ship)
    return ship.crew_parties > 1 and (enemy is None or boarding_lead(battle, enemy, ship) < 0)


def take_the_richest_prize(seat: Seat[Battle], decision: Decision) -> Any:
    """She sends a party if that adds to the score, but keeps her last to fight her own fires."""
    battle = seat.board
    ship = battle.units[str(decision.unit)]

    def gain(id: str | None) -> float:
        if id is None:
            return 0
        prize = battle.units[id]
        more = bounty(battle, evolve(prize, status="captured")) - bounty(battle, prize)
        return more if more > 0 and (ship.crew_parties > 1 or not ship.fires) else -1

    return max(decision.options, key=gain)


CAPTAIN = Player(
    "captain",
    "Seeks the best broadside for the least reply, keeps off the ground, and boards when stronger.",
    {
        "move": manoeuvre,
        "fire": choose_shot,
        "grapple": grapple_when_it_pays,
        "board": board_when_stronger,
        "repair": choose_repair,
        "prize": take_the_richest_prize,
    },
    adapts=True,
)
