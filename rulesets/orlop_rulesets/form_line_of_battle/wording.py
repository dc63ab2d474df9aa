"""The words of questions, options and cards."""

from orlop.geometry.open_table.courses import Leg
from orlop.kit import counted, listing, reworded
from orlop_rulesets.age_of_sail.open_table import compass_point
from orlop_rulesets.age_of_sail.workings import in_letters
from orlop_rulesets.form_line_of_battle.broadsides import STRIKES, count
from orlop_rulesets.form_line_of_battle.model import Battle, Ship

ABOUT_QUESTIONS = {
    "station": "Choose a place on your side's line. Her heading is asked next.",
    "heading": "The way that she lies to the wind settles how many dice she throws to move.",
    "move": "She goes as far as she has thrown, or part of it, or spends the move on an order. "
    "She fires afterwards, so try to end with an enemy in one of her arcs.",
    "fire": "Each of her arcs can fire once. The higher the score, the more harm it does.",
    "grapple": "If the grapnels hold, the two are locked together: neither can sail, and either "
    "can board the other.",
    "board": "Each side rolls a die and adds its strength. The loser loses a crew party, and a "
    "big enough win takes the ship.",
    "repair": "She can try one job on each command card. A failure costs nothing.",
    "prize": "It costs her a crew party. A prize is worth more points than a ship that has only "
    "struck.",
}

ABOUT_ORDERS = {
    "tack": "She turns head to wind now. On her next move she rolls to fall off on the other "
    "tack, and if that fails she is in irons.",
    "heave-to": "She stops sailing and drifts downwind, on the same heading. She can still fire.",
    "anchor": "She stops and swings head to wind, and does not drift until she weighs.",
    "weigh": "She raises her anchor, and can get under way from her next move.",
    "withdraw": "She sails off the table, and cannot come back.",
    "hold": "She does not move. She can still fire.",
}

TASKS = {
    "fire": "put out a fire",
    "refloat": "kedge off",
    "cut-free": "cut free",
    "mast": "rig a jury mast",
    "rating": "mend her hull and guns",
}

ABOUT_TASKS = {
    "refloat": "She is hauled off the ground, and turned about.",
    "cut-free": "She is freed from every ship that she is locked with.",
    "mast": "She gets back one lost mast.",
    "rating": "She gets back a point of hull and of firepower, and a crew party is used up.",
}

_PARTS_OF_A_RESULT = {
    "rr": ("point of damage", "points of damage"),
    "F": ("fire", "fires"),
    "M": ("lost mast", "lost masts"),
    "C": ("lost crew party", "lost crew parties"),
}


def result_in_words(result: str) -> str:
    """An entry of the broadside table, other than a miss."""
    if result == STRIKES:
        return "a wreck, which must strike"
    amounts = ((count(result, code), nouns) for code, nouns in _PARTS_OF_A_RESULT.items())
    return listing(f"{in_letters(n) if n > 1 else 'a'} {nouns[n > 1]}" for n, nouns in amounts if n)


def course_in_words(leg: Leg) -> str:
    if leg.length < 0:
        return f"{-leg.length:g} cm astern"
    turn = f"{abs(leg.turn)}° to {'port' if leg.turn < 0 else 'starboard'}"
    if not leg.length:
        return f"{turn} on the spot" if leg.turn else "no way"
    return f"{leg.length:g} cm, turning {turn}" if leg.turn else f"{leg.length:g} cm ahead"


@reworded
def wind(battle: Battle) -> str:
    return f"wind from the {compass_point(battle.wind)} ({battle.wind}°)"


@reworded
def station(battle: Battle, place: str) -> str:
    across, down = place.split(",")
    return f"{across} cm across and {down} down"


@reworded
def heading(battle: Battle, degrees: int) -> str:
    return f"{compass_point(degrees)} ({degrees}°)"


@reworded
def gunnery_bonus(battle: Battle, bonus: int) -> str:
    return f"{bonus:+d} to the score"


@reworded
def boarding_odds(battle: Battle, lead: int) -> str:
    if not lead:
        return "with the two crews evenly matched"
    return f"with her boarders {'stronger' if lead > 0 else 'weaker'} by {abs(lead)}"


@reworded
def fires(battle: Battle, ship: Ship) -> str:
    return f"{counted(ship.fires, 'fire')} burning"
