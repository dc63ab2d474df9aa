"""Small battles, written a ship to a line, and what a player chooses in them."""

import orlop
from orlop import Source


def waters(*ships, rules=(), without=(), params=None, **keys):
    """A ship is `name hull column,row facing`, and then any other keys. Blue's are in capitals."""
    lines = ["ruleset: ship-of-the-line"]
    lines += [f"{key}: {value}" for key, value in ({"wind": "north"} | keys).items()]
    lines += ["ships:", *map(_entry, ships)]
    source = Source("s.yaml", "\n".join(lines))
    return orlop.prepare(source, rules=rules, without=without, params=params)


def _entry(ship):
    name, hull, *rest = ship.split(maxsplit=4)
    side = "blue" if name.isupper() else "red"
    placed = [f"at: [{rest[0]}]", f"facing: {rest[1]}", *rest[2:]] if rest else []
    return "- {" + ", ".join([f"name: {name}, side: {side}, hull: {hull}", *placed]) + "}"


def lost_but(*kept):
    return f"lost: {[number for number in range(1, 21) if number not in kept]}"


ADRIFT = lost_but()
IDLER = orlop.Player("idler", "Takes every default.")


def fought(setup, blue="captain", red=IDLER, seed=1):
    return orlop.new_game(setup, seed=seed, players={"blue": blue, "red": red})


def choices(game, kind, unit=None):
    """What blue chose in each decision of a kind."""
    answers = game._umpire.answers["blue"]
    return [each.choice for each in answers if each.kind == kind and unit in (None, each.unit)]


def first_round(*ships, **keys):
    return fought(waters(*ships, round_limit=1, **keys))


def place(game, name):
    ship = game.view("blue")["units"][name]
    return tuple(ship["at"]), ship["facing"]


def status(game, name):
    return game._umpire.board.units[name].status
