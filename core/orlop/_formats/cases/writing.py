"""Writing a case as YAML that a person can read and edit."""

from collections.abc import Iterator, Mapping

from orlop._formats.generation import inline

_WIDTH = 84


def case_lines(case: Mapping[str, object]) -> Iterator[str]:
    """Whatever fits on a line is written on one, and the rest is opened out under its key."""
    for key, value in case.items():
        yield from _entry(f"{inline(key)}:", value)


def _entry(head: str, value: object) -> Iterator[str]:
    line = f"{head} {inline(value)}"
    if isinstance(value, str) and "\n" in value:
        yield f"{head} |"
        yield from (f"  {row}".rstrip() for row in value.strip("\n").split("\n"))
    elif len(line) <= _WIDTH and "\n" not in line:
        yield line
    elif isinstance(value, dict) and head != "-":
        yield head
        yield from (f"  {row}" for row in case_lines(value))
    elif isinstance(value, list) and any(map(_is_long, value)):
        yield head
        yield from (f"  {row}" for item in value for row in _entry("-", item))
    else:
        yield line


def _is_long(item: object) -> bool:
    return isinstance(item, dict) or (isinstance(item, str) and " " in item)
