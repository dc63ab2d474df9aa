"""The plugin that teaches the engine to load `.rules` files."""

from orlop import Registry, Source, hookimpl
from orlop._rules import RULES_SUFFIX, RuleFile


@hookimpl
def orlop_load_rules(source: Source, registry: Registry) -> RuleFile | None:
    # Editors on Windows like to add their own ending.
    if not (source.suffix or source.name).lower().endswith((RULES_SUFFIX, f"{RULES_SUFFIX}.txt")):
        return None
    from orlop_dsl.loading import load

    return load(source, registry)
