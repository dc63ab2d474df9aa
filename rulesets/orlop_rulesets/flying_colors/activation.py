"""The activation phase: the sides take turns with their commands, and each ship moves and fires."""

from typing import Any

from orlop import Decision
from orlop.kit import Preview, Question, Side, spelt
from orlop_rulesets.flying_colors import gunnery, melee, movement, previews
from orlop_rulesets.flying_colors.catalogues import ORDERS, figure
from orlop_rulesets.flying_colors.chart import enemies_within
from orlop_rulesets.flying_colors.condition import audacity, counter_of, d10, rate
from orlop_rulesets.flying_colors.model import RATES, Battle, Command, OrderId, Ship
from orlop_rulesets.flying_colors.steps import STEPS, Move
from orlop_rulesets.flying_colors.vocabulary import vocabulary

_MOST_ACTIONS = 200
_LABELS = {
    "end": "end her move",
    "set-full-sail": "end her move, and set full sail",
    "drop-full-sail": "end her move, and take in full sail",
    "hasten": "take a small ship's extra point",
}


@vocabulary.permission("give_order")
def why_not_give_order(battle: Battle, ship: Ship, order: OrderId) -> str | None:
    """Giving an order that a rule adds, at this point of her activation."""
    return None


@vocabulary.event
def order_carried_out(battle: Battle, ship: Ship, order: OrderId) -> None:
    """The active ship has given an order that a rule adds."""


@vocabulary.event
def command_activated(battle: Battle, side: Side, ships: list[Ship]) -> None:
    """A side has chosen its next command, and none of its ships has moved."""


@vocabulary.event
def fire_declared(battle: Battle, firer: Ship, target: Ship) -> None:
    """The active ship is about to fire."""


@vocabulary.procedure
def roll_for_command(battle: Battle, ship: Ship) -> bool:
    """Whether a ship that no commander leads acts as if one did."""
    return d10(battle, ship, "command") <= figure(battle, "acts-in-command-on") + audacity(
        battle, ship
    )


def activation_phase(battle: Battle) -> bool:
    """The sides activate a command in turn. Each ship of it spends her movement points, and may
    fire between any two steps.
    """
    ready = [ship for ship in battle.ships_in_action() if not ship.activated]
    if waiting := [ship.id for ship in ready if ship.id in battle.moving]:
        ship = battle.units[waiting[0]]
        if len(waiting) > 1:
            ship = battle.units[battle.ask(NEXT_SHIP, ship.side, waiting, waiting[0])]
        _activate(battle, ship)
    elif ready:
        _choose_command(battle, ready)
    else:
        battle.commands, battle.moving = (), ()
    return bool(ready)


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
    leaders = list(by_leader)
    command = by_leader[
        battle.ask(COMMAND, side, leaders, leaders[0]) if len(leaders) > 1 else leaders[0]
    ]
    battle.moving, battle.next_side = command.ships, battle.enemy_of(side)
    ships = [battle.units[id] for id in command.ships]
    for ship in ships:
        ship.in_command = command.led or roll_for_command(battle, ship)
        if not ship.in_command:
            battle.say("{ship} is out of command.", ship=ship)
    command_activated(battle, side, ships)


def _activate(battle: Battle, ship: Ship) -> None:
    ship.activated, battle.active = True, ship.id
    start = ship.at, ship.heading
    taken = movement.begin(battle, ship)
    while ship.in_action and len(taken) < _MOST_ACTIONS:
        moves = movement.moves(battle, ship, taken)
        options = _options(battle, ship, moves, taken)
        choice = battle.ask(HELM, ship, options, options[0]) if len(options) > 1 else options[0]
        if isinstance(choice, dict):
            taken += _attack(battle, ship, choice)
            continue
        taken.append(choice)
        if choice in moves:
            movement.take(battle, ship, choice, moves[choice])
        elif choice == "hasten":
            ship.points_left += figure(battle, "small-ship-points")
        elif choice in ORDERS.of(battle):
            ship.points_left *= not ORDERS.of(battle)[choice].ends_move
            order_carried_out(battle, ship, choice)
        else:
            ship.full_sail = {"set-full-sail": True, "drop-full-sail": False}.get(
                choice, ship.full_sail
            )
            break
    if ship.on_map and (ship.at, ship.heading) != start:
        battle.say(
            "{ship} sails to {at}, heading {heading}.", ship=ship, at=ship.at, heading=ship.heading
        )
    movement.end(battle, ship)
    battle.active = None


