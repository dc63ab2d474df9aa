"""The loader for `.rules` files, as the engine finds it."""

from orlop import Registry, hookimpl
from orlop.errors import Collector, Source
from orlop.library import SUFFIX
from orlop.rule import RuleFile


@hookimpl
def orlop_load_rules(source: Source, registry: Registry) -> RuleFile | None:
    # Editors on Windows like to add their own ending.
    if not (source.suffix or source.name).lower().endswith((SUFFIX, f"{SUFFIX}.txt")):
        return None
    from orlop_dsl.declarations import declare
    from orlop_dsl.parser import parse

    parsed = parse(source)
    declared = declare(parsed, registry)
    collecting = Collector()
    collecting.faults += declared.faults
    collecting.report()
    return declared.file(parsed)
