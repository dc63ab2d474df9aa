"""The public names, signatures, flags and routes, as they are today.

`make docs` rewrites these files, so that a change shows in review. `test_released` holds what may
not change.
"""

import inspect
import json
import re
from pathlib import Path

import click
import pytest

import orlop
import orlop_apps
from api.promises.python import MODULES, has_public_constructor, hooks, members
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
    docs = "".join((ROOT / f"docs/{page}.md").read_text("utf-8") for page in ("api", "plugins"))
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", docs))))
    names = set(module.__all__)
    for name in module.__all__:
        if inspect.isclass(thing := getattr(module, name)):
            names.update(members(name, thing))
    assert names - words == set()


def test_every_route_is_in_the_manual():
    manual = (ROOT / "docs/http.md").read_text("utf-8")
    endings = {
        re.sub(r"^/api(/games/\{id\}|/seats/\{token\})?", "", path)
        for path in create_app(None).openapi()["paths"]
    }
    assert {ending for ending in endings if f"{ending}`" not in manual} == set()


def test_the_packages_say_that_they_are_typed():
    assert all(
        (Path(module.__file__).parent / "py.typed").exists() for module in (orlop, orlop_apps)
    )
