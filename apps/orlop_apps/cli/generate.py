"""`orlop generate`: makes up a scenario."""

import os

import click

from orlop._formats import scenario_text
from orlop._registry import Brief, installed
from orlop_apps.cli.shared.options import pairs
from orlop_apps.cli.shared.output import write_document


@click.command()
@click.argument("ruleset")
@click.option("--seed", type=int, help="The same seed gives the same scenario.")
@click.option(
    "--set",
    "wishes",
    multiple=True,
    metavar="STEP=VALUE",
    callback=pairs,
    help="Settle a step instead of rolling for it.",
)
def generate(ruleset: str, seed: int | None, wishes: dict[str, str]) -> None:
    """Make up a scenario for RULESET, and write its file to stdout."""
    registry = installed()
    seed = int.from_bytes(os.urandom(3)) if seed is None else seed
    scenario = registry.generate(registry.ruleset(ruleset), Brief(registry, seed, wishes))
    write_document(scenario_text(scenario))
