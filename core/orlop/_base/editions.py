"""Editions number the releases that changed how a game plays or reads.

A stored game keeps the edition that it began in, so that its log and its replay stay as they were.
"""

FIRST_EDITION = 1
LATEST_EDITION = 2

NAMESAKES_TOLD_APART = 2
"""Units that share a name are called by their ids."""
HIDDEN_NAMES_KEPT = 2
"""Text that names a hidden unit is kept from a side, however it was built."""
BANS_TOLD = 2
"""A side is told of the bans that its units meet, in the log and with their decisions."""
SIGNS_JOINED = 2
"""The log's workings show the adding of a negative number as a subtraction, and the reverse."""
