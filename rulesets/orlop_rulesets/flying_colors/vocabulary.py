"""The game's vocabulary, and the stored fields that rules can read.

Its other words are declared in the modules that use them.
"""

from orlop.geometry.hexes import Hex
from orlop.kit import Vocabulary
from orlop_rulesets.flying_colors import model
from orlop_rulesets.flying_colors.model import Battle, Ship

vocabulary = Vocabulary("Flying Colors", Battle, Ship, "ship")
vocabulary.name_kinds(
    Hex, model.Aim, model.Attitude, model.Broadside, model.End, model.Status, model.Weather
)
vocabulary.sections.append("map")

vocabulary.expose(
    Battle,
    wind="The heading, from 1 to 6, that the wind blows towards.",
    weather="How hard it blows.",
    year="The year, which decides who has carronades.",
    duel="Whether this is a ship duel, which has no commands.",
    broken="The sides that have failed a break check.",
)
vocabulary.expose(
    Ship,
    counter="Her entry in the table of ships.",
    nation="Her navy.",
    status="What has become of her.",
    in_action="Whether she is on the map and still fighting.",
    on_map="Whether she is on the map, fighting or not.",
    at="Her hex, or the last one that she was in.",
    heading="The way that she points, from 1 for up the map, clockwise to 6.",
    hull_hits="All the hull hits that she has taken.",
    rigging_hits="All the rigging hits that she has taken.",
    marine_hits="The marines that she has lost.",
    full_sail="Whether she is under full sail.",
    burning="Whether she is on fire.",
    commander="The commander aboard her.",
    flagship="Whether that commander leads her fleet.",
    wounded="Whether that commander is wounded.",
    fired="The broadsides that she has fired this turn.",
    activated="Whether she has begun her activation this turn.",
    in_command="Whether she can act freely in this activation.",
    points_left="The movement points that she has still to spend.",
    points_spent="The movement points that she has spent in this activation.",
)
