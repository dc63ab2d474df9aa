"""The workshop's comparisons, whose games other workers play, so that play at the table goes on."""

import logging
import math
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from orlop import OrlopError
from orlop._base import slug
from orlop._formats import standalone_text
from orlop_apps.lab import wording, workers
from orlop_apps.lab.balancing import verdict
from orlop_apps.lab.balancing.fair_setting import SettingSearch
from orlop_apps.lab.balancing.until_sure import Balance
from orlop_apps.lab.charts import charts
from orlop_apps.lab.totals import Totals
from orlop_apps.table import threads
from orlop_apps.table.errors import NotFound, Stale
from orlop_apps.table.store import new_token

_MOST_AT_ONCE = 2
_MOST_KEPT = 20
_SECONDS_FOR_A_FIRST_GAME = 10
"""How long one that is stopped may go on, to have anything to report."""


class Comparison:
    """One study that is being played in the background."""

    def __init__(self, study: Totals | Balance | SettingSearch, asked: Any = None) -> None:
        self.id = new_token()
        self.asked = asked
        """Whatever the route that started it wants to know it by."""
        self.study = study
        self.progress = study.progress()
        self.wanted = True
        self.ending: dict[str, Any] | None = None
        """What came of it, or its `error`."""

    def start(self) -> None:
        slices = self._run()
        threads.background.repeat(lambda: next(slices, False))

    def _run(self) -> Iterator[bool]:
        """It pauses whenever it has to wait for the workers."""
        try:
            with threads.background.pool() as pool:
                yield from self._play(pool)
            self.ending = self._found()
        except OrlopError as error:
            place = f"{error.where.source.name}, {error.where.in_words}: " if error.where else ""
            self.ending = {"error": place + error.message}
        except Exception:
            logging.getLogger(__name__).exception("A comparison failed.")
            self.ending = {"error": "The comparison failed, through a fault in Orlop or a plugin."}

    def _play(self, pool: workers.WorkerPool) -> Iterator[bool]:
        give_up = math.inf
        for row in self.study.rows(pool):
            if row is workers.NOT_YET:
                yield True
            else:
                self.study.add(row)
            self.progress = self.study.progress()
            if self.wanted:
                continue
            if self.study.games:
                return
            give_up = min(give_up, time.monotonic() + _SECONDS_FOR_A_FIRST_GAME)
            if time.monotonic() > give_up:
                raise OrlopError("It was stopped before its first game had ended.")

    def _found(self) -> dict[str, Any]:
        study, scenario = self.study, None
        summary = study.summary()
        if isinstance(study, Totals):
            words = wording.page_wording(summary)
        else:
            summary, words = verdict.with_words(summary), verdict.page_wording(summary)
        if isinstance(study, SettingSearch) and (summary["fair"] or summary["even"]["matters"]):
            setup = study.variant.setup
            scenario = {"name": f"{slug(setup.title)}.yaml", "text": standalone_text(setup)}
        return {
            "summary": summary,
            "sentences": [words.heading, *words.sentences],
            "warnings": words.warnings,
            "watch": words.watch,
            "tables": [grid._asdict() for grid in words.tables],
            "scenario" if summary.get("fair") else "nearest": scenario,
            "charts": charts(summary),
        }


class Comparisons:
    def __init__(self) -> None:
        self._kept: dict[str, Comparison] = {}
        self._lock = threading.Lock()

    def start(self, study: Totals | Balance | SettingSearch, asked: Any = None) -> Comparison:
        with self._lock:
            ended = [id for id, each in self._kept.items() if each.ending]
            if len(self._kept) - len(ended) >= _MOST_AT_ONCE:
                raise Stale(f"{_MOST_AT_ONCE} comparisons are running already. Stop one, or wait.")
            for id in ended[:-_MOST_KEPT]:
                del self._kept[id]
            comparison = Comparison(study, asked)
            self._kept[comparison.id] = comparison
        comparison.start()
        return comparison

    def __getitem__(self, id: str) -> Comparison:
        with suppress(KeyError):
            return self._kept[id]
        raise NotFound("There is no such comparison. They are not kept when the table is closed.")

    def __iter__(self) -> Iterator[Comparison]:
        """Those that are running and the last few that ended, the latest first."""
        return reversed(list(self._kept.values()))

    def stop_all(self) -> None:
        for comparison in self:
            comparison.wanted = False
