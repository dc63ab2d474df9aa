import pytest
import yaml


@pytest.fixture
def scenario(write):
    """Writes a scenario. A ship is `name, side, log, at, heading`, and any more keys."""

    def scenario(*ships, **keys):
        def entry(name, side, log, at, heading, more=()):
            return dict(more, name=name, side=side, log=log, at=at, heading=heading)

        document = {"ruleset": "sails-of-glory", "ships": [entry(*ship) for ship in ships], **keys}
        return write("battle.yaml", yaml.safe_dump(document))

    return scenario
