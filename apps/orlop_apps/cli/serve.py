"""`orlop serve`: starts the table, for playing in a browser."""

import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING

import click
import platformdirs

from orlop_apps.extras import require

if TYPE_CHECKING:
    from orlop_apps.table.service import TableService


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8805, show_default=True)
@click.option(
    "--host",
    default="127.0.0.1",
    is_flag=False,
    flag_value="0.0.0.0",
    metavar="[ADDRESS]",
    help="Open the table to the local network, on every address or on this one.",
)
@click.option(
    "--database",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Where games are kept, if not in your user data folder.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
def serve(port: int, host: str, database: Path | None, no_browser: bool) -> None:
    """Open the table in your browser. Games are stored as they are played."""
    require("table", "fastapi", "The table")
    from orlop_apps.table import server

    def announce(link: str, service: "TableService") -> None:
        click.echo(f"The table is at {link}\nKeep that link to yourself. Ctrl-C stops the table.")
        if service.address:
            click.echo(
                f"Other devices reach it at {service.address}, through the links to their seats."
            )
        if sys.stdout.isatty() and not no_browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    database = database or platformdirs.user_data_path("orlop") / "table.sqlite"
    server.serve(host, port, database, announce)
