"""The import paths of Orlop 0.1. Each still works, with a warning that says what to use now."""

import sys
import warnings
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_MODULES_IN = {
    "_base": "documents errors files limits spelling",
    "_model": "board decisions dice kinds log plain_data scene",
    "_rules": "catalogues common_words library modifiers ordering parts reader rule rulebook "
    "ruleset selection slots tables vocabulary",
    "_engine": "corrections records rounds running standing_orders tracing umpire views",
    "_plugins": "hookspecs packages plugin_set",
    "_players": "imagination odds players search",
    "_formats": "cases generation saves scenario schemas",
    "_game": "campaigns events game history order_sheets seating starting undoing",
    "geometry": "hexes open_table open_table.courses open_table.drawing open_table.layout "
    "open_table.pieces open_table.plane open_table.shapes squares",
}
_MOVED = {
    f"orlop.{name}": f"orlop.{package}.{name}"
    for package, names in _MODULES_IN.items()
    for name in names.split()
} | {
    "orlop.points": "orlop._rules.composition",
    "orlop.registry": "orlop._registry",
    "orlop.svg": "orlop._svg",
}
_RENAMED = {"Foul": "RuleFault", "make_room": "check_room_for_unit"}
_PUBLIC = ("orlop", "orlop.kit")


class _OldPaths:
    """Finds and loads a stand-in for each old module."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in _MOVED:
            return None
        return ModuleSpec(name, self, is_package=name == "orlop.open_table")  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        home = _MOVED[module.__name__]
        instead = "orlop or orlop.kit" if "._" in home else home
        _warn(f"{module.__name__} has moved. Import from {instead}.")
        vars(module)["__getattr__"] = partial(_moved_name, module)


def install() -> None:
    sys.meta_path.append(_OldPaths())
    vars(sys.modules["orlop"])["__getattr__"] = _moved_module


def _moved_module(name: str) -> ModuleType:
    if f"orlop.{name}" not in _MOVED:
        raise AttributeError(f"module 'orlop' has no attribute '{name}'")
    return import_module(f"orlop.{name}")


def _moved_name(old: ModuleType, name: str) -> object:
    home, now = import_module(_MOVED[old.__name__]), _RENAMED.get(name, name)
    if f"{old.__name__}.{name}" in _MOVED:
        return import_module(f"{old.__name__}.{name}")
    if not hasattr(home, now) and "._" in (package := home.__package__ or ""):
        home = import_module(package)  # The name may have gone to a neighbouring file.
    public = [each for each in map(import_module, _PUBLIC) if now in each.__all__]
    if name.startswith("__") or not (hasattr(home, now) or public):
        raise AttributeError(f"module '{old.__name__}' has no attribute '{name}'")
    found = getattr(home if hasattr(home, now) else public[0], now)
    where = public[0] if public and getattr(public[0], now) is found else home
    advice = "It is private" if "._" in where.__name__ else f"Use {where.__name__}.{now}"
    _warn(f"{old.__name__}.{name} has moved. {advice}.")
    setattr(old, name, found)
    return found


def _warn(message: str) -> None:
    """Python shows the warning to whoever's line it names, so that must be the importer's."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith((__name__, "importlib")):
        level += "importlib._bootstrap" not in frame.f_code.co_filename
        frame = frame.f_back
    warnings.warn(message, DeprecationWarning, stacklevel=level)
