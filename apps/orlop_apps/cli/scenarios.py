"""`orlop scenarios`: lists the bundled scenarios."""

import click

from orlop._registry import installed
from orlop_apps import catalogue
from orlop_apps.cli.shared.output import json_option, write_list


@click.command()
@click.argument("ruleset", required=False)
@json_option
def scenarios(ruleset: str | None, as_json: bool) -> None:
    """List the bundled scenarios, of one RULESET or of all."""
    registry = installed()
    games = [registry.ruleset(ruleset)] if ruleset else registry.working_rulesets()
    found = [each for game in games for each in catalogue.scenarios(registry, game)]
    write_list(found, ["id", "title"], as_json)
