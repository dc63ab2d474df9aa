"""The toggleable rules of Smoke on the Water. Each has its cases beside it."""

from orlop.kit import Package

plugin = Package(__name__, "smoke-on-the-water", rule_files="*.rules", players=["tactics:CAPTAIN"])
