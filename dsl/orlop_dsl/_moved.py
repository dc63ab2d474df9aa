"""The paths that the parser and the tools had in Orlop 0.1. Each still works, with a warning."""

import sys
import warnings
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_MOVED = {
    "orlop_dsl.checker": "orlop_dsl.tools.checker",
    "orlop_dsl.completion": "orlop_dsl.tools.completion",
    "orlop_dsl.formatter": "orlop_dsl.tools.formatter",
    "orlop_dsl.language_server": "orlop_dsl.tools.language_server",
    "orlop_dsl.parser": "orlop_dsl.syntax.parser",
    "orlop_dsl.reference": "orlop_dsl.tools.reference",
}


class _OldPaths:
    """Finds and loads a stand-in for each old module."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in _MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        home = _MOVED[module.__name__]
        warnings.warn(f"{module.__name__} has moved to {home}.", DeprecationWarning, stacklevel=2)
        vars(module).update(vars(import_module(home)) | vars(module))


def install() -> None:
    sys.meta_path.append(_OldPaths())
