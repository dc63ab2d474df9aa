"""Play in a terminal. It works from views alone, so it shows no secret and knows no ruleset."""
