"""Playing many games, to see what a rule does."""
