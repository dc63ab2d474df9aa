import pytest

from browsing import DESKTOP, PHONE
from serving import chromium, served


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with served(tmp_path_factory.mktemp("table") / "table.sqlite") as table:
        yield table


@pytest.fixture
def api(table):
    with table.client() as client:
        yield client


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def screen(request):
    """Runs a test on both. Pass it on as `device(**screen)`."""
    return request.param


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def device(browser, table):
    """Opens a page in a context of its own. None may raise an error, or call another site."""
    contexts, faults = [], []

    def device(link=f"{table.url}/#key={table.key}", **options):
        contexts.append(browser.new_context(**{"reduced_motion": "reduce"} | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(30_000)
        page.on("pageerror", faults.append)
        ours = (table.url, "data:", "blob:", "about:")
        page.on(
            "request", lambda request: request.url.startswith(ours) or faults.append(request.url)
        )
        page.goto(link)
        return page

    yield device
    for context in contexts:
        context.close()
    assert faults == []
