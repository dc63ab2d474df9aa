"""The command phase and the initiative phase."""

from functools import partial

from orlop.geometry import hexes
from orlop.kit import Question, Side
from orlop_rulesets.age_of_sail import ask_allowed
from orlop_rulesets.flying_colors import previews, reports
from orlop_rulesets.flying_colors.aiming import end_facing
from orlop_rulesets.flying_colors.catalogues import COMMANDERS, figure
from orlop_rulesets.flying_colors.condition import counter_of, damaged, dismasted, leadership
from orlop_rulesets.flying_colors.dice import d10
from orlop_rulesets.flying_colors.fleet import distance
from orlop_rulesets.flying_colors.model import Battle, Command, CommanderId, CommandKind, Ship
from orlop_rulesets.flying_colors.reports import Roll
from orlop_rulesets.flying_colors.vocabulary import vocabulary

Split = dict[str, str | None]
"""For each ship, the ship whose commander may lead her, if any."""

_MOST_TIES = 100
SPLIT = Question(
    "split",
    "Do you change how your ships are split?",
    previews.of_split,
    routine=True,
    about="Each ship goes to the nearest commander, unless you say otherwise.",
)
KIND = Question(
    "command",
    "What does the commander aboard {unit} lead this turn?",
    previews.of_kind,
    routine=True,
    about="A ship that he does not lead acts alone, and may be out of command.",
)
SHIFT = Question(
    "shift_flag",
    "Does the commander aboard {unit} shift his flag?",
    previews.of_flagship,
    about="His ship is crippled, so he may move to a friend close by.",
)
FIRST = Question(
    "first",
    "You have the initiative. Who activates first?",
    previews.of_first,
    about="The first to move can fire first. The second sees where the enemy has gone.",
)


@vocabulary.permission("join")
def why_not_join(battle: Battle, ship: Ship, leader: Ship) -> str | None:
    """Being part of the command that is led from another ship, or from herself."""
    return "she is ashore" if counter_of(battle, ship).fixed else None


@vocabulary.permission("shift_flag")
def why_not_shift_flag(battle: Battle, ship: Ship, other: Ship) -> str | None:
    """A commander's leaving a crippled ship for a friend close by."""
    return None


@vocabulary.permission("reassign")
def why_not_reassign(battle: Battle, ship: Ship) -> str | None:
    """Being given to another commander than the nearest, or left out, when her side is split."""
    return None


@vocabulary.permission("lead")
def why_not_lead(battle: Battle, ship: Ship, kind: CommandKind) -> str | None:
    """Her commander's leading this kind of command. If both kinds are forbidden, neither is."""
    return None


@vocabulary.permission("go_first")
def why_not_go_first(battle: Battle, side: Side) -> str | None:
    """Being chosen to activate first. If both sides are forbidden, neither is."""
    return None


@vocabulary.value
def command_range(battle: Battle, ship: Ship) -> int:
    """How far the commander aboard a ship can lead a group. A wound halves it."""
    return (
        COMMANDERS.of(battle)[ship.commander].range // (1 + ship.wounded) if ship.commander else 0
    )


@vocabulary.event
def commands_formed(battle: Battle, side: Side) -> None:
    """A side's commanders have formed their commands. Other commands can be made of the rest."""


@vocabulary.query
def uncommanded(battle: Battle, side: Side) -> list[Ship]:
    """A side's ships that are in no command this turn."""
    taken = {id for command in battle.commands for id in command.ships}
    return [ship for ship in battle.ships_in_action() if ship.side == side and ship.id not in taken]


@vocabulary.effect
def form_command(battle: Battle, leader: Ship, among: list[Ship], range: int) -> None:
    """Ask a leader for a group, within this range, or a formation, and form it from these ships."""
    free = [
        ship
        for ship in uncommanded(battle, leader.side)
        if ship in (leader, *among) and not why_not_join(battle, ship, leader)
    ]
    ways = {
        "group": [ship for ship in free if distance(battle, leader, ship) <= range],
        "formation": _formation(battle, leader, free),
    }
    way = max(ways, key=lambda way: len(ways[way]))
    if ways["group"] != ways["formation"]:
        why_not = partial(why_not_lead, battle, leader)
        way = ask_allowed(battle, KIND, leader, list(ways), way, why_not)
    if ways[way]:
        battle.commands += (Command(leader.side, tuple(ship.id for ship in ways[way]), True),)


@vocabulary.effect
def disband_command(battle: Battle, ship: Ship) -> None:
    """Break up the command that a ship is in, so that its ships act alone."""
    battle.commands = tuple(each for each in battle.commands if ship.id not in each.ships)


@vocabulary.procedure
def form_commands(battle: Battle, side: Side) -> None:
    """A side splits its ships between its commanders, and each forms a command from his share."""
    split = split_by_distance(battle, side)
    changes = _changes_open(battle, split)
    while changes and (change := battle.ask(SPLIT, side, [None, *changes], None)):
        split[str(change["ship"])] = change["leader"]
        changes = [each for each in changes if each["ship"] != change["ship"]]
    form_as_split(battle, side, split)


def split_by_distance(battle: Battle, side: str) -> Split:
    """Each ship goes to the nearest commander."""
    leaders = _leaders(battle, side)
    return {
        ship.id: _nearest(battle, ship, leaders).id
        for ship in battle.ships_in_action()
        if leaders and ship.side == side
    }


