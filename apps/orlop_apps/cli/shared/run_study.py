"""What `balance`, `sim` and `compare` share: options, and playing the games with a progress bar."""

import shlex
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import click
from attrs import frozen

from orlop_apps.cli.shared.files import exporting
from orlop_apps.cli.shared.options import (
    RuleChoices,
    output_file,
    rule_options,
    seat_options,
    together,
)
from orlop_apps.cli.shared.output import console, json_option, note
from orlop_apps.extras import require
from orlop_apps.lab import workers
from orlop_apps.lab.batches import Row
from orlop_apps.lab.totals import Study
from orlop_apps.lab.wording import Summary, Wording

_REPORT_SIGNATURE = '<meta name="generator" content="Orlop">'
study_options = together(
    click.argument("scenario"),
    rule_options,
    seat_options,
    click.option("--seed", type=int, help="The same seed gives the same games."),
    click.option("--jobs", type=click.IntRange(1, 256), help="Processes. One a core by default."),
    click.option("--dask", metavar="ADDRESS", help="Play on this Dask scheduler's workers."),
    click.option(
        "--report",
        metavar="FILE",
        callback=output_file,
        help="Write a page of charts to this HTML file.",
    ),
    json_option,
)


def pop_rule_choices(options: dict[str, Any]) -> Any:
    return {name: options.pop(name) for name in RuleChoices.__annotations__}


@frozen
class StudyRun:
    """Where a study's games are played and reported. Its fields are command-line options."""

    jobs: int | None
    dask: str | None
    report: Path | None

    def carry_out(
        self,
        study: Study,
        wording: Callable[[Summary], Wording],
        seeded: bool,
        recorders: Sequence[Callable[[Row], None]] = (),
    ) -> tuple[Summary, workers.WorkersLost | None]:
        """The summary, and the loss of workers that cut the study short, if any."""
        if self.report:
            require("lab", "jinja2", "--report")
        # The file is opened first, so that a wrong path does not waste a long run.
        with exporting(self.report, _REPORT_SIGNATURE) if self.report else nullcontext() as page:
            seconds, loss = self._play(study, [study.add, *recorders])
            if not study.games:
                raise loss or KeyboardInterrupt
            summary = study.summary() | {"seconds": seconds}
            if page:
                from orlop_apps.lab.report import report

                seed = [] if seeded else ["--seed", str(summary["seed"])]
                command = shlex.join(["orlop", *sys.argv[1:], *seed])
                page.write(report(summary, wording(summary), command))
        return summary, loss

    def _play(
        self, study: Study, recorders: Sequence[Callable[[Row], None]]
    ) -> tuple[float, workers.WorkersLost | None]:
        started = time.perf_counter()
        try:
            with workers.chosen(self.jobs, self.dask, note) as pool, suppress(KeyboardInterrupt):
                rows = study.rows(pool)
                started = time.perf_counter()
                with _progress_bar(study) as show_progress, _Interrupts() as interrupts:
                    for row in rows:
                        interrupts.held = True
                        for record in recorders:
                            record(row)
                        interrupts.release()
                        show_progress()
                    return time.perf_counter() - started, None
        except workers.WorkersLost as loss:
            return time.perf_counter() - started, loss
        return time.perf_counter() - started, None


class _Interrupts:
    """Holds Ctrl-C back while a game is being counted, so that none is half counted."""

    held = False
    _came = False

    def __enter__(self) -> "_Interrupts":
        self._before = signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *error: object) -> None:
        signal.signal(signal.SIGINT, self._before)

    def release(self) -> None:
        self.held = False
        if self._came:
            raise KeyboardInterrupt

    def _interrupt(self, *signal: object) -> None:
        self._came = True
        if not self.held:
            raise KeyboardInterrupt


@contextmanager
def _progress_bar(study: Study) -> Iterator[Callable[[], None]]:
    """Gives a function that brings the bar up to date."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich import progress

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)

        def show() -> None:
            played, expected, doing = study.progress()
            bar.update(task, completed=played, total=expected, description=doing)

        show()
        yield show
