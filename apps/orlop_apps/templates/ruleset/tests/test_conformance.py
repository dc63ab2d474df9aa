import pytest

import orlop
from orlop import testing


@pytest.mark.parametrize("rules", [[], ["all"]])
@pytest.mark.parametrize("check", testing.CHECKS)
def test_the_game_conforms(check, rules):
    check(orlop.prepare("my-package/skirmish", rules=rules), seed=1)
