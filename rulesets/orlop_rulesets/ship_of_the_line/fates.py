"""How a ship leaves the fight, and what the enemy scores for her."""

from orlop.geometry.squares import Square
from orlop_rulesets.age_of_sail import cannot, ship_sunk
from orlop_rulesets.age_of_sail.fates import HELD_BACK, NOTED_FATE, note_fate
from orlop_rulesets.ship_of_the_line import reports
from orlop_rulesets.ship_of_the_line.catalogues import HULLS, OFFICERS
from orlop_rulesets.ship_of_the_line.fleet import DAMAGE_DIE, put
from orlop_rulesets.ship_of_the_line.grapples import break_grapples
from orlop_rulesets.ship_of_the_line.model import IN_ACTION, Battle, Ship
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary


@vocabulary.value
def points(battle: Battle, ship: Ship) -> float:
    """What a ship is worth."""
    return HULLS.of(battle)[ship.hull].points


@vocabulary.value
def cost(battle: Battle, ship: Ship) -> float:
    """What a ship adds to the cost of her force: her points, and her officers."""
    return points(battle, ship) + sum(OFFICERS.of(battle)[each].cost for each in ship.officers)


@vocabulary.value
def bounty(battle: Battle, ship: Ship) -> float:
    """What the enemy scores for a ship that has just been sunk, been captured or escaped."""
    if ship.status == "escaped":
        return points(battle, ship) / 2 if damaged(battle, ship) else 0.0
    return points(battle, ship) * 2 if ship.status == "captured" else points(battle, ship)


@vocabulary.value
def founders(battle: Battle, ship: Ship) -> bool:
    """Whether a ship goes down in the sinking phase."""
    endurance = HULLS.of(battle)[ship.hull].endurance
    return ship.damage >= endurance if endurance else not any(ship.guns.values())


@vocabulary.field
def damaged(battle: Battle, ship: Ship) -> bool:
    """Whether she has lost at least half of her hull's maneuvers, or of its gun dice."""
    hull = HULLS.of(battle)[ship.hull]
    maneuvers = min(hull.top_maneuver, DAMAGE_DIE)
    measures = [
        (sum(number not in ship.lost for number in range(1, maneuvers + 1)), maneuvers),
        (ship.gun_dice, ship.starting_gun_dice),
        (hull.endurance - ship.damage, hull.endurance),
    ]
    return any(whole and left * 2 <= whole for left, whole in measures)


@vocabulary.event
def ship_lost(battle: Battle, ship: Ship) -> None:
    """A ship has just left the fight. Her status says how."""


@vocabulary.effect
def sink(battle: Battle, ship: Ship) -> None:
    """Destroy a ship."""
    was_on_map = ship.on_map
    if was_on_map and ship.status == "captured":
        note_fate(battle, ship, "sunk")
    _lose(battle, ship, "sunk", "{ship} is destroyed." if _fixed(battle, ship) else "{ship} sinks.")
    ship.on_map = False
    if was_on_map:
        ship_sunk(battle, ship)


@vocabulary.effect
def capture(battle: Battle, ship: Ship) -> None:
    """Make a ship the enemy's prize. She lies inert where she was taken."""
    _lose(battle, ship, "captured", "{ship} is captured.")


@vocabulary.effect
def escape(battle: Battle, ship: Ship) -> None:
    """Take a ship off the map, as if she had sailed away."""
    _lose(battle, ship, "escaped", "{ship} escapes.")
    ship.on_map = False


@vocabulary.effect
def remove(battle: Battle, ship: Ship) -> None:
    """Take a ship off the map without a word, and with no points for anyone."""
    if ship.status in IN_ACTION:
        ship.status = "escaped"
        break_grapples(battle, ship)
    ship.on_map = False


@vocabulary.effect
def recall(battle: Battle, ship: Ship, square: Square) -> None:
    """Put a ship that has sunk or left the map back on it, afloat and as damaged as she was. Points
    that were scored for her stand, unless the rule takes them back with `award`.
    """
    if not ship.on_map and ship.status not in IN_ACTION:
        put(battle, ship, square)
        ship.state.pop(HELD_BACK, None)
        ship.state.pop(NOTED_FATE, None)
        ship.status, ship.on_map = "afloat", True
        battle.say("{ship} returns to the battle at {at}.", ship=ship, at=reports.square(square))
    else:
        cannot(battle, ship, "be recalled", "she has not left the battle")


@vocabulary.effect
def run_aground(battle: Battle, ship: Ship) -> None:
    """Leave a ship unable to move. She can still fight."""
    if ship.status == "afloat":
        ship.status = "aground"
        battle.say("{ship} runs aground.", ship=ship)


@vocabulary.effect
def refloat(battle: Battle, ship: Ship) -> None:
    """Get a ship that is aground afloat again. A prize needs `retake`, and a wreck `recall`."""
    if ship.status == "aground":
        ship.status = "afloat"
        battle.say("{ship} is refloated.", ship=ship)
    elif ship.status != "afloat":
        cannot(battle, ship, "be refloated", f"she is {ship.status}, not aground")


def sinking_phase(battle: Battle) -> None:
    """A ship with no gun dice left goes down."""
    for ship in battle.ships_in_action():
        if founders(battle, ship):
            sink(battle, ship)


def _fixed(battle: Battle, ship: Ship) -> bool:
    return HULLS.of(battle)[ship.hull].fixed


def _lose(battle: Battle, ship: Ship, status: str, message: str) -> None:
    if not ship.in_action:
        return
    battle.say(message, ship=ship)
    ship.status = status
    break_grapples(battle, ship)
    if scored := bounty(battle, ship):
        battle.score[battle.enemy_of(ship.side)] += scored
        if battle.logging:
            reports.score(battle, ship, points(battle, ship), scored)
    ship_lost(battle, ship)


def lost_by(battle: Battle, ship: Ship) -> str | None:
    return ship.side if ship.status in ("sunk", "captured") else None
