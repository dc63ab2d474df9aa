"""The family, put together."""

from pathlib import Path

from orlop.kit import Family
from orlop_rulesets.age_of_sail import marks, required, words  # noqa: F401  `words` declares words.
from orlop_rulesets.age_of_sail.examples import Example
from orlop_rulesets.age_of_sail.vocabulary import vocabulary

AGE_OF_SAIL = Family(
    id="age-of-sail",
    about="The words that mean the same in every sailing game.",
    vocabulary=vocabulary,
    each_declares=required.NAMES,
    overlay=marks.with_marks,
    example=Example,
    starter=Path(__file__).parent / "starter.rules",
)
