"""`orlop sim`: has the computer play a scenario many times."""

from typing import Any

import click

from orlop_apps.cli.shared.run_experiment import ExperimentRun, lab_options
from orlop_apps.cli.shared.run_study import pop_rule_choices
from orlop_apps.lab.experiments import Variant
from orlop_apps.lab.setup_recipes import Recipe


@click.command()
@lab_options
def sim(scenario: str, **options: Any) -> None:
    """Have the computer play SCENARIO many times, and sum up the results.

    Novices play, unless you say otherwise. Ctrl-C reports the games that have finished.
    For a verdict on how fair it is, use `orlop balance`.
    """
    recipe = Recipe(scenario, **pop_rule_choices(options))
    ExperimentRun(**options).carry_out([Variant.of(recipe, "as given")], recipe.command("balance"))
