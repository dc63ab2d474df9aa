"""The toggleable rules of Sails of Glory. Each has its cases beside it."""

from orlop.kit import Package

plugin = Package(__name__, "sails-of-glory", rule_files="*.rules", players=["tactics:CAPTAIN"])
