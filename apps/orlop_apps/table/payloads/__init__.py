"""The JSON bodies that requests may have, and that the API answers with.

Each module goes with the one of the same name in `routes`. No file name in a body is ever opened
on the server.
"""
