"""The command phase: signals, fires, repairs and prizes."""

from orlop import Decision
from orlop.geometry.open_table.plane import distance
from orlop.kit import Preview, Question
from orlop_rulesets.form_line_of_battle import wording
from orlop_rulesets.form_line_of_battle.catalogues import figure, rig
from orlop_rulesets.form_line_of_battle.fates import capture
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.repairs import fight_fires, try_one_repair
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary


@vocabulary.value
def signal_range(battle: Battle, flagship: Ship) -> int:
    """How far off a flagship's signals can be read."""
    return figure(battle, "signal-range")


@vocabulary.value
def reads_signals(battle: Battle, ship: Ship) -> bool:
    """Whether she is near a flagship in action. On a side that has none, every ship is."""
    flagships = [each for each in battle.units.values() if each.flagship and each.side == ship.side]
    near = (
        each.in_action and distance(ship.at, each.at) <= signal_range(battle, each)
        for each in flagships
    )
    return not flagships or any(near)


@vocabulary.value
def prize_range(battle: Battle, ship: Ship) -> int:
    """How far she can send a crew party to take a prize."""
    return figure(battle, "prize-range")


@vocabulary.permission("take_prize")
def why_not_take_prize(battle: Battle, ship: Ship, prize: Ship) -> str | None:
    """Sending a crew party to take possession of an enemy that has struck."""
    if prize.wrecked:
        return "she is too badly damaged to be bought in"
    if not ship.crew_parties or rig(battle, ship) == "ashore":
        return "there is no crew party to send"
    near = distance(ship.at, prize.at) <= prize_range(battle, ship)
    return None if near else "she is too far off"


def command_phase(battle: Battle) -> bool:
    """On the command card, every ship reads signals, fights fires, repairs and takes prizes."""
    return battle.phasing is None and battle.one_at_a_time(battle.ships_in_action(), _command_ship)


def _command_ship(battle: Battle, ship: Ship) -> None:
    if ship.in_command != reads_signals(battle, ship):
        ship.in_command = not ship.in_command
        news = "back in" if ship.in_command else "out of"
        battle.say("{ship} is {news} command.", ship=ship, news=news)
    fight_fires(battle, ship)
    if ship.in_action:
        try_one_repair(battle, ship)
        _take_a_prize(battle, ship)


def _take_a_prize(battle: Battle, ship: Ship) -> None:
    prizes = [
        other.id
        for other in battle.units.values()
        if other.status == "struck"
        and other.side != ship.side
        and battle.sees(ship.side, other)
        and why_not_take_prize(battle, ship, other) is None
    ]
    options: list[str | None] = [*prizes, None]
    if prizes and (id := battle.ask(PRIZE, ship, options, prizes[0])):
        ship.crew_parties = max(0, ship.crew_parties - 1)
        battle.say("{ship} sends a crew party to {prize}.", ship=ship, prize=battle.units[id])
        capture(battle, battle.units[id])


def _preview(battle: Battle, decision: Decision, id: str | None) -> Preview:
    return Preview(f"take {battle.units[id].name}", target=id) if id else Preview("keep her men")


PRIZE = Question(
    "prize",
    "Does {unit} send a crew party to take a prize?",
    _preview,
    about=wording.ABOUT_QUESTIONS["prize"],
)
