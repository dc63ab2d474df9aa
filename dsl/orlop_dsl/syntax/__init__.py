"""From the text of a file to a tree.

`grammar.lark` defines the language, and `keywords` reads its keywords for everything else.
`layout` divides a file into statements, `lexer` cuts those into tokens, and `parser` builds the
`tree`. `errors` explains what could not be parsed. Nothing here knows about any ruleset.
"""
