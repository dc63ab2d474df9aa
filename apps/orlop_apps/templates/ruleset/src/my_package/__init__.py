from orlop.kit import Package

plugin = Package(__name__, "my-package", defines="game:RULESET", rule_files="rules/*.rules")
