"""What a rule says about itself: its name, its relations to others, its parameters and state.

This is all that is needed to list a rule and to choose it, so it is read for every installed rule,
without the compiler. Presets and examples are read here too. `kinds`, `literals` and `names` are
also used by the compiler.
"""
