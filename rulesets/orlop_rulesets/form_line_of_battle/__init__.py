"""Form Line of Battle, by David Manley and Robin Peck, as a club's amendments imply it."""

from orlop.kit import Package

plugin = Package(
    __name__,
    "form-line-of-battle",
    defines="ruleset:FORM_LINE_OF_BATTLE",
    players=["players.novice:NOVICE", "players.captain:CAPTAIN"],
)
