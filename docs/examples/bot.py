"""A computer player of your own, measured against the novice: python bot.py"""

import orlop

setup = orlop.prepare("ship-of-the-line/introductory")


def score(preview, enemy):
    """End close to the enemy, with a broadside towards her."""
    (column, row), (across, down) = preview["path"][-1], enemy["at"]
    east, south = abs(across - column), abs(down - row)
    abeam = east > south if preview["heading"] % 180 == 0 else south > east
    return 4 * abeam - abs(east + south - 2) - 100 * bool(preview["warning"])


def choose(view):
    """It works from the view alone, so it could as well be at the far end of a network."""
    (decision,) = view["decisions"]
    offers = list(zip(decision["options"], decision["previews"], strict=True))
    if decision["kind"] == "maneuver":
        enemy = next(unit for unit in view["units"].values() if unit["side"] != view["side"])
        return max(offers, key=lambda offer: score(offer[1], enemy))[0]
    if decision["kind"] == "fire":
        return next(
            (option for option, preview in offers if option and not preview["futile"]), None
        )
    return decision["default"]


wins = 0
for seed in range(100):
    game = orlop.new_game(setup, seed=seed, players={"red": "novice"})
    game.set_standing_orders("blue", [orlop.StandingOrder("routine")])
    while not game.over:
        game.decide(game.pending[0], choose(game.view("blue", since=10**9)))
    wins += game.result.winner == "blue"
print(f"The bot beat the novice in {wins} of 100 games.")
