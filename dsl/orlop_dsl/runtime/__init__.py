"""The functions that a compiled rule calls while a game is played.

A rule can reach these and its ruleset's vocabulary, and nothing else: it runs without Python's
builtins. The compiler writes their names into the code that it generates. Importing this package
gathers them all in `EXPORTS`.
"""

from orlop_dsl.runtime import dice, guards, lists, once, questions, wording  # noqa: F401
from orlop_dsl.runtime.exports import EXPORTS

__all__ = ["EXPORTS"]
