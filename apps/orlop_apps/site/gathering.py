"""Gathering the files of Orlop and of its installed plugins, from a wheel or a clone alike."""

import re
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution, entry_points
from importlib.util import find_spec
from pathlib import Path

from orlop_apps.site.fetching import REQUIREMENTS, Files, Report

_PACKAGES = ("orlop", "orlop_dsl", "orlop_rulesets", "orlop_plugins", "orlop_apps")
_FOR_THE_PAGE = ("orlop_apps/table/static/", "orlop_apps/site/web/")
_COMPILED = (".so", ".pyd", ".dylib", ".dll")


def orlop_and_plugins(report: Report) -> Files:
    """A plugin comes with the libraries that it needs, or is left out if any of it is compiled."""
    own = _metadata(distribution("orlop"))
    for package in _PACKAGES:
        own |= _module(package)
    files = {name: data for name, data in own.items() if not name.startswith(_FOR_THE_PAGE)}
    files["orlop_apps/table/static/index.html"] = b""  # The application wants the folder.
    plugins = {each.dist.name: each.dist for each in entry_points(group="orlop") if each.dist}
    for name in sorted(plugins.keys() - {"orlop"}):
        theirs: Files = {}
        for each in _with_requirements(plugins[name], _already_there()):
            theirs |= _installed(each)
        if compiled := next((path for path in theirs if path.endswith(_COMPILED)), None):
            report(f"Leaving out the plugin {name}: a browser cannot run {compiled}.")
        else:
            report(f"Including the plugin {name}.")
            files = theirs | files
    return files


def files_under(folder: Path) -> Files:
    """All but hidden files and Python's caches."""
    found = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in found
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def _already_there() -> set[str]:
    lines = REQUIREMENTS.read_text("utf-8").splitlines()
    return {"orlop", *(_name_in(line) for line in lines if not line.startswith("#"))}


def _name_in(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def _with_requirements(wanted: Distribution, seen: set[str]) -> Iterator[Distribution]:
    """A requirement that is not installed is taken to be one for another platform."""
    yield wanted
    for requirement in wanted.requires or ():
        name, marker = _name_in(requirement), requirement.partition(";")[2]
        if name not in seen and "extra" not in marker:
            seen.add(name)
            with suppress(PackageNotFoundError):
                yield from _with_requirements(distribution(name), seen)


def _installed(installed: Distribution) -> Files:
    files = _metadata(installed)
    for path in installed.files or ():
        is_own = path.parts[0] != ".." and path.suffix not in (".pyc", ".pth")
        if is_own and not path.parts[0].endswith("-info") and Path(path.locate()).is_file():
            files[path.as_posix()] = path.read_binary()
    # An editable install lists none of its code.
    for entry in installed.entry_points.select(group="orlop"):
        files |= _module(entry.module.partition(".")[0])
    return files


def _module(name: str) -> Files:
    if not (spec := find_spec(name)):
        return {}
    if spec.submodule_search_locations is None:
        path = Path(str(spec.origin))
        return {path.name: path.read_bytes()}
    return {
        f"{name}/{path}": data
        for folder in spec.submodule_search_locations
        for path, data in files_under(Path(folder)).items()
    }


def _metadata(installed: Distribution) -> Files:
    """Only its name, version and entry points. The rest can tell of the machine that it is on."""
    name, version = installed.name, installed.version
    folder = f"{_name_in(name).replace('-', '_')}-{version}.dist-info"
    return {
        f"{folder}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{folder}/entry_points.txt": (installed.read_text("entry_points.txt") or "").encode(),
    }
