"""`orlop schema`: writes the JSON Schema of a kind of file."""

import click

from orlop._formats import SCHEMAS
from orlop._registry import installed
from orlop_apps.cli.shared.output import write_json


@click.command()
@click.argument("kind", type=click.Choice(list(SCHEMAS)))
def schema(kind: str) -> None:
    """Write the JSON Schema of scenario files, case files or saves, for the installed rulesets."""
    write_json(SCHEMAS[kind](installed()))
