"""Checking that an optional dependency is installed, and saying how to get it if it is not."""

from importlib.util import find_spec

from orlop import InputError


def require(extra: str, module: str, feature: str) -> None:
    if not find_spec(module):
        raise InputError(f"{feature} needs the '{extra}' extra: pip install \".[{extra}]\"")
