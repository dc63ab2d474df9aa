"""An umpired game at a served table, for the tests of dice, corrections and printouts."""

from serving import started

GAMES = [
    "ship-of-the-line/introductory",
    "flying-colors/africaine-astree",
    "form-line-of-battle/cutting-out",
    "sails-of-glory/duel",
    "smoke-on-the-water/duel",
]


def at_the_guns(api):
    """A game in which both sides have declared fire, and Hunter's four dice are wanted."""
    game, blue, red, _ = started(api, umpired=True)
    blue.send({"Hunter maneuver": 6})
    red.send({"Quarry maneuver": 6})
    while not rolling(blue).get("count"):
        next(seat for seat in (blue, red) if seat.read()["due"]).send()
    return game, blue, red


def rolling(seat):
    return seat.api.get(f"{seat.path}/dice").json()


def enter(seat, faces, turn=None):
    body = {"turn": turn or seat.read()["turn"], "faces": faces}
    return seat.api.post(f"{seat.path}/dice", json=body)


def log_of(seat):
    return "\n".join(entry["text"] for entry in seat.read()["view"]["log"])
