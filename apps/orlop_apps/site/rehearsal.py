"""What `precompiling` runs under Pyodide: a first visit, and then a gathering of what it made."""

import json
import marshal
import pkgutil
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import cast

sys.dont_write_bytecode = False

_IMPORTED_WHOLE = ("orlop_apps.lab", "orlop_dsl.tools")


async def rehearse() -> bytes:
    """An archive of the bytecode, the caches, and `problems.json`."""
    from orlop_apps.site import archives
    from orlop_apps.site.engine import Engine
    from orlop_apps.site.one_thread import Host

    # Nothing here runs in the background, which is all that a host is for.
    engine = Engine(cast(Host, None), "/tmp/rehearsal.sqlite")

    async def get(path: str) -> dict[str, list[dict[str, str]]]:
        status, _, body = await engine.answer("GET", f"/api/{path}", "[]", b"")
        return dict(json.loads(body)) if status == 200 else {}

    for ruleset in (await get("rulesets"))["rulesets"]:
        await get(f"rulesets/{ruleset['id']}")
    problems = (await get("rulesets"))["problems"]
    for name in _IMPORTED_WHOLE:
        for module in pkgutil.iter_modules(import_module(name).__path__, f"{name}."):
            try:
                import_module(module.name)
            except ImportError:
                continue  # It needs an extra that no site has.

    made = [path for path in Path.home().rglob("*") if path.is_file()]
    files = {str(path)[1:]: path.read_bytes() for path in made} | _bytecode()
    return archives.packed(files | {"problems.json": json.dumps(problems).encode()}, level=0)


def _bytecode() -> dict[str, bytes]:
    """Of every module that has been imported. Pyodide imported some before any was written."""
    files = {}
    for module in list(sys.modules.values()):
        if (spec := getattr(module, "__spec__", None)) and (name := spec.cached):
            if Path(name).exists():
                files[name[1:]] = Path(name).read_bytes()
            else:
                code = spec.loader.get_code(spec.name)
                files[name[1:]] = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    return files
