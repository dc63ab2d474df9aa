"""Writing a scenario that was generated, as a file that a person can edit."""

from collections.abc import Mapping

import yaml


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
        elif isinstance(value, str):
            lines.append(_dump({key: value}, flow=False).rstrip())
        else:
            lines.append(f"{key}: {inline(value)}")
    return "\n".join(lines) + "\n"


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
