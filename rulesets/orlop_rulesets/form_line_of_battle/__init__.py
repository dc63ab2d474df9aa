"""Form Line of Battle."""

from orlop.packages import Package

plugin = Package(__name__, "form-line-of-battle")
