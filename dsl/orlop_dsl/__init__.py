"""The rules language: `.rules` files, checked against a vocabulary and compiled to Python.

A file goes through `syntax`, `declarations` and `compiler`, in that order, and `loading` takes it
through them. The compiled rule calls `runtime`. `tools` and `highlighting` serve its author.

Other packages import only the names below. Each is loaded when it is first used, because the engine
imports this package to find `plugin`, even for a game that has no rule file.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from orlop_dsl import _moved

if TYPE_CHECKING:
    from orlop_dsl.highlighting import RulesLexer
    from orlop_dsl.tools.checker import Report, check
    from orlop_dsl.tools.formatter import formatted, formatted_file
    from orlop_dsl.tools.language_server import create_server as create_server
    from orlop_dsl.tools.open_file import OpenFile
    from orlop_dsl.tools.reference import markdown, topics

# Without `create_server`, so that `import *` does not need pygls.
__all__ = [
    "OpenFile",
    "Report",
    "RulesLexer",
    "check",
    "formatted",
    "formatted_file",
    "markdown",
    "topics",
]

_MODULE_OF = {
    "OpenFile": "tools.open_file",
    "Report": "tools.checker",
    "RulesLexer": "highlighting",
    "check": "tools.checker",
    "create_server": "tools.language_server",
    "formatted": "tools.formatter",
    "formatted_file": "tools.formatter",
    "markdown": "tools.reference",
    "topics": "tools.reference",
}

_moved.install()

if not TYPE_CHECKING:  # Or a type checker would accept any name at all.

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
