"""Lets `python -m orlop_apps` run the `orlop` command."""

from orlop_apps.cli import main

main(prog_name="orlop")
