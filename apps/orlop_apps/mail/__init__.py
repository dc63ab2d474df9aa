"""Play by mail, for `orlop turn`.

Each side gets a letter, which is also the form for its reply. `letters` writes it, and `replies`
reads it when it comes back. `stamps` ties a letter to one position of one game, so that an old
reply is refused.
"""
