"""The rules that every age-of-sail game offers. Each holds its examples."""

from orlop.kit import Package

plugin = Package(__name__, "age-of-sail", rule_files="*.rules")
