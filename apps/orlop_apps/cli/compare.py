"""`orlop compare`: says what some rules do to the balance of a scenario."""

from typing import Any

import click

from orlop_apps.cli.shared.options import pairs
from orlop_apps.cli.shared.run_experiment import ExperimentRun, lab_options
from orlop_apps.cli.shared.run_study import pop_rule_choices
from orlop_apps.lab.experiments import variants_to_compare
from orlop_apps.lab.setup_recipes import Recipe


@click.command()
@lab_options
@click.option("--under", multiple=True, metavar="ID|PRESET|FILE", help="A rule that is on in both.")
@click.option(
    "--sweep",
    metavar="RULE.PARAM=1..4",
    callback=lambda ctx, option, text: text and pairs(ctx, option, [text]).popitem(),
    help="Also try each of these values: a range, or a list with commas.",
)
def compare(
    scenario: str, under: tuple[str, ...], sweep: tuple[str, str] | None, **options: Any
) -> None:
    """Play each seed of SCENARIO with and without some rules, and say what they change.

    Novices play, unless you say otherwise. For a verdict on the rules, use `orlop balance`.
    """
    choices = pop_rule_choices(options)
    variants = variants_to_compare(scenario, under=under, sweep=sweep, **choices)
    always_on = (word for rule in under for word in ("--under", rule))
    balance = Recipe(scenario, **choices).command("balance", *always_on)
    ExperimentRun(**options).carry_out(variants, balance, sweep[0] if sweep else None)
