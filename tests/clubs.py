"""A club's files, and its pack."""

import io
import zipfile

from support import EXAMPLES

MOONLIGHT = (EXAMPLES / "moonlight.rules").read_text("utf-8")
PRESET = """preset club-night:
    title "Club night"
    for ship-of-the-line
    rules raking, moonlight
"""
CHASE = """ruleset: ship-of-the-line
title: A chase by night
rules: [moonlight]
ships:
  - {name: Flora, side: british, hull: small-fifth-rate}
  - {name: Nymphe, side: french, hull: small-fifth-rate}
"""
POINTS = "hull\nid,points\nsloop,7\n"


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(name), text)
    return buffer.getvalue()


def club_pack():
    files = {"moonlight.rules": MOONLIGHT, "night.rules": PRESET, "night-chase.yaml": CHASE}
    return zipped(files | {"hull.csv": POINTS})
