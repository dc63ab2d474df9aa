"""The public names, signatures, flags and routes, as they are today.

`make docs` rewrites these files, so that a change shows in review. `test_released` holds what may
not change.
"""

import ast
import inspect
import json
import re
from pathlib import Path

import click
import pytest

import orlop
import orlop_apps
from api.manual import Manual, manual_for, routes
from api.promises.python import GEOMETRY, MODULES, has_public_constructor, hooks, members
from orlop import testing
from orlop_apps.cli import main
from orlop_apps.table.app import create_app
from support import ROOT

HERE = Path(__file__).parent


def signature(function):
    text = str(inspect.signature(function))
    return re.sub(
        r"<function .*?>(?=[,)])", "...", re.sub(r"\b(?:[a-z_]+\.)+(?=[A-Z])| at 0x\w+", "", text)
    )


def surface():
    for module in MODULES:
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            if inspect.isclass(thing):
                public = has_public_constructor(name, thing)
                yield path + (signature(thing) if public else f" < {thing.__base__.__name__}")
                for member in members(name, thing):
                    method = inspect.getattr_static(thing, member, None)
                    yield f"    .{member}" + (
                        signature(method) if inspect.isfunction(method) else ""
                    )
            else:
                yield path + (signature(thing) if inspect.isfunction(thing) else "")
    yield from (f"check {check.__name__}{signature(check)}" for check in testing.CHECKS)
    yield from (f"hook {name}{signature(each)}" for name, each in hooks().items())


def commands(command, path):
    def spelt(param):
        return "|".join(param.opts) if isinstance(param, click.Option) else param.name.upper()

    yield " ".join([path, *map(spelt, command.params)])
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


def test_the_python_api_is_as_pinned(golden):
    golden(HERE / "python.txt", "\n".join(surface()) + "\n")


def test_the_commands_are_as_pinned(golden):
    golden(HERE / "commands.txt", "\n".join(commands(main, "orlop")) + "\n")


def test_the_routes_are_as_pinned(golden):
    golden(
        ROOT / "docs/schemas/openapi.json", json.dumps(create_app(None).openapi(), indent=1) + "\n"
    )


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_every_public_name_is_documented(module):
    manual = manual_for(module)
    missing = [name for name in module.__all__ if not manual.explains(name)]
    for name in module.__all__:
        if inspect.isclass(thing := getattr(module, name)):
            missing += [
                f"{name}.{member}"
                for member in members(name, thing)
                if not manual.explains_member(name, member)
            ]
    assert not missing, f"These need a row in the manual for their module: {missing}"


@pytest.mark.parametrize("module", GEOMETRY, ids=lambda module: module.__name__)
def test_the_games_use_only_the_public_names_of_geometry(module):
    short = module.__name__.rpartition(".")[2]
    used = set()
    for path in (*ROOT.glob("rulesets/**/*.py"), *ROOT.glob("plugins/**/*.py")):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        imported = [
            (node.module, alias.name)
            for node in nodes
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        ]
        used |= {name for home, name in imported if home == module.__name__}
        if (module.__package__, short) in imported:
            attributes = (node for node in nodes if isinstance(node, ast.Attribute))
            used |= {node.attr for node in attributes if ast.unparse(node.value) == short}
    assert used
    assert used <= set(module.__all__)


def test_a_passing_mention_is_not_documentation():
    manual = Manual(
        "See `load`.\n\n"
        "| Name | Does |\n|---|---|\n| `Card(title)` | Has `notes`, as a `Seat` has. |\n"
        "| `replay` | |\n\n"
        "| Member of `Game` | Does |\n|---|---|\n| `undo(side)`, `save` | Goes `back`. |\n"
    )
    names = ["load", "Card", "Seat", "replay", "undo"]
    assert list(filter(manual.explains, names)) == ["Card"]
    found = {
        owner: [
            name
            for name in ("title", "notes", "undo", "side", "back")
            if manual.explains_member(owner, name)
        ]
        for owner in ("Card", "Game", "Seat")
    }
    assert found == {"Card": ["title", "notes"], "Game": ["undo"], "Seat": []}


def test_the_manual_lists_each_route_with_its_method_and_no_other():
    paths = create_app(None).openapi()["paths"]
    served = {(method.upper(), path) for path in paths for method in paths[path]}
    assert set(routes((ROOT / "docs/http.md").read_text("utf-8"))) == served


def test_the_packages_say_that_they_are_typed():
    assert all(
        (Path(module.__file__).parent / "py.typed").exists() for module in (orlop, orlop_apps)
    )
