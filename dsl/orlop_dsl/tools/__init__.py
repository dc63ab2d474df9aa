"""Tools for the authors of rules. Playing a game needs none of them.

`checker`, `formatter` and `reference` do the work of `orlop check`, `orlop fmt` and `orlop
vocabulary`. `language_server` offers the first two to editors, with `completion`. It alone needs
pygls, which is optional.
"""
