"""Parts of Orlop that need more than the plain install."""

from importlib.util import find_spec

from orlop import InputError


def require(extra: str, module: str, feature: str) -> None:
    if not find_spec(module):
        raise InputError(f"{feature} needs the '{extra}' extra: pip install \".[{extra}]\"")
