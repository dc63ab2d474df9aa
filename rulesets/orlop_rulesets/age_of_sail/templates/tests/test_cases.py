"""The family's examples, and any of this package's own. Install the package, and run pytest."""

from importlib.resources import files
from pathlib import Path

import pytest

from orlop import testing
from orlop_rulesets.age_of_sail import CONFORMANCE

PLACES = CONFORMANCE, files("orlop_plugins.age_of_sail"), Path(__file__).parents[1] / "src"
CASES = [case for place in PLACES for case in testing.cases(place, game="my-package")]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_case_passes(case):
    case.check()
