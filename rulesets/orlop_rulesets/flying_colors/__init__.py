"""Flying Colors, with the scenarios of Serpents of the Seas (GMT Games)."""

from orlop.kit import Package

plugin = Package(
    __name__,
    "flying-colors",
    defines="ruleset:FLYING_COLORS",
    players=["players.novice:NOVICE", "players.captain:CAPTAIN"],
)
