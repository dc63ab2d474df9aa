"""The family, put together."""

from pathlib import Path

from orlop.kit import Family, Measures, Topic
from orlop_rulesets.age_of_sail import defaults, marks, required, words  # noqa: F401
from orlop_rulesets.age_of_sail.commentary import COMMENTARY
from orlop_rulesets.age_of_sail.examples import Example
from orlop_rulesets.age_of_sail.vocabulary import vocabulary

_HERE = Path(__file__).parent

CONFORMANCE = _HERE / "conformance.rules"
"""Examples that hold a member to the meanings of the words."""

MEASURES = Measures(
    in_play=required.in_action, distance=required.gunshots, condition=required.condition
)
"""For a member's `measures`."""

AGE_OF_SAIL = Family(
    id="age-of-sail",
    about="The words that mean the same in every sailing game.",
    vocabulary=vocabulary,
    each_declares=required.NAMES,
    overlay=marks.with_marks,
    commentary=COMMENTARY,
    topics={"fire": Topic(["ship"])},
    example=Example,
    starter=_HERE / "starter.rules",
    template=_HERE / "templates",
)