def form_as_split(battle: Battle, side: str, split: Split) -> None:
    for leader in _leaders(battle, side):
        share = [battle.units[id] for id, leader_id in split.items() if leader_id == leader.id]
        form_command(battle, leader, share, command_range(battle, leader))


def command_phase(battle: Battle) -> None:
    """Each commander may shift his flag, and then leads a group or a formation. A duel has none."""
    for side in () if battle.duel else battle.sides:
        for ship in [
            each for each in battle.units.values() if each.side == side and each.commander
        ]:
            _offer_shift(battle, ship)
        form_commands(battle, side)
        commands_formed(battle, side)


@vocabulary.value
def initiative_roll(battle: Battle, side: Side) -> int:
    """What a side adds to its roll for the initiative: Audacity, and its best `quality`."""
    return leadership(battle, side)


@vocabulary.procedure
def win_initiative(battle: Battle) -> Side:
    """Each side rolls, and adds its `initiative_roll`. A tie is rolled again."""
    for _ in range(_MOST_TIES):
        rolls = {side: _roll_for_initiative(battle, side) for side in battle.sides}
        if len(set(rolls.values())) > 1:
            break
    return max(rolls, key=rolls.__getitem__)


def _roll_for_initiative(battle: Battle, side: str) -> int:
    bonus = initiative_roll(battle, side)
    roll = Roll(d10(battle, None, "initiative"), bonus)
    if initiative_roll.is_hooked(battle):
        # The plain rolls are not worth a line, but a rule's workings need one.
        reports.initiative(battle, side, roll)
    return roll.total


def initiative_phase(battle: Battle) -> None:
    """The side that wins the initiative chooses who activates first."""
    winner = win_initiative(battle)
    why_not = partial(why_not_go_first, battle)
    battle.next_side = ask_allowed(battle, FIRST, winner, battle.sides, winner, why_not)
    battle.say(
        "{winner} win the initiative, and {first} go first.",
        winner=winner.title(),
        first=battle.next_side.title(),
    )


def _leaders(battle: Battle, side: str) -> list[Ship]:
    """The ships that carry a side's commanders, with the flagship first."""
    own = (ship for ship in battle.ships_in_action() if ship.side == side and ship.commander)
    return sorted(own, key=lambda ship: not ship.flagship)


def _changes_open(battle: Battle, split: Split) -> list[dict[str, str | None]]:
    """A ship can go to another commander who could lead her, or be left out by her own."""
    fleet = [battle.units[id] for id in split]
    changes: list[dict[str, str | None]] = []
    for leader in (ship for ship in fleet if ship.commander):
        free = [ship for ship in fleet if not why_not_join(battle, ship, leader)]
        line, reach = _formation(battle, leader, free), command_range(battle, leader)
        changes += [
            {"ship": ship.id, "leader": None if split[ship.id] == leader.id else leader.id}
            for ship in free
            if not (ship.commander or why_not_reassign(battle, ship))
            and (ship in line or distance(battle, leader, ship) <= reach)
        ]
    return changes


@vocabulary.value
def keeps_line(battle: Battle, ship: Ship, other: Ship) -> bool:
    """Whether two ships are steering as one line: on one heading, or with one dead ahead of the
    other and a point into a turn.
    """
    if hexes.points_between(ship.heading, other.heading) != 1:
        return ship.heading == other.heading
    pairs = (ship, other), (other, ship)
    return any(end_facing(rear.at, rear.heading, van.at) == "bow" for van, rear in pairs)


def _formation(battle: Battle, leader: Ship, free: list[Ship]) -> list[Ship]:
    """The ships that are linked to the leader, in line, by short gaps."""
    linked, gap = [leader], figure(battle, "formation-gap")
    for member in linked:
        linked += [
            ship
            for ship in free
            if ship not in linked
            and distance(battle, member, ship) <= gap
            and keeps_line(battle, ship, member)
        ]
    return [ship for ship in free if ship in linked]


def _offer_shift(battle: Battle, ship: Ship) -> None:
    crippled = (
        ship.status in ("aground", "struck") or damaged(battle, ship) or dismasted(battle, ship)
    )
    if not crippled or not ship.on_map or ship.status == "captured":
        return
    friends = [
        other.id
        for other in battle.ships_in_action()
        if other.side == ship.side
        and not (other.commander or counter_of(battle, other).fixed)
        and distance(battle, ship, other) <= figure(battle, "shift-flag-range")
        and not why_not_shift_flag(battle, ship, other)
    ]
    if chosen := battle.ask(SHIFT, ship, [None, *friends], None):
        other = battle.units[chosen]
        other.commander, other.flagship, other.wounded = ship.commander, ship.flagship, ship.wounded
        ship.commander, ship.flagship, ship.wounded = None, False, False
        battle.say("The flag is shifted from {ship} to {other}.", ship=ship, other=other)


def _nearest(battle: Battle, ship: Ship, leaders: list[Ship]) -> Ship:
    return min(leaders, key=lambda leader: distance(battle, leader, ship))


@vocabulary.setter("commander")
def appoint(battle: Battle, ship: Ship, commander: CommanderId | None) -> None:
    if commander != ship.commander:
        ship.commander, ship.wounded = commander, False
        ship.flagship &= commander is not None


@vocabulary.setter("flagship")
def hoist_flag(battle: Battle, ship: Ship, flagship: bool) -> None:
    ship.flagship = flagship and ship.commander is not None


@vocabulary.setter("in_command")
def set_in_command(battle: Battle, ship: Ship, in_command: bool) -> None:
    ship.in_command = in_command
