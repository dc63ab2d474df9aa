"""Checking a rule against its ruleset's vocabulary, and writing it as Python, in one pass.

Start at `translation`. It checks the rule's `definitions` and `handlers`, which are made of
`statements` and `expressions`. `building` then runs the Python to make the parts of a rulebook. In
the generated code, `b` is the board. Each piece of code has a cost, an estimate of its work, which
is counted in play so that a rule that does too much can be stopped.
"""
