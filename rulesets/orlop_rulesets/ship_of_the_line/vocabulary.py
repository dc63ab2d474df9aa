"""The game's vocabulary, and the stored fields that rules can read.

Its other words are declared in the modules that use them.
"""

from orlop.geometry.squares import Direction, Square
from orlop.kit import Vocabulary
from orlop_rulesets.age_of_sail import PointOfSail
from orlop_rulesets.ship_of_the_line.model import Arc, Battle, Ship, Status

vocabulary = Vocabulary("Ship of the Line", Battle, Ship, "ship")
vocabulary.name_kinds(Arc, Direction, PointOfSail, Square, Status)
vocabulary.sections.append("map")

vocabulary.expose(
    Battle,
    wind="The direction that the wind blows from.",
    hostile="The edges that a ship cannot leave by without being captured.",
    weather_gauge="The side that won the roll for it, or else that began further upwind.",
)
vocabulary.expose(
    Ship,
    hull="Her kind of hull.",
    status="What has become of her.",
    in_action="Whether she is on the map and still in the fight: afloat or aground.",
    on_map="Whether she is on the map, in action or as a prize.",
    at="Her square, or the last one that she was in.",
    facing="The direction that her bow points in.",
    guns="The gun dice that she has now in each arc, of every kind.",
    gun_dice="All the gun dice that she has now.",
    starting_gun_dice="The gun dice of her hull when whole.",
    damage="The points of damage that she has taken in this battle.",
    crew="The quality of her crew.",
    officers="The officers of note aboard her.",
    shot="The kind of shot that she is firing, during an exchange of fire.",
    arrived="The round in which she joined the battle, or 0 if she began it.",
    zone="The name of her set-up zone.",
)
