import pytest

from serving import served


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with served(tmp_path_factory.mktemp("table") / "table.sqlite") as table:
        yield table


@pytest.fixture
def api(table):
    with table.client() as client:
        yield client
