"""Many files as one download, which `web/site/python.js` unpacks.

An archive is a line of JSON that lists paths and sizes, and then the files end to end, all gzipped.
That is smaller than a zip, and a browser can inflate it without help.
"""

import gzip
import io
import json

from orlop_apps.site.fetching import Files


def packed(files: Files, level: int = 6) -> bytes:
    """The same files always give the same bytes."""
    names = sorted(files, key=lambda name: (name.rpartition(".")[2], name))
    listing = json.dumps([[name, len(files[name])] for name in names]).encode()
    return gzip.compress(b"".join([listing, b"\n", *map(files.__getitem__, names)]), level, mtime=0)


def unpacked(archive: bytes) -> Files:
    stream = io.BytesIO(gzip.decompress(archive))
    return {name: stream.read(size) for name, size in json.loads(stream.readline())}
