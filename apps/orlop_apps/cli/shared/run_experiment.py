"""What `sim` and `compare` share: their options, and running the games and showing the results."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

import click
from attrs import frozen

import orlop
from orlop._base import is_stream
from orlop_apps.cli.shared.files import exporting
from orlop_apps.cli.shared.options import output_file, seating, together, usual_opponent
from orlop_apps.cli.shared.output import console, notify, write_json, write_table
from orlop_apps.cli.shared.run_study import StudyRun, study_options
from orlop_apps.lab import wording, workers
from orlop_apps.lab.experiments import (
    SEEDS_PER_RUN,
    Experiment,
    Variant,
    notices_of,
    seed_or_random,
)
from orlop_apps.lab.spreadsheet import Spreadsheet
from orlop_apps.lab.totals import Totals

_INTERRUPTED = 130
_SPREADSHEET_SIGNATURE = "scenario,rules,seed,winner"
lab_options = together(
    study_options,
    click.option("--games", type=click.IntRange(1, SEEDS_PER_RUN), default=1000, show_default=True),
    click.option(
        "--csv",
        metavar="FILE",
        callback=output_file,
        help="Write a row for each game to this file.",
    ),
)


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

    def carry_out(
        self, variants: Sequence[Variant], balance: str, swept: str | None = None
    ) -> None:
        """`balance` is the command that would ask the same question of `orlop balance`."""
        notify(notices_of(variants))
        sides = variants[0].setup.opening.sides
        seed = seed_or_random(self.seed)
        players = seating(sides, self.players, self.seats, [usual_opponent(variants[0].setup)])
        totals = Totals(Experiment(tuple(variants), players, seed, self.games, swept))
        if self.report and self.report == self.csv and not is_stream(self.report):
            raise orlop.InputError("--report and --csv each need a file of their own.")
        run = StudyRun(min(self.jobs or workers.cores(), self.games), self.dask, self.report)
        sheet = self.csv and exporting(self.csv, _SPREADSHEET_SIGNATURE, "utf-8-sig")
        with sheet or nullcontext() as file:
            recorders = [Spreadsheet(file, totals.experiment).add] if file else []
            seeded = self.seed is not None
            summary, loss = run.carry_out(totals, wording.page_wording, seeded, recorders)
        write_json(summary) if self.as_json else _show(summary, balance)
        if loss:
            raise orlop.InputError(
                f"{loss} The results are of the first {totals.games:,} of {self.games:,} games."
            )
        if totals.games < self.games:
            raise SystemExit(_INTERRUPTED)


def _show(summary: wording.Summary, balance: str) -> None:
    click.echo(f"{wording.heading(summary)} That took {summary['seconds']:.1f} s.")
    for sentence in wording.sentences(summary):
        console().print(sentence)
    for table in wording.text_tables(summary):
        click.echo()
        write_table(*table)
    click.echo(f"\nBrackets are 95% confidence intervals. {wording.who_played(summary)}")
    click.echo(f"For a verdict from the best players, in as many games as it needs:\n  {balance}")
