"""The rules language: `.rules` files, checked against a vocabulary and compiled to Python."""
