import pytest

import orlop
from orlop import testing

REGISTRY = orlop.Registry()
EVERY_RULE = list(REGISTRY.rules(REGISTRY.ruleset("my-package")))


@pytest.mark.parametrize("rules", [[], EVERY_RULE], ids=["plain", "every rule"])
@pytest.mark.parametrize("check", testing.CHECKS)
def test_the_game_conforms(check, rules):
    check(orlop.prepare("my-package/skirmish", rules=rules), seed=1)
