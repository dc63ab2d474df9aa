"""The workshop's comparisons, which run in other processes so that play goes on."""

import threading
from contextlib import suppress
from typing import Any

from orlop import OrlopError
from orlop_apps.lab import verdicts, workers
from orlop_apps.lab.experiments import Experiment
from orlop_apps.lab.findings import Findings
from orlop_apps.table.errors import NotFound, Stale
from orlop_apps.table.store import new_token

_MOST_AT_ONCE = 2
_MOST_KEPT = 20


def _charts(summary: verdicts.Summary) -> dict[str, str]:
    from orlop_apps.lab.charts import charts  # Only the worker pays for Matplotlib.

    return charts(summary)


class Comparison:
    """One experiment that is being played in the background, with its findings so far."""

    def __init__(self, experiment: Experiment) -> None:
        self.id = new_token()
        self.findings = Findings(experiment)
        self.wanted = True
        self.ending: dict[str, Any] | None = None
        """What came of it, or its `error`."""
        self.thread = threading.Thread(target=self._run, daemon=True)

    def _run(self) -> None:
        ending: dict[str, Any] = {"error": "The comparison failed. The server's console says why."}
        try:
            with workers.processes(max(1, workers.cores() - 1), low_priority=True) as pool:
                for row in workers.rows(self.findings.experiment, pool):
                    self.findings.add(row)
                    if not self.wanted:
                        break
                summary = self.findings.summary()
                ending = {
                    "summary": summary,
                    "sentences": [verdicts.heading(summary), *verdicts.sentences(summary)],
                    "tables": [grid._asdict() for grid in verdicts.text_tables(summary)],
                    "charts": pool.executor.submit(_charts, summary).result(),
                }
        except OrlopError as error:
            ending = {"error": str(error)}
        finally:
            self.ending = ending


class Comparisons:
    def __init__(self) -> None:
        self._kept: dict[str, Comparison] = {}
        self._lock = threading.Lock()

    def start(self, experiment: Experiment) -> Comparison:
        with self._lock:
            ended = [id for id, each in self._kept.items() if each.ending]
            if len(self._kept) - len(ended) >= _MOST_AT_ONCE:
                raise Stale(f"{_MOST_AT_ONCE} comparisons are running already. Stop one, or wait.")
            for id in ended[:-_MOST_KEPT]:
                del self._kept[id]
            comparison = Comparison(experiment)
            self._kept[comparison.id] = comparison
        comparison.thread.start()
        return comparison

    def __getitem__(self, id: str) -> Comparison:
        with suppress(KeyError):
            return self._kept[id]
        raise NotFound("There is no such comparison. They are not kept when the server stops.")

    def stop_all(self) -> None:
        for comparison in list(self._kept.values()):
            comparison.wanted = False
