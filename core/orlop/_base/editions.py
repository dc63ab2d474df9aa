"""Changes to how the engine plays or words a game. A stored game keeps the edition it began in."""

FIRST_EDITION = 1
NAMESAKES_TOLD_APART = 2
"""Units that share a name are called by their ids."""
HIDDEN_NAMES_NOT_OFFERED = 2
"""A rule's question leaves out any text that names a hidden unit."""
LATEST_EDITION = 2
