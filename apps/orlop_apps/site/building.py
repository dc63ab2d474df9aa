"""Putting a site together: the table's own page, the engine, and what joins them."""

import base64
import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from orlop import InputError
from orlop_apps.site import archives, fetching, gathering, writing
from orlop_apps.site.fetching import Files, Report, fingerprint
from orlop_apps.site.precompiling import EMPTY_ZIP, precompiled

_WEB = Path(__file__).parent / "web"
_PAGE = Path(__file__).parents[1] / "table" / "static"
_PYODIDE = f"engine/pyodide-{fetching.PYODIDE}/"

_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "base-uri 'none'; form-action 'none'"
)
_LICENCE = re.compile(r"([^/]+)\.dist-info/(licenses/.*|LICEN[CS]E.*|NOTICE.*)")


def build(folder: Path, packs: Sequence[Path], report: Report) -> int:
    """Write a site, or bring one up to date. Gives its size in bytes."""
    try:
        writing.check_place(folder)
        files = _site(packs, report)
        writing.write(folder, files)
    except OSError as error:
        where = f" '{error.filename}'" if error.filename else ""
        raise InputError(f"The site was not built. Cannot use{where}: {error.strerror}.") from None
    return sum(map(len, files.values()))


def _site(packs: Sequence[Path], report: Report) -> Files:
    pyodide, libraries = fetching.pyodide(report), fetching.libraries(report)
    python = precompiled(pyodide, libraries, gathering.orlop_and_plugins(report), report)
    for problem in python.problems:
        report(f"In a browser: {problem}")

    files = gathering.files_under(_PAGE) | gathering.files_under(_WEB)
    files |= {_PYODIDE + name: data for name, data in gathering.files_under(pyodide).items()}
    files[f"{_PYODIDE}python_stdlib.zip"] = EMPTY_ZIP
    files["licences.txt"] = _licences(libraries)
    files["package.json"] = b'{"type": "module"}\n'  # Or Node would not import a .js file.
    files["orlop.js"] = files["orlop.mjs"]

    held = [python.archive, *([_archive_of(packs)] if packs else [])]
    named = {f"engine/{fingerprint(archive)}.bin": archive for archive in held}
    files |= named
    version = fingerprint(json.dumps(_digests(files)).encode())
    wasm = f"{_PYODIDE}pyodide.asm.wasm"
    release = {
        "version": version,
        "pyodide": _PYODIDE,
        "wasm": wasm,
        "archives": list(named),
        "bytes": sum(len(files[name]) for name in (wasm, *named)),
    }
    files["site/release.js"] = b"export default %b;\n" % _json(release)
    files["index.html"] = _index(files["index.html"].decode(), version).encode()
    worker = files.pop("service_worker.js")
    heading = b"const VERSION = %b;\nconst FILES = %b;\n\n" % (
        _json(version),
        _json(_digests(files)),
    )
    files["service_worker.js"] = heading + worker
    return files


def _archive_of(packs: Sequence[Path]) -> bytes:
    return archives.packed(
        {f"packs/{number:03}/{pack.name}": pack.read_bytes() for number, pack in enumerate(packs)}
    )


def _index(page: str, version: str) -> str:
    """The table's page, with `site/page.js` to run before its own script."""
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f'<meta name="orlop-site" content="{version}">\n'
    )
    script = (
        '<link rel="stylesheet" href="site/site.css">\n'
        '<script type="module" src="site/page.js"></script>\n'
    )
    notices = (
        '<div id="site"><p class="site-unstarted">Orlop has not started. It needs JavaScript, '
        "and has to be opened from a web host, not from a folder.</p></div>\n"
    )
    for before, added in (("<title", head), ("<script", script), ('<div id="page"', notices)):
        place = page.index(before)
        page = page[:place] + added + page[place:]
    return page


def _digests(files: Files) -> dict[str, str]:
    """As a browser's `integrity` takes them."""
    return {
        name: f"sha256-{base64.b64encode(hashlib.sha256(files[name]).digest()).decode()}"
        for name in sorted(files)
    }


def _licences(libraries: Files) -> bytes:
    parts = [
        b"This site holds the following work of others.\n\n"
        b"Pyodide %b, unchanged, under the Mozilla Public License 2.0. Its source is at\n"
        b"https://github.com/pyodide/pyodide. It holds Python, under the PSF License."
        % fetching.PYODIDE.encode()
    ]
    for name in sorted(libraries):
        if found := _LICENCE.fullmatch(name):
            parts.append(b"===== %b =====\n\n%b" % (found[1].encode(), libraries[name]))
    return b"\n\n".join(parts)


def _json(data: Any) -> bytes:
    return json.dumps(data, indent=2).encode()
