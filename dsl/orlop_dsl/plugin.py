"""The loader for `.rules` files, as the engine finds it."""

from orlop import Registry, hookimpl
from orlop.errors import Source
from orlop.library import SUFFIX
from orlop.rule import RuleFile


@hookimpl
def orlop_load_rules(source: Source, registry: Registry) -> RuleFile | None:
    # Editors on Windows like to add their own ending.
    if not (source.suffix or source.name).lower().endswith((SUFFIX, f"{SUFFIX}.txt")):
        return None
    from orlop_dsl.declarations import load

    return load(source, registry)
