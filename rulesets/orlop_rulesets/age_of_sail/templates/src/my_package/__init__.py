from orlop.kit import Package

plugin = Package(__name__, "my-package", defines="ruleset:RULESET", rule_files="rules/*.rules")
