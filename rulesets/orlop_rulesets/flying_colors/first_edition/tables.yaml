# The figures of Orlop 0.1, where they differ from the present ones.
ruleset: flying-colors
