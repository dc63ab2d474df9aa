"""`orlop lsp`: runs the language server, for an editor."""

import click

from orlop_apps.extras import require


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)
def lsp() -> None:
    """Run the language server for .rules files, on stdin and stdout."""
    require("lsp", "pygls", "The language server")
    from orlop_dsl import create_server

    create_server().start_io()
