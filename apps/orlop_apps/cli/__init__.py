"""The `orlop` command.

Each subcommand is the function of that name in the module of that name: `orlop odds` is `odds` in
`odds.py`. To add one, write its module and list it in `_COMMANDS`. `shared` holds what several use.
"""

import atexit
import gc
from importlib import import_module
from typing import Any

import click

from orlop_apps.cli.shared.streams import dependable_streams

# Each command's module is imported only to run it, so that the others cost nothing.
_COMMANDS = {
    "play": "Play a scenario, under the rules that you choose.",
    "resume": "Carry on a saved game.",
    "replay": "Play a saved game's decisions again from the start.",
    "serve": "Open the table in your browser.",
    "site": "Write the table as a web site that needs no server.",
    "turn": "Host a game that is played by mail.",
    "balance": "Say how fair a scenario is, or whom a change favours.",
    "sim": "Have the computer play a scenario many times.",
    "compare": "Play a scenario many times, with some rules and without.",
    "odds": "Work out the exact chances of an attack.",
    "generate": "Make up a scenario, and write it to stdout.",
    "campaign": "Fight a series of battles with the same forces.",
    "rulesets": "List the installed game systems.",
    "rules": "List a ruleset's rules and presets, or show one.",
    "scenarios": "List the bundled scenarios.",
    "tables": "Show where a ruleset's figures come from, or export them.",
    "check": "Find the faults in rule or scenario files, without playing.",
    "test": "Run case files, and the examples in rule files.",
    "pack": "Write a folder of rules, scenarios and tables as one file to share.",
    "new": "Write a working rule, plugin or ruleset to start from.",
    "fmt": "Lay rule files out in the standard way.",
    "vocabulary": "Show everything that a rule may use.",
    "schema": "Write the JSON Schema of a kind of file.",
    "lsp": "Run the language server, for an editor.",
}


class _LazyGroup(click.Group):
    """Imports a command only when it is run, and turns Orlop's errors into exit codes."""

    def main(self, *arguments: Any, **options: Any) -> Any:
        with dependable_streams():
            return super().main(*arguments, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            if ctx.resilient_parsing:
                return None
            from orlop._base import suggest

            ctx.fail(f"There is no command called '{cmd_name}'.{suggest(cmd_name, _COMMANDS)}")
        module = import_module(f"{__name__}.{cmd_name}")
        command: click.Command = getattr(module, cmd_name)
        _accept_packs(command)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        # Starting up makes many objects and no garbage, so collecting, then or at exit, is waste.
        gc.set_threshold(50_000)
        atexit.register(gc.freeze)
        from orlop import OrlopError
        from orlop_apps.cli.shared.output import complain, report_broken_plugins

        try:
            return super().invoke(ctx)
        except OrlopError as error:
            complain(error)
            ctx.exit(2)
        except KeyboardInterrupt:
            ctx.exit(130)
        finally:
            report_broken_plugins()


def _accept_packs(command: click.Command) -> None:
    for each in command.commands.values() if isinstance(command, click.Group) else [command]:
        if _PACK not in each.params:
            each.params.append(_PACK)


def _use_packs(ctx: click.Context, option: click.Parameter, names: tuple[str, ...]) -> None:
    if names:
        from orlop._base import checked_pack
        from orlop_apps.cli.shared.folders import offering

        ctx.with_resource(offering(map(checked_pack, names)))


_PACK = click.Option(
    ["--pack"],
    multiple=True,
    metavar="FILE",
    expose_value=False,
    callback=_use_packs,
    help="Offer a pack's rules and scenarios too. See 'orlop pack'.",
)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="orlop")
def main() -> None:
    """Age-of-sail wargames, under exactly the rules that you choose.

    Try: orlop play ship-of-the-line/introductory
    """
