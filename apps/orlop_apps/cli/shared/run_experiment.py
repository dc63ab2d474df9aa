"""What `sim` and `compare` share: their options, and running the games and showing the results."""

import shlex
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import click
from attrs import frozen

import orlop
from orlop._base import is_stream
from orlop_apps.cli.shared.files import exporting
from orlop_apps.cli.shared.options import (
    RuleChoices,
    output_file,
    rule_options,
    seat_options,
    seating,
    together,
    usual_opponent,
)
from orlop_apps.cli.shared.output import console, json_option, note, notify, write_json, write_table
from orlop_apps.extras import require
from orlop_apps.lab import verdicts, workers
from orlop_apps.lab.batches import Row
from orlop_apps.lab.experiments import SEEDS_PER_RUN, Experiment, Variant, seed_or_random
from orlop_apps.lab.findings import Findings
from orlop_apps.lab.spreadsheet import Spreadsheet

_INTERRUPTED = 130
_REPORT_SIGNATURE = '<meta name="generator" content="Orlop">'
_SPREADSHEET_SIGNATURE = "scenario,rules,seed,winner"
lab_options = together(
    click.argument("scenario"),
    rule_options,
    seat_options,
    click.option("--seed", type=int, help="The same seed gives the same games."),
    click.option("--games", type=click.IntRange(1, SEEDS_PER_RUN), default=1000, show_default=True),
    click.option("--jobs", type=click.IntRange(1, 256), help="Processes. One a core by default."),
    click.option("--dask", metavar="ADDRESS", help="Play on this Dask scheduler's workers."),
    click.option(
        "--report",
        metavar="FILE",
        callback=output_file,
        help="Write a page of charts to this HTML file.",
    ),
    click.option(
        "--csv",
        metavar="FILE",
        callback=output_file,
        help="Write a row for each game to this file.",
    ),
    json_option,
)


def pop_rule_choices(options: dict[str, Any]) -> Any:
    return {name: options.pop(name) for name in RuleChoices.__annotations__}


@frozen
class ExperimentRun:
    """One run of `sim` or `compare`. Its fields are the command-line options."""

    players: str | None
    seats: dict[str, str]
    seed: int | None
    games: int
    jobs: int | None
    dask: str | None
    report: Path | None
    csv: Path | None
    as_json: bool

    def carry_out(self, variants: Sequence[Variant], swept: str | None = None) -> None:
        notify(dict.fromkeys(notice for each in variants for notice in each.setup.notices))
        sides = variants[0].setup.opening.sides
        seed = seed_or_random(self.seed)
        players = seating(sides, self.players, self.seats, [usual_opponent(variants[0].setup)])
        findings = Findings(Experiment(tuple(variants), players, seed, self.games, swept))
        if self.report:
            require("lab", "matplotlib", "--report")
        if self.report and self.report == self.csv and not is_stream(self.report):
            raise orlop.InputError("--report and --csv each need a file of their own.")
        # Both files are opened first, so that a wrong path does not waste a long run.
        with exporting(self.report, _REPORT_SIGNATURE) if self.report else nullcontext() as page:
            seconds, loss = self._gather(findings)
            summary = findings.summary() | {"seconds": seconds}
            if page:
                from orlop_apps.lab.report import report

                seeded = [] if self.seed is not None else ["--seed", str(seed)]
                page.write(report(summary, shlex.join(["orlop", *sys.argv[1:], *seeded])))
        write_json(summary) if self.as_json else _show(summary)
        if loss:
            raise orlop.InputError(
                f"{loss} The results are of the first {findings.games:,} of {self.games:,} games."
            )
        if findings.games < self.games:
            raise SystemExit(_INTERRUPTED)

    def _gather(self, findings: Findings) -> tuple[float, workers.WorkersLost | None]:
        recorders = [findings.add]
        with ExitStack() as files:
            if self.csv:
                sheet = exporting(self.csv, _SPREADSHEET_SIGNATURE, "utf-8-sig")
                recorders.append(Spreadsheet(files.enter_context(sheet), findings.experiment).add)
            seconds, loss = self._play(findings.experiment, recorders)
            if not findings.games:
                raise loss or KeyboardInterrupt
        return seconds, loss

    def _play(
        self, experiment: Experiment, recorders: Sequence[Callable[[Row], None]]
    ) -> tuple[float, workers.WorkersLost | None]:
        """The seconds that it took, and the loss of workers that cut it short, if any."""
        started = time.perf_counter()
        try:
            with self._pool() as pool, suppress(KeyboardInterrupt):
                rows = workers.rows(experiment, pool)
                started = time.perf_counter()
                with _progress(rows, self.games) as shown, _Interrupts() as interrupts:
                    for row in shown:
                        interrupts.held = True
                        for record in recorders:
                            record(row)
                        interrupts.release()
                    return time.perf_counter() - started, None
        except workers.WorkersLost as loss:
            return time.perf_counter() - started, loss
        return time.perf_counter() - started, None

    def _pool(self) -> AbstractContextManager[workers.WorkerPool]:
        if self.dask:
            return workers.cluster(self.dask, note)
        jobs = min(self.jobs or workers.cores(), self.games)
        return workers.processes(jobs) if jobs > 1 else workers.this_process()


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
def _progress(rows: Iterable[Row], games: int) -> Iterator[Iterable[Row]]:
    if not sys.stderr.isatty():
        yield rows
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console(stderr=True), transient=True) as bar:
        yield bar.track(rows, total=games)


def _show(summary: verdicts.Summary) -> None:
    click.echo(f"{verdicts.heading(summary)} That took {summary['seconds']:.1f} s.")
    for sentence in verdicts.sentences(summary):
        console().print(sentence)
    for table in verdicts.text_tables(summary):
        click.echo()
        write_table(*table)
    click.echo("\nBrackets are 95% confidence intervals.")
