"""The same batches on a Dask cluster on loopback."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import LocalCluster

from orlop_apps.lab import workers
from orlop_apps.lab.experiments import Experiment, variants_to_compare
from support import ABEAM, EXAMPLES

pytestmark = pytest.mark.filterwarnings("ignore")  # Dask's own, about its sockets and threads.


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        yield cluster


def test_the_results_equal_the_local_ones_though_a_worker_is_killed(cluster, write):
    file = write("moonlight.rules", (EXAMPLES / "moonlight.rules").read_text("utf-8"))
    players = {"blue": "novice", "red": "novice"}
    experiment = Experiment(variants_to_compare(ABEAM, rules=[file]), players, 3, 600)
    Path(file).unlink()  # The workers have only what is sent to them.
    with workers.cluster(cluster.scheduler_address) as pool:
        rows = workers.rows(experiment, pool)
        distant = [next(rows) for _ in range(20)]
        os.kill(cluster.workers[0].pid, signal.SIGKILL)
        distant += rows
    with workers.this_process() as pool:
        assert distant == list(workers.rows(experiment, pool))


def test_the_command_takes_a_schedulers_address(cluster, cli):
    command = ("sim", ABEAM, "--games", 20, "--seed", 1, "--json")
    distant, local = cli(*command, "--dask", cluster.scheduler_address), cli(*command, "--jobs", 1)
    assert json.loads(distant.stdout) | {"seconds": 0} == json.loads(local.stdout) | {"seconds": 0}


def test_balance_stops_at_the_same_game_on_a_cluster(cluster, cli):
    one_sided = "ship-of-the-line/shannon-chesapeake"
    command = ("balance", one_sided, "--players", "novice", "--seed", 1, "--json")
    distant, local = cli(*command, "--dask", cluster.scheduler_address), cli(*command, "--jobs", 1)
    assert json.loads(distant.stdout) | {"seconds": 0} == json.loads(local.stdout) | {"seconds": 0}


def test_an_address_that_is_no_address_is_explained(cli):
    result = cli("sim", ABEAM, "--dask", "nonsense://")
    assert (result.exit_code, "no Dask scheduler" in result.stderr) == (2, True)


def test_a_scheduler_with_no_workers_is_named_and_then_waited_for():
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    with LocalCluster(n_workers=0, processes=False, protocol="tcp://", **options) as empty:
        command = ["sim", ABEAM, "--games", "3", "--json", "--dask", empty.scheduler_address]
        with subprocess.Popen(
            [sys.executable, "-m", "orlop_apps", *command],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        ) as process:
            notice = process.stderr.readline()
            empty.scale(1)
            out, _ = process.communicate()
    assert b"has no workers" in notice
    assert json.loads(out)["games"] == 3
