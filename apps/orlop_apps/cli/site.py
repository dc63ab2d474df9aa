"""`orlop site`: writes the table as static files, which need no server but a web host."""

import shlex
from pathlib import Path

import click

from orlop._registry import installed
from orlop_apps.site.building import build


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def site(folder: Path) -> None:
    """Write a web site on which anyone can play, with nothing to install.

    DIR is a new folder, or a site to bring up to date. Any web host can serve it. With --pack, the
    site opens on that pack's rules and scenarios. Building needs Node.js and npm.
    """
    size = build(folder, installed().packs, lambda news: click.echo(news, err=True))
    click.echo(f"Wrote the site to {folder} ({size / 1e6:.1f} MB). To try it here:")
    click.echo(f"  python -m http.server --bind localhost --directory {shlex.quote(str(folder))}")
