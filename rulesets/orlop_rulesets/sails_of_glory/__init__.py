"""Sails of Glory."""

from orlop.packages import Package

plugin = Package(__name__, "sails-of-glory")
