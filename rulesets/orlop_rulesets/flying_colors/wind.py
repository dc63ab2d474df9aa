"""The wind, and how a ship lies to it."""

from orlop.geometry import hexes
from orlop.geometry.hexes import points_between
from orlop_rulesets.flying_colors.model import ATTITUDES, Attitude, Battle, Ship, Weather
from orlop_rulesets.flying_colors.vocabulary import vocabulary


@vocabulary.field
def attitude(battle: Battle, ship: Ship) -> Attitude:
    """How she lies to the wind."""
    return ATTITUDES[points_between(ship.heading, battle.wind)]


@vocabulary.setter("wind")
def set_wind(battle: Battle, heading: int) -> None:
    battle.wind = hexes.turned(heading, 0)


@vocabulary.setter("weather")
def set_weather(battle: Battle, weather: Weather) -> None:
    battle.weather = weather
