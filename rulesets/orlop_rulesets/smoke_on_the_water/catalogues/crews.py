"""The tables for boarding, morale and fire."""

from attrs import field, frozen

from orlop_rulesets.age_of_sail import Entry, between
from orlop_rulesets.smoke_on_the_water.catalogues.figures import TABLES
from orlop_rulesets.smoke_on_the_water.names import Party
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


@frozen(kw_only=True)
class Cause(Entry):
    modifier: int


@frozen(kw_only=True)
class Odds(Entry):
    ratio: int
    modifier: int


@frozen(kw_only=True)
class Outcome(Entry):
    up_to: int
    attacker_dice: int = field(validator=between(0, 20))
    defender_dice: int = field(validator=between(0, 20))
    goes_on: bool = False
    captures: bool = False
    scuttles: int = 0
    kills: Party | None = None


ODDS = vocabulary.catalogue(
    "odds",
    Odds,
    TABLES / "odds.yaml",
    ratio="The stronger side's hull points, in hundredths of the weaker's.",
    modifier="What it is worth on the boarding roll.",
)
OUTCOMES = vocabulary.catalogue(
    "boarding_result",
    Outcome,
    TABLES / "boarding.yaml",
    up_to="The highest total that gives it.",
    attacker_dice="The dice of hull points that the attackers lose.",
    defender_dice="And the defender.",
    goes_on="Whether the ships stay grappled, to fight again next turn.",
    captures="Whether the defender is taken.",
    scuttles="The chance that her crew scuttle her first.",
    kills="Whose captain falls.",
)
ALARMS = vocabulary.catalogue(
    "alarm", Cause, TABLES / "alarms.yaml", modifier="Added to the morale roll, for each time."
)
SPARKS = vocabulary.catalogue(
    "spark", Cause, TABLES / "sparks.yaml", modifier="What the worst marker adds to a fire test."
)
