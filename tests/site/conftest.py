import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from filelock import FileLock

from hosting import hosted
from orlop._base import packed
from serving import chromium
from support import ABEAM, EXAMPLES


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A site with a club's pack. It is built once, however many processes run the tests."""
    if not (shutil.which("npm") or os.environ.get("CI")):
        pytest.skip("There is no npm. Install Node.js.")
    folder = tmp_path_factory.getbasetemp()
    folder = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder
    with FileLock(folder / "site.lock"):
        if not (folder / "site").exists():
            files = {
                "club-night.yaml": Path(ABEAM).read_bytes(),
                "howitzer.rules": (EXAMPLES / "howitzer.rules").read_bytes(),
            }
            (folder / "club.orlop").write_bytes(packed(files, "club.orlop"))
            command = [sys.executable, "-m", "orlop_apps", "site", "site", "--pack", "club.orlop"]
            subprocess.run(command, cwd=folder, check=True)
    return folder / "site"


@pytest.fixture(scope="module")
def root(built, tmp_path_factory):
    """What the host serves. The site is in a folder of it."""
    shutil.copytree(built, (root := tmp_path_factory.mktemp("host")) / "our club" / "play")
    return root


@pytest.fixture(scope="module")
def host(root):
    with hosted(root) as host:
        yield host


@pytest.fixture(scope="module")
def url(host):
    return f"{host.url}/our%20club/play/"


@pytest.fixture(scope="module")
def visitor(host):
    """Gives a browser that is new here. No page may raise an error, or call another site."""
    with chromium() as browser:

        @contextmanager
        def visitor(**options):
            faults, ours = [], (host.url, "data:", "blob:", "about:")
            with browser.new_context(reduced_motion="reduce", **options) as context:
                context.set_default_timeout(60_000)
                context.on("weberror", lambda fault: faults.append(fault.error))
                context.on("request", lambda it: it.url.startswith(ours) or faults.append(it.url))
                yield context
            assert faults == []

        yield visitor
