"""A row for each game, as CSV."""

import csv
from typing import TextIO

from orlop_apps.lab.batches import Row
from orlop_apps.lab.experiments import Experiment

_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


class Spreadsheet:
    def __init__(self, file: TextIO, experiment: Experiment) -> None:
        self._writer = csv.writer(file)
        self._experiment = experiment
        setup = experiment.variants[0].setup
        self._counted = sorted({rule for each in experiment.variants for rule in each.counted})
        by_side = [f"{side} {what}" for what in ("score", "losses") for side in setup.opening.sides]
        honours = [f"{name} victor" for name in setup.rulebook.ruleset.honours]
        fired = [f"{rule} rounds" for rule in self._counted]
        self._write("scenario", "rules", "seed", "winner", *honours, "rounds", *by_side, *fired)

    def add(self, row: Row) -> None:
        experiment = self._experiment
        for index, (variant, outcome) in enumerate(
            zip(experiment.variants, row.outcomes, strict=True)
        ):
            result, fired = outcome.result, outcome.fired
            self._write(
                variant.setup.title,
                f"{experiment.swept}={variant.label}" if index > 1 else variant.label,
                row.seed,
                result.winner,
                *result.honours.values(),
                result.rounds,
                *result.score.values(),
                *result.losses.values(),
                *(fired.get(rule, 0) for rule in self._counted),
            )

    def _write(self, *cells: object) -> None:
        self._writer.writerow(map(_never_a_formula, cells))


def _never_a_formula(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
