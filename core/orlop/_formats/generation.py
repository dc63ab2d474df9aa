"""Writing a scenario that was generated, as a file that a person can edit."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from orlop._base import Items, Node, Pairs

_PLAINLY_NOT_TEXT = re.compile(
    r"true|false|0|-?[1-9]\d{0,8}|-?(0|[1-9]\d{0,8})\.\d{0,2}[1-9]", re.ASCII
)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def scenario_text(scenario: Mapping[str, object]) -> str:
    """YAML in the style of the bundled scenarios, with each entry on a line of its own."""
    lines = []
    for key, value in scenario.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            lines += [f"{key}:", *(f"  - {inline(entry)}" for entry in value)]
        elif isinstance(value, dict) and any(
            isinstance(each, list | dict) for each in value.values()
        ):
            lines += [
                f"{key}:",
                *(f"  {inline(name)}: {inline(each)}" for name, each in value.items()),
            ]
        elif isinstance(value, str) or (isinstance(value, list) and any(map(_has_lines, value))):
            lines.append(_dump({key: value}, flow=False).rstrip())
        else:
            lines.append(f"{key}: {inline(value)}")
    return "\n".join(lines) + "\n"


def document_text(document: Pairs) -> str:
    """A document that was read, written out again without its comments."""
    return scenario_text(plain_data(document))


def plain_data(node: Node) -> Any:
    """Text stays text, unless it would be written back exactly as it was typed."""
    if isinstance(node, Pairs):
        return {plain_data(key): plain_data(value) for key, value in node.pairs}
    if isinstance(node, Items):
        return list(map(plain_data, node.items))
    if node.empty:
        return None
    typed = not node.quoted and _PLAINLY_NOT_TEXT.fullmatch(node.text)
    return yaml.safe_load(node.text) if typed else node.text


def _has_lines(value: object) -> bool:
    return isinstance(value, str) and "\n" in value


def inline(value: object) -> str:
    """YAML on one line."""
    return _dump([value], flow=True).strip()[1:-1]


def _dump(value: object, flow: bool) -> str:
    width = 1_000_000 if flow else 96
    return yaml.dump(
        value,
        Dumper=_Dumper,
        default_flow_style=flow,
        allow_unicode=True,
        sort_keys=False,
        width=width,
    )
