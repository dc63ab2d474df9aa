import pytest
import yaml


@pytest.fixture
def scenario(write):
    """Writes a one-turn duel with the wind up the map. A ship is a frigate unless she says not."""

    def scenario(*ships, **keys):
        ships = [{"counter": "frigate", **ship} for ship in ships]
        usual = {"ruleset": "flying-colors", "year": 1812, "wind": 1, "duel": True}
        return write("test.yaml", yaml.dump(usual | {"round_limit": 1, "ships": ships} | keys))

    return scenario
