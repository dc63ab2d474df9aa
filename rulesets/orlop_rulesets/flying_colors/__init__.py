"""Flying Colors, with the scenarios of Serpents of the Seas (GMT Games)."""

from orlop.kit import Package

plugin = Package(
    __name__,
    "flying-colors",
    defines="rules:FLYING_COLORS",
    players=["novice:NOVICE", "captain:CAPTAIN"],
)