def _options(battle: Battle, ship: Ship, moves: dict[str, Move], taken: list[str]) -> list[Any]:
    """The first is the default: straight on while she has points, and then the end of her move."""
    options: list[Any] = list(moves)
    if not ship.points_left or "ahead" not in moves:
        options.insert(0, "end")
        if ship.full_sail:
            options.append("drop-full-sail")
        elif not movement.why_not_set_full_sail(battle, ship):
            options.append("set-full-sail")
    small = RATES.index(rate(battle, ship)) <= RATES.index("6")
    if small and ship.points_left and not ship.points_spent and "hasten" not in taken:
        options.append("hasten")
    options += [
        order
        for order in ORDERS.of(battle)
        if order not in taken and not why_not_give_order(battle, ship, order)
    ]
    for target in enemies_within(battle, ship, gunnery.longest_range(battle)):
        if not gunnery.obstacle(battle, ship, target):
            options += [{"target": target.id, "aim": aim} for aim in ("hull", "rigging")]
        if "grapple" not in taken and melee.within_grappling(battle, ship, target):
            options.append({"grapple": target.id})
    return options


def _attack(battle: Battle, ship: Ship, choice: dict[str, str]) -> list[str]:
    if "grapple" in choice:
        melee.throw_grapples(battle, ship, battle.units[choice["grapple"]])
        return ["grapple"]
    target = battle.units[choice["target"]]
    fired = ship.fired
    fire_declared(battle, ship, target)
    gunnery.shoot(battle, ship, target, choice["aim"])
    # A shot is no step, unless a rule has made it free, when it must count towards the limit.
    return [] if ship.fired != fired else ["shot"]


def _preview(battle: Battle, decision: Decision, choice: Any) -> Preview:
    ship = battle.units[str(decision.unit)]
    if isinstance(choice, dict):
        target = battle.units[choice.get("target") or choice["grapple"]]
        if "grapple" in choice:
            return Preview(f"grapple {target.name}", target=target.id)
        return previews.of_shot(battle, ship, target, choice["aim"])
    if choice in ORDERS.of(battle):
        return Preview(ORDERS.of(battle)[choice].title)
    if move := movement.moves(battle, ship, []).get(choice):
        return previews.of_step(battle, ship, choice, move)
    return Preview(_LABELS[choice])


def _why_not(battle: Battle, decision: Decision, answer: Any) -> str | None:
    ship = battle.units[str(decision.unit)]
    if isinstance(answer, dict) and "target" in answer:
        target = battle.units.get(spelt(answer["target"], battle.units) or "", ship)
        return gunnery.obstacle(battle, ship, target) or "say whether the 'aim' is hull or rigging"
    if order := spelt(answer, ORDERS.of(battle)):
        return why_not_give_order(battle, ship, order)
    if answer == "set-full-sail" and (reason := movement.why_not_set_full_sail(battle, ship)):
        return reason
    if step := spelt(answer, STEPS):
        return movement.why_not_move(battle, ship) or movement.why_not_take_step(
            battle, ship, step, ship.at
        )
    return f"she has {ship.points_left} points left to spend" if ship.points_left else None


HELM = Question("helm", "What does {unit} do?", _preview, _why_not)
COMMAND = Question("activate", "Which command do you activate?", previews.of_command)
NEXT_SHIP = Question("next_ship", "Which ship moves next?", previews.of_ship, routine=True)
