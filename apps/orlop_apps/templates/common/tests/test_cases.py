"""The example in each rule file, and any case files. Install the package, and run pytest."""

from pathlib import Path

import pytest

from orlop import testing


@pytest.mark.parametrize("case", testing.cases(Path(__file__).parents[1] / "src"), ids=str)
def test_the_case_passes(case):
    case.check()
