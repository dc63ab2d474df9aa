"""Offers every .rules file here, and any scenarios in a folder called `scenarios`."""

from orlop.kit import Package

plugin = Package(__name__, "my-ruleset", rule_files="*.rules")
