"""`orlop rulesets`: lists the installed game systems."""

import click

from orlop._registry import installed
from orlop_apps.cli.shared.output import json_option, write_list


@click.command()
@json_option
def rulesets(as_json: bool) -> None:
    """List the installed game systems."""
    found = [
        {"id": each.id, "title": each.title, "about": each.about}
        for each in installed().working_rulesets()
    ]
    write_list(found, ["id", "title", "about"], as_json)
