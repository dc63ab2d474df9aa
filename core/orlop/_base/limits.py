"""How large a game may be, and how much a rule may do."""

MOST_DICE = 1_000
MOST_SIDES = 1_000
MOST_UNITS = 2_000
LARGEST_TABLE = 5_000
LONGEST_GAME = 10_000
MOST_ARRIVALS = 100
LARGEST_NUMBER = 1_000_000_000
WORK_PER_DIE = 10


class RuleFault(Exception):
    """Something that a rule must not do. The message follows the rule's name."""
