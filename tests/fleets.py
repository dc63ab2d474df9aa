"""Small battles for the tests of giving orders at the table."""

LONG = {"long": True}


def battle(*ships, more=""):
    """Each ship is her name, side, hull, column and row. All face north."""
    rows = (
        f"  - {{name: {name}, side: {side}, hull: {hull}, at: [{x}, {y}], facing: north}}\n"
        for name, side, hull, x, y in ships
    )
    text = f"ruleset: ship-of-the-line\ntitle: Trial\n{more}ships:\n{''.join(rows)}"
    return {"name": "trial.yaml", "text": text}


# The leader is listed last, so that her followers' lines come before hers.
COLUMN = battle(
    ("Rear", "blue", "third-rate", 12, 12),
    ("Centre", "blue", "third-rate", 12, 11),
    ("Van", "blue", "third-rate", 12, 10),
    ("Foe", "red", "third-rate", 30, 20),
    more="map: {tiles: [3, 2]}\nwind: south\n",
)
BROADSIDES = battle(
    ("Great", "blue", "first-rate", 4, 5),
    ("Small", "blue", "sixth-rate", 5, 5),
    ("Berwick", "red", "third-rate", 7, 5),
    more="wind: south\n",
)
# Each ship has her enemies on a diagonal, so she chooses which side her guns are lost from.
CROSSING = battle(
    ("Blue 1", "blue", "first-rate", 4, 4),
    ("Blue 2", "blue", "first-rate", 4, 6),
    ("Red 1", "red", "first-rate", 6, 5),
    ("Red 2", "red", "first-rate", 6, 7),
)
