"""The activation phase: the sides take turns with their commands, and each ship moves and fires."""

from orlop.kit import Question, Side
from orlop_rulesets.age_of_sail import allowed
from orlop_rulesets.flying_colors import (
    boarding,
    firing,
    move_reports,
    movement,
    orders,
    previews,
    reports,
)
from orlop_rulesets.flying_colors.catalogues import ORDERS, figure
from orlop_rulesets.flying_colors.condition import audacity, counter_of
from orlop_rulesets.flying_colors.dice import d10
from orlop_rulesets.flying_colors.model import Battle, Command, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary

_MOST_ACTIONS = 200
COMMAND = Question(
    "activate",
    "Which command do you activate?",
    previews.of_command,
    about="Each of its ships moves and fires, and then the enemy activates one.",
)
NEXT_SHIP = Question("next_ship", "Which ship moves next?", previews.of_ship, routine=True)


@vocabulary.event
def command_activated(battle: Battle, side: Side, ships: list[Ship]) -> None:
    """A side has chosen its next command, and none of its ships has moved."""


@vocabulary.permission("activate_next")
def why_not_activate_next(battle: Battle, ship: Ship) -> str | None:
    """Being the next of her command to move, or the first ship of the next command to be chosen.
    If every choice is forbidden, none is.
    """
    return None


@vocabulary.value
def command_roll(battle: Battle, ship: Ship) -> int:
    """What is added to the roll of a ship that no commander leads, which she wants low."""
    return -audacity(battle, ship)


@vocabulary.procedure
def roll_for_command(battle: Battle, ship: Ship) -> bool:
    """Whether a ship that no commander leads acts as if one did."""
    roll = d10(battle, ship, "command") + command_roll(battle, ship)
    return roll <= figure(battle, "acts-in-command-on")


def activation_phase(battle: Battle) -> bool:
    """The sides activate a command in turn. Each ship of it spends her movement points, and may
    fire between any two steps.
    """
    ready = [ship for ship in battle.ships_in_action() if not ship.activated]
    if waiting := _may_go_next(battle, [ship.id for ship in ready if ship.id in battle.moving]):
        ship = battle.units[waiting[0]]
        if len(waiting) > 1:
            ship = battle.units[battle.ask(NEXT_SHIP, ship.side, waiting, waiting[0])]
        _activate(battle, ship)
    elif ready:
        _choose_command(battle, ready)
    else:
        battle.commands, battle.moving = (), ()
    return bool(ready)


def _may_go_next(battle: Battle, ids: list[str]) -> list[str]:
    return allowed(ids, lambda id: why_not_activate_next(battle, battle.units[id]))


def _choose_command(battle: Battle, ready: list[Ship]) -> None:
    side = battle.next_side or battle.sides[0]
    if all(ship.side != side for ship in ready):
        side = battle.enemy_of(side)
    own = dict.fromkeys(ship.id for ship in ready if ship.side == side)
    led = [
        Command(side, members, True)
        for each in battle.commands
        if (members := tuple(id for id in each.ships if id in own))
    ]
    in_a_command = {id for each in led for id in each.ships}
    alone = [
        Command(side, (id,), battle.duel or counter_of(battle, battle.units[id]).fixed)
        for id in own
        if id not in in_a_command
    ]
    by_leader = {command.ships[0]: command for command in (*led, *alone)}
    leaders = _may_go_next(battle, list(by_leader))
    command = by_leader[
        battle.ask(COMMAND, side, leaders, leaders[0]) if len(leaders) > 1 else leaders[0]
    ]
    battle.moving, battle.next_side = command.ships, battle.enemy_of(side)
    ships = [battle.units[id] for id in command.ships]
    for ship in ships:
        ship.in_command = command.led or roll_for_command(battle, ship)
        if not ship.in_command:
            reports.out_of_command(battle, ship)
    command_activated(battle, side, ships)


def _activate(battle: Battle, ship: Ship) -> None:
    ship.activated, battle.active = True, ship.id
    start = ship.at, ship.heading
    allowance = move_reports.allowance(battle, ship) if battle.logging else None
    taken = movement.begin(battle, ship)
    while ship.in_action and len(taken) < _MOST_ACTIONS:
        moves = movement.moves(battle, ship, taken)
        choice = orders.ask_what_next(battle, ship, moves, taken)
        if isinstance(choice, dict):
            taken += _attack(battle, ship, choice)
            continue
        taken.append(choice)
        if choice in moves:
            movement.take(battle, ship, choice, moves[choice])
        elif choice == "hasten":
            ship.points_left += figure(battle, "small-ship-points")
        elif choice in ORDERS.of(battle):
            if ORDERS.of(battle)[choice].ends_move:
                ship.points_left = 0
            orders.order_carried_out(battle, ship, choice)
        else:
            if choice != "end":
                ship.full_sail = choice == "set-full-sail"
            break
    if allowance and ship.on_map and (ship.at, ship.heading) != start:
        move_reports.moved(battle, ship, start[0], allowance)
    movement.end(battle, ship)
    battle.active = None


def _attack(battle: Battle, ship: Ship, choice: dict[str, str]) -> list[str]:
    if "grapple" in choice:
        boarding.throw_grapples(battle, ship, battle.units[choice["grapple"]])
        return ["grapple"]
    target = battle.units[choice["target"]]
    fired = ship.fired
    firing.fire(battle, ship, target, choice["aim"])
    # A rule can let her fire without using up a broadside. Such shots count towards
    # `_MOST_ACTIONS`, so that her activation still ends.
    return [] if ship.fired != fired else ["shot"]
