"""Form Line of Battle, by David Manley and Robin Peck, as a club's amendments imply it."""

from orlop.kit import Package

plugin = Package(
    __name__,
    "form-line-of-battle",
    defines="rules:FORM_LINE_OF_BATTLE",
    players=["novice:NOVICE", "captain:CAPTAIN"],
)
