"""Writing a working rule, plugin or ruleset for `orlop new`, from the files in `templates`."""

import keyword
import re
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path

from orlop import InputError
from orlop._base import read_source, slug, write_atomically
from orlop._rules import RULES_SUFFIX, Family, Ruleset

_TEMPLATES = Path(__file__).parent / "templates"
_ANY_GAME = """\
rule my-rule:
    title "My rule"
    about "The first side starts with a lead."
    for {}
    param lead = 1 in 1..9

    on game_start:
        award(sides[1], lead)
"""


def starter_rule(ruleset: Ruleset, id: str = "my-rule") -> str:
    text = read_source(ruleset.starter).text if ruleset.starter else _ANY_GAME.format(ruleset.id)
    return _named(text, id)


def _starter_for_all(rulesets: Sequence[Ruleset], id: str) -> str:
    """For several games, the starter of a family that they are all in, if there is one."""
    first, *others = rulesets
    if not others:
        return starter_rule(first, id)
    shared = (each for each in first.families if all(game.family(each.id) for game in others))
    starter = next((each.starter for each in shared if each.starter), None)
    text = read_source(starter).text if starter else _ANY_GAME
    games = ", ".join(each.id for each in rulesets)
    return _named(re.sub(r"(?m)^    for .*$", f"    for {games}", text, count=1), id)


def _named(starter: str, id: str) -> str:
    return starter.replace("my-rule", id).replace("My rule", _title(id))


def write_rule(path: Path, rulesets: Sequence[Ruleset]) -> Path:
    id = _id(path.name.removesuffix(RULES_SUFFIX), "rule")
    text = _starter_for_all(rulesets, id)
    write_atomically(path := refuse_existing(path.with_name(id + RULES_SUFFIX)), text)
    return path


def write_plugin(path: Path, ruleset: Ruleset) -> Path:
    id = _id(path.name, "package")
    rule = {f"src/my_package/{id}{RULES_SUFFIX}": starter_rule(ruleset, id)}
    return _write_package(path.with_name(id), _TEMPLATES / "plugin", rule, ruleset.id)


def write_ruleset(path: Path, family: Family | None = None) -> Path:
    id = _id(path.name, "package")
    template = family.template if family else _TEMPLATES / "ruleset"
    if template is None:
        raise InputError("That family has no game to start from. Leave out --family.")
    return _write_package(path.with_name(id), template, {}, id)


def _write_package(folder: Path, template: Path, more: Mapping[str, str], ruleset: str) -> Path:
    id, module = folder.name, folder.name.replace("-", "_")
    refuse_existing(folder)
    if not module.isidentifier() or keyword.iskeyword(module) or find_spec(module):
        raise InputError(
            f"Python could not import a new package as '{module}'. Choose another name."
        )
    names = {
        "my-package": id,
        "my_package": module,
        "My package": _title(id),
        "my-ruleset": ruleset,
    }

    def renamed(text: str) -> str:
        return re.sub("|".join(names), lambda found: names[found[0]], text)

    files = {
        path.relative_to(root).as_posix().removesuffix(".in"): renamed(path.read_text("utf-8"))
        for root in (_TEMPLATES / "common", template)
        for path in root.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    for name, text in (files | dict(more)).items():
        path = folder / renamed(name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"Cannot make '{path.parent}': {error.strerror}.") from None
        write_atomically(path, text)
    return folder


def _id(name: str, what: str) -> str:
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id := slug(name)):
        raise InputError(
            f"'{name}' cannot name a {what}. Use letters, digits and hyphens: night-action"
        )
    return id


def _title(id: str) -> str:
    return id.replace("-", " ").capitalize()


def refuse_existing(path: Path) -> Path:
    if path.exists():
        raise InputError(f"'{path}' is there already, so it is left alone. Choose another name.")
    return path
