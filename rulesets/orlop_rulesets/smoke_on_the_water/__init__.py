"""Smoke on the Water."""

from orlop.packages import Package

plugin = Package(__name__, "smoke-on-the-water")
