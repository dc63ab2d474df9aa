"""`orlop sim`: has the computer play a scenario many times."""

from typing import Any

import click

import orlop
from orlop_apps.cli.shared.run_experiment import ExperimentRun, lab_options, pop_rule_choices
from orlop_apps.lab.experiments import Variant


@click.command()
@lab_options
def sim(scenario: str, **options: Any) -> None:
    """Have the computer play SCENARIO many times, and sum up the results.

    Novices play, unless you say otherwise. Ctrl-C reports the games that have finished.
    """
    choices = pop_rule_choices(options)
    ExperimentRun(**options).carry_out([Variant("as given", orlop.prepare(scenario, **choices))])
