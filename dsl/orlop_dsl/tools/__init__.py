"""Tools for the authors of rules. Playing a game needs none of them.

`checker`, `formatter` and `reference` do the work of `orlop check`, `orlop fmt` and `orlop
vocabulary`. `open_file` is what an editor needs: the checker's faults, the meanings of words, and
`completion`. `language_server` offers it over the protocol, and alone needs pygls, which is
optional.
"""
